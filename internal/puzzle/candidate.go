package puzzle

import (
	"cmp"
	"strings"

	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
)

// A candidate is one way to read the text: a block is the grid, and every other line has a part.
type candidate struct {
	source   *source
	rows     scan.Block
	above    above
	below    scan.Line // the first line below the rows and their count
	evidence *evidence

	list         wordlist.List
	isListAbove  bool
	count        *wordCount     // nil if the input gives none
	isSized      bool           // the input states the size of the grid, rightly
	strayNumbers []scan.Numeral // the numbers above the grid, if they agree with nothing

	suspects suspects
	problems []problem
}

// newCandidate returns the candidate whose grid is a block. It is not yet checked.
func (s *source) newCandidate(rows scan.Block) *candidate {
	c := &candidate{source: s, rows: rows, below: rows.Below}
	c.evidence = s.newEvidence(&c.rows, rows.Width)
	c.count = c.countBelow()
	if c.count != nil {
		c.below = c.below.Next()
	}
	c.list = s.listFrom(c.below)
	lacksList := c.list.Empty() || c.isRemarkBelow()
	c.above = readAbove(s.top(), c.evidence, lacksList)
	if lacksList || c.isKeyBelow() {
		c.tryListAbove()
	}
	c.explainNumbers()
	if c.count != nil {
		c.list = c.count.words()
	} else {
		c.list = c.list.Fit(c.evidence.holds, wordlist.Uncounted)
	}
	return c
}

// listFrom returns the list that runs from a line to the end.
func (s *source) listFrom(l scan.Line) wordlist.List { return s.listIn(l.From, l.Number) }

// isRemarkBelow reports whether only a remark follows the rows, such as "Have fun!" or "Page 7", and the grid holds none of it.
func (c *candidate) isRemarkBelow() bool {
	return !c.isCounted() && c.list.IsProse() && c.list.Fit(c.evidence.holds, wordlist.Uncounted).Share() <= 0.5
}

// isKeyBelow reports whether the first line below the rows heads an answer key.
func (c *candidate) isKeyBelow() bool {
	if !scan.IsKey(c.below.Text) { // spare the search
		return false
	}
	return c.list.Fit(c.evidence.holds, wordlist.Uncounted).StartsWithKey()
}

// tryListAbove takes the words from above the grid, if they are there.
// Below it is nothing, a remark, or a heading such as "Answers:".
func (c *candidate) tryListAbove() {
	from, to := c.above.listStart, c.above.listEnd
	list := c.source.listIn(from.From[:len(from.From)-len(to.Rest)], from.Number)
	isHeld := list.Fit(c.evidence.holds, wordlist.Uncounted).Share() >= 0.5 &&
		list.Fit(c.evidence.holdsLong, wordlist.Uncounted).Found() > 0
	// Separated rows cannot be mistaken for words, so what is above them needs no evidence.
	isOnlyChoice := c.rows.First.Form == scan.Separated && !c.source.GridOnly && c.list.Empty()
	c.isListAbove = isHeld || isOnlyChoice
	if c.isListAbove {
		c.list = list
	}
	if c.count != nil {
		c.count = newWordCount(c.list, c.evidence.holds, c.count.stated)
	}
	if c.isListAbove && !c.isCounted() { // a number below the grid may be that of the page
		c.count = nil
	}
}

// isBounded reports whether a size or a count says where the rows end.
func (c *candidate) isBounded() bool { return c.isSized || c.count != nil }

// isCounted reports whether the input gives the number of words, rightly.
func (c *candidate) isCounted() bool { return c.count != nil && c.count.isRight() }

// title returns the first paragraph of text above the grid and its words.
func (c *candidate) title() string {
	var parts []string
	for i, l := range c.above.text {
		startsParagraph := i > 0 && l.Gap > 0
		isListed := c.isListAbove && l.Number >= c.above.listStart.Number
		if startsParagraph || isListed {
			break
		}
		if heading, _, _ := scan.CutHeading(l.Text); strings.EqualFold(heading, "title") {
			parts = append(parts, afterHeading(l))
		} else if !strings.EqualFold(l.Text, "grid:") {
			parts = append(parts, strings.TrimSuffix(l.Text, ":"))
		}
	}
	return strings.Join(parts, " ")
}

// afterHeading returns what follows the colon of l, without its padding or its quotes.
func afterHeading(l scan.Line) string {
	_, text, _ := scan.CutHeading(strings.TrimLeft(l.Raw(), scan.Padding))
	if field, rest, ok := scan.CutQuoted(strings.TrimSpace(text)); ok && rest == "" {
		return field
	}
	return strings.Trim(text, scan.Padding)
}

// puzzle returns the puzzle as c has it, or the problem for which it is refused.
func (c *candidate) puzzle() (Puzzle, error) {
	p := Puzzle{Title: c.title(), Own: c.list, isCounted: c.isCounted()}
	for _, problem := range c.problems {
		switch err := c.source.at(problem.line).Errorf("%s", problem.message); problem.weight {
		case refusal:
			return Puzzle{}, cmp.Or(c.source.groupedRows(c.rows.First.Number), err)
		case fault:
			p.Faults = append(p.Faults, err)
		case warning, remark:
			p.Warnings = append(p.Warnings, err)
		}
	}
	p.Grid = c.evidence.grid()
	return p, nil
}
