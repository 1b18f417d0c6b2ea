package answer

import (
	"slices"

	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
)

// findLongest records the places that lie inside no longer word's. A dictionary
// has ten places for every cell, so it keeps none until it knows how far the others reach.
func (s *solver) findLongest(v *vocabulary) {
	var searches []*search
	v.eachSearch(func(sought *search) { searches = append(searches, s.present(sought)) })
	r := newReach(s.answer.Grid)
	for _, sought := range searches {
		job := s.job(sought)
		job.Found = r.add
		job.Longest = true
		job.Run()
	}
	r.spread()
	for i := range v.words {
		v.words[i].Count = 0
	}
	for _, sought := range searches {
		s.tally(sought, s.query.limit(), r)
	}
}

// present returns the search for just the words that the grid holds, and counts one place for each.
func (s *solver) present(sought *search) *search {
	found := &search{alphabet: sought.alphabet}
	job := s.job(sought)
	var spelled letters.Spelled
	job.Found = func(i int, _ compass.Place) (more bool) {
		w := &s.answer.Words[sought.owners[i]]
		w.Count = 1
		found.alphabet.Spell(&spelled, w.Text)
		found.add(int(sought.owners[i]), &spelled)
		return false
	}
	job.Run()
	return found
}

// OwnPlaces returns the kept places of each word that lie inside no longer word's.
func (a *Answer) OwnPlaces() [][]compass.Place {
	r := newReach(a.Grid)
	for i, places := range a.places {
		for _, p := range places {
			r.add(i, p)
		}
	}
	r.spread()
	own := make([][]compass.Place, len(a.Words))
	for i, w := range a.Words {
		for _, p := range a.Places(w) {
			if !r.encloses(p) {
				own[i] = append(own[i], p)
			}
		}
	}
	return own
}

// A reach says, for each axis and cell, how many cells the furthest place through
// that cell has from there on. With RAINBOW and BOWL going right:
//
//	R A I N B O W L X
//	7 6 5 4 4 3 2 1 0
type reach struct {
	stride compass.Stride
	ahead  [compass.Axes][]uint16
}

func newReach(g *letters.Grid) *reach {
	r := &reach{stride: g.Stride()}
	for axis := range r.ahead {
		r.ahead[axis] = make([]uint16, g.Typed.Len())
	}
	return r
}

// add notes a place at its first cell. It suits [sweep.Job.Found].
func (r *reach) add(_ int, p compass.Place) (more bool) {
	if p.Len == 1 { // nothing lies inside it
		return false
	}
	p = p.Forward()
	ahead := &r.ahead[p.Dir][r.stride.Index(p.Start)]
	*ahead = max(*ahead, uint16(p.Len))
	return true
}

// spread carries every place on from its first cell to its others.
func (r *reach) spread() {
	for axis, ahead := range r.ahead {
		step := r.stride.Step(compass.Direction(axis))
		for at := step; at < len(ahead); at++ {
			if ahead[at-step] > ahead[at]+1 {
				ahead[at] = ahead[at-step] - 1
			}
		}
	}
}

// encloses reports whether p lies inside a longer place: one that goes further
// from the first cell of p, or as far from the cell before.
func (r *reach) encloses(p compass.Place) bool {
	p = p.Forward()
	return slices.ContainsFunc(p.Axes(), func(axis compass.Direction) bool {
		at := r.stride.Index(p.Start)
		step := r.stride.Step(axis)
		ahead := r.ahead[axis]
		return int(ahead[at]) > p.Len || at >= step && int(ahead[at-step]) > p.Len
	})
}
