package puzzle

import (
	"wordsearch/internal/scan"
)

// largestProven is the most cells that are searched for a proof. A larger block needs none: no title comes near it.
const largestProven = 100_000

// proven returns the candidate whose grid proves itself, or nil if none does. Such a
// grid holds the words of its list, so the lines above may say anything:
//
//	Q & A
//
//	Find the words in the grid:
//	CATX
//	DOGX
//
//	cat
//	dog
//
// It passes over only the blocks that could be a title. Otherwise some of the
// words could be taken for the grid whenever the real one has a typo.
func (s *source) proven() *candidate {
	for i, b := range s.blocks {
		if b.Cells() > largestProven {
			break
		}
		c := s.candidateOf(i)
		if c.provesItself() {
			return c
		}
		if !c.couldBeTitle() {
			break
		}
	}
	return nil
}

// provesItself reports whether the grid holds three quarters of its first words, ends clearly, and is not refused.
func (c *candidate) provesItself() bool {
	if c.rows.Height == 1 || !c.rows.IsSetOff(c.rows.Below) || c.isRefused() {
		return false
	}
	first := c.list.Sample()
	held := first.Count(c.evidence.holdsLong)
	return held > 0 && 4*held >= 3*first.Count(isLong)
}

// couldBeTitle reports whether the rows are one line, or a few words that happen
// to be equally long, and have nothing to do with the line below them.
func (c *candidate) couldBeTitle() bool {
	isFewWords := c.rows.Height <= titleLines && c.rows.First.Form == scan.Packed
	return (c.rows.Height == 1 || isFewWords) && c.list.First(1).Found() == 0
}
