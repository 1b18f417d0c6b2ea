package puzzle

import (
	"fmt"
	"slices"

	"wordsearch/internal/input"
	"wordsearch/internal/scan"
)

// This file gives each number round a grid its part. Most of it serves grids of
// digits and tiny grids, where a size or a count looks like a row or a word.

// countBelow returns the count below the rows, unless there is none or it is the first word.
func (c *candidate) countBelow() *wordCount {
	l := c.rows.Below
	n, ok := l.AsCount()
	if !ok {
		return nil
	}
	count := c.source.countWordsBelow(l, n, c.evidence.holds)
	hasLeadingZero := n.Text[0] == '0'
	if count.isRight() && !hasLeadingZero {
		return count
	}
	if count.isDictionary() || c.evidence.holdsLine(l) {
		return nil
	}
	// It is a wrong count, unless it could well be a word that a grid of digits lacks.
	isShort := len(n.Text) <= 2 && len(n.Text) < c.rows.Width && !hasLeadingZero
	if isShort || !scan.HasDigit(c.rows.Last.Cells) {
		return count
	}
	return nil
}

// explainNumbers finds a part for each number above the grid: its size, a count of one case, a count of words.
func (c *candidate) explainNumbers() {
	for _, l := range c.above.named {
		if _, n := l.NamedNumerals(); len(n) == 2 && slices.ContainsFunc(scan.Sizes(n), c.rows.Has) {
			c.isSized = true
		}
	}
	numbers := c.above.numbers
	for _, s := range scan.Sizes(numbers) {
		if c.rows.Has(s) && c.takeCounts(s.Others) {
			// "6" and "5" may be a count and a square, but that is weak proof of where the rows end.
			isWeak := s.Order == scan.Square && c.count != nil && slices.Contains(s.Others, c.count.stated)
			c.isSized = !isWeak
			c.evidence.setCols(s.Cols)
			return
		}
	}
	// A lone number that is the width is far likelier the side of a square with a row missing.
	isSide := len(numbers) == 1 && numbers[0].Value == c.rows.Width && !c.isListAbove
	if isSide || !c.takeCounts(numbers) {
		c.strayNumbers = numbers
	}
}

// takeCounts takes the numbers that are no size for a count of one case and a
// count of words, and reports whether that accounts for them all.
func (c *candidate) takeCounts(numbers []scan.Numeral) bool {
	if len(numbers) > 0 && c.above.isOneCase(numbers[0]) {
		numbers = numbers[1:]
	}
	if len(numbers) != 1 {
		return len(numbers) == 0
	}
	n := numbers[0]
	if c.count != nil {
		return n.Value == c.count.stated.Value
	}
	// The last number of "8 12 5" is a count even if it is wrong. Any other must be right.
	isThird := c.above.numbersOn(n.Line) == 3
	if count := newWordCount(c.list, c.evidence.holds, n); isThird || count.isRight() {
		c.count = count
	}
	return c.count != nil
}

func (a *above) isOneCase(n scan.Numeral) bool {
	return n.Value == 1 && n == a.numbers[0] && a.numbersOn(n.Line) == 1
}

func (a *above) numbersOn(line int) (count int) {
	for _, n := range a.numbers {
		if n.Line == line {
			count++
		}
	}
	return count
}

// sizeOrRow is the check for a first row such as "2 2" above "1 2" and "3 4".
func sizeOrRow(c *candidate) (int, string) {
	first := c.rows.First
	n := first.Numerals()
	if c.isSized || n == nil {
		return 0, ""
	}
	if len(n) > 1 && n[0].Value == c.rows.Height-1 && n[1].Value == c.rows.Width {
		return first.Number, fmt.Sprintf("%q could be a size or a row of digits; state the size in the form 8x8", input.Clip(first.Text))
	}
	if looksLikeTitle(&c.rows) && !c.rows.IsSetOff(c.rows.Below) && c.list.Found() == 0 {
		return first.Number, fmt.Sprintf("%q looks like a size, but no such grid follows; give every row as many letters", input.Clip(first.Text))
	}
	return 0, ""
}
