package wordlist

import (
	"encoding/csv"
	"html"
	"slices"
	"strings"

	"wordsearch/internal/input"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// A row is the cells of a line. A quoted cell may take it on over more lines.
type row struct {
	*line
	cells []string
}

// A place is where a line starts.
type place struct {
	from   string // the list from there on
	number int
}

func (l *line) placeBelow() place { return place{l.from[len(l.raw)+1:], l.number + 1} }

// eachRow visits the row that starts on a line. Under a heading that names the words, it goes on
// while visit returns true and the lines are plainly rows. It returns the place below the last.
func (t *table) eachRow(l *line, visit func(row) bool) (below place) {
	if t.delimiter != aligned && (t.kind != guessed || l.hasQuotes) {
		if below = t.readCSV(l, visit); below.number > l.number {
			return below
		}
	}
	cells := strings.Split(l.raw, t.delimiter) // it was typed by hand, so a quote is just a quote
	if t.delimiter == aligned {
		cells = filled(strings.Split(l.text, aligned))
	}
	visit(t.newRow(l, cells))
	return l.placeBelow()
}

func (t *table) readCSV(first *line, visit func(row) bool) (at place) {
	at = place{first.from, first.number}
	if t.kind == named && first.number == t.heading && !first.hasQuotes { // it is read already, and may be very wide
		at = first.placeBelow()
	}
	text := at.from
	in := csv.NewReader(strings.NewReader(text))
	in.Comma = rune(t.delimiter[0])
	in.TrimLeadingSpace = strings.TrimSpace(t.delimiter) != "" // or it would trim the empty cells too
	in.FieldsPerRecord = -1
	for more := true; more; {
		cells, err := in.Read()
		if err != nil {
			break
		}
		rest := text[in.InputOffset():]
		raw := at.from[:len(at.from)-len(rest)-1]
		l := first
		if at.number > first.number {
			l = &line{number: at.number, raw: raw, text: raw}
		}
		isPlainRow := raw[0] != '\n' && len(filled(cells)) > 1 && t.isExported(raw)
		if l != first && !isPlainRow {
			break
		}
		at = place{rest, at.number + 1 + strings.Count(raw, "\n")}
		more = visit(t.newRow(l, cells)) && t.kind != guessed
	}
	return at
}

// isExported reports whether a line is written as a program would write it, and not as a sentence is: it has a quoted cell, or no space after a delimiter.
func (t *table) isExported(raw string) bool {
	return strings.Contains(t.delimiter+raw, t.delimiter+`"`) || !strings.Contains(raw, t.delimiter+" ")
}

func (t *table) newRow(l *line, cells []string) row {
	for i, cell := range cells {
		if t.hasHTML && strings.ContainsAny(cell, "<[&") {
			cell = input.CleanLine(html.UnescapeString(scan.WithoutTags(withoutSounds(cell))))
		}
		cells[i] = tidy(cell)
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return row{l, cells}
}

// entry returns a cell without its marks. It is "" if the cell has nothing else, or the row has no such cell.
func (r row) entry(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	cell := strings.ReplaceAll(withoutMarkup(r.cells[column]), "**", "")
	_, rest := cutMark(strings.TrimLeft(cell, "> ") + " ")
	return strings.TrimRight(rest, ": ")
}

// isClueLast reports whether the cells beyond the last name are more of the clue, which may have a comma and no quotes.
func (t *table) isClueLast() bool {
	return t.clue >= max(0, len(t.names)-1) && t.delimiter != "\t" && t.kind != anki
}

func (t *table) clueOf(r row) string {
	switch {
	case t.clue < 0 || t.clue >= len(r.cells):
		return ""
	case t.isClueLast():
		return strings.Join(r.cells[t.clue:], t.delimiter+" ")
	}
	return r.cells[t.clue]
}

// takeRow passes on the words of a row, and reports whether more are wanted.
func (r *reader) takeRow(row row) (more bool) {
	t := r.shape.table
	isComment := t.kind == anki && strings.HasPrefix(row.raw, "#")
	if isHeading := row.number <= t.heading || slices.Equal(row.cells, t.names); isHeading || isComment {
		return true
	}
	clue := t.clueOf(row)
	words := 0
	for i, cell := range row.cells {
		if !t.hasEntriesIn(i) || !letters.IsWord(cell) {
			continue
		}
		if t.hasWholeCells {
			r.passWhole(Entry{Text: cell, Clue: clue, Line: row.number})
		} else {
			r.passWord(row.entry(i), strings.ReplaceAll(clue, "**", ""), row.line)
		}
		if t.hasClueColumn() && clue == "" {
			r.doubt(odd, cell, row.number)
		}
		words++
	}
	if words == 0 && scan.HasLetter(row.text) {
		r.leaveOut(row.line)
	}
	return !r.isDone
}

// filled returns the cells that are not empty.
func filled(cells []string) []string {
	if !slices.Contains(cells, "") { // spare a wide table the copy
		return cells
	}
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}
