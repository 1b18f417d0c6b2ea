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
	Name      string
	Detail    answer.Detail
	Mask      bool // it needs Answer.Mask
	Entries   bool // it needs Answer.Entries
	Missing   Missing
	Naming    Naming
	IsPicture bool // it lists every word below the grid
	print     func(*printer)
}

// Missing says how the user hears of the words that were not found.
type Missing uint8

const (
	Shown   Missing = iota // in the output
	Warned                 // on stderr
	Ignored                // not at all: a dictionary is mostly missing
)

// A Naming is how a format tells the answers to several files apart.
type Naming uint8

const (
	Headed Naming = iota // by ==> name <== above each, as head does
	Inline               // by the name inside the answer
	Alone                // it cannot: there is one answer a run
)

// Formats lists every format that has a name, the default first.
var Formats = []Format{
	{Name: "mask", Mask: true, Missing: Warned, print: (*printer).mask},
	{Name: "where", Detail: answer.AllPlaces, Naming: Inline, print: (*printer).where},
	{Name: "words", Missing: Ignored, Naming: Inline, print: (*printer).words},
	{Name: "tsv", Detail: answer.AllPlaces, Missing: Ignored, Naming: Inline, print: (*printer).tsv},
	{Name: "json", Detail: answer.AllPlaces, Mask: true, Naming: Inline, print: (*printer).json},
	{Name: "leftover", Detail: answer.Repeats, Mask: true, Missing: Warned, Naming: Inline, print: (*printer).leftover},
	{Name: "steps", Detail: answer.AllPlaces, Missing: Warned, print: (*printer).steps},
	{Name: "key", Detail: answer.AllPlaces, IsPicture: true, print: (*printer).key},
	{Name: "svg", Detail: answer.AllPlaces, IsPicture: true, Naming: Alone, print: (*printer).svg},
	{Name: "sheet", IsPicture: true, Naming: Alone, print: (*printer).sheet},
}

// A Style is all that shapes the output beside the format and the answer.
type Style struct {
	Origin int  // the number of the first row and column
	Color  bool // the key may use colour

	Puzzle  string // the name of its input
	Title   string
	Several bool // inputs are answered in this run
	Above   Above
}

// Above is what sets an answer off from the one before.
type Above struct{ Blank, Name bool }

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
func (f Format) Print(w *bufio.Writer, a *answer.Answer, s Style) {
	p := &printer{w, a, s}
	if s.Above.Blank {
		p.WriteByte('\n')
	}
	if s.Above.Name {
		p.WriteString("==> " + Printable(s.Puzzle) + " <==\n")
	}
	f.print(p)
}

// prefix returns what starts each line, as grep would have it: the name of the input if there are several.
func (p *printer) prefix() string {
	if !p.Several {
		return ""
	}
	return Printable(p.Puzzle) + ":"
}
