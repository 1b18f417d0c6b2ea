package sweep

import "math/bits"

// An index finds the patterns that start with a gram. It has an entry for each
// pattern at each of its first skip offsets, in a chained hash table.
type index struct {
	patterns
	skip    int
	entries []entry // that of pattern p at an offset is number p*skip + offset
	heads   []int32 // by hash: the first entry
	bits    int     // of the hash
}

type entry struct {
	gram gram
	next int32 // 0 ends the chain
}

func newIndex(ps patterns, skip int) *index {
	first, end, by := ps.span()
	x := &index{patterns: ps, skip: skip, entries: make([]entry, int(end)*skip)}
	x.bits = bits.Len(uint(len(x.entries) / int(by)))
	x.heads = make([]int32, 1<<x.bits)
	clear(x.heads) // a fresh page that is read before it is written faults twice
	for p := first; p < end; p += by {
		for offset := range skip {
			g := ps.gramOf(p, offset)
			e, head := int32(int(p)*skip+offset), &x.heads[g.hash(x.bits)]
			x.entries[e], *head = entry{g, *head}, e
		}
	}
	return x
}

// each visits the gram of every entry whose word is not done, with its length.
func (x *index) each(done []bool, visit func(g gram, n int)) {
	for p, end, by := x.span(); p < end; p += by {
		if done == nil || !done[p.word()] {
			for _, e := range x.entries[int(p)*x.skip:][:x.skip] {
				visit(e.gram, bits.Len32(uint32(e.gram))/5)
			}
		}
	}
}

// compare checks the grid round each survivor against the patterns that the
// index has for it. It gives up, and returns the survivors that are left, once
// it has spent the sweep's credit.
func (s *sweep) compare(a *axis, survivors []survivor) []survivor {
	x := s.index
	for i, v := range survivors {
		if s.credit < 0 {
			return survivors[i:]
		}
		for lengths := s.filter.lengths; lengths != 0; lengths &= lengths - 1 {
			g := v.gram.drop(gramSize - bits.TrailingZeros(lengths))
			for e := x.heads[g.hash(x.bits)]; e != 0; e = x.entries[e].next {
				if s.credit--; x.entries[e].gram == g {
					s.try(a, pattern(uint32(e)/uint32(x.skip)), int(v.at)-int(uint32(e)%uint32(x.skip))*a.step)
				}
			}
		}
	}
	return nil
}

// try reports p if it stands in the grid from the given cell.
func (s *sweep) try(a *axis, p pattern, start int) {
	if start < 0 || s.done[p.word()] && s.Cover == nil {
		return
	}
	word, at := s.Words.At(p.word()), start
	for i := range word.Len() {
		if s.credit--; at >= len(s.Cells.Bytes) || s.Cells.At(at) != p.letter(&word, i) {
			return
		}
		at += a.step
	}
	s.report(a, p, at-a.step)
	if s.Cover != nil {
		s.Cover(s.Stride.Place(start, a.dir, word.Len()))
	}
}
