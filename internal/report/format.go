// Package report prints an answer in each format.
package report

import (
	"bufio"
	"fmt"

	"wordsearch/internal/answer"
	"wordsearch/internal/compass"
)

// A Format is a way to print an answer, and what it needs of one.
type Format struct {
	Name    string
	Detail  answer.Detail
	Mask    bool // it needs Answer.Mask
	Missing Missing
	print   func(*printer)
}

// Missing says how the user hears of the words that were not found.
type Missing uint8

const (
	Shown   Missing = iota // in the output
	Warned                 // on stderr
	Ignored                // not at all: a dictionary is mostly missing
)

// Formats lists every format, the default first.
var Formats = []Format{
	{"mask", answer.Presence, true, Warned, (*printer).mask},
	{"where", answer.AllPlaces, false, Shown, (*printer).where},
	{"words", answer.Presence, false, Ignored, (*printer).words},
	{"tsv", answer.AllPlaces, false, Ignored, (*printer).tsv},
	{"json", answer.AllPlaces, true, Shown, (*printer).json},
	{"leftover", answer.Repeats, true, Warned, (*printer).leftover},
	{"steps", answer.AllPlaces, false, Warned, (*printer).steps},
	{"key", answer.AllPlaces, false, Shown, (*printer).key},
	{"svg", answer.AllPlaces, false, Shown, (*printer).svg},
}

// A Style is what the user has chosen beside the format.
type Style struct {
	Origin int  // the number of the first row and column
	Color  bool // the key may use colour
}

// At words a position as the user counts it: (row, column).
func (s Style) At(c compass.Cell) string {
	return fmt.Sprintf("(%d, %d)", c.Row+s.Origin, c.Col+s.Origin)
}

// A printer writes one answer. A bufio.Writer keeps its first error, so the
// formats check none.
type printer struct {
	*bufio.Writer
	*answer.Answer
	Style
}

func (p *printer) printf(format string, args ...any) { fmt.Fprintf(p.Writer, format, args...) }

// Print writes a to w.
func (f Format) Print(w *bufio.Writer, a *answer.Answer, s Style) { f.print(&printer{w, a, s}) }
