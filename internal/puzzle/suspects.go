package puzzle

import (
	"strings"

	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// suspects are the lines outside a grid that may have been meant as rows.
// [scan.Block.Likeness] says how they look; here their place and the evidence count too.
type suspects struct {
	above, below suspicion // of the lines that touch the first row and the last
	wide         scan.Line // the last line above the grid that is written just as the rows are
}

// A suspicion is how likely it is that a line was meant as a row.
type suspicion uint8

const (
	cleared  suspicion = iota // it is a title, a count or words
	possible                  // the user is warned
	likely                    // the puzzle is refused
)

func (c *candidate) findSuspects() suspects {
	return suspects{above: c.suspectAbove(), below: c.suspectBelow(), wide: c.wideLineAbove()}
}

// worstSuspect returns the line that touches the grid and is most like a row, and the row that it touches.
func (c *candidate) worstSuspect() (l, row scan.Line, s suspicion) {
	if c.suspects.above >= c.suspects.below {
		return c.above.last, c.rows.First, c.suspects.above
	}
	return c.rows.Below, c.rows.Last, c.suspects.below
}

func (c *candidate) suspectAbove() suspicion {
	l := c.above.last
	like := c.rows.Likeness(l)
	wouldBeMissed := c.isListAbove && !c.source.GridOnly
	switch {
	case !c.rows.Touches(c.rows.First), like == scan.Unlike, c.isWrittenAsProse(l), c.isListAbove && c.evidence.holdsLine(l):
		return cleared
	case like == scan.Similar, like == scan.Unspaced && wouldBeMissed:
		return possible
	}
	return likely
}

// isWrittenAsProse reports whether l starts with a capitalised word, as a title or an instruction
// does. Above rows of small letters that may be a slip, so there it takes a whole sentence.
func (c *candidate) isWrittenAsProse(l scan.Line) bool {
	words := strings.Fields(l.Text)
	couldBeLongCells := len(words) > 1 && letters.CountAlnum(l.Text) <= 2*len(words) // such as Qu I T
	if len(words) == 0 || !scan.IsTitleCase(words[0]) || couldBeLongCells {
		return false
	}
	return len(words) > 2 || !scan.HasLower(c.rows.First.Text)
}

func (c *candidate) suspectBelow() suspicion {
	rows := &c.rows
	l := c.rows.Below
	like := rows.Likeness(l)
	isCount := l.Number != c.below.Number
	isHeading := scan.IsListHeading(l.Text) && l.Number < c.list.Start() && !strings.Contains(l.Text, ":") // such as Word List
	isNumberWord := l.IsNumber() && rows.Last.IsLetters() && like != scan.Same
	hasOtherPart := isCount || isHeading || isNumberWord
	if like == scan.Unlike || c.isSized || !rows.Touches(l) || hasOtherPart {
		return cleared
	}
	next := l.Next()
	listStartsLater := next.Form != scan.End && rows.IsSetOff(next) && !scan.IsKey(next.Text)
	switch {
	case like <= scan.Unspaced && c.evidence.holdsLine(l), !listStartsLater && c.wordsStartBelow():
		return cleared
	case like == scan.Unspaced && (listStartsLater || rows.Likeness(next) == scan.Unspaced):
		return likely
	case like <= scan.Unspaced:
		return possible
	}
	return likely
}

// wordsStartBelow reports whether the line below the last row is words. A short
// packed row may be in the grid by chance, so more words must follow, or none at all.
func (c *candidate) wordsStartBelow() bool {
	l := c.rows.Below
	isOnlyWord := !c.source.GridOnly && c.list.First(2).Len() == 1
	return c.evidence.holdsLine(l) && (l.Form != scan.Packed || isOnlyWord || c.evidence.holdsLine(l.Next()))
}

func (c *candidate) wideLineAbove() (wide scan.Line) {
	for _, l := range c.above.text {
		isTitle := l.Number == c.above.title.Number || scan.IsTitleCase(l.Text)
		if c.isSized || isTitle || !c.rows.Matches(l) {
			continue
		}
		if isWord := c.isListAbove && (!scan.SameCase(l.Text, c.rows.First.Text) || c.evidence.holdsLine(l)); !isWord {
			wide = l
		}
	}
	return wide
}
