package puzzle

import (
	"fmt"
	"slices"

	"wordsearch/internal/scan"
)

func wrongCount(c *candidate) (int, string) {
	if c.count == nil || c.count.isRight() {
		return 0, ""
	}
	return c.count.stated.Line, c.count.fault()
}

func wrongNamedNumber(c *candidate) (int, string) {
	for _, l := range c.above.named {
		name, n := l.NamedNumerals()
		if name == "size" && !slices.ContainsFunc(scan.Sizes(n), c.rows.Has) {
			return l.Number, fmt.Sprintf("%q does not fit the grid, which has %s of %d", l.Text, plural(c.rows.Height, "row"), c.rows.Width)
		}
		isCount := slices.Contains([]string{"amount", "count", "words", "word count"}, name)
		if isCount && !c.source.GridOnly && n[0].Value != c.list.Len() {
			return l.Number, fmt.Sprintf("%q does not fit the list, which has %s", l.Text, plural(c.list.Len(), "word"))
		}
	}
	return 0, ""
}

func possibleRow(c *candidate) (int, string) {
	l, _, suspicion := c.worstSuspect()
	if suspicion != possible {
		return 0, ""
	}
	return l.Number, fmt.Sprintf("%q is not taken for a row, though it is like one; if it is one, type it like the others; if not, set it off with a blank line", clip(l.Text))
}

func wideLineAbove(c *candidate) (int, string) {
	return c.suspects.wide.Number, "line is as wide as the grid but is not taken for a row; if it is one, move it to the others; if a title, end it with a colon"
}

// isListClosedOff reports whether a count, or a size and a blank line, says that the list has no rows in it.
func (c *candidate) isListClosedOff() bool {
	return c.below.Number != c.rows.Below.Number || c.isBounded() && !c.rows.Touches(c.rows.Below)
}

func rowAmongWords(c *candidate) (int, string) {
	if isDictionary := c.list.Lines() > longestList; isDictionary || c.isListClosedOff() {
		return 0, ""
	}
	l := c.rows.Below.PastRules()
	for i := 0; i < 3 && l.Form != scan.Heading; i, l = i+1, l.Next() {
		if c.rows.Likeness(l) != scan.Same || c.evidence.holdsLine(l) {
			continue
		}
		if scan.SameCase(l.Text, c.rows.Last.Text) || c.source.GridOnly && c.list.Share() == 0 {
			return l.Number, fmt.Sprintf("%q is as wide as the grid and not in it; if it is a row, move it to the others; if a word, put Words: above the list", clip(l.Text))
		}
	}
	return 0, ""
}

// titleAsGrid finds a grid that could be a title, above a list that it has nothing to do with.
func titleAsGrid(c *candidate) (int, string) {
	rows, firstWords := &c.rows, c.list.First(3)
	couldBeTitle := rows.First.Form == scan.Packed && (rows.Height == 1 || c.source.GridOnly && rows.Height <= titleLines)
	if !couldBeTitle || c.isBounded() || rows.Below.Form == scan.Heading || firstWords.Len() < 3 || firstWords.Found() > 0 {
		return 0, ""
	}
	return rows.Below.Number, "the lines from here on are taken for words, but the grid above does not hold the first; if they are the grid, end the title with a colon"
}

func blankInside(c *candidate) (int, string) {
	if blank, _ := c.rows.BlankInside(); !c.isBounded() {
		return blank.Row.Number, ""
	}
	return 0, ""
}
