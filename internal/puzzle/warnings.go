package puzzle

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/input"
	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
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
			return l.Number, fmt.Sprintf("%q does not fit the grid, which has %s of %d", input.Clip(l.Text), input.Plural(c.rows.Height, "row"), c.rows.Width)
		}
		isCount := slices.Contains([]string{"amount", "count", "words", "word count"}, name)
		if isCount && !c.source.GridOnly && n[0].Value != c.list.Len() {
			return l.Number, fmt.Sprintf("%q does not fit the list, which has %s", input.Clip(l.Text), input.Plural(c.list.Len(), "word"))
		}
	}
	return 0, ""
}

func possibleRow(c *candidate) (int, string) {
	l, _, suspicion := c.worstSuspect()
	if suspicion != possible {
		return 0, ""
	}
	return l.Number, fmt.Sprintf("%q is not taken for a row, though it is like one; if it is one, type it like the others; if not, set it off with a blank line", input.Clip(l.Text))
}

func wideLineAbove(c *candidate) (int, string) {
	return c.suspects.wide.Number, "line is as wide as the grid but is not taken for a row; if it is one, move it to the others; if a title, end it with a colon"
}

// isListClosedOff reports whether a count, or a size and a blank line, says that the list has no rows in it.
func (c *candidate) isListClosedOff() bool {
	return c.below.Number != c.rows.Below.Number || c.isBounded() && !c.rows.Touches(c.rows.Below)
}

func rowAmongWords(c *candidate) (int, string) {
	if isDictionary := c.list.RoughLen() > longestList; isDictionary || c.isListClosedOff() {
		return 0, ""
	}
	l := c.rows.Below.PastRules()
	for i := 0; i < 3 && l.Form != scan.Heading; i, l = i+1, l.Next() {
		if !c.rows.Matches(l) || c.evidence.holdsLine(l) {
			continue
		}
		if scan.SameCase(l.Text, c.rows.Last.Text) || c.source.GridOnly && c.list.Share() == 0 {
			return l.Number, fmt.Sprintf("%q is as wide as the grid and not in it; if it is a row, move it to the others; if a word, put Words: above the list", input.Clip(l.Text))
		}
	}
	return 0, ""
}

