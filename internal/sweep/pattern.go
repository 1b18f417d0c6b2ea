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

// patterns are words, and the ways in which they are to be read.
type patterns struct {
	words             *letters.Words
	forward, backward bool
}

// span returns the first pattern, a bound past the last, and the distance between two.
func (ps patterns) span() (first, end, by pattern) {
	first, end, by = 2, pattern(2*ps.words.Len()+2), 2
	if !ps.forward {
		first = 3
	} else if ps.backward {
		by = 1
	}
	return first, end, by
}

// A gram is a run of up to six letters: a 1, and then the low five bits of each
// letter, which set A to Z apart. In base 32, CAT is 1 3 1 20.
type gram uint32

const gramSize = 6

// gramOf returns the gram of p from an offset.
func (ps patterns) gramOf(p pattern, offset int) gram {
	word := ps.words.At(p.word()).Bytes
	g, n := gram(1), min(len(word)-offset, gramSize)
	at, by := offset, 1
	if p.reversed() {
		at, by = len(word)-1-offset, -1
	}
	for range n {
		g, at = g<<5|gram(word[at]&31), at+by
	}
	return g
}

// gramAt returns the gram of the cells from an index, padded past their end.
func gramAt(cells string, at, step int) gram {
	g := gram(1)
	for range gramSize {
		if g <<= 5; at < len(cells) {
			g, at = g|gram(cells[at]&31), at+step
		}
	}
	return g
}

// drop returns g without its last n letters.
func (g gram) drop(n int) gram { return g >> (5 * n & 31) }

func (g gram) last() gram { return g & 31 }

// hash returns a number of so many bits.
func (g gram) hash(bits int) uint32 { return uint32(g) * 0x9E3779B1 >> ((32 - bits) & 31) }
