package sweep

import "wordsearch/internal/ascii"

// A filter tells, from four or five cells along an axis, that no pattern is
// under way there. It is small enough to stay in a core's cache.
//
// If the shortest pattern has m letters, each has four-letter runs at its first
// m-3 offsets. With all of those in the filter, it is enough to look at every
// (m-3)th cell of a line.
type filter struct {
	skip   int
	fourth quads
	fifth  []uint32 // by a hash of four letters: a bit for each letter that can follow
	bits   int      // of that hash

	lengths uint // a bit for each length of gram that it lets through
}

// quads is a set of four-letter runs: for three letters, a bit for each fourth.
type quads [1 << 15]uint32

func (q *quads) has(three uint64, fourth byte) bool { return q[three&0x7FFF]&(1<<(fourth&31)) != 0 }

const anyLetter = ^uint32(0)

// skipFor returns how many cells of a line one look stands for. It stops short
// of filling the filter so full that most looks would get through.
func skipFor(shortest, words int) int {
	return max(1, min(shortest-3, 16, 1<<14/words))
}

// newFilter returns the filter for the entries of x whose words are not done.
func newFilter(x *index, done []bool) *filter {
	f := &filter{skip: x.skip, bits: min(x.bits+3, 16)}
	f.fifth = make([]uint32, 1<<f.bits)
	clear(f.fourth[:]) // a fresh page that is read before it is written faults twice
	clear(f.fifth)
	x.each(done, func(g gram, n int) {
		if f.lengths |= 1 << n; n < 4 {
			first := g << (5 * (3 - n)) & 0x7FFF
			for three := first; three < first+1<<(5*(3-n)); three++ {
				f.fourth[three] = anyLetter
			}
			return
		}
		four, fifth := g.drop(n-4), anyLetter
		if n > 4 {
			fifth = 1 << g.drop(n-5).last()
		}
		f.fourth[four.drop(1)&0x7FFF] |= 1 << four.last()
		f.fifth[four.hash(f.bits)] |= fifth
	})
	return f
}

// A survivor is a cell at which a pattern may be under way, and the gram from there.
type survivor struct {
	at   int32
	gram gram
}

// survivors returns those of a range of cells, in order. It reuses out.
func (f *filter) survivors(out []survivor, cells string, from, to, step int) []survivor {
	switch period := step * f.skip; {
	case f.skip == 1:
		out = f.run(out[:0], cells, from, to, step)
	case step == 1:
		out = f.along(out[:0], cells, from, to)
	default:
		out = out[:0]
		for at := from - from%period; at < to; at += period {
			out = f.run(out, cells, max(at, from), min(at+step, to), step)
		}
	}
	kept := 0
	for _, s := range out {
		g := gramAt(cells, int(s.at), step)
		out[kept] = survivor{s.at, g}
		fourth := f.fourth[g.drop(3)&0x7FFF]
		if fourth == anyLetter {
			kept++
		} else { // no branch: it could not be predicted
			kept += int(fourth >> g.drop(2).last() & (f.fifth[g.drop(2).hash(f.bits)] >> g.drop(1).last()) & 1)
		}
	}
	return out[:kept]
}

// blockSize is how many cells block tests.
const blockSize = 128

// run appends the cells of a range that pass on four letters, and any too few to fill a block.
func (f *filter) run(out []survivor, cells string, at, to, step int) []survivor {
	var passed [256]uint8
	for ; at+8 < to && at+blockSize+3*step <= len(cells); at += blockSize {
		for _, i := range passed[:f.fourth.block(&passed, cells[at:], step)] {
			if at+int(i) < to {
				out = append(out, survivor{at: int32(at) + int32(i)})
			}
		}
	}
	for ; at < to; at++ {
		out = append(out, survivor{at: int32(at)})
	}
	return out
}

// block lists those of the first cells whose four letters are in q. This is the
// hottest loop: it packs the first three letters of eight cells at once, in the
// 16-bit lanes of two words.
func (q *quads) block(passed *[256]uint8, cells string, step int) (n uint8) {
	const lanes = 0x001F_001F_001F_001F
	first, second, third, fourth := cells[:blockSize], cells[step:][:blockSize], cells[2*step:][:blockSize], cells[3*step:][:blockSize]
	for i := 0; i <= blockSize-8; i += 8 {
		a, b, c, d := ascii.Load(first[i:i+8]), ascii.Load(second[i:i+8]), ascii.Load(third[i:i+8]), fourth[i:i+8]
		even := a&lanes<<10 | b&lanes<<5 | c&lanes
		odd := a>>8&lanes<<10 | b>>8&lanes<<5 | c>>8&lanes
		test := func(three uint64, j int) {
			if q.has(three, d[j]) {
				passed[n] = uint8(i + j)
				n++
			}
		}
		test(even, 0)
		test(odd, 1)
		test(even>>16, 2)
		test(odd>>16, 3)
		test(even>>32, 4)
		test(odd>>32, 5)
		test(even>>48, 6)
		test(odd>>48, 7)
	}
	return n
}

// along is run for every skip-th cell, going right.
func (f *filter) along(out []survivor, cells string, at, to int) []survivor {
	cells = cells[:min(to+3, len(cells))]
	for at = f.fourth.seek(cells, at, f.skip); at < to; at = f.fourth.seek(cells, at+f.skip, f.skip) {
		out = append(out, survivor{at: int32(at)})
	}
	return out
}

// seek returns the next of every skip-th cell whose four letters going right are
// in q, or that is too near the end to tell.
func (q *quads) seek(cells string, at, skip int) int {
	for at >= 0 && at < len(cells)-3 && !q.has(pack(cells[at], cells[at+1], cells[at+2]), cells[at+3]) {
		at += skip
	}
	return at
}

func pack(a, b, c byte) uint64 { return uint64(a&31)<<10 | uint64(b&31)<<5 | uint64(c&31) }