// titleAsGrid finds a grid that could be a title, above a list that it has nothing to do with.
func titleAsGrid(c *candidate) (int, string) {
	rows := &c.rows
	firstWords := c.list.First(3)
	couldBeTitle := rows.First.Form == scan.Packed && (rows.Height == 1 || c.source.GridOnly && rows.Height <= titleLines)
	isListMarked := c.isBounded() || rows.Below.Form == scan.Heading
	if !couldBeTitle || isListMarked || firstWords.Len() < 3 || firstWords.Found() > 0 {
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

func rowAsWordBeyondSize(c *candidate) (int, string) {
	if !c.runsPastSize() {
		return 0, ""
	}
	l := c.rows.Below
	return l.Number, fmt.Sprintf("%q is taken for a word, since the size says %s; if it is a row, mend the size; if a word, put a blank line above it",
		input.Clip(l.Text), input.Plural(c.rows.Height, "row"))
}

// rowInPieces finds two lines below the grid that are together as wide as a row, and not both in it.
func rowInPieces(c *candidate) (int, string) {
	first, second := c.below, c.below.Next()
	isAsWide := first.Form == scan.Packed && second.Form == scan.Packed && first.Width+second.Width == c.rows.Width
	if !isAsWide || c.isSized || c.isListClosedOff() || !scan.SameCase(first.Text, c.rows.Last.Text) {
		return 0, ""
	}
	if c.list.First(2).Count(c.evidence.holds) == 2 {
		return 0, ""
	}
	return first.Number, fmt.Sprintf("%q and %q are together as wide as the grid, and not both in it; if they are a row, join them and move it to the others; if words, put Words: above them",
		input.Clip(first.Text), input.Clip(second.Text))
}

// unusedWordsAbove finds words above the grid, which it holds but the list below it lacks.
// One line is a title, unless it has a heading or a delimiter.
func unusedWordsAbove(c *candidate) (int, string) {
	if c.isListAbove || c.source.GridOnly {
		return 0, ""
	}
	held := 0
	var unlisted scan.Line
	for i, l := range c.above.text {
		isHeaded := l.Form == scan.Heading || i > 0 && c.above.text[i-1].IsBareHeading()
		isList := isHeaded || strings.ContainsAny(l.Text, scan.Delimiters)
		switch {
		case isList && !l.Names(english.OfTitle) && c.evidence.holdsLine(l):
			held += 2
		case !isList && c.holdsAsPhrase(l.Text):
			held++
		default:
			continue
		}
		words := listOn(l).Fit(c.evidence.holds, wordlist.Uncounted)
		if unlisted.Form == scan.End && words.Sample().Count(c.isUnlistedWord) > 0 {
			unlisted = l
		}
	}
	if held < 2 {
		return 0, ""
	}
	return unlisted.Number, fmt.Sprintf("%q is in the grid but is not looked for, since a list follows the grid; put all the words in one place", input.Clip(unlisted.Text))
}

func unusedRemarkBelow(c *candidate) (int, string) {
	if number := c.rows.Below; c.count == nil && number.Number != c.below.Number {
		return number.Number, fmt.Sprintf("%q is taken for the number of the page, since it is not that of the words", input.Clip(number.Text))
	}
	if !c.isListAbove || !c.source.listFrom(c.below).IsProse() {
		return 0, ""
	}
	l := c.below.PastRules()
	return l.Number, fmt.Sprintf("%q is taken for a remark, since the words stand above the grid; if it is a word, move it to them", input.Clip(l.Text))
}

// isUnlistedWord reports whether the grid holds a word that the list lacks.
func (c *candidate) isUnlistedWord(word string) bool {
	isSame := func(listed string) bool { return strings.EqualFold(listed, word) }
	return c.evidence.holdsLong(word) && c.list.Count(isSame) == 0
}

// widestHeading is the most letters in a heading of one word, as in WORDLIST. It spares a large grid the test.
const widestHeading = 8

func headingAsRow(c *candidate) (int, string) {
	last := c.rows.Last
	if c.isSized || last.Width > widestHeading || !scan.IsListHeading(last.Cells) {
		return 0, ""
	}
	return last.Number, fmt.Sprintf("%q is taken for the last row; if it heads the words, end it with a colon; if it is a row, put the size above the grid", input.Clip(last.Text))
}

// secondPuzzle finds two paragraphs of rows that each hold the word below them.
func secondPuzzle(c *candidate) (int, string) {
	var paragraphs []scan.Block
	for _, b := range c.source.blocks {
		paragraphs = append(paragraphs, b.Paragraphs()...)
	}
	paragraphs = slices.DeleteFunc(paragraphs, func(b scan.Block) bool { return b.Height < 2 || b.Width < 3 || b.Below.Form == scan.End })
	if len(paragraphs) < 2 {
		return 0, ""
	}
	var starts []int
	for _, b := range paragraphs {
		words := b.Below
		if words.IsNumber() {
			words = words.Next()
		}
		isOwnRows := c.rows.First.Number <= b.First.Number && b.First.Number <= c.rows.Last.Number
		if !b.IsSetOff(b.Below) || !isOwnRows && c.evidence.holdsLine(b.First) {
			continue
		}
		if c.source.listFrom(words).First(1).Fit(c.source.newEvidence(&b, b.Width).holdsLong, wordlist.Uncounted).Found() > 0 {
			starts = append(starts, b.First.Number)
		}
	}
	if len(starts) < 2 {
		return 0, ""
	}
	return starts[1], "a second puzzle seems to start here, but all is read as one; give each a file of its own, or a size and --cases"
}

// squareInOneLine finds a single row or column whose letters would fill a square. A short row may well be
// just that. So may a column that a program has written: a very long one, or one with a count below it.
func squareInOneLine(c *candidate) (int, string) {
	const longestPasted = 100 // cells a side
	cells := int(c.rows.Cells())
	side := int(math.Sqrt(float64(cells)))
	isRow := c.rows.Height == 1 && side >= 4
	isColumn := c.rows.Width == 1 && side >= 2 && side <= longestPasted && c.count == nil
	if !isRow && !isColumn || c.isSized || side*side != cells {
		return 0, ""
	}
	shape := "row"
	if isColumn {
		shape = "column"
	}
	return c.rows.First.Number, fmt.Sprintf("the grid is one %s of %d letters; to make it a square, put the size %dx%[3]d above it", shape, cells, side)
}

func labelsAsRow(c *candidate) (int, string) {
	first := c.rows.First
	if c.isSized || !first.IsAlphabetHeading() {
		return 0, ""
	}
	return first.Number, fmt.Sprintf("%q is taken for the first row; if it labels the columns, take it out; if it is a row, put the size above the grid", input.Clip(first.Text))
}

// wrappedRow finds a line that has the cells of a row in some wrapping, with at most a ruled line between it and the grid.
func wrappedRow(c *candidate) (int, string) {
	if _, _, suspicion := c.worstSuspect(); c.isSized || suspicion != cleared {
		return 0, ""
	}
	rows := &c.rows
	var touching []scan.Line
	if n := len(c.above.text); n > 0 && rows.Touches(c.above.text[n-1].Next()) && rows.Touches(rows.First) {
		touching = append(touching, c.above.text[n-1])
	}
	if l := rows.Below.PastRules(); rows.Touches(rows.Below) && rows.Touches(l) {
		touching = append(touching, l)
	}
	for _, l := range touching {
		cells := rows.WrappedRow(l)
		if cells != "" && !rows.Matches(l) && !isNamedForWords(l) && !c.evidence.holds(cells) {
			return l.Number, fmt.Sprintf("%q is not taken for a row, though it has the letters of one; if it is one, type it like the others; if not, set it off with a blank line", input.Clip(l.Text))
		}
	}
	return 0, ""
}
