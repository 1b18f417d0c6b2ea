package scan

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Numeral is a size, a count of words or a count of cases, as the input states it.
type Numeral struct {
	Value int
	Text  string // as typed, since Value stops at the largest int
	Line  int
}

// Numerals returns the numbers of a line that has one to three and nothing else, such as 5 or 8 x 12.
func (l Line) Numerals() []Numeral { return numeralsIn(l.Text, l.Number) }

// NamedNumerals returns the numbers of a line such as "size: 8x12", and their name in small letters.
func (l Line) NamedNumerals() (name string, numerals []Numeral) {
	name, rest, _ := CutHeading(strings.Replace(l.Text, ":", ": ", 1))
	if name == "" || strings.EqualFold(name, "title") {
		return "", nil
	}
	return strings.ToLower(name), numeralsIn(strings.TrimSpace(rest), l.Number)
}

// IsNumerals reports whether text is one to three numbers and nothing else.
func IsNumerals(text string) bool { return numeralsIn(text, 0) != nil }

// numeralsIn returns the one to three numbers of a text, or nil if it has anything else.
// Spaces or delimiters part them, and an x may stand after the first, as in the size 8x12.
func numeralsIn(text string, line int) (numerals []Numeral) {
	for text != "" {
		n := 0
		for n < len(text) && isDigit(text[n]) {
			n++
		}
		if n == 0 || n > longestNumber || len(numerals) == 3 {
			return nil
		}
		value, _ := strconv.Atoi(text[:n]) // one that is too large reads as the largest
		numerals = append(numerals, Numeral{value, text[:n], line})
		text = strings.TrimLeft(text[n:], Padding)
		if r, size := utf8.DecodeRuneInString(text); len(numerals) == 1 && size < len(text) && strings.ContainsRune("xX×", r) {
			text = strings.TrimLeft(text[size:], Padding)
		}
	}
	return numerals
}

// longestNumber is the most digits that are a number rather than a row.
const longestNumber = 80

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// AsCount returns the number of a line that has only one.
func (l Line) AsCount() (Numeral, bool) {
	if n := l.Numerals(); len(n) == 1 {
		return n[0], true
	}
	return Numeral{}, false
}

// IsNumber reports whether l is one number and nothing else.
func (l Line) IsNumber() bool { return len(l.Numerals()) == 1 }

// A Size is a way to take some of the numbers above a grid for its size.
type Size struct {
	Rows, Cols int
	Order      Order
	Others     []Numeral // the numbers that are left
}

// An Order is how a size is written.
type Order uint8

const (
	RowsFirst Order = iota
	ColsFirst
	Square
)

// Sizes returns every size that some numbers could state: rows first, columns
// first, or the side of a square. A size starts a line, and a pair may fill two.
func Sizes(stated []Numeral) []Size {
	var pairs, squares []Size
	without := func(i, n int) []Numeral { return append(stated[:i:i], stated[i+n:]...) }
	startsLine := func(i int) bool { return i == 0 || i == len(stated) || stated[i-1].Line != stated[i].Line }
	for i, n := range stated {
		if !startsLine(i) {
			continue
		}
		if i+1 < len(stated) && (!startsLine(i+1) || startsLine(i+2)) {
			m := stated[i+1]
			others := without(i, 2)
			pairs = append(pairs, Size{n.Value, m.Value, RowsFirst, others}, Size{m.Value, n.Value, ColsFirst, others})
		}
		if startsLine(i + 1) {
			squares = append(squares, Size{n.Value, n.Value, Square, without(i, 1)})
		}
	}
	return append(pairs, squares...)
}
