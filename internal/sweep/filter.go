package sweep

import (
	"math/bits"

	"wordsearch/internal/ascii"
	"wordsearch/internal/buffer"
)

// A filter tells, from four or five symbols along an axis, that no pattern is
// under way there. It is small enough to stay in a core's cache.
//
// If the shortest pattern has m letters, each has four-letter runs at its first
// m-3 offsets. With all those runs in the filter, it is enough to look at every
// (m-3)th cell of a line. For HERON alone, m is 5, and the filter has HERO with N
// to follow, and ERON with anything. It looks at every second cell:
//
//	Q H E R O N X Z
//	^   ^   ^         QHER and ONXZ fail, and ERON passes
//
// Had the word started a cell earlier, HERO would have passed. Each cell that
// passes is a survivor, and only survivors are compared with the words.
type filter struct {
	*patterns
	fourth *quads
	fifth  []uint32 // by a hash of four symbols: a bit for each symbol that can follow
	bits   int      // of the hash that indexes fifth

	size    int  // how many grams it has
	lengths uint // a bit for each length of gram that it lets through
}

// quads is a set of runs of four symbols: for three, a bit for each fourth.
type quads [1 << 15]uint32

func newQuads() *quads { return (*quads)(buffer.Make[uint32](len(quads{}))) }

func (q *quads) bit(three uint64, fourth byte) uint64 {
	return uint64(q[three&0x7FFF] >> (fourth & 31) & 1)
}

func (q *quads) has(three uint64, fourth byte) bool { return q.bit(three, fourth) != 0 }

// fourths is given four runs of three symbols, each in 16 bits of lanes. It returns
// a bit for every symbol that can follow one of the runs.
func (q *quads) fourths(lanes uint64) uint32 {
	return q[lanes&0x7FFF] | q[lanes>>16&0x7FFF] | q[lanes>>32&0x7FFF] | q[lanes>>48&0x7FFF]
}

// sparse is the size of filter below which three symbols of A to Z rule out
// five groups of eight cells in six, which is worth a branch.
const sparse = 400

const anySymbol = ^uint32(0)

// newFilter returns the filter for the entries of x that have five symbols or
// more, and lists the other entries. They are the short words, which let most cells
// through, but are soon found: see withShort.
func newFilter(x *index) (f *filter, short []int32) {
	f = &filter{patterns: x.patterns, fourth: newQuads(), bits: min(x.bits+2, 16)}
	f.fifth = buffer.Make[uint32](1 << f.bits)
	for i := range x.entries {
		if g := x.entries[i].gram; g.len() > 4 {
			f.add(g)
		} else if g != 0 {
			short = append(short, int32(i))
		}
	}
	return f, short
}

// withShort returns a copy of f that also has some entries of x.
func (f filter) withShort(x *index, short []int32) *filter {
	fourth := newQuads()
	fifth := buffer.Make[uint32](len(f.fifth))
	*fourth = *f.fourth
	copy(fifth, f.fifth)
	f.fourth, f.fifth = fourth, fifth
	for _, e := range short {
		f.add(x.entries[e].gram)
	}
	return &f
}

func (f *filter) add(g gram) {
	n := g.len()
	f.size++
	f.lengths |= 1 << n
	if n < 4 {
		first := g << (5 * (3 - n)) & 0x7FFF
		for three := first; three < first+1<<(5*(3-n)); three++ {
			f.fourth[three] = anySymbol
		}
		return
	}
	four := g.drop(n - 4)
	fifth := anySymbol
	if n > 4 {
		fifth = 1 << g.drop(n-5).last()
	}
	f.fourth[four.drop(1)&0x7FFF] |= 1 << four.last()
	f.fifth[four.hash(f.bits)] |= fifth
}

// A survivor is a cell at which a pattern may be under way, and the gram from there.
type survivor struct {
	at   int32
	gram gram
}

