package puzzle

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/buffer"
	"wordsearch/internal/letters"
)

// solidWidth returns the number of cells in s, if they could be a packed row.
func solidWidth(s string) (int, bool) {
	width := 0
	for _, r := range s {
		if r == ' ' || r == ',' || r == ';' || r == '|' || unicode.IsControl(r) || width == 0 && letters.IsMark(r) {
			return 0, false
		}
		if r < utf8.RuneSelf || !letters.IsMark(r) {
			width++
		}
	}
	return width, true
}

// separate reads raw as two or more cells with separators between them.
func (l *line) separate(raw string) bool {
	for _, d := range []byte(delimiters) {
		s := strings.Trim(raw, " ")
		if d == '|' && len(s) > 1 && s[0] == d && s[len(s)-1] == d {
			s = s[1 : len(s)-1] // the borders of a table
		}
		if strings.IndexByte(s, d) >= 0 && l.separateAt(s, d) {
			l.delimiter = d
			return true
		}
	}
	s := strings.Trim(raw, separators)
	return strings.ContainsAny(s, " \t") && (l.separateAt(s, ' ') || l.separateAt(l.text, ' '))
}

// separateAt reads s as cells, perhaps quoted, with sep between them.
func (l *line) separateAt(s string, sep byte) bool {
	cells, width, spare := make([]byte, 0, len(s)/2+1), 0, 0
	for more := true; more; width++ {
		n, room := 0, cells[len(cells):cap(cells)]
		for ; n < len(room) && 2*n+2 < len(s) && s[2*n+1] == sep && isBare(s[2*n]); n++ {
			room[n] = s[2*n] // a letter and one separator: the usual case, quickly
		}
		if n > 0 {
			cells, s, width, spare = cells[:len(cells)+n], s[2*n:], width+n, 0
		}
		cell, rest := cutCell(unpadded(s, sep), sep)
		s = unpadded(rest, sep)
		if more = s != ""; more && sep != ' ' && s[0] == sep {
			s = s[1:]
		} else if more && (sep != ' ' || len(s) == len(rest)) {
			return false
		}
		if r, _ := utf8.DecodeRuneInString(cell); unicode.IsControl(r) || letters.IsMark(r) {
			return false
		}
		if spare++; cell == "" || cell == " " {
			cell = "."
		} else {
			spare = 0
		}
		cells = append(cells, cell...)
	}
	if width < 2 {
		return false
	}
	l.cells, l.width, l.spare = buffer.Freeze(cells), width, spare
	return true
}

// unpadded returns s without the spaces and tabs in front, unless tabs part the cells.
func unpadded(s string, sep byte) string {
	for s != "" && (s[0] == ' ' || s[0] == '\t' && sep != '\t') {
		s = s[1:]
	}
	return s
}

// cutCell returns the cell at the start of s, without quotes, and what follows.
func cutCell(s string, sep byte) (cell, rest string) {
	switch {
	case s == "" || s[0] == sep:
		return "", s
	case strings.HasPrefix(s, `""""`):
		return `"`, s[4:]
	case strings.HasPrefix(s, `""`):
		return "", s[2:]
	case s[0] == '"':
		if cell, rest = letters.Cut(s[1:]); strings.HasPrefix(rest, `"`) && (sep != ' ' || cell != " ") {
			return cell, rest[1:]
		}
	}
	return letters.Cut(s)
}

// unlabelled returns l without its row number, or as it is if it has none.
func (l line) unlabelled() line {
	s := strings.TrimRight(strings.TrimLeft(l.from[:len(l.from)-len(l.rest)-1], ` |"`), " ")
	rest := strings.TrimLeft(s, digits)
	label, err := strconv.Atoi(s[:len(s)-len(rest)])
	if err != nil {
		return l
	}
	if rest = strings.TrimPrefix(rest, `"`); len(rest) > 1 && strings.Contains(".:)", rest[:1]) && rest[1] == ' ' {
		rest = rest[1:]
	}
	if rest = strings.TrimLeft(rest, " "); rest != "" && strings.Contains(delimiters, rest[:1]) && !strings.HasSuffix(rest, "|") {
		rest = rest[1:]
	}
	row := line{number: l.number, from: l.from, rest: l.rest, gap: l.gap, voids: l.voids, text: rest, labelled: true, label: label}
	if row.classify() && row.isRow() {
		return row
	}
	return l
}
