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
	word           int // its index in Answer.Words
}

func newSpan(p compass.Place, axis compass.Direction, word int) span {
	line, from := p.Start.Row, p.Start.Col
	if _, cols := axis.Delta(); axis != compass.Right {
		line, from = p.Start.Col-cols*p.Start.Row, p.Start.Row
	}
	return span{axis, line, from, from + p.Len, word}
}

// Hosts returns, for each word that has a kept place inside the place of a longer
// word, the longer word: rainbow for rain.
func (a *Answer) Hosts() map[string]string {
	var spans []span
	for i, w := range a.Words {
		for _, p := range a.Places(w) {
			for _, axis := range p.Axes() {
				spans = append(spans, newSpan(p.Forward(), axis, i))
			}
		}
	}
	slices.SortFunc(spans, func(s, t span) int {
		return cmp.Or(int(s.axis)-int(t.axis), s.line-t.line, s.from-t.from, t.to-s.to, s.word-t.word)
	})
	hosts := map[string]string{}
	var furthest span // of the spans so far on the line, the first to reach furthest
	for _, s := range spans {
		if s.axis != furthest.axis || s.line != furthest.line || s.to > furthest.to {
			furthest = s
		} else if s.to-s.from < furthest.to-furthest.from {
			hosts[a.Words[s.word].Text] = a.Words[furthest.word].Text
		}
	}
	return hosts
}
