package puzzle

import (
	"math"
	"slices"

	"wordsearch/internal/scan"
)

// Bounds that keep the time linear, however many blocks there are.
const (
	firstBlocks   = 6    // are always tried
	largestBlocks = 5    // of the others are tried
	longestList   = 1000 // lines below a block that ends clearly are searched for another
)

// guess returns the likeliest candidate, or nil if there is no block.
func (s *source) guess() (best *candidate) {
	for i, b := range s.blocks {
		if best == nil {
			best = s.candidateOf(i)
			continue
		}
		earlier := best.facts()
		if earlier.isSettled() {
			break
		}
		if !isWorthTrying(&b, earlier) {
			continue
		}
		if c := s.candidateOf(i); beats(c.facts(), earlier) {
			best = c
		}
	}
	return best
}

// candidateOf returns the best candidate of the block with an index.
func (s *source) candidateOf(block int) *candidate {
	if s.candidates == nil {
		s.candidates = make([]*candidate, len(s.blocks))
	}
	if s.candidates[block] == nil {
		s.candidates[block] = s.bestCut(s.blocks[block])
	}
	return s.candidates[block]
}

// findBlocks returns, in order, the blocks in which the grid may lie.
func findBlocks(top scan.Line) (blocks []scan.Block) {
	blocks = make([]scan.Block, 0, 4) // a block is large, so spare a small puzzle the copying
	var before scan.Line
	var stated []scan.Numeral
	hasRows := false
	lastLine := math.MaxInt
	scanner := scan.NewScanner(top)
	for l := top; l.Form != scan.End && l.Number <= lastLine; {
		if hasRows && scan.IsKey(l.Text) {
			break
		}
		b, ok := scanner.BlockAt(l, before, stated)
		if ok {
			blocks = keep(blocks, &b)
		} else {
			b.First = l
			b.Last = l
			b.Below = l.Next()
		}
		endsClearly := b.Below.Gap > 0 || b.Below.EndsParagraph() || b.First.Form == scan.Separated || stated != nil
		if b.Height > 1 && endsClearly {
			lastLine = min(lastLine, b.Below.Number+longestList)
		}
		hasRows = hasRows || b.Height > 1 && !scan.IsTitleCase(b.First.Text)
		stated = statedAfter(&b, stated)
		before = b.Last
		l = b.Below
	}
	return blocks
}

// keep appends b, so that blocks has the first few, the largest few and the last of several rows.
func keep(blocks []scan.Block, b *scan.Block) []scan.Block {
	if len(blocks) == firstBlocks+largestBlocks {
		smallest := firstBlocks
		for i := smallest; i < len(blocks); i++ {
			if blocks[i].Cells() < blocks[smallest].Cells() {
				smallest = i
			}
		}
		if b.Height == 1 && b.Cells() <= blocks[smallest].Cells() {
			return blocks
		}
		blocks = slices.Delete(blocks, smallest, smallest+1)
	}
	return append(blocks, *b)
}

// mostNumbers is how many may stand above a grid: a count of cases, a size and a count of words.
const mostNumbers = 4

// statedAfter returns the numbers that stand just above the line below b, given the numbers just above b.
func statedAfter(b *scan.Block, stated []scan.Numeral) []scan.Numeral {
	if b.Height > mostNumbers {
		return nil
	}
	for l := b.First; ; l = l.Next() {
		_, named := l.NamedNumerals()
		n := append(l.Numerals(), named...)
		if n == nil && l.Form != scan.Ruled && l.Form != scan.Heading {
			return nil
		}
		stated = append(stated[max(0, len(stated)+len(n)-mostNumbers):], n...)
		if l.Number == b.Last.Number {
			return stated
		}
	}
}
