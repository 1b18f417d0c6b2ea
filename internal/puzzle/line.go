package puzzle

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/ascii"
	"wordsearch/internal/buffer"
	"wordsearch/internal/letters"
)

// A kind is what a line looks like by itself.
type kind uint8

const (
	end       kind = iota // there are no more lines
	packed                // CATX, or a word, or a number
	separated             // C A T X  or  C,A,,X
	ruled                 // ------
	heading               // Words: CAT
	prose                 // anything else
)

const (
	digits     = "0123456789"
	spaces     = " \t\f\v"
	delimiters = "\t,;|" // unlike spaces, two of these have an empty cell between them
	separators = spaces + delimiters
	ruling     = "-=_~+:`–—─━═┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝" + separators
)

// A line is a line that is not blank, and a place from which to read on.
type line struct {
	kind   kind
	number int    // from 1
	from   string // the input from the start of this line
	rest   string // the input after it
	text   string // without the spaces, empty cells or label round it
	gap    int    // the blank lines above it
	voids  int    // those of them that have an empty cell for each cell of the line before

	cells     string // of a packed or separated line, packed, with '.' for an empty cell
	width     int    // how many they are
	spare     int    // how many at the end are empty
	delimiter byte   // between them; 0 for spaces or nothing

	labelled bool // a row number was taken off the front
	label    int
}

// firstLine returns the first line of text that is not blank.
func firstLine(text string) line { return line{rest: text}.next() }

// next returns the next line that is not blank. After a row with a label, it
// takes the label off what looks like the following row.
func (l line) next() line {
	n := line{number: l.number, rest: l.rest}
	for ; n.rest != ""; n.gap++ {
		n.number, n.from = n.number+1, n.rest
		i := strings.IndexByte(n.from, '\n')
		n.text, n.rest = n.from[:i], n.from[i+1:]
		if !n.classify() {
			if l.delimiter != 0 && strings.Count(n.from[:i], string(l.delimiter)) >= l.width-1 {
				n.voids++
			}
			continue
		}
		if l.labelled && n.kind == ruled {
			n.labelled, n.label = true, l.label
		} else if l.labelled {
			if row := n.unlabelled(); row.labelled && (row.label == l.label+1 || row.gap == l.gap && row.fits(l)) {
				return row
			}
		}
		return n
	}
	return line{number: n.number + 1}
}

// classify works out the kind and the cells from l.text, and reports whether
// there is anything on the line.
func (l *line) classify() bool {
	raw := l.text
	if raw != "" && unicode.IsLetter(rune(raw[0])) && ascii.Solid(raw) {
		l.kind, l.cells, l.width = packed, raw, len(raw)
		return true
	}
	l.text = strings.Trim(raw, separators+`"`)
	switch {
	case l.text == "":
		return false
	case strings.Trim(l.text, ruling) == "", strings.HasPrefix(l.text, "```"):
		l.kind = ruled
	case l.split(raw):
		l.kind = separated
	case headingEnd(l.text) > 0:
		l.kind = heading
	default:
		l.kind = prose
		if width, ok := solidWidth(l.text); ok {
			l.kind, l.cells, l.width = packed, l.text, width
		}
	}
	return true
}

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

// split reads raw as two or more cells with separators between them.
func (l *line) split(raw string) bool {
	for _, d := range []byte(delimiters) {
		s := strings.Trim(raw, " ")
		if d == '|' && len(s) > 1 && s[0] == d && s[len(s)-1] == d {
			s = s[1 : len(s)-1] // the borders of a table
		}
		if strings.IndexByte(s, d) >= 0 && l.splitAt(s, d) {
			l.delimiter = d
			return true
		}
	}
	s := strings.Trim(raw, separators)
	return strings.ContainsAny(s, " \t") && (l.splitAt(s, ' ') || l.splitAt(l.text, ' '))
}

// splitAt reads s as cells, perhaps quoted, with sep between them.
func (l *line) splitAt(s string, sep byte) bool {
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

// isRow reports whether l could be a row of some grid.
func (l line) isRow() bool { return l.kind == packed || l.kind == separated }

// fits reports whether l and row could be rows of the same grid.
func (l line) fits(row line) bool {
	return l.isRow() && l.kind == row.kind && (l.width == row.width || l.width-l.spare == row.width-row.spare)
}

// rules reports whether l is a ruled line when it stands next to row. Stars of
// about the row's width are not: they are a row of holes.
func (l line) rules(row line) bool {
	return l.kind == ruled ||
		l.kind == packed && strings.Trim(l.text, letters.Holes) == "" && (row.kind != packed || !near(l.width, row.width))
}

// garbles reports whether l, which is of another kind than row, could be a row
// like it with spaces or separators gone astray.
func (l line) garbles(row line) bool {
	if l.kind != prose && l.kind != separated {
		return false
	}
	text := unmarked(l.text)
	if row.labelled {
		text = strings.TrimLeft(text, digits)
	}
	pieces := split(text)
	width := letters.Count(strings.Join(pieces, ""))
	if row.kind == packed {
		return width == row.width || letters.Count(l.text) == row.width
	}
	return len(pieces) > 1 && width <= 2*len(pieces) && near(width, row.width-row.spare)
}

func near(a, b int) bool { return a-1 <= b && b <= a+1 }

// split returns what stands between the separators and quotes of s.
func split(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(separators+`"`, r) })
}

// numbers returns the numbers of a line that has nothing else, such as 5 or 8 x 12.
func (l line) numbers() []int {
	if l.labelled || l.text == "" || l.text[0] < '0' || l.text[0] > '9' || len(l.text) > 80 {
		return nil
	}
	text := strings.Replace(strings.Replace(strings.ToLower(l.text), "×", "x", 1), "x", " x ", 1)
	var numbers []int
	pieces := split(text)
	for i, piece := range pieces {
		if piece == "x" && i == 1 && len(pieces) > 2 {
			continue
		}
		if strings.Trim(piece, digits) != "" {
			return nil
		}
		n, _ := strconv.Atoi(piece) // one that is too large reads as the largest
		numbers = append(numbers, n)
	}
	return numbers
}

func hasDigit(s string) bool  { return strings.ContainsAny(s, digits) }
func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }
