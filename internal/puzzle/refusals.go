package puzzle

import (
	"fmt"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/input"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
)

func lateNumbering(c *candidate) (int, string) {
	n, _ := c.rows.First.RowNumber()
	if !c.rows.IsNumbered || n <= 1 {
		return 0, ""
	}
	return c.rows.First.Number, fmt.Sprintf("the rows are numbered from %d; mend those above, or number them from 0 or 1", n)
}

func unevenLine(c *candidate) (int, string) {
	return c.rows.UnevenLine, "the rows on this line differ in length; give every row as many letters"
}

func mistypedRow(c *candidate) (int, string) {
	l, row, suspicion := c.worstSuspect()
	if suspicion != likely {
		return 0, ""
	}
	isLoneRow := c.rows.Height == 1 && c.above.numbers == nil
	startsOtherRows := l.Number > row.Number && l.Form == row.Form && l.Next().Fits(l)
	if isLoneRow && startsOtherRows {
		l, row = row, l // the first row is the odd one out
	}
	side := "above"
	otherwise := "if the words start here, put a blank line above them"
	if l.Number < row.Number {
		side = "below"
		otherwise = "if it is a title, put a blank line below it"
	}
	unnumbered, n, _ := l.WithoutRowNumber()
	switch {
	case c.rows.IsNumbered && unnumbered.Fits(row):
		return l.Number, fmt.Sprintf("row is numbered %d, out of turn; number the rows in order", n)
	case l.HasWordsBeside(row):
		return l.Number, fmt.Sprintf("%q has more beside the row; put the words below the grid", input.Clip(l.Text))
	case l.Form != row.Form || c.rows.IsNumbered:
		return l.Number, fmt.Sprintf("%q is unlike the rows %s; if it is a row, type it as they are; %s", input.Clip(l.Text), side, otherwise)
	case l.Form == scan.Separated:
		return l.Number, fmt.Sprintf("row has %s, the rows %s have %d; mend the row", input.Plural(l.Width, "cell"), side, row.Width)
	}
	return l.Number, fmt.Sprintf("row has %s, the rows %s have %d; mend the row or, %s", input.Plural(l.Width, "letter"), side, row.Width, otherwise)
}

// unreadCode finds a line of source code that is not understood, and that may have a row in it.
func unreadCode(c *candidate) (int, string) {
	rows := &c.rows
	isLost := func(l scan.Line) bool { return rows.CouldBeQuotedRow(l) && !c.isArrayOfWords(l) }
	l, goesOn := rows.RestOfArray()
	switch {
	case rows.First.IsPackedCode() && rows.Last.IsPackedCode():
		l = rows.First
	case rows.Touches(rows.First) && isLost(c.above.last):
		l = c.above.last
	case rows.Touches(rows.Below) && isLost(rows.Below):
		l = rows.Below
	case !goesOn:
		return 0, ""
	}
	return l.Number, fmt.Sprintf("%q is source code that is not read as part of the grid; give the rows as one array, or just their letters",
		input.Clip(strings.TrimSpace(l.Raw())))
}

// isArrayOfWords reports whether a line of source code is named for words, or has one that the grid holds.
func (c *candidate) isArrayOfWords(l scan.Line) bool {
	return isNamedForWords(l) || listOn(l).Fit(c.evidence.holds, wordlist.Uncounted).Found() > 0
}

func isNamedForWords(l scan.Line) bool {
	name, _, _ := strings.Cut(l.Text, "=")
	return english.Names(name, english.OfWords)
}

func wrongSize(c *candidate) (int, string) {
	if c.strayNumbers == nil {
		return 0, ""
	}
	var typed []string
	for _, n := range c.strayNumbers {
		typed = append(typed, input.Clip(n.Text))
	}
	return c.strayNumbers[0].Line, fmt.Sprintf("size %q does not fit the %s of %d from line %d; mend the rows, or mend or remove the size",
		strings.Join(typed, " "), input.Plural(c.rows.Height, "row"), c.rows.Width, c.rows.First.Number)
}

func rowBeyondSize(c *candidate) (int, string) {
	if !c.runsPastSize() || c.evidence.holdsLine(c.rows.Below) {
		return 0, ""
	}
	return c.rows.Below.Number, fmt.Sprintf("this is one row more than the %d of the size; mend or remove the size", c.rows.Height)
}

// runsPastSize reports whether more lines like the rows follow the last row that the size allows.
// It lets words as wide as the grid do so, if they run on into the rest of the list.
func (c *candidate) runsPastSize() bool {
	isRow := func(l scan.Line) bool { return c.rows.Touches(l) && c.rows.Matches(l) }
	l := c.rows.Below
	if !c.isSized || c.count != nil || !isRow(l) {
		return false
	}
	for isRow(l) {
		l = l.Next()
	}
	endsList := l.Form == scan.End && !c.source.GridOnly
	return !endsList && c.rows.IsSetOff(l)
}

const titleOrRowMessage = "line is as wide as the grid but stands apart from it; if it is a row, type it like the others, with no blank line between; if a title, end it with a colon"

func titleOrRow(c *candidate) (int, string) {
	first, last := c.rows.First, c.rows.Last
	blank, _ := c.rows.BlankInside()
	isSetOff := blank.Index == 1
	isCapitalised := scan.IsTitleCase(first.Text) && !scan.HasLower(last.Text)
	if c.isSized || !isSetOff && !isCapitalised {
		return 0, ""
	}
	return first.Number, titleOrRowMessage
}