// survivors returns the survivors in a range of cells, in order, given the symbol that starts at each cell. It reuses out.
func survivors[T ascii.Text](f *filter, out []survivor, symbols T, from, to, step int) []survivor {
	switch period := step * f.skip; {
	case f.skip == 1:
		out = appendPassing(f, out[:0], symbols, from, to, step)
	case step == 1:
		out = along(f, out[:0], symbols, from, to)
	default:
		out = out[:0]
		for at := from - from%period; at < to; at += period {
			out = appendPassing(f, out, symbols, max(at, from), min(at+step, to), step)
		}
	}
	kept := 0
	for _, s := range out {
		g := gramAt(symbols, int(s.at), step)
		out[kept] = survivor{s.at, g}
		fourth := f.fourth[g.drop(3)&0x7FFF]
		if fourth == anySymbol {
			kept++
		} else { // no branch: it could not be predicted
			kept += int(fourth >> g.drop(2).last() & (f.fifth[g.drop(2).hash(f.bits)] >> g.drop(1).last()) & 1)
		}
	}
	return out[:kept]
}

// blockSize is how many cells are tested at a time.
const blockSize = 64

// appendPassing appends the cells of a range that pass on four symbols, and any too few to fill a block.
func appendPassing[T ascii.Text](f *filter, out []survivor, symbols T, at, to, step int) []survivor {
	for ; at+4 < to && at+blockSize+3*step <= len(symbols); at += blockSize {
		for passed := testBlock(f.fourth, symbols[at:], step, f.size < sparse); passed != 0; passed &= passed - 1 {
			if cell := at + bits.TrailingZeros64(passed); cell < to {
				out = append(out, survivor{at: int32(cell)})
			}
		}
	}
	for ; at < to; at++ {
		out = append(out, survivor{at: int32(at)})
	}
	return out
}

// testBlock returns a bit for each cell of a block whose four symbols are in q. This
// is the hottest loop. It has no branch for a cell, and packs the first three symbols of
// eight cells at once, in the 16-bit lanes of two words.
func testBlock[T ascii.Text](q *quads, symbols T, step int, isSparse bool) (passed uint64) {
	const lanes = 0x001F_001F_001F_001F
	first := symbols[:blockSize]
	second := symbols[step:][:blockSize]
	third := symbols[2*step:][:blockSize]
	fourth := symbols[3*step:][:blockSize]
	for i := blockSize - 8; i >= 0; i -= 8 {
		a, b, c, d := ascii.Load(first[i:i+8]), ascii.Load(second[i:i+8]), ascii.Load(third[i:i+8]), fourth[i:i+8]
		even := a&lanes<<10 | b&lanes<<5 | c&lanes
		odd := a>>8&lanes<<10 | b>>8&lanes<<5 | c>>8&lanes
		if isSparse && q.fourths(even)|q.fourths(odd) == 0 {
			passed <<= 8
			continue
		}
		passed = 2*passed + q.bit(odd>>48, d[7])
		passed = 2*passed + q.bit(even>>48, d[6])
		passed = 2*passed + q.bit(odd>>32, d[5])
		passed = 2*passed + q.bit(even>>32, d[4])
		passed = 2*passed + q.bit(odd>>16, d[3])
		passed = 2*passed + q.bit(even>>16, d[2])
		passed = 2*passed + q.bit(odd, d[1])
		passed = 2*passed + q.bit(even, d[0])
	}
	return passed
}

// along looks at every skip-th cell, and appends the cells that pass on four letters going right.
// Cells are skipped only where a symbol is one letter.
func along[T ascii.Text](f *filter, out []survivor, cells T, at, to int) []survivor {
	cells = cells[:min(to+7, len(cells))]
	for at = seek(f.fourth, cells, at, f.skip); at < to; at = seek(f.fourth, cells, at+f.skip, f.skip) {
		out = append(out, survivor{at: int32(at)})
	}
	return out
}

// seek returns the next of every skip-th cell whose four letters going right are
// in q, or that is too near the end to tell.
func seek[T ascii.Text](q *quads, cells T, at, skip int) int {
	for ; at >= 0 && at <= len(cells)-8; at += skip {
		if x := ascii.Load(cells[at : at+8]); q.has(x&31<<10|x>>3&(31<<5)|x>>16&31, byte(x>>24)) {
			break
		}
	}
	return at
}
