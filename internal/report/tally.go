package report

import (
	"cmp"
	"slices"
)

// A Detail is how much is recorded of each word's places.
type Detail uint8

// Each Detail but the last tells all that those before it do.
const (
	Presence   Detail = iota // whether there is a place
	Repeats                  // whether there are two
	TenPlaces                // how many there are, and the first ten
	AllPlaces                // every one
	FirstPlace               // only the first, as if there were no other
)

// A Tally takes the places of words in any order, and keeps what a Detail asks for.
type Tally struct {
	detail Detail
	counts []int
	places [][]Place
}

// NewTally returns a tally for so many words.
func NewTally(words int, d Detail) *Tally {
	t := &Tally{detail: d, counts: make([]int, words)}
	if d > Repeats {
		t.places = make([][]Place, words)
	}
	return t
}

// Add records a place of a word, and reports whether another would still matter.
func (t *Tally) Add(word int, p Place) (more bool) {
	t.counts[word]++
	switch t.detail {
	case Presence:
		return false
	case Repeats:
		return t.counts[word] < 2
	case TenPlaces:
		t.places[word] = keepFirst(10, t.places[word], p)
	case AllPlaces:
		t.places[word] = append(t.places[word], p)
	case FirstPlace:
		t.counts[word], t.places[word] = 1, keepFirst(1, t.places[word], p)
	}
	return true
}

// keepFirst returns the first n of p and some sorted places.
func keepFirst(n int, places []Place, p Place) []Place {
	if len(places) == n && compare(places[n-1], p) < 0 {
		return places
	}
	i, _ := slices.BinarySearchFunc(places, p, compare)
	return slices.Insert(places[:min(len(places), n-1)], i, p)
}

// Words returns the words under their texts, each with its places in order.
func (t *Tally) Words(texts []string, missing Missing) []Word {
	words := make([]Word, 0, len(texts))
	for i, text := range texts {
		w := Word{Text: text, Count: t.counts[i]}
		if t.places != nil {
			w.Places = t.places[i]
			slices.SortFunc(w.Places, compare)
		}
		if w.Count > 0 || missing != Ignored {
			words = append(words, w)
		}
	}
	return words
}

// compare orders places by row, then column, then direction.
func compare(p, q Place) int {
	return cmp.Or(p.Start.Row-q.Start.Row, p.Start.Col-q.Start.Col, int(p.Dir)-int(q.Dir))
}
