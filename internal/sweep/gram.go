package sweep

import "math/bits"

// A gram is the start of a run of letters: a 1, and then up to six digits of
// five bits each.
//
// As a rule a digit is the low five bits of one letter, which set A to Z apart:
// in base 32, CAT is 1 3 1 20. With few different letters, as in DNA, four such
// digits would be the same all over the grid. Then each digit is folded from
// several letters.
type gram uint32

const gramSize = 6

// fold adds a letter to a digit, in each of eight bytes at once.
func fold(digits, letters uint64) uint64 {
	const low = 0x1F1F_1F1F_1F1F_1F1F
	return (digits*5 + letters&low) & low
}

// gramAt returns the gram of n digits that starts at an index of text. Past the end of text they are 0.
func gramAt(text string, at, step, n, digit int) gram {
	g := gram(1)
	if digit == 1 && n == gramSize && uint(at+5*step) < uint(len(text)) { // nearly always
		return g<<30 | gram(pack(text[at], text[at+step], text[at+2*step]))<<15 | gram(pack(text[at+3*step], text[at+4*step], text[at+5*step]))
	}
	for range n {
		var d uint64
		for i := 0; i < digit && at < len(text); i, at = i+1, at+step {
			d = fold(d, uint64(text[at]))
		}
		g = g<<5 | gram(d)
	}
	return g
}

// gramOf returns the gram of a pattern from an offset.
func (ps *patterns) gramOf(p pattern, word string, offset int) gram {
	n := len(word) - offset
	if ps.digit > 1 {
		n /= ps.digit
	}
	if n = min(n, gramSize); p.reversed() {
		return gramAt(word, len(word)-1-offset, -1, n, ps.digit)
	}
	return gramAt(word, offset, 1, n, ps.digit)
}

func pack(a, b, c byte) uint64 { return uint64(a&31)<<10 | uint64(b&31)<<5 | uint64(c&31) }

func (g gram) len() int { return bits.Len32(uint32(g)) / 5 }

// drop returns g without its last n digits.
func (g gram) drop(n int) gram { return g >> (5 * n & 31) }

func (g gram) last() gram { return g & 31 }

// hash returns a number of so many bits.
func (g gram) hash(bits int) uint32 { return uint32(g) * 0x9E3779B1 >> ((32 - bits) & 31) }
