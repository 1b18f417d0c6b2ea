package scan

import (
	"cmp"
	"strings"

	"wordsearch/internal/letters"
)

// readCode reads s as a piece of a grid in source code, if it is one. depth is how many brackets are open above it.
//
//	grid = [                    no row, so a ruled line
//	['a', 'b'], ['c', 'd'],     two separated rows
//	"ab", "cd"};                two packed rows
func (l *Line) readCode(s string, depth int) bool {
	code, ok := ReadCode(s, depth > 0)
	if !ok {
		return false
	}
	rows, ok := code.rows()
	if !ok {
		return false
	}
	l.Form = Ruled
	l.Text = cmp.Or(strings.Trim(s, Padding), strings.TrimSpace(s)) // an empty string is all padding
	l.isCode = true
	l.rows = rows
	l.depth = max(0, depth+code.opened)
	if rows != nil {
		l.Form, l.Cells, l.Width = rows[0].form, rows[0].cells, rows[0].width
	}
	isBracketed := strings.IndexAny(l.Text, opening) == 0 && code.opened == 0
	isWholeArray := isBracketed && l.Form == Packed && len(rows) > 1
	isMember := strings.ContainsAny(code.Declaration, ":=") // of an object, rather than a call round a row
	l.startsArray = isMember || depth == 0 && (code.Declaration != "" || isWholeArray)
	return true
}

// rows returns a row for each group of cells, and for each longer string. It reports whether all are rows.
func (code Code) rows() (rows []row, ok bool) {
	for _, texts := range code.groups {
		if cells, ok := asCells(texts); ok {
			rows = append(rows, row{Separated, cells, len(texts)})
			continue
		}
		for _, text := range texts {
			l := lineOf(text)
			if !l.IsRow() {
				return nil, false
			}
			rows = append(rows, row{l.Form, l.Cells, l.Width})
		}
	}
	return rows, true
}

// QuotedCell is [letters.Bind] for a string of source code or JSON. A blank one is an empty cell.
func QuotedCell(text string) (cell string, isCluster, ok bool) {
	return letters.Bind(cmp.Or(strings.TrimSpace(text), "."))
}

// asCells packs some texts as the cells of one row, if they could be and one is a single letter.
func asCells(texts []string) (string, bool) {
	var cells strings.Builder
	hasSingle := false
	for _, text := range texts {
		cell, isSingle, ok := QuotedCell(text)
		if !ok {
			return "", false
		}
		cells.WriteString(cell)
		hasSingle = hasSingle || isSingle
	}
	return cells.String(), hasSingle
}

// isRowOfArray reports whether l is understood as rows that continue an array.
func (l Line) isRowOfArray() bool { return l.rows != nil && !l.startsArray }

// RestOfArray returns the next line with a string, if the array that b is in goes on below it
// with more than a mistyped row.
func (b *Block) RestOfArray() (l Line, ok bool) {
	isOpen := b.Last.depth > 0
	for l = b.Below; isOpen && l.Form == Ruled; l = l.Next() {
		isOpen = l.depth > 0 && !l.startsArray
	}
	isMistyped := l.Number == b.Below.Number && l.isRowOfArray()
	return l, isOpen && !isMistyped && !l.startsArray && strings.ContainsAny(l.Text, quotes)
}

// CouldBeQuotedRow reports whether the rows of b are quoted, and l is other source code with
// one more: a string that is about as wide, or several of one letter.
func (b *Block) CouldBeQuotedRow(l Line) bool {
	isCode := b.First.isCode || strings.ContainsAny(l.Text, opening+closing)
	if l.Form == End || !isCode || l.isRowOfArray() || !strings.ContainsAny(b.First.Raw(), quotes) {
		return false
	}
	singles := 0
	for _, text := range l.strings() {
		width := letters.Count(strings.Join(Pieces(text), ""))
		if width == 1 {
			singles++
		}
		if singles > 1 || Near(width, b.Width) {
			return true
		}
	}
	return false
}

// IsPackedCode reports whether l is a statement that passes for a packed row, as add("CATX") does.
func (l Line) IsPackedCode() bool {
	if l.isCode || !strings.ContainsAny(l.Text, opening+"=") {
		return false
	}
	texts := l.strings()
	return len(texts) > 0 && letters.CountAlnum(texts[0]) > 1 && !strings.ContainsAny(texts[0], opening+"=")
}

// strings returns the quoted strings of l, whatever stands between them.
func (l Line) strings() (texts []string) {
	s, _ := withoutComments(l.Raw())
	for at := strings.IndexAny(s, quotes); at >= 0; at = strings.IndexAny(s, quotes) {
		text, rest, ok := CutString(s[at:])
		if !ok {
			break
		}
		texts = append(texts, text)
		s = rest
	}
	return texts
}
