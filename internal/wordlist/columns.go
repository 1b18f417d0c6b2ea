package wordlist

import (
	"slices"
	"strings"

	"wordsearch/internal/english"
)

// A column sums up its cells in the first rows of a table.
type column struct {
	cells                          int // that are not empty
	numbers, small, phrases, clues int // how many of those are such
	marked, repeated               int // with a bullet or a number; the same as one above
	words                          int // in all of them
}

func (c column) isText() bool        { return c.cells > 0 && 2*c.numbers <= c.cells }
func (c column) couldBeWords() bool  { return c.isText() && !c.repeatsItself() }
func (c column) repeatsItself() bool { return c.cells > 2 && 3*c.repeated >= c.cells }
func (c column) isLong() bool        { return 2*c.clues > c.cells && c.words >= 3*c.cells }

func columnsOf(rows []row) (columns []column) {
	for n, r := range rows {
		columns = append(columns, make([]column, max(0, len(r.cells)-len(columns)))...)
		for i := range r.cells {
			cell := r.entry(i)
			c := &columns[i]
			c.cells += count(saysSomething(cell))
			c.words += countWords(cell)
			c.numbers += count(isNumber(cell))
			c.small += count(startsSmall(cell))
			c.phrases += count(isPhrase(cell))
			c.clues += count(isWordy(cell))
			c.marked += count(cell != r.cells[i] && strings.HasSuffix(r.cells[i], cell))
			c.repeated += count(cell != "" && slices.ContainsFunc(rows[:n], func(above row) bool { return i < len(above.cells) && above.cells[i] == r.cells[i] }))
		}
	}
	return columns
}

// withColumns returns t with a part for each of its columns. It returns nil if they are all just words, or none is.
func (l *List) withColumns(t table, rows []row) *table {
	t.firstRow = rows[0].number
	t.columns = columnsOf(rows)
	t.hasEntries = make([]bool, max(len(t.columns), len(t.names)))
	if !t.takeNamedColumns() && !t.takeHeldColumns(rows, l.holds) {
		t.guessColumns(l.options.Clues)
	}
	isOnlyWords := t.heading == 0 && t.clue < 0 && (l.options.Clues || !t.leavesOutColumn())
	isOnlyLayout := t.kind == guessed && t.delimiter == aligned && !t.hasClues() // as a word bank is set in columns
	if t.firstOfEntries() < 0 || isOnlyWords || isOnlyLayout {
		return nil
	}
	isCSV := t.kind == named && t.delimiter != "|" && t.delimiter != aligned
	isMarked := len(rows) > 1 && t.columns[min(t.firstOfEntries(), len(t.columns)-1)].marked == len(rows)
	t.hasWholeCells = isCSV && !isMarked
	return &t
}

func (t *table) isText(column int) bool { return column < len(t.columns) && t.columns[column].isText() }

// firstOfEntries returns the first column that has words, or -1.
func (t *table) firstOfEntries() int { return slices.Index(t.hasEntries, true) }

// hasEntriesIn reports whether a column has words. With no heading, one beyond those of the first rows is like the last of them.
func (t *table) hasEntriesIn(column int) bool {
	if t.heading == 0 {
		column = min(column, len(t.hasEntries)-1)
	}
	return column < len(t.hasEntries) && t.hasEntries[column]
}

// leavesOutColumn reports whether some column has cells that are not taken for words.
func (t *table) leavesOutColumn() bool {
	for i, c := range t.columns {
		if c.cells > 0 && !t.hasEntries[i] {
			return true
		}
	}
	return false
}

// takeNamedColumns takes the columns that are headed Word or the like, or all of them under
// headings such as Week 1 and Week 2. It reports whether there are any.
func (t *table) takeNamedColumns() bool {
	areGroups := !slices.ContainsFunc(filled(t.names), func(name string) bool { return !english.NamesGroup(name) })
	for i, name := range t.names {
		t.hasEntries[i] = english.NamesColumn(name, english.OfWordColumn) || areGroups
	}
	if t.firstOfEntries() < 0 {
		return false
	}
	t.findClues()
	return true
}

// takeHeldColumns takes the columns that the grid mostly holds, and reports whether
// there are any. With no heading and no clues, the other columns of words are taken with them.
func (t *table) takeHeldColumns(rows []row, holds Holds) bool {
	const mostAsked = 4
	rows = rows[:min(len(rows), mostAsked)]
	for i := range min(len(t.columns), sampleSize) {
		held := 0
		for _, r := range rows {
			held += count(holds.finds(wordOf(r.entry(i))))
		}
		t.hasEntries[i] = 2*held > len(rows)
	}
	if t.firstOfEntries() < 0 {
		return false
	}
	t.findClues()
	if t.heading == 0 && !t.hasClues() {
		t.takeAllText()
	}
	return true
}

// guessColumns takes the first column of short entries. With no heading and no clues, it takes all but the numbers.
func (t *table) guessColumns(wantsClues bool) {
	first := slices.IndexFunc(t.columns, func(c column) bool { return c.couldBeWords() && !c.isLong() })
	if first < 0 {
		first = slices.IndexFunc(t.columns, func(c column) bool { return c.isText() && !c.isLong() })
	}
	if first < 0 && slices.ContainsFunc(t.columns, column.isText) { // such as years, and what happened in them
		first = slices.IndexFunc(t.columns, func(c column) bool { return c.cells > 0 })
	}
	if first < 0 {
		return
	}
	t.hasEntries[first] = true
	t.findClues()
	if t.heading != 0 || t.hasClues() {
		isClueSetApart := strings.TrimSpace(t.delimiter) == "" && t.clue == len(t.columns)-1 // by a tab or by spaces
		isPair := t.heading == 0 && t.clue == first+1 && (wantsClues || isClueSetApart)
		t.isGuess = !isPair
		return
	}
	t.takeAllText()
}

func (t *table) takeAllText() {
	t.clue = -1
	for i, c := range t.columns {
		t.hasEntries[i] = t.hasEntries[i] || c.couldBeWords()
	}
}

// hasClueColumn reports whether t has a column for clues, and it is not empty in the first rows.
func (t *table) hasClueColumn() bool { return 0 <= t.clue && t.clue < len(t.columns) }

func (t *table) hasClues() bool { return t.hasClueColumn() && t.looksLikeClues(t.clue) }

// looksLikeClues reports whether a column is mostly clues. Any phrases are, if one tab parts them from the words.
func (t *table) looksLikeClues(i int) bool {
	c := t.columns[i]
	isSecondOfTwo := i > 0 && i == len(t.columns)-1 && !slices.ContainsFunc(t.columns[:i-1], column.isText)
	return 2*c.clues > c.cells || t.delimiter == "\t" && isSecondOfTwo && 2*c.phrases > c.cells
}

// findClues finds the column of the clues: the one so named, or the first that looks so, or the one after the words.
func (t *table) findClues() {
	t.clue = indexOfName(t.names, english.OfClueColumn)
	isFree := func(i int) bool { return t.isText(i) && !t.hasEntries[i] }
	for i := 0; i < len(t.columns) && t.clue < 0; i++ {
		if isFree(i) && t.looksLikeClues(i) {
			t.clue = i
		}
	}
	if next := t.firstOfEntries() + 1; t.clue < 0 && isFree(next) {
		t.clue = next
	}
}
