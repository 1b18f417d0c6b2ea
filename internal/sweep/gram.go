package sweep

import (
	"encoding/binary"
	"math/bits"

	"wordsearch/internal/ascii"
)

// A gram is the start of a run of letters: a 1, and then up to six symbols of
// five bits each.
//
// As a rule a symbol is the low five bits of one letter, which set A to Z apart:
// in base 32, CAT is 1 3 1 20. With few different letters, as in DNA, four such
// symbols would be the same all over the grid. Then each symbol is folded from
// several letters.
type gram uint32

const gramSize = 6

// fold adds a letter to a symbol, in each of eight bytes at once. Only the low five bits of a byte count.
func fold(symbols, letters uint64) uint64 {
	const low = 0x1F1F_1F1F_1F1F_1F1F
	return symbols&low*5 + letters&low
}

// foldAll returns the symbol that starts at each of some cells. It reuses out.
func foldAll(out []byte, cells string, step, symbolSize int) []byte {
	out = append(out[:0], cells...)
	for n := 1; n < symbolSize && n*step < len(cells); n++ {
		foldInto(out, cells[n*step:])
	}
	return out
}

// foldInto adds each of some letters to the symbol with its index. A search
// in DNA spends much of its time here, so it takes 32 at a time.
func foldInto(symbols []byte, letters string) {
	for len(letters) >= 32 && len(symbols) >= 32 {
		s, l := symbols[:32], letters[:32]
		binary.LittleEndian.PutUint64(s, fold(ascii.Load(s), ascii.Load(l)))
		binary.LittleEndian.PutUint64(s[8:], fold(ascii.Load(s[8:]), ascii.Load(l[8:])))
		binary.LittleEndian.PutUint64(s[16:], fold(ascii.Load(s[16:]), ascii.Load(l[16:])))
		binary.LittleEndian.PutUint64(s[24:], fold(ascii.Load(s[24:]), ascii.Load(l[24:])))
		symbols, letters = symbols[32:], letters[32:]
	}
	for i := range len(letters) {
		symbols[i] = byte(fold(uint64(symbols[i]), uint64(letters[i])))
	}
}

// gramAt returns the gram of the symbols from an index. Past their end they are 0.
func gramAt[T ascii.Text](symbols T, at, step int) gram {
	if uint(at+5*step) < uint(len(symbols)) { // nearly always
		return 1<<30 | gram(pack(symbols[at], symbols[at+step], symbols[at+2*step])<<15|
			pack(symbols[at+3*step], symbols[at+4*step], symbols[at+5*step]))
	}
	g := gram(1)
	for range gramSize {
		g <<= 5
		if uint(at) < uint(len(symbols)) {
			g |= gram(symbols[at] & 31)
			at += step
		}
	}
	return g
}

// gramOf returns the gram of a pattern from an offset, given where its word lies among all the words.
func (ps *patterns) gramOf(p pattern, from, to, offset int) gram {
	all := ps.words.All()
	n := to - from - offset
	at, step := from+offset, 1
	if p.reversed() {
		at, step = to-1-offset, -1
	}
	if ps.symbolSize == 1 { // past the end of a short word lies the next one, which is dropped
		return gramAt(all, at, step).drop(max(0, gramSize-n))
	}
	g := gram(1)
	for range min(gramSize, n/ps.symbolSize) {
		var symbol uint64
		for range ps.symbolSize {
			symbol = fold(symbol, uint64(all[at]))
			at += step
		}
		g = g<<5 | gram(symbol&31)
	}
	return g
}

func pack(a, b, c byte) uint64 { return uint64(a&31)<<10 | uint64(b&31)<<5 | uint64(c&31) }

func (g gram) len() int { return bits.Len32(uint32(g)) / 5 }

// drop returns g without its last n symbols.
func (g gram) drop(n int) gram { return g >> (5 * n & 31) }

func (g gram) last() gram { return g & 31 }

// hash returns a hash of g with a given number of bits.
func (g gram) hash(bits int) uint32 { return uint32(g) * 0x9E3779B1 >> ((32 - bits) & 31) }
