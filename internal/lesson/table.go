package lesson

import (
	"encoding/csv"
	"io"
	"slices"
	"strings"

	"wordsearch/internal/scan"
)

// A column is what a spreadsheet's heading says of the cells below it.
type column uint8

const (
	otherColumn column = iota
	numberColumn
	wordColumn
	clueColumn
)

// columnNamed returns the column that a cell of the heading names.
func columnNamed(name string) column {
	switch name = strings.ToLower(strings.Trim(tidy(name), ".:*")); strings.TrimSuffix(name, "s") {
	case "", "#", "no", "nr", "n°", "nº", "num", "number", "id":
		return numberColumn
	case "word", "term", "answer", "vocabulary", "vocab", "spelling", "keyword", "key word", "key term", "spelling word", "vocabulary word":
		return wordColumn
	case "clue", "definition", "meaning", "hint", "description", "translation", "question":
		return clueColumn
	}
	return otherColumn
}

// A table is a spreadsheet with a heading.
type table struct {
	heading   line
	delimiter rune
	names     []string
	columns   []column
	rows      []line
}

// findTable returns the table that starts in the first few lines, and the lines above it, such as a date or a
// teacher's name. Below the first line a heading must name the clues too, or it could be more words.
func findTable(lines []line) (t table, above []line, ok bool) {
	const mostAbove = 5
	for i := range min(len(lines), mostAbove+1) {
		t, ok = tableAt(lines[i:])
		if ok && (i == 0 || slices.Contains(t.columns, clueColumn) && scan.HasUpper(t.heading.text)) {
			return t, lines[:i], true
		}
	}
	return table{}, nil, false
}

// tableAt returns the lines as a table, if the first is a heading that names a column of words.
func tableAt(lines []line) (t table, ok bool) {
	if len(lines) < 2 {
		return table{}, false
	}
	t = table{heading: lines[0], rows: lines[1:]}
	at := strings.IndexAny(t.heading.text, scan.Delimiters)
	if at < 0 {
		return table{}, false
	}
	t.delimiter = rune(t.heading.text[at])
	t.names = t.records([]line{t.heading})[0].cells
	for _, name := range t.names {
		t.columns = append(t.columns, columnNamed(name))
	}
	hasColumns := strings.ContainsRune(t.rows[0].text, t.delimiter)
	return t, hasColumns && t.isHeaded()
}

// isHeaded reports whether the first line of t is a heading. Its names could also be words of
// the list, so they must all be known, or else the name of the words' column must have its capital.
func (t *table) isHeaded() bool {
	words := slices.Index(t.columns, wordColumn)
	if words < 0 || len(scan.Pieces(strings.ReplaceAll(t.heading.text, " ", ""))) < 2 {
		return false
	}
	if !slices.Contains(t.columns, otherColumn) {
		return true
	}
	name := tidy(t.names[words])
	isPlain := strings.TrimSuffix(name, "s") == "Word"
	return isPlain || scan.HasUpper(name) && slices.Contains(t.columns, clueColumn)
}

// A record is a row of a table.
type record struct {
	cells []string
	line  int
}

// cell returns the text of the cell with an index, or "" if there is none.
func (r record) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return tidy(r.cells[i])
}

// records returns the cells of some lines. If the lines are not CSV, they were typed by hand, and a quote is just a quote.
func (t *table) records(lines []line) (records []record) {
	var text strings.Builder
	for _, l := range lines {
		text.WriteString(l.text + "\n")
	}
	in := csv.NewReader(strings.NewReader(text.String()))
	in.Comma = t.delimiter
	in.FieldsPerRecord = -1
	in.TrimLeadingSpace = t.delimiter != '\t' // or it would trim the empty cells too
	for {
		cells, err := in.Read()
		if err == io.EOF {
			return records
		}
		if err != nil {
			return t.typedRecords(lines)
		}
		start, _ := in.FieldPos(0)
		records = append(records, record{cells, lines[start-1].number})
	}
}

func (t *table) typedRecords(lines []line) (records []record) {
	for _, l := range lines {
		records = append(records, record{strings.Split(l.text, string(t.delimiter)), l.number})
	}
	return records
}

// clueIndex returns which column has the clues: the one so named, or else the one after the words. It is -1 if none has.
func (t *table) clueIndex() int {
	if i := slices.Index(t.columns, clueColumn); i >= 0 {
		return i
	}
	if next := slices.Index(t.columns, wordColumn) + 1; next < len(t.columns) && t.columns[next] == otherColumn {
		return next
	}
	return -1
}

func (r *reader) readTable(t table) {
	clues := t.clueIndex()
	last := len(t.columns) - 1
	for i, c := range t.columns {
		if i != clues && c != wordColumn && c != numberColumn {
			r.warn(t.heading.number, "the column %q is left out", tidy(t.names[i]))
		}
	}
	for _, row := range t.records(t.rows) {
		if len(row.cells) > len(t.columns) { // as when a clue has a comma, and no quotes
			row.cells[last] = strings.Trim(strings.Join(row.cells[last:], string(t.delimiter)+" "), scan.Separators)
		}
		before := len(r.Entries)
		for i, c := range t.columns {
			if c == wordColumn {
				r.add(Entry{row.cell(i), row.cell(clues), row.line})
			}
		}
		if text := strings.Join(row.cells, " "); len(r.Entries) == before && scan.HasLetter(text) {
			r.leaveOut(row.line, text)
		}
	}
}
