package wordlist

import (
	"cmp"
	"slices"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/scan"
)

// A table is a list whose columns differ: some have the words, and the others clues, numbers or the like.
// This file finds its heading and says which lines are rows. rows.go reads them, and columns.go says which column is which.
type table struct {
	kind      tableKind
	delimiter string
	hasHTML   bool
	heading   int      // its last line; 0 if there is none
	names     []string // in the heading
	firstRow  int      // its line

	columns       []column // as far as the first rows reach
	hasEntries    []bool   // by column
	clue          int      // the index of the column with the clues; -1 if none has
	isGuess       bool     // only their looks say which column has the words
	hasWholeCells bool     // nothing comes off them
}

// A tableKind is what says that some lines are a table.
type tableKind uint8

const (
	guessed tableKind = iota // most of them have the same delimiter
	named                    // a heading that names the column of the words
	anki                     // the headers of an export
)

// aligned is the delimiter of columns that are lined up with spaces.
const aligned = "  "

var delimiters = []string{"\t", "|", ";", ",", aligned}

// headedTable returns the table whose heading says where the words are, or nil if there is none.
func (l *List) headedTable(lines []line) *table {
	if t := cmp.Or(ankiTable(lines), namedTable(lines, l.holds)); t != nil {
		if rows := t.firstRows(lines); rows != nil {
			return l.withColumns(*t, rows)
		}
	}
	return nil
}

// guessTable returns the table that most of some lines make, or nil.
func (l *List) guessTable(lines []line) *table {
	for _, delimiter := range delimiters {
		t := table{delimiter: delimiter}
		if rows := t.firstRows(lines); rows != nil {
			return l.withColumns(t, t.takeHeading(rows, l.holds))
		}
	}
	return nil
}

// namedTable returns the table under a heading that names the column of the words, or nil if there is none.
func namedTable(lines []line, holds Holds) *table {
	const mostAbove = 10 // lines, such as a date and a class
	for _, delimiter := range delimiters {
		t := table{delimiter: delimiter}
		isFirst := true
		for i := range min(len(lines), mostAbove+1) {
			l := &lines[i]
			if l.form == array || !strings.Contains(l.raw, delimiter) {
				continue
			}
			t.eachRow(l, t.takeNames)
			if t.namesWords(l, isFirst) && !holds.findsAll(filled(t.names)) {
				t.kind = named
				return &t
			}
			isFirst = isFirst && !t.hasCells(l)
		}
	}
	return nil
}

func (t *table) takeNames(heading row) (more bool) {
	t.heading = heading.number
	t.names = heading.cells
	return false
}

// namesWords reports whether the names of t, which stand on a line, have that of the words.
// Since a word such as "answer" may well be in a list, it takes a second sign.
func (t *table) namesWords(l *line, isFirstRow bool) bool {
	names := filled(t.names)
	if len(t.names) < 2 || !hasName(names, english.OfWordColumn) || slices.ContainsFunc(names, english.StartsClue) {
		return false
	}
	isExported := t.isExported(l.raw)
	namesClues := hasName(names, english.OfClueColumn) && (scan.HasUpper(l.text) || isExported)
	isPlain := slices.Contains(names, "Word") || slices.Contains(names, "Words")
	startsWithName := isExported && (strings.EqualFold(names[0], "word") || strings.EqualFold(names[0], "term"))
	return namesClues || isFirstRow && (isPlain || startsWithName || !slices.ContainsFunc(names, isUnknownName))
}

// firstRows returns the first few rows below any heading that t has, if they and it are at least half of the lines.
func (t *table) firstRows(lines []line) (rows []row) {
	others := 0
	var below place
	for i := 0; i < len(lines) && len(rows) < sampleSize; i++ {
		switch l := &lines[i]; {
		case l.number < below.number:
		case t.has(l):
			below = t.eachRow(l, func(r row) bool {
				if r.number > t.heading {
					rows = append(rows, r)
				}
				return len(rows) < sampleSize
			})
		case l.isItem() && !t.hasCells(l):
			others++
		}
	}
	if len(rows)+count(t.kind != guessed) < max(2, others) {
		return nil
	}
	return rows
}

// has reports whether l is the heading of t or one of its rows, perhaps with just one cell filled.
func (t *table) has(l *line) bool {
	top := cmp.Or(t.heading, t.firstRow)
	isEntry := l.form == single || l.form == prose && l.gap == 0 && t.kind == named
	hasEmptyCells := isEntry && top != 0 && l.number > top && strings.Contains(l.raw, t.delimiter) && !strings.Contains(l.text, t.delimiter)
	return t.kind == anki || l.number == t.heading || l.number > t.heading && t.hasCells(l) || hasEmptyCells
}

// hasCells reports whether the delimiter parts l. A comma or a semicolon may as well be in a clue or a sentence.
func (t *table) hasCells(l *line) bool {
	if l.isQuoted || l.form == array || !strings.Contains(strings.Trim(l.raw, scan.Separators), t.delimiter) {
		return false
	}
	switch {
	case t.delimiter == aligned: // two spaces may as well follow a mark or a sentence
		first, _, isParted := strings.Cut(l.text, aligned)
		return isParted && !endsSentence(first) && l.form != pair && l.form != litter
	case t.kind == named && t.isExported(l.raw):
		return true
	case l.form == litter:
		return false
	case t.delimiter == "\t" || t.delimiter == "|":
		return true
	}
	first, _, _ := strings.Cut(l.text, t.delimiter)
	isLastRemark := t.kind == named && l.endsParagraph && startsSentence(first)
	return !l.isTerm() && l.form != group && !(l.form == prose && (l.isAlone() || isLastRemark))
}

// takeHeading takes a row that is ruled off for the heading, or a first row that differs from the others. It returns the rows below.
func (t *table) takeHeading(rows []row, holds Holds) []row {
	const mostAbove = 5
	for i, r := range rows[:min(len(rows)-1, mostAbove+1)] {
		isRuledOff := r.isAboveRule && t.delimiter == "|"
		if (isRuledOff || i == 0 && r.differsFrom(rows[1:])) && !holds.findsAll(filled(r.cells)) {
			t.takeNames(r)
			return rows[i+1:]
		}
	}
	return rows
}

func hasName(names []string, s english.Sense) bool { return indexOfName(names, s) >= 0 }

func indexOfName(names []string, s english.Sense) int {
	return slices.IndexFunc(names, func(name string) bool { return english.NamesColumn(name, s) })
}

func isUnknownName(name string) bool {
	return !english.NamesColumn(name, english.OfNumberColumn|english.OfWordColumn|english.OfClueColumn)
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
		namesSentences := i == 1 && strings.EqualFold(r.entry(0), "word") && c.isLong() && !isPhrase(name) // word, sentence
		if c.cells > 0 && name != "" && (isAboveNumbers || namesSentences || areCapitals && isAboveOthers) {
			return true
		}
	}
	return false
}
