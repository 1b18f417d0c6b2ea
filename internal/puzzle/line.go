package puzzle

import (
	"strconv"
	"strings"
	"unicode"

	"wordsearch/internal/ascii"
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
	separators = spaces + ",;|"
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
	case l.separate(raw):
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
