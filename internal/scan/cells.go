package scan

import (
	"slices"
	"strings"
	"unicode"

	"wordsearch/internal/ascii"
	"wordsearch/internal/buffer"
	"wordsearch/internal/letters"
)

// packedWidth returns the number of cells in s, if they could be a packed row.
func packedWidth(s string) (int, bool) {
	width := 0
	for _, r := range s {
		if r == ' ' || r == ',' || r == ';' || r == '|' || unicode.IsControl(r) {
			return 0, false
		}
		if !letters.IsMark(r) {
			width++
		} else if width == 0 {
			return 0, false
		}
	}
	return width, true
}

// separate reads raw as two or more cells with separators between them, if it can.
// Unless long is set, each must look like one letter.
func (l *Line) separate(raw string, long bool) bool {
	for _, d := range []byte(Delimiters) {
		s := strings.Trim(raw, " ")
		hasBorders := len(s) > 1 && s[0] == '|' && s[len(s)-1] == '|'
		if d == '|' && hasBorders {
			s = s[1 : len(s)-1] // the borders of a table
		}
		if strings.IndexByte(s, d) >= 0 && l.separateAt(s, d, long) {
			l.delimiter = d
			return true
		}
	}
	s := strings.Trim(raw, Separators)
	return strings.ContainsAny(s, " \t") && (l.separateAt(s, ' ', long) || l.separateAt(l.Text, ' ', long))
}

// separateAt reads s as cells, perhaps quoted, with sep between them.
func (l *Line) separateAt(s string, sep byte, long bool) bool {
	var cells []byte
	width, leading, empty := 0, 0, 0
	for more := true; more; {
		cell, rest := cutCell(unpadded(s, sep), sep)
		rest, more = cutSeparator(rest, sep)
		if !more && rest != "" {
			return false
		}
		cell, isCluster, ok := letters.Bind(cell)
		if !ok || !isCluster && !long {
			return false
		}
		width++
		if cell == "" || cell == " " {
			cells = append(cells, '.')
			empty++
			if empty == width {
				leading = empty
			}
		} else {
			cells = append(cells, cell...)
			empty = 0
		}
		before := len(cells)
		cells, s = appendAlike(cells, s[:len(s)-len(rest)], rest)
		width += len(cells) - before
	}
	if width < 2 {
		return false
	}
	l.Cells = buffer.Freeze(cells)
	l.Width = width
	l.leadingEmpty = min(leading, width-empty)
	l.trailingEmpty = empty
	return true
}

// appendAlike is the quick way through a row. Given how one letter from A to Z
// was written, such as `"C", `, it takes all the next cells that are written so.
func appendAlike(cells []byte, written, s string) ([]byte, string) {
	at := strings.IndexFunc(written, unicode.IsLetter)
	isOneLetter := at >= 0 && ascii.IsLetter(written[at]) && len(strings.Trim(written, Padding)) <= 1
	if len(written) > 8 || !isOneLetter {
		return cells, s
	}
	var frame, mask uint64 // the bytes round the letter
	for i := range len(written) {
		if i != at {
			frame |= uint64(written[i]) << (8 * i)
			mask |= 0xFF << (8 * i)
		}
	}
	cells = slices.Grow(cells, len(s)/len(written)+1)
	for len(s) > 8 && ascii.Load(s)&mask == frame && ascii.IsLetter(s[at]) {
		cells = append(cells, s[at])
		s = s[len(written):]
	}
	return cells, s
}

// unpadded returns s without the spaces and tabs in front, unless tabs part the cells.
func unpadded(s string, sep byte) string {
	for s != "" && (s[0] == ' ' || s[0] == '\t' && sep != '\t') {
		s = s[1:]
	}
	return s
}

// cutSeparator returns what follows the separator at the start of s, if there is one.
func cutSeparator(s string, sep byte) (rest string, found bool) {
	rest = unpadded(s, sep)
	if sep == ' ' {
		return rest, rest != s
	}
	return strings.CutPrefix(rest, string(sep))
}

// cutCell returns the cell at the start of s, without quotes, and what follows.
func cutCell(s string, sep byte) (cell, rest string) {
	switch {
	case s == "" || s[0] == sep:
		return "", s
	case strings.HasPrefix(s, `""""`):
		return `"`, s[4:]
	case s[0] == '"':
		cell, rest, closed := strings.Cut(s[1:], `"`)
		spansCells := sep == ' ' && strings.Contains(cell, " ")
		if closed && !spansCells && couldBeCell(cell) {
			return cell, rest
		}
	}
	n := 1
	for n < len(s) && s[n] != sep && s[n] != ' ' && s[n] != '\t' {
		n++
	}
	return s[:n], s[n:]
}

func couldBeCell(text string) bool {
	_, _, ok := letters.Bind(text)
	return ok
}

// withLongCells reads s, which is all or part of l, as separated cells of which
// some have several letters, as in "Qu I T". By itself that could as well be a
// few short words, so it counts only beside rows with as many cells.
func (l Line) withLongCells(s string) (row Line, ok bool) {
	if l.Form != Prose || !l.separate(s, true) {
		return l, false
	}
	if endsInWord(l.Text) {
		return l, false
	}
	l.Form = Separated
	l.HasLongCells = true
	// Without one single letter, only digraphs of an alphabet with capitals make a row.
	isDigraphs := letters.CountAlnum(l.Cells) == 2*l.Width && HasUpper(l.Cells)
	return l, l.hasSingleLetter() || isDigraphs
}

// endsInWord reports whether the last piece of a line is set off from the others, by a wide gap or by its case.
func endsInWord(text string) bool {
	at := strings.LastIndexAny(text, Padding) + 1
	others, last := text[:at], text[at:]
	isOnlyWideGap := strings.HasSuffix(others, "  ") && !strings.Contains(strings.TrimRight(others, " "), "  ")
	return letters.Count(last) > 2 && (isOnlyWideGap || HasUpper(others) != HasUpper(last))
}

func (l Line) hasSingleLetter() bool {
	for cell, rest := letters.Cut(l.Cells); cell != ""; cell, rest = letters.Cut(rest) {
		if HasLetter(cell) && !strings.Contains(cell, letters.Joiner) {
			return true
		}
	}
	return false
}

// asRow returns l with long cells, if that is what makes it a row.
func (l Line) asRow() Line {
	if l.Form == End {
		return l
	}
	if row, ok := l.withLongCells(l.Raw()); ok {
		return row
	}
	return l
}
