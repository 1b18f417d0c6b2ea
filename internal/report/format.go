package report

import (
	"bufio"
	"fmt"
	"io"

	"wordsearch/internal/compass"
)

// A Format is a way to print an Answer, and what it needs of one.
type Format struct {
	Name    string
	Detail  Detail
	Mask    bool // it needs Answer.Mask
	Missing Missing
	print   func(*bufio.Writer, *Answer)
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
	{"mask", Presence, true, Warned, printMask},
	{"where", AllPlaces, false, Shown, printWhere},
	{"words", Presence, false, Ignored, printWords},
	{"tsv", AllPlaces, false, Ignored, printTSV},
	{"json", AllPlaces, true, Shown, printJSON},
	{"leftover", Repeats, true, Warned, printLeftover},
	{"steps", AllPlaces, false, Warned, printSteps},
	{"key", AllPlaces, false, Shown, printKey},
	{"svg", AllPlaces, false, Shown, printSVG},
}

// Print writes a to out. A bufio.Writer keeps its first error, so the formats check none.
func (f Format) Print(out io.Writer, a *Answer) error {
	w := bufio.NewWriterSize(out, 32<<10)
	f.print(w, a)
	return w.Flush()
}

func printMask(w *bufio.Writer, a *Answer) {
	for _, piece := range a.Mask {
		w.WriteString(piece)
	}
}

func printLeftover(w *bufio.Writer, a *Answer) { fmt.Fprintln(w, a.leftover()) }

func printWords(w *bufio.Writer, a *Answer) {
	for _, word := range a.Words {
		if word.Count > 0 {
			w.WriteString(Printable(word.Text))
			w.WriteByte('\n')
		}
	}
}

func printTSV(w *bufio.Writer, a *Answer) {
	for _, word := range a.Words {
		text, o := Printable(word.Text), a.Origin
		for _, p := range word.Places {
			fmt.Fprintf(w, "%s\t%d\t%d\t%d\t%d\t%s\n", text, p.Start.Row+o, p.Start.Col+o, p.End().Row+o, p.End().Col+o, p.Dir)
		}
	}
}

func printWhere(w *bufio.Writer, a *Answer) {
	for _, word := range a.Words {
		where(w, a, word)
	}
}

func where(w *bufio.Writer, a *Answer, word Word) {
	text := Printable(word.Text)
	if word.Count == 0 {
		fmt.Fprintf(w, "Word %s is not found\n", text)
	}
	for _, p := range word.Places {
		fmt.Fprintf(w, "Word %s appears %s at %s\n", text, adverb(p.Dir), a.At(p.Start))
	}
}

func adverb(d compass.Direction) string {
	if d.Backward() {
		return "reverse " + adverb(d.Opposite())
	}
	return [...]string{
		compass.Right: "horizontally", compass.Down: "vertically",
		compass.DownRight: "diagonally", compass.DownLeft: "anti-diagonally",
	}[d]
}

func printSteps(w *bufio.Writer, a *Answer) {
	cells := a.cells()
	for i, word := range a.Words {
		if i > 0 {
			w.WriteByte('\n')
		}
		where(w, a, word)
		word.eachCell(func(c Cell) { cells[c.Row][c.Col] = "#" })
		for _, row := range cells {
			for _, cell := range row {
				w.WriteString(cell)
			}
			w.WriteByte('\n')
		}
	}
}

func (w Word) eachCell(visit func(Cell)) {
	for _, p := range w.Places {
		for i := range p.Len {
			visit(p.Cell(i))
		}
	}
}
