package puzzle

import (
	"slices"

	"wordsearch/internal/scan"
)

// mostWideWords is how many words as wide as the grid may touch it.
const mostWideWords = 16

// bestCut returns the candidate with the fewest problems that can be cut out of a block.
func (s *source) bestCut(b scan.Block) *candidate {
	whole := s.newCandidate(b).check()
	if b.IsWhole {
		return whole
	}
	// If the last rows prove to be words or a count, that candidate wins a tie.
	best := whole
	for _, c := range []*candidate{whole.withoutWords(), whole.withoutCount()} {
		if c == nil {
			continue
		}
		c.check()
		if c.weight() <= best.weight() {
			best = c
		}
	}
	if best.weight() == 0 {
		return best
	}
	for _, cut := range cuts(&b, whole.above.numbers) {
		c := s.newCandidate(cut).check()
		isAsGood := c.weight() == best.weight() && !c.isRefused()
		if c.weight() < best.weight() || isAsGood && c.list.Share() > best.list.Share() {
			best = c
		}
	}
	return best
}

// cuts returns the parts of a block that a size or a split marks off.
func cuts(b *scan.Block, stated []scan.Numeral) (cuts []scan.Block) {
	for _, size := range scan.Sizes(stated) {
		if 0 < size.Rows && size.Rows < b.Height && b.First.Spans(size.Cols) {
			cuts = append(cuts, b.Head(size.Rows))
		}
	}
	for _, split := range b.Splits {
		if split.Index > 1 || split.Row.IsNumber() { // one line above a blank one is more likely a title
			cuts = append(cuts, b.Head(split.Index))
		}
	}
	for _, split := range b.Splits {
		if split.Row.Gap > 0 {
			cuts = append(cuts, b.From(split.Row))
		}
	}
	return cuts
}

// withoutCount returns c without its last row, if that counts the words, or else nil.
func (c *candidate) withoutCount() *candidate {
	if c.rows.Height == 1 || !c.rows.Last.IsNumber() {
		return nil
	}
	if shorter := c.source.newCandidate(c.rows.Head(c.rows.Height - 1)); shorter.isCounted() {
		return shorter
	}
	return nil
}

// withoutWords returns c without the last rows that the rest of the grid holds
// as words, or nil if there are none or nothing suggests that there could be.
func (c *candidate) withoutWords() (shorter *candidate) {
	rows := &c.rows
	runsIntoList := rows.Below.Form == scan.Packed && rows.Touches(rows.Below) && c.count == nil
	lacksList := c.list.Empty() && (!c.source.GridOnly || !scan.SameCase(rows.First.Text, rows.Last.Text))
	couldBeWords := rows.Last.HasLongCells || rows.First.Form == scan.Packed && (runsIntoList || lacksList)
	if !couldBeWords || c.isSized {
		return nil
	}
	for _, head := range rows.Shorter(mostWideWords) {
		next := c.source.newCandidate(head)
		if !isVaried(next.rows.Below.Text) || !next.evidence.holdsLine(next.rows.Below) {
			break
		}
		shorter = next
	}
	return shorter
}

// isVaried reports whether s has three different letters. Fewer are in a grid by chance.
func isVaried(s string) bool {
	var seen []rune
	for _, r := range s {
		if !slices.Contains(seen, r) {
			seen = append(seen, r)
			if len(seen) == 3 {
				return true
			}
		}
	}
	return false
}
