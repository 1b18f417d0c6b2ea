package sweep

import (
	"math/bits"

	"wordsearch/internal/buffer"
)

// An index finds the patterns that start with a gram. It has an entry for each
// pattern at each of its first skip offsets, in a chained hash table.
type index struct {
	*patterns
	entries []entry // the entry of pattern p at an offset is number p*skip + offset
	heads   []int32 // by hash: the first entry
	bits    int     // of the hash
	tags    []uint8 // by hash: a bit for the next three of the hash of each entry, to spare most misses a walk through memory
}

type entry struct {
	gram gram  // 0 if there is no such pattern
	next int32 // 0 ends the chain
}

// newIndex returns the index of some patterns.
func newIndex(ps *patterns) *index {
	x := &index{patterns: ps, entries: buffer.Make[entry](ps.bound() * ps.skip)}
	x.bits = bits.Len(uint(len(x.entries) / 2))
	ps.each(func(p pattern, from, to int) {
		for offset := range ps.skip {
			x.entries[int(p)*ps.skip+offset].gram = ps.gramOf(p, from, to, offset)
		}
	})
	x.heads = buffer.Make[int32](1 << x.bits)
	x.tags = buffer.Make[uint8](1 << x.bits)
	for i := range x.entries {
		if e := &x.entries[i]; e.gram != 0 {
			hash := e.gram.hash(x.bits + 3)
			e.next = x.heads[hash>>3]
			x.heads[hash>>3] = int32(i)
			x.tags[hash>>3] |= 1 << (hash & 7)
		}
	}
	return x
}

func (x *index) patternOf(e int32) pattern { return pattern(uint32(e) / uint32(x.skip)) }

// A match is a pattern, and the first cell along the axis where it stands.
type match struct {
	pattern pattern
	start   int32
}

// A checker compares the grid round survivors with the patterns that the index has for them.
type checker struct {
	*sweep
	lengths uint // a bit for each length of gram to look up
	budget  int  // the comparisons that it may yet make
}

// matchCost is the budget that a match takes beyond its letters, which bounds the memory for matches.
const matchCost = 8

// A lookup is a gram of the grid on its way along a chain of the index.
type lookup struct {
	survivor
	entry int32
}

// check appends the matches at some survivors. It gives up once its budget is spent.
//
// The index is larger than a core's cache. So the survivors go through it in
// batches, a link of their chains at a time and with no branch to mispredict,
// and the processor waits for many loads at once.
func (c *checker) check(matches []match, survivors []survivor, step int) []match {
	const batch = 64
	var waiting, agreeing [batch * gramSize]lookup
	for ; len(survivors) > 0; survivors = survivors[min(batch, len(survivors)):] {
		lookups := c.index.start(waiting[:], survivors[:min(batch, len(survivors))], c.lengths)
		for len(lookups) > 0 {
			c.budget -= len(lookups)
			if c.budget < 0 {
				return matches
			}
			var found []lookup
			lookups, found = c.index.advance(lookups, agreeing[:])
			for _, l := range found {
				m := match{c.index.patternOf(l.entry), l.at - int32(uint32(l.entry)%uint32(c.index.skip))*int32(step)}
				same, whole := c.compare(m, step)
				c.budget -= same
				if whole {
					matches = append(matches, m)
					c.budget -= matchCost
				}
			}
		}
	}
	return matches
}

// start returns a lookup, in room, for each gram of some survivors that has a chain.
func (x *index) start(room []lookup, survivors []survivor, lengths uint) []lookup {
	n := 0
	for ; lengths != 0; lengths &= lengths - 1 {
		for _, v := range survivors {
			v.gram = v.gram.drop(gramSize - bits.TrailingZeros(lengths))
			hash := v.gram.hash(x.bits + 3)
			room[n] = lookup{v, int32(hash >> 3)}
			n += int(x.tags[hash>>3] >> (hash & 7) & 1)
		}
	}
	for i := range room[:n] {
		room[i].entry = x.heads[room[i].entry]
	}
	return room[:n]
}

// advance moves lookups a link on. It returns the lookups that go further, and in room the lookups whose entry had their gram.
func (x *index) advance(lookups, room []lookup) (further, found []lookup) {
	nFurther, nFound := 0, 0
	for _, l := range lookups {
		e := x.entries[l.entry]
		room[nFound] = l
		lookups[nFurther] = lookup{l.survivor, e.next}
		nFound += oneIf(e.gram == l.gram)
		nFurther += oneIf(e.next != 0)
	}
	return lookups[:nFurther], room[:nFound]
}

// oneIf compiles to no branch.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// compare returns how many letters of a pattern stand where m says, and whether that is all.
func (s *sweep) compare(m match, step int) (same int, whole bool) {
	word := s.Words.At(m.pattern.word())
	at := int(m.start)
	if m.pattern.reversed() {
		at = at + (word.Len()-1)*step
		step = -step
	}
	same = matching(&s.Cells, &word, at, step, 0)
	return same, same == word.Len()
}
