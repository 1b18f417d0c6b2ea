package sweep

import "wordsearch/internal/letters"

// A pattern is a word, read forwards or backwards. The zero pattern is none.
type pattern int32

func (p pattern) word() int      { return int(p>>1) - 1 }
func (p pattern) reversed() bool { return p&1 != 0 }

// letter returns the letter of p at index i, given its word.
func (p pattern) letter(word *letters.Run, i int) letters.Letter {
	if p.reversed() {
		i = word.Len() - 1 - i
	}
	return word.At(i)
}

// patterns are the words of some lengths, and the ways in which they are to be read.
type patterns struct {
	words             *letters.Words
	shortest, longest int
	forward, backward bool

	symbolSize int // how many letters make one symbol of a gram
	skip       int // how many cells of a line one look at the grid stands for
}

// bound returns a number above every pattern.
func (ps *patterns) bound() int { return 2*ps.words.Len() + 2 }

// each visits every pattern, with where its word lies among all the words.
func (ps *patterns) each(visit func(p pattern, from, to int)) {
	for i := range ps.words.Len() {
		from, to := ps.words.Span(i)
		if to-from < ps.shortest || to-from > ps.longest {
			continue
		}
		if ps.forward {
			visit(pattern(2*i+2), from, to)
		}
		if ps.backward {
			visit(pattern(2*i+3), from, to)
		}
	}
}
