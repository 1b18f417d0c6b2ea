package puzzle

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/ascii"
	"wordsearch/internal/letters"
	"wordsearch/internal/wordlist"
)

// A form is what a line looks like by itself.
type form uint8

const (
	end       form = iota // there are no more lines
	packed                // CATX, or a word, or a number
	separated             // C A T X  or  C,A,,X
	ruled                 // ------
	heading               // Words: CAT
	prose                 // anything else
)

const (
	digits  = "0123456789"
	padding = wordlist.Separators + `"`
	ruling  = "-=_~+:`–—─━═┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝" + wordlist.Separators
)

// A line is a line that is not blank, and a place from which to read on.
type line struct {
	form   form
	number int    // from 1
	from   string // the input from the start of this line
	rest   string // the input after it
	text   string // without the spaces or empty cells round it
	gap    int    // the blank lines above it
	voids  int    // those of them that have an empty cell for each cell of the line before

	cells     string // of a packed or separated line, packed, with '.' for an empty cell
	width     int    // how many they are
	spare     int    // how many at the end are empty
	delimiter byte   // between them; 0 for spaces or nothing

	hasLongCells bool // see withLongCells
}

// raw returns l as it was typed.
func (l line) raw() string { return l.from[:len(l.from)-len(l.rest)-1] }

// next returns the next line that is not blank.
func (l line) next() line {
	n := line{number: l.number, rest: l.rest}
	for ; n.rest != ""; n.gap++ {
		n.number, n.from = n.number+1, n.rest
		n.rest = n.from[strings.IndexByte(n.from, '\n')+1:]
		if n.classify(n.raw()); n.form != end {
			return n
		}
		if l.delimiter != 0 && strings.Count(n.raw(), string(l.delimiter)) >= l.width-1 {
			n.voids++
		}
	}
	return line{number: n.number + 1}
}

// pastRules returns the first line from l on that is not ruled.
func (l line) pastRules() line {
	for l.form == ruled {
		l = l.next()
	}
	return l
}

// classify sets the form and the cells of l to those of s. A blank s has no form.
func (l *line) classify(s string) {
	if width, ok := plainWidth(s); ok {
		l.form, l.text, l.cells, l.width = packed, s, s, width
		return
	}
	if l.text = strings.Trim(s, padding); l.text == "" {
		return
	}
	isFence, isExcelHint := strings.HasPrefix(l.text, "```"), l.text == "sep="
	if isFence || isExcelHint || strings.Trim(l.text, ruling) == "" {
		l.form = ruled
	} else if l.separate(s, false) {
		l.form = separated
	} else if _, _, ok := wordlist.CutHeading(l.text); ok && !looksLikeCells(l.text) {
		l.form = heading
	} else if width, ok := packedWidth(l.text); ok {
		l.form, l.cells, l.width = packed, l.text, width
	} else {
		l.form = prose
	}
}

// plainWidth is a quick proof that s is a packed line, which holds for most.
func plainWidth(s string) (int, bool) {
	if s == "" || !ascii.IsLetter(s[0]) && s[0] < utf8.RuneSelf {
		return 0, false
	}
	if ascii.Solid(s) {
		return len(s), true
	}
	return letters.Survey(s)
}

// isRow reports whether l could be a row of some grid.
func (l line) isRow() bool { return l.form == packed || l.form == separated }

// isLetters reports whether l could be a row of a grid without digits.
func (l line) isLetters() bool { return hasLetter(l.cells) && !hasDigit(l.cells) }

// filled returns the number of cells up to the last that is not empty.
func (l line) filled() int { return l.width - l.spare }

// filledCells returns those cells, packed.
func (l line) filledCells() string { return l.cells[:len(l.cells)-l.spare] }

// fits reports whether l and row could be rows of the same grid.
func (l line) fits(row line) bool {
	return l.form == row.form && (l.width == row.width || l.filled() == row.filled())
}

// isRuleBeside reports whether l is a ruled line when it stands next to row.
// Stars of about the row's width are not: they are a row of holes.
func (l line) isRuleBeside(row line) bool {
	isStars := l.form == packed && strings.Trim(l.text, letters.Holes) == ""
	return l.form == ruled || isStars && (row.form != packed || !near(l.width, row.width))
}

func near(a, b int) bool { return a-1 <= b && b <= a+1 }

func hasDigit(s string) bool  { return strings.ContainsAny(s, digits) }
func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }
