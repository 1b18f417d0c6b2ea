// Package scan is the syntax of a puzzle's text. In goes text; out come lines, and
// blocks of lines that could be the rows of a grid. It knows the ways to write a
// row as text, though not as JSON, and nothing of which block is the grid or which line is a word.
//
//	Pond life     a prose line
//	C A T X       two separated lines: a block of 2 rows of 4 cells
//	D O G X
//	Words: cat    a heading
//
// [First] returns a [Line], from which [Line.Next] reads on. A [Scanner] finds the
// [Block] that starts at a line. [Block.Likeness] says whether a line outside a
// block might be one of its rows.
//
// A new way to write a row belongs in Line.classify. Every block and every check
// then applies to it, so that a short row is refused like any other.
package scan

import (
	"strings"
	"unicode/utf8"

	"wordsearch/internal/ascii"
	"wordsearch/internal/letters"
)

// A Form is what a line looks like by itself.
type Form uint8

const (
	End       Form = iota // there are no more lines
	Packed                // CATX, or a word, or a number
	Separated             // C A T X  or  C,A,,X
	Ruled                 // ------
	Heading               // Words: CAT
	Prose                 // anything else
)

const ruling = "-=_~+:`–—─━═┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝" + Separators

// A Line is a line that is not blank, and a place from which to read on.
type Line struct {
	Form   Form
	Number int    // from 1
	From   string // the input from the start of this line
	Rest   string // the input after it
	Text   string // without the spaces or empty cells round it; never ""
	Gap    int    // the blank lines above it

	Cells        string // of a packed or separated line, packed, with '.' for an empty cell
	Width        int    // how many they are
	HasLongCells bool   // some have several letters, such as Qu

	delimiter     byte // between the cells; 0 for spaces or nothing
	leadingEmpty  int  // how many cells at the start are empty
	trailingEmpty int  // how many cells at the end are empty
	emptyRows     int  // how many of the blank lines above are rows of empty cells, such as ,,,

	// Of a line of source code:
	isCode      bool
	rows        []row // it may have several
	depth       int   // how many brackets are open at its end
	startsArray bool  // so it continues no other
}

type row struct {
	form  Form
	cells string
	width int
}

// First returns the first line of text that is not blank. The lines are numbered from start.
func First(text string, start int) Line { return Line{Number: start - 1, Rest: text}.Next() }

// Row returns the cells of s by itself, packed. The width is 0 if it could be no row.
func Row(s string) (cells string, width int) {
	l := lineOf(s)
	return l.Cells, l.Width
}

// lineOf returns the text of a string in source code or JSON as a line. It is never there to rule one.
func lineOf(s string) (l Line) {
	l.classify(s)
	return l.unruled(s)
}

// Raw returns l as it was typed.
func (l Line) Raw() string { return l.From[:len(l.From)-len(l.Rest)-1] }

// Next returns the next line that is not blank.
func (l Line) Next() Line {
	gap, emptyRows := 0, 0
	for number, from := l.Number+1, l.Rest; from != ""; number++ {
		end := strings.IndexByte(from, '\n')
		raw := from[:end]
		n := Line{Number: number, From: from, Rest: from[end+1:], Gap: gap, emptyRows: emptyRows}
		isInArray := l.depth > 0 && n.readCode(raw, l.depth)
		if !isInArray {
			n.classify(raw)
		}
		switch {
		case n.Form == End:
			gap++
			if l.delimiter != 0 && strings.Count(raw, string(l.delimiter)) >= l.Width-1 {
				emptyRows++
			}
		case l.isCode && !n.IsRow() && IsComment(raw): // #CAT is a row with a hole
		default:
			return n
		}
		from = n.Rest
	}
	return Line{Number: l.Number + strings.Count(l.Rest, "\n") + 1}
}

// PastRules returns the first line from l on that is not ruled.
func (l Line) PastRules() Line {
	for l.Form == Ruled {
		l = l.Next()
	}
	return l
}

// classify sets the form and the cells of l from the text s. A blank s has no form.
func (l *Line) classify(s string) {
	if width, ok := plainWidth(s); ok {
		l.Form = Packed
		l.Text = s
		l.Cells = s
		l.Width = width
		return
	}
	l.Text = strings.Trim(s, Padding)
	isFence := strings.HasPrefix(l.Text, "```")
	switch {
	case l.Text == "":
	case isFence || IsExcelHint(s) || strings.Trim(l.Text, ruling) == "":
		l.Form = Ruled
	case strings.Contains(s, "=") && l.readCode(s, 0): // "g = [" would pass for three cells
	case l.separate(s, false):
		l.Form = Separated
	case l.readCode(s, 0):
	case isHeading(l.Text):
		l.Form = Heading
	default:
		l.Form = Prose
		if width, ok := packedWidth(l.Text); ok {
			l.Form, l.Cells, l.Width = Packed, l.Text, width
		}
	}
}

// IsExcelHint reports whether a line is the "sep=;" with which a CSV file names its delimiter.
func IsExcelHint(line string) bool {
	rest, ok := strings.CutPrefix(strings.TrimPrefix(strings.TrimSpace(line), `"`), "sep=")
	return ok && strings.Trim(rest, Padding) == "" && rest != `"`
}

func isHeading(text string) bool {
	_, _, ok := CutHeading(text)
	return ok && !LooksLikeCells(text)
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

// IsRow reports whether l could be a row of some grid.
func (l Line) IsRow() bool { return l.Form == Packed || l.Form == Separated }

// IsLetters reports whether l could be a row of a grid without digits.
func (l Line) IsLetters() bool { return HasLetter(l.Cells) && !HasDigit(l.Cells) }

// Filled returns the number of cells up to the last that is not empty.
func (l Line) Filled() int { return l.Width - l.trailingEmpty }

// filledCells returns the cells up to the last that is not empty, packed.
func (l Line) filledCells() string { return l.Cells[:len(l.Cells)-l.trailingEmpty] }

// Fits reports whether l and row could be rows of the same grid.
func (l Line) Fits(row Line) bool {
	isAsWide := l.Width == row.Width || l.Filled() == row.Filled()
	return l.Form == row.Form && isAsWide && !l.startsArray
}

// IsRuleBeside reports whether l is a ruled line when it stands next to row.
// Stars of about the row's width are not: they are a row of holes.
func (l Line) IsRuleBeside(row Line) bool {
	isStars := l.Form == Packed && strings.Trim(l.Text, letters.Holes) == ""
	return l.Form == Ruled || isStars && (row.Form != Packed || !Near(l.Width, row.Width))
}

// Near reports whether two widths differ by no more than a slip of the hand would make them.
func Near(a, b int) bool { return a-1 <= b && b <= a+1 }

// IsBareHeading reports whether l is a heading with nothing after its colon.
func (l Line) IsBareHeading() bool { return strings.HasSuffix(l.Text, ":") }

// EndsParagraph reports whether l parts what is above it from what is below, as a blank line would.
func (l Line) EndsParagraph() bool {
	return l.IsNumber() || l.Form == Ruled || l.Form == Heading || l.startsArray
}
