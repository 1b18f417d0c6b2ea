package answer

import (
	"cmp"
	"slices"

	"wordsearch/internal/compass"
)

// A span is a place as a stretch of one line of the grid, whichever way it runs.
type span struct {
	axis           compass.Direction
	line, from, to int
	word, place    int // indexes
}

func newSpan(p compass.Place, word, place int) span {
	axis, first := p.Dir, p.Start
	if axis.Backward() {
		axis, first = axis.Opposite(), p.End()
	}
	line, from := first.Row, first.Col
	if _, cols := axis.Delta(); axis != compass.Right {
		line, from = first.Col-cols*first.Row, first.Row
	}
	return span{axis, line, from, from + p.Len, word, place}
}

// EachInside calls visit for each kept place that lies inside the place of a
// longer word, with the indexes of its word, of the place and of the longer
// word. The place of a single letter may be visited more than once.
func (a *Answer) EachInside(visit func(word, place, longer int)) {
	kept := 0
	for _, places := range a.places {
		kept += len(places)
	}
	spans := make([]span, 0, kept)
	for i, w := range a.Words {
		for j, p := range a.Places(w) {
			if p.Len > 1 {
				spans = append(spans, newSpan(p, i, j))
				continue
			}
			for _, p.Dir = range compass.Contest() { // one letter lies on every axis
				spans = append(spans, newSpan(p, i, j))
			}
		}
	}
	slices.SortFunc(spans, func(s, t span) int {
		return cmp.Or(int(s.axis)-int(t.axis), s.line-t.line, s.from-t.from, t.to-s.to, s.word-t.word)
	})
	var furthest span // of those so far on the line, the first to reach furthest
	for _, s := range spans {
		if s.axis != furthest.axis || s.line != furthest.line || s.to > furthest.to {
			furthest = s
		} else if s.to-s.from < furthest.to-furthest.from {
			visit(s.word, s.place, furthest.word)
		}
	}
}

// dropInside takes out every place that lies inside the place of a longer word.
func (a *Answer) dropInside() {
	a.EachInside(func(word, place, _ int) { a.Places(a.Words[word])[place].Len = 0 })
	for i := range a.Words {
		if w := &a.Words[i]; w.Count > 0 {
			places := a.kept(w)
			*places = slices.DeleteFunc(*places, func(p compass.Place) bool { return p.Len == 0 })
			w.Count = int32(len(*places))
		}
	}
}