// rowsInTitle finds a line as wide as the grid that only a blank line, or a line like a row, parts from it.
func rowsInTitle(c *candidate) (int, string) {
	wide := c.suspects.wide
	last := c.above.last
	switch {
	case wide.Form == scan.End || c.isListAbove:
		return 0, ""
	case wide.Number == last.Number:
		return wide.Number, titleOrRowMessage
	case c.suspects.above == cleared:
		return 0, ""
	}
	return last.Number, fmt.Sprintf("%q stands between rows; type it like them, with %s", input.Clip(last.Text), input.Plural(c.rows.Width, "letter"))
}

// rowsBeforeCount finds lines like rows that are followed by the count of the words.
func rowsBeforeCount(c *candidate) (int, string) {
	if c.count != nil {
		return 0, ""
	}
	rows := &c.rows
	l := c.rows.Below
	if l.Form == scan.Ruled || l.Form == scan.Heading {
		l = l.Next()
	}
	isRow := func(l scan.Line) bool {
		like := rows.Likeness(l)
		isNumber := l.Numerals() != nil && rows.Last.IsLetters()
		return like >= scan.Mistyped && !isNumber
	}
	found := 0
	for ; isRow(l); l = l.Next() {
		found++
	}
	n, isCount := l.AsCount()
	if found == 0 || !isCount || !c.source.countWordsBelow(l, n, c.evidence.holds).isRight() {
		return 0, ""
	}
	return rows.Below.Number, fmt.Sprintf("%q stands between the rows above and the count at line %d; keep the rows together, each with %s",
		input.Clip(rows.Below.Text), n.Line, input.Plural(rows.Width, "letter"))
}

// wordsAsRows finds rows that run on into the list, although a blank line or their case sets them off from the grid.
func wordsAsRows(c *candidate) (int, string) {
	rows := &c.rows
	if rows.First.Form != scan.Packed || rows.IsSetOff(rows.Below) {
		return 0, ""
	}
	_, hasBlank := rows.BlankInside()
	if c.isSized {
		hasBlank = !rows.Touches(rows.Last)
	}
	turnsSmall := !scan.HasLower(rows.First.Cells) && scan.HasLower(rows.Last.Cells)
	turnsCloser := rows.Below.Gap < rows.RowSpacing
	if !hasBlank && !turnsSmall && !turnsCloser {
		return 0, ""
	}
	return rows.Last.Number, "line could be a row or a word; put the line Words: above the words, and no blank line between the rows"
}

func rowsAsWords(c *candidate) (int, string) {
	below := c.rows.Below
	couldBeRows := below.Form == scan.Packed && (c.rows.First.Form == scan.Packed || c.rows.Touches(below))
	if !c.source.GridOnly || c.isBounded() || !couldBeRows {
		return 0, ""
	}
	wide := c.list.Count(func(word string) bool { return letters.Count(word) == c.rows.Width })
	if 2*wide <= c.list.Len() || c.list.Share() >= 0.5 {
		return 0, ""
	}
	return below.Number, "the lines from here on are mostly as wide as the grid; if they are rows, type them like those above; if words, put Words: above them"
}

// solutionAsRows finds a lower half that repeats the upper with some letters blanked out.
func solutionAsRows(c *candidate) (int, string) {
	blank, _ := c.rows.BlankInside()
	if c.isSized || 2*blank.Index != c.rows.Height || c.evidence.isMostlyHoles() {
		return 0, ""
	}
	cells := &c.evidence.grid().Typed
	isBlanked := false
	half := cells.Len() / 2
	for i := range half {
		if lower := cells.At(half + i); lower != cells.At(i) {
			if !strings.ContainsRune(letters.Holes+"-_", lower) {
				return 0, ""
			}
			isBlanked = true
		}
	}
	if !isBlanked {
		return 0, ""
	}
	return blank.Row.Number, "the rows from here on look like a solution; put it last, with Solution: above it"
}

func mostlyHoles(c *candidate) (int, string) {
	if !c.evidence.isMostlyHoles() {
		return 0, ""
	}
	return c.rows.First.Number, fmt.Sprintf("most rows from here on are far shorter than the longest, which has %d cells; make them equally long", c.rows.Width)
}

// strayCells finds a line of separated cells outside the grid. In the list that may be a word, as J K Rowling is:
// a right count below the grid covers it, or the grid holds it and it is no row of a solution.
func strayCells(c *candidate) (line int, message string) {
	isCountBelow := c.isCounted() && c.count.stated.Line > c.rows.Last.Number
	isCovered := isCountBelow && !looksLikeTitle(&c.rows) // a number below a title may be a size
	find := func(l wordlist.Entry) (more bool) {
		if line != 0 || !scan.LooksLikeCells(l.Text) {
			return line == 0
		}
		isAbove := l.Line < c.rows.First.Number
		isWord := isAbove == c.isListAbove && (isCovered || c.holdsAsPhrase(l.Text))
		if !isWord {
			line = l.Line
			message = fmt.Sprintf("%q looks like a row, but is not part of the grid; keep the rows together, with one letter a cell and nothing beside them",
				input.Clip(strings.TrimSpace(l.Text)))
		}
		return line == 0
	}
	for _, l := range []scan.Line{c.above.cells, c.below} {
		if l.Form != scan.End {
			find(wordlist.Entry{Text: l.Raw(), Line: l.Number})
		}
	}
	if !c.isListAbove {
		c.list.EachOddLine(find)
	}
	return line, message
}

// holdsAsPhrase reports whether a line is one entry that the grid holds, and not a whole row of it.
func (c *candidate) holdsAsPhrase(text string) bool {
	phrase := wordlist.New(input.Position{}, text+"\n").Fit(c.evidence.holds, 1)
	return phrase.Len() == 1 && phrase.Found() == 1 && len(scan.Pieces(text)) != c.rows.Width
}

func noWords(c *candidate) (int, string) {
	if c.source.GridOnly || !c.list.Empty() {
		return 0, ""
	}
	return c.rows.Last.Number, "no words follow the grid; list them below it, or use --words or --find"
}
