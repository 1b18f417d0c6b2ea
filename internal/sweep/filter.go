package sweep

import (
	"math/bits"

	"wordsearch/internal/ascii"
	"wordsearch/internal/letters"
)

// A filter tells, from four or five cells along an axis, that no pattern starts
// there. It sees the low five bits of a letter, which set A to Z apart.
//
// If the shortest pattern has m letters, each has four-letter runs at its first
// m-3 offsets. With all of those in the filter, looking at every (m-3)th cell of
// a line is enough.
type filter struct {
	skip   int
	fourth [1 << 15]uint32 // by three letters: a bit for each letter that can follow
	fifth  [1 << 16]uint32 // likewise, by a hash of four
}

const anyLetter = ^uint32(0)

// skipFor returns how many cells of a line one look stands for. It stops short
// of filling the filter so full that most looks would get through.
func skipFor(shortest, words int) int {
	return max(1, min(shortest-3, 16, 1<<14/words))
}

// newFilter returns the filter for the patterns whose words are not done.
func newFilter(ps patterns, skip int, done []bool) *filter {
	f := &filter{skip: skip}
	for p, end, by := ps.span(); p < end; p += by {
		if done != nil && done[p.word()] {
			continue
		}
		word := ps.words[p.word()]
		for offset := range skip {
			at, step := offset, 1
			if p.reversed() {
				at, step = len(word)-1-offset, -1
			}
			n, gram := min(len(word)-offset, 5), uint32(0)
			for range n {
				gram, at = gram<<5|uint32(word[at]&31), at+step
			}
			f.add(gram, n)
		}
	}
	return f
}

// add lets through all that starts with the n letters packed in gram.
func (f *filter) add(gram uint32, n int) {
	switch n {
	case 5:
		f.fourth[gram>>10&0x7FFF] |= 1 << (gram >> 5 & 31)
		f.fifth[hash(gram>>5)] |= 1 << (gram & 31)
	case 4:
		f.fourth[gram>>5&0x7FFF] |= 1 << (gram & 31)
		f.fifth[hash(gram)] = anyLetter
	default:
		free := 5 * (3 - n)
		for i := gram << free; i < (gram+1)<<free; i++ {
			f.fourth[i] = anyLetter
		}
	}
}

func hash(gram uint32) uint16 { return uint16(gram * 0x9E3779B1 >> 16) }

// survivors appends, in order, the cells in a range at which a pattern may be under way.
func (f *filter) survivors(out []int32, cells string, from, to, step int) []int32 {
	switch period := step * f.skip; {
	case f.skip == 1:
		out = f.run(out, cells, from, to, step)
	case step == 1:
		out = f.along(out, cells, from, to)
	default:
		for at := from - from%period; at < to; at += period {
			out = f.run(out, cells, max(at, from), min(at+step, to), step)
		}
	}
	kept := 0
	for _, at := range out {
		out[kept] = at
		kept += f.passes(cells, int(at), step)
	}
	return out[:kept]
}

// run tests four letters from every cell in a range, eight cells at a time.
func (f *filter) run(out []int32, cells string, at, to, step int) []int32 {
	for ; at+64 <= to && at+64+3*step <= len(cells); at += 64 {
		for passed := f.block(cells[at:], step); passed != 0; passed &= passed - 1 {
			out = append(out, int32(at+bits.TrailingZeros64(passed)))
		}
	}
	for ; at < to; at++ {
		out = append(out, int32(at))
	}
	return out
}

// block returns a bit for each of the first 64 cells whose four letters pass.
func (f *filter) block(cells string, step int) (passed uint64) {
	const lanes = 0x001F_001F_001F_001F
	first, second, third, fourth := cells[:64], cells[step:][:64], cells[2*step:][:64], cells[3*step:][:64]
	for i := 56; i >= 0; i -= 8 {
		a, b, c, d := ascii.Load(first[i:i+8]), ascii.Load(second[i:i+8]), ascii.Load(third[i:i+8]), fourth[i:i+8]
		even := a&lanes<<10 | b&lanes<<5 | c&lanes
		odd := a>>8&lanes<<10 | b>>8&lanes<<5 | c>>8&lanes
		passed = passed<<8 | uint64(f.test(even, d[0])|f.test(odd, d[1])<<1|
			f.test(even>>16, d[2])<<2|f.test(odd>>16, d[3])<<3|
			f.test(even>>32, d[4])<<4|f.test(odd>>32, d[5])<<5|
			f.test(even>>48, d[6])<<6|f.test(odd>>48, d[7])<<7)
	}
	return passed
}

func (f *filter) test(three uint64, fourth byte) uint32 {
	return f.fourth[three&0x7FFF] >> (fourth & 31) & 1
}

// along tests four letters from every skip-th cell in a range, going right.
func (f *filter) along(out []int32, cells string, at, to int) []int32 {
	for ; at < to; at += f.skip {
		if at+8 <= len(cells) {
			x := ascii.Load(cells[at:])
			if f.test(x&31<<10|x>>8&31<<5|x>>16&31, byte(x>>24)) == 0 {
				continue
			}
		}
		out = append(out, int32(at))
	}
	return out
}

// passes returns 1 if five letters from a cell pass, or else 0.
func (f *filter) passes(cells string, at, step int) int {
	var gram uint32
	for range 5 {
		if gram <<= 5; at < len(cells) {
			gram, at = gram|uint32(cells[at]&31), at+step
		}
	}
	follow := f.fourth[gram>>10&0x7FFF]
	if follow == anyLetter {
		return 1
	}
	return int(follow >> (gram >> 5 & 31) & (f.fifth[hash(gram>>5)] >> (gram & 31)) & 1)
}

// Sieve returns a quick test that rejects most of the words that a small grid
// does not hold in any direction, and none that it does. It is the filter
// turned round: built from the grid, it spares a dictionary all further work.
func Sieve(cells string, steps []int) func([]letters.Letter) bool {
	fourth := new([1 << 15]uint32)
	for _, step := range steps {
		for at := max(0, -3*step); at < min(len(cells), len(cells)-3*step); at++ {
			a, b, c, d := cells[at]&31, cells[at+step]&31, cells[at+2*step]&31, cells[at+3*step]&31
			fourth[int(a)<<10|int(b)<<5|int(c)] |= 1 << d
		}
	}
	return func(word []letters.Letter) bool {
		for ; len(word) >= 4; word = word[1:] {
			if fourth[word[0]&31<<10|word[1]&31<<5|word[2]&31]>>(word[3]&31)&1 == 0 {
				return false
			}
		}
		return true
	}
}
