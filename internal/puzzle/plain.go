package puzzle

import (
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
)

// plain returns the text as a puzzle in the plain layout, or nil if it is none:
//
//	a title, and a blank line     (may be left out)
//	the size                      (may be left out)
//	two or more rows
//	a count, or a blank line      (a heading such as Words: may follow)
//	the words, one a line
//
// The order of the lines decides. The grid is asked which entries a line of the list has,
// and whether the rows could be a title or words.
func (s *source) plain() *candidate {
	c := &candidate{source: s}
	l := s.top()
	var title scan.Line
	if isTitle(l) {
		title = l
		l = l.Next()
		c.above.text = []scan.Line{title}
	}
	for l.Numerals() != nil && len(c.above.numbers) < 2 {
		c.above.numbers = append(c.above.numbers, l.Numerals()...)
		l = l.Next()
	}
	c.rows = s.blockFrom(l)
	if len(c.rows.Splits) > 0 {
		c.rows = c.rows.Head(c.rows.Splits[0].Index)
	}
	c.evidence = s.newEvidence(&c.rows, c.rows.Width)
	if c.rows.Height < 2 {
		return nil
	}
	if !c.takeSize() {
		return nil
	}
	if !c.takeList() {
		return nil
	}
	if c.mayBeTitleOrWords() {
		return nil
	}
	couldBeRow := c.rows.Matches(title) && scan.SameCase(title.Text, c.rows.First.Text)
	if couldBeRow && !c.isSized {
		c.above.last = title
		c.suspects.wide = title
	}
	return c.run(always)
}

// isTitle reports whether l is a line of text with a blank line below it.
func isTitle(l scan.Line) bool {
	_, named := l.NamedNumerals()
	isNumbers := l.Numerals() != nil || named != nil
	isCells := l.Form == scan.Separated || scan.LooksLikeCells(l.Text)
	return l.Next().Gap > 0 && l.Form != scan.Ruled && !isNumbers && !isCells
}

// blockFrom returns the rows from l on, if l is in one of the blocks.
func (s *source) blockFrom(l scan.Line) scan.Block {
	for _, b := range s.blocks {
		if l.Number == b.First.Number {
			return b
		}
		if b.First.Number < l.Number && l.Number <= b.Last.Number {
			return b.From(l)
		}
	}
	return scan.Block{}
}

// takeSize takes the numbers above the rows, if there are any, for their size. It reports whether they fit.
func (c *candidate) takeSize() bool {
	for _, size := range scan.Sizes(c.above.numbers) {
		if c.rows.Has(size) && len(size.Others) == 0 {
			c.isSized = true
			c.evidence.setCols(size.Cols)
			return true
		}
	}
	return c.above.numbers == nil
}

// takeList takes the lines below the rows for the list. It reports whether they
// are a right count or a blank line, and then only words, one a line.
// Below a size and a right count, the lines may look like anything.
func (c *candidate) takeList() bool {
	l := c.rows.Below
	stated, isCounted := l.AsCount()
	if isCounted {
		l = l.Next()
	} else if l.Gap == 0 {
		return false
	}
	c.below = l
	if l.Names(english.OfWords) {
		l = l.Next()
	}
	isSureSize := c.isSized && c.above.numbers[0].Value == c.rows.Height // in the other order, it may be a row of digits
	isSettled := isCounted && isSureSize
	if !isSettled && !isOneWordALine(l) {
		return false
	}
	c.list = c.source.listFrom(c.below)
	if !isCounted {
		c.list = c.list.Fit(c.evidence.holds, wordlist.Uncounted)
		isPageBelowTitle := c.list.NamesPage() && !c.evidence.holdsLine(c.source.top()) // and not below words
		return !c.list.Empty() && (isPageBelowTitle || !c.isRemarkBelow())
	}
	c.count = newWordCount(c.list, c.evidence.holds, stated)
	c.list = c.count.words()
	return c.count.isRight() && stated.Text[0] != '0'
}

// isOneWordALine reports whether the lines from l on are one paragraph, with a word or a phrase on each.
func isOneWordALine(l scan.Line) bool {
	for isWord(l) {
		l = l.Next()
		if l.Gap > 0 {
			break
		}
	}
	return l.Form == scan.End
}

// isWord reports whether l is a word or a phrase, and no numbers or row.
func isWord(l scan.Line) bool {
	if l.Form != scan.Prose {
		return l.Form == scan.Packed && l.Numerals() == nil
	}
	_, isNumbered := l.RowNumber()
	return !isNumbered && !strings.ContainsAny(l.Text, scan.Delimiters) && !scan.LooksLikeCells(l.Text)
}

// mayBeTitleOrWords reports whether the rows could be a title or words, with the real grid below them.
// Only the evidence can tell that, so it is left to the guess:
//
//	cat    CAT
//	dog    DOG
//
//	CATX   CATX
//	DOGX   DOGX
func (c *candidate) mayBeTitleOrWords() bool {
	upper := &c.rows
	if looksLikeTitle(upper) && !c.isSized {
		return true
	}
	if upper.First.Form != scan.Packed || c.isBounded() || c.below.Form != scan.Packed {
		return false
	}
	lower := scan.Rows(c.below)
	if lower.Below.Form != scan.End { // the lines below differ in width
		return (c.source.GridOnly || upper.Height <= titleLines) && !c.list.AnyFound()
	}
	isList := lower.Height > longList*lower.Width
	isUpperSmall := scan.HasLower(upper.First.Cells)
	isLowerSmall := scan.HasLower(lower.First.Cells)
	if isUpperSmall && !isLowerSmall && !isList {
		return true
	}
	// If they are equally wide, only their number or their case tells the words from more rows.
	isAsWide := lower.Width == upper.Width
	switch {
	case isAsWide && isList:
		return false
	case isAsWide && isLowerSmall && !isUpperSmall:
		return !c.list.AnyFound() && c.areAllWordsOf(&lower)
	}
	return !c.list.AnyFound()
}

// areAllWordsOf reports whether another block holds every row of c.
func (c *candidate) areAllWordsOf(b *scan.Block) bool {
	other := c.source.newEvidence(b, b.Width)
	for l := c.rows.First; l.Number <= c.rows.Last.Number; l = l.Next() {
		if !other.holdsLong(l.Text) {
			return false
		}
	}
	return true
}

// longList is how many times as long as wide a paragraph must be to pass for a list rather than a grid.
const longList = 4
