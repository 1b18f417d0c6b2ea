package answer

import (
	"slices"

	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
	"wordsearch/internal/sweep"
	"wordsearch/internal/wordlist"
)

// Solve finds the words of some lists in a grid.
func Solve(g *letters.Grid, lists []wordlist.List, q Query) (*Answer, error) {
	v, err := gather(g, lists, q)
	if err != nil {
		return nil, err
	}
	a := &Answer{Grid: g, Words: v.words, Duplicates: v.duplicates, Warnings: v.warnings, lists: lists}
	s := solver{q, a, newMask(g)}
	if q.Longest {
		s.findLongest(v)
	} else {
		v.eachSearch(func(sought *search) { s.tally(sought, q.limit(), nil) })
	}
	s.finish(v)
	return a, nil
}

// A solver fills in an Answer.
type solver struct {
	query  Query
	answer *Answer
	mask   *mask
}

func (s *solver) job(sought *search) sweep.Job {
	return sweep.Job{Cells: sought.alphabet.Cells, Stride: s.answer.Grid.Stride(), Dirs: s.query.Dirs, Words: &sought.words}
}

// tally runs a search, and records the places of each word up to a limit.
// If longer is not nil, it leaves out the places that lie inside longer ones.
func (s *solver) tally(sought *search, l limit, longer *reach) {
	job := s.job(sought)
	job.First = s.query.needsFirst() && longer == nil
	job.Longest = longer != nil
	if s.query.Mask && !s.query.First {
		job.Cover = s.mask.mark
	}
	job.Found = func(i int, p compass.Place) (more bool) {
		if longer != nil && longer.encloses(p) || s.isMirror(sought.words.At(i), p.Dir) {
			return true
		}
		w := &s.answer.Words[sought.owners[i]]
		w.Count++
		if l.keep > 0 {
			keepFirst(l.keep, s.answer.kept(w), p)
		}
		return int(w.Count) < l.count
	}
	job.Run()
}

// isMirror reports whether the search finds the same cells in another direction
// too: a palindrome from both its ends, or one letter every way.
func (s *solver) isMirror(word letters.Run, dir compass.Direction) bool {
	if word.Len() == 1 {
		return dir != s.query.Dirs[0]
	}
	return dir.Backward() && slices.Contains(s.query.Dirs, dir.Opposite()) && isPalindrome(word)
}

func isPalindrome(word letters.Run) bool {
	for i := range word.Len() / 2 {
		if word.At(i) != word.At(word.Len()-1-i) {
			return false
		}
	}
	return true
}

// keepFirst adds p to some places, and leaves the first n of them. Unless n is all, they stay sorted.
func keepFirst(n int, places *[]compass.Place, p compass.Place) {
	if n == all {
		*places = append(*places, p)
	} else if i, _ := slices.BinarySearchFunc(*places, p, compass.Compare); i < n {
		*places = slices.Insert((*places)[:min(len(*places), n-1)], i, p)
	}
}

// finish puts the answer into the shape that the query asks for.
func (s *solver) finish(v *vocabulary) {
	a := s.answer
	for _, places := range a.places {
		slices.SortFunc(places, compass.Compare)
		if s.query.First && s.query.Mask { // which place is first is known only now
			s.mask.mark(places[0])
		}
	}
	if s.query.Mask {
		a.Mask = s.mask.pieces()
	}
	if s.query.First {
		for i := range a.Words {
			a.Words[i].Count = min(a.Words[i].Count, 1)
		}
	}
	for i, word := range v.entryWords {
		v.entries[i].Count, v.entries[i].places = a.Words[word].Count, a.Words[word].places
	}
	a.Words = s.wanted(a.Words, v)
	a.Entries = s.wanted(v.entries, v)
	a.AllTooShort = s.query.Min > 0 && v.roughLen > 0 && !v.hasLongWord && len(a.Words) == 0
}

// wanted returns the words that the query wants, in its order.
func (s *solver) wanted(words []Word, v *vocabulary) []Word {
	wantsMissing := s.query.Missing && !s.query.Longest
	words = slices.DeleteFunc(words, func(w Word) bool { return w.Count == 0 && (!wantsMissing || v.isShort[w.Text]) })
	if s.query.Longest {
		length := func(w Word) int { return s.answer.Places(w)[0].Len }
		slices.SortStableFunc(words, func(v, w Word) int { return length(w) - length(v) })
	}
	return words
}
