package wordlist

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/scan"
)

// A table is a list whose columns differ: some have the words, and the others clues, numbers or the like.
// This file finds its rows and its heading, and columns.go says which column is which.
type table struct {
	delimiter  string
	heading    int      // its line; 0 if there is none
	names      []string // in the heading
	firstRow   int      // its line
	columns    []column // as far as the first rows reach
	hasEntries []bool   // by column
	clue       int      // the index of the column with the clues; -1 if none has
	isGuess    bool     // only their looks say which column has the words
}

// A row is the cells of a line. A quoted cell may take it on over more lines.
type row struct {
	*line
	cells    []string
	lastLine int
}

// aligned is the delimiter of columns that are lined up with spaces.
const aligned = "  "

// findTable returns the table that most of some lines make, or nil.
func (l *List) findTable(lines []line) *table {
	for _, delimiter := range []string{"\t", "|", ";", ",", aligned} {
		t := table{delimiter: delimiter, clue: -1}
		if rows := t.firstRows(lines); rows != nil {
			return l.withColumns(t, t.takeHeading(rows, l.holds))
		}
	}
	return nil
}

// firstRows returns the first few rows, if the delimiter of t parts at least half of the lines.
func (t *table) firstRows(lines []line) (rows []row) {
	others := 0
	lastLine := -1
	for i := 0; i < len(lines) && len(rows) < sampleSize; i++ {
		l := &lines[i]
		isUnfilledRow := len(rows) > 0 && t.hasEmptyCells(l) && areKnownNames(filled(rows[0].cells))
		switch {
		case l.number <= lastLine:
		case t.hasCells(l), isUnfilledRow:
			rows = append(rows, t.rowAt(l))
			lastLine = rows[len(rows)-1].lastLine
		case l.isItem():
			others++
		}
	}
	if len(rows) < max(2, others) {
		return nil
	}
	return rows
}

// hasCells reports whether the delimiter parts l. A comma or a semicolon may as well be in a clue or a remark.
func (t *table) hasCells(l *line) bool {
	isWhole := l.isBare || l.isQuoted || l.form == litter || l.form == array
	if isWhole || !strings.Contains(strings.Trim(l.raw, scan.Separators), t.delimiter) {
		return false
	}
	if t.delimiter == aligned { // two spaces may as well follow a mark or a sentence
		first, _, isParted := strings.Cut(l.text, aligned)
		return isParted && !endsSentence(first) && l.form != pair
	}
	isInText := l.form == pair || l.form == group || l.form == prose && l.isAlone()
	return !isInText || t.delimiter == "\t" || t.delimiter == "|"
}

// has reports whether l is the heading of t or one of its rows, perhaps with just one cell filled.
func (t *table) has(l *line) bool {
	isBelowTop := l.number > cmp.Or(t.heading, t.firstRow)
	return l.number >= t.heading && t.hasCells(l) || isBelowTop && t.hasEmptyCells(l)
}

func (t *table) hasEmptyCells(l *line) bool {
	return l.form == single && strings.Contains(l.raw, t.delimiter)
}

// rowAt returns the row that starts on a line. If that is not CSV, it was typed by hand, and a quote is just a quote.
func (t *table) rowAt(l *line) row {
	r := row{l, strings.Split(l.raw, t.delimiter), l.number}
	if t.delimiter == aligned {
		r.cells = filled(strings.Split(l.text, aligned))
	} else if strings.Contains(l.raw, `"`) {
		in := csv.NewReader(strings.NewReader(l.from))
		in.Comma = rune(t.delimiter[0])
		in.TrimLeadingSpace = t.delimiter != "\t" // or it would trim the empty cells too
		if cells, err := in.Read(); err == nil {
			r.cells = cells
			r.lastLine += strings.Count(l.from[:in.InputOffset()-1], "\n")
		}
	}
	for i, cell := range r.cells {
		r.cells[i] = tidy(strings.ReplaceAll(cell, "**", ""))
	}
	for len(r.cells) > 0 && r.cells[len(r.cells)-1] == "" {
		r.cells = r.cells[:len(r.cells)-1]
	}
	return r
}

// entry returns a cell without its mark. It is "" if the cell has nothing else, or the row has no such cell.
func (r row) entry(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	_, rest := cutMark(strings.TrimLeft(r.cells[column], "> ") + " ")
	return strings.TrimRight(rest, ": ")
}

// clueOf returns the clue of a row. The cells beyond the last name are more of it, since a clue may have a comma and no quotes.
func (t *table) clueOf(r row) string {
	switch {
	case t.clue < 0 || t.clue >= len(r.cells):
		return ""
	case t.clue >= len(t.names)-1 && t.delimiter != "\t":
		return strings.Join(r.cells[t.clue:], t.delimiter+" ")
	}
	return r.cells[t.clue]
}

// takeHeading takes the heading from the first few rows, if there is one. It returns the rows below it.
func (t *table) takeHeading(rows []row, holds Holds) []row {
	const mostAbove = 5 // such as a date and a class
	for i, r := range rows[:min(len(rows)-1, mostAbove+1)] {
		names := filled(r.cells)
		isRuledOff := r.isAboveRule && t.delimiter == "|"
		namesBoth := hasName(names, english.OfWordColumn) && hasName(names, english.OfClueColumn) && scan.HasUpper(r.text)
		isLikely := i == 0 && (areKnownNames(names) || r.differsFrom(rows[1:]))
		isAbsent := func(name string) bool { return !holds.finds(name) }
		if (isRuledOff || namesBoth || isLikely) && slices.ContainsFunc(names, isAbsent) {
			t.heading = r.number
			t.names = r.cells
			return rows[i+1:]
		}
	}
	return rows
}

// filled returns the cells that are not empty.
func filled(cells []string) []string {
	if !slices.Contains(cells, "") {
		return cells
	}
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

func hasName(names []string, s english.Sense) bool {
	return slices.ContainsFunc(names, func(name string) bool { return english.NamesColumn(name, s) })
}

func isUnknownName(name string) bool {
	return !english.NamesColumn(name, english.OfNumberColumn|english.OfWordColumn|english.OfClueColumn)
}

// areKnownNames reports whether some cells name a column of words. Since they could also be
// words of the list, they must all be known, or else that column must be "Word", with its capital.
func areKnownNames(names []string) bool {
	isPlain := slices.Contains(names, "Word") || slices.Contains(names, "Words")
	return isPlain || hasName(names, english.OfWordColumn) && !slices.ContainsFunc(names, isUnknownName)
}

// differsFrom reports whether r is text above numbers, or has capitals above small letters, clues or anything in sections.
func (r row) differsFrom(below []row) bool {
	isTitle := r.endsParagraph || r.form == heading && len(below[0].cells) > len(r.cells)
	if isTitle {
		return false
	}
	isSmall := func(name string) bool { return !startsCapital(name) && isUnknownName(name) }
	areCapitals := !slices.ContainsFunc(filled(r.cells), isSmall)
	for i, c := range columnsOf(below) {
		name := r.entry(i)
		isAboveNumbers := c.numbers == c.cells && c.cells > 1 && scan.HasLetter(name)
		isAboveClues := i > 0 && c.clues == c.cells && !isPhrase(name)
		isAboveOthers := c.small == c.cells || isAboveClues || english.NamesSection(name)
		if c.cells > 0 && name != "" && (isAboveNumbers || areCapitals && isAboveOthers) {
			return true
		}
	}
	return false
}
