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

// fold adds a letter to a symbol, in each of eight bytes at once.
func fold(symbols, letters uint64) uint64 {
	const low = 0x1F1F_1F1F_1F1F_1F1F
	return (symbols*5 + letters&low) & low
}

// foldAll returns the symbol that starts at each of some cells. It reuses out.
func foldAll(out []byte, cells string, step, symbolSize int) []byte {
	out = append(out[:0], make([]byte, len(cells))...)
	for n := 0; n < symbolSize && n*step < len(cells); n++ {
		symbols, letters := out, cells[n*step:]
		for ; len(letters) >= 8 && len(symbols) >= 8; symbols, letters = symbols[8:], letters[8:] {
			binary.LittleEndian.PutUint64(symbols, fold(binary.LittleEndian.Uint64(symbols), ascii.Load(letters)))
		}
		for i := range len(letters) {
			symbols[i] = byte(fold(uint64(symbols[i]), uint64(letters[i])))
		}
	}
	return out
}

// gramAt returns the gram of the symbols from an index. Past their end they are 0.
func gramAt[T ascii.Text](symbols T, at, step int) gram {
	if uint(at+5*step) < uint(len(symbols)) { // nearly always
		return 1<<30 | gram(pack(symbols[at], symbols[at+step], symbols[at+2*step])<<15|pack(symbols[at+3*step], symbols[at+4*step], symbols[at+5*step]))
	}
	g := gram(1)
	for range gramSize {
		if g <<= 5; uint(at) < uint(len(symbols)) {
			g, at = g|gram(symbols[at]&31), at+step
		}
	}
	return g
}

// gramOf returns the gram of a pattern from an offset, given where its word lies among all the words.
func (ps *patterns) gramOf(p pattern, from, to, offset int) gram {
	all, n := ps.words.All(), to-from-offset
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
			symbol, at = fold(symbol, uint64(all[at])), at+step
		}
		g = g<<5 | gram(symbol)
	}
	return g
}

func pack(a, b, c byte) uint64 { return uint64(a&31)<<10 | uint64(b&31)<<5 | uint64(c&31) }

func (g gram) len() int { return bits.Len32(uint32(g)) / 5 }

// drop returns g without its last n symbols.
func (g gram) drop(n int) gram { return g >> (5 * n & 31) }

func (g gram) last() gram { return g & 31 }

// hash returns a number of so many bits.
func (g gram) hash(bits int) uint32 { return uint32(g) * 0x9E3779B1 >> ((32 - bits) & 31) }
