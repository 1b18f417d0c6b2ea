// Package report prints an answer. In go a [Format], an [answer.Answer] and a
// [Style]; out comes text or a picture. In the format where, for instance:
//
//	Word cat appears horizontally at (0, 0)
package report

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"wordsearch/internal/answer"
	"wordsearch/internal/compass"
)

// A Format is a way to print an answer, and what it needs of one.
type Format struct {
	Name, Help string
	Detail     answer.Detail
	Mask       bool // it needs Answer.Mask
	Entries    bool // it needs Answer.Entries
	Warns      Warns
	Naming     Naming

	ShowsMissing bool // it names the words that are not found
	IsPicture    bool // it lists every word below the grid
	IsHandout    bool // it is a page for a pupil
	IsMessage    bool // it prints the unused letters, so a word's second place spoils it

	print    func(*printer)
	appendix func(*printer) // what follows all the answers of a run; nil if nothing does
	Foot     string         // what follows that
}

// Warns says which missing words get a warning on stderr.
type Warns uint8

const (
	OfOwnWords Warns = iota // a puzzle's own should be there, while one from a flag is only a question
	OfAllWords
	OfNoWords
)

// A Naming is how a format tells the answers to several files apart.
type Naming uint8

const (
	Headed Naming = iota // by ==> name <== above each, as head does
	Inline               // by the name inside the answer
	Alone                // it cannot: there is one answer a run
)

// Formats lists every format that has a name, the default first.
var Formats = []*Format{{
	Name: "mask", Help: "the grid with found letters as # (the default)",
	Mask: true, Warns: OfAllWords, print: (*printer).mask,
}, {
	Name: "where", Help: "a sentence for each place",
	Detail: answer.AllPlaces, Naming: Inline, ShowsMissing: true, print: (*printer).where,
}, {
	Name: "words", Help: "the words found",
	Warns: OfNoWords, Naming: Inline, print: (*printer).words,
}, {
	Name: "tsv", Help: "word, start row and column, end row and column, direction",
	Detail: answer.AllPlaces, Naming: Inline, print: (*printer).tsv,
}, {
	Name: "json", Help: "everything, as one object",
	Detail: answer.AllPlaces, Mask: true, Naming: Inline, ShowsMissing: true, print: (*printer).json,
}, {
	Name: "leftover", Help: "the unused letters: the hidden message",
	Detail: answer.Repeats, Mask: true, Warns: OfAllWords, Naming: Inline, IsMessage: true, print: (*printer).leftover,
}, {
	Name: "steps", Help: "the mask after each word",
	Detail: answer.AllPlaces, Warns: OfAllWords, print: (*printer).steps,
}, {
	Name: "key", Help: "the numbered grid and the words' places",
	Detail: answer.AllPlaces, ShowsMissing: true, IsPicture: true, print: (*printer).key,
}, {
	Name: "svg", Help: "the key as a picture",
	Detail: answer.AllPlaces, Naming: Alone, ShowsMissing: true, IsPicture: true, print: (*printer).svg,
}, {
	Name: "sheet", Help: "a printable page with the bare grid and the words",
	Naming: Alone, ShowsMissing: true, IsPicture: true, IsHandout: true, print: (*printer).sheet,
}, {
	Name: "html", Help: "one file to print: a sheet for each puzzle, then the keys",
	Detail: answer.AllPlaces, Naming: Inline, ShowsMissing: true, IsPicture: true, IsHandout: true,
	print: (*printer).htmlSheet, appendix: (*printer).htmlKey, Foot: htmlFoot,
}}

// Named returns the format with a name, or nil.
func Named(name string) *Format {
	if i := slices.IndexFunc(Formats, func(f *Format) bool { return f.Name == name }); i >= 0 {
		return Formats[i]
	}
	return nil
}

// A Style is all that shapes the output beside the format and the answer.
type Style struct {
	Origin int                 // the number of the first row and column
	Color  bool                // the key may use colour
	Dirs   []compass.Direction // in which the words run

	Puzzle  string // the name of its input
	Title   string
	Several bool // inputs are answered in this run
	Above   Above

	Language *Language // nil for the default
	Note     string    // the teacher's own line on a sheet
	List     List
	Listed   []Listed // of a made puzzle; ListClues needs them
	Message  Message

	Number     int  // of the answer in this run, from 1
	IsNumbered bool // there may be other answers, so a page shows its number
}

// A Listed is a word of a made puzzle. Two may have the same letters, as were and we're have.
type Listed struct {
	Text, Clue string
	Blanked    string // the clue as a pupil sees it
	Lengths    []int  // how many cells each of its words takes
}

// A Message is what the first unused cells of a made puzzle spell.
type Message struct {
	Text      string // "" if there is none
	Blanks    []int  // how many cells each of its words takes
	HasFiller bool   // more unused cells follow it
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
	out *bufio.Writer
	*answer.Answer
	style Style
}

func (p *printer) printf(format string, args ...any) { fmt.Fprintf(p.out, format, args...) }

// Print writes a to w.
func (f *Format) Print(w *bufio.Writer, a *answer.Answer, s Style) {
	p := &printer{w, a, s}
	if s.Above.Blank {
		p.out.WriteByte('\n')
	}
	if s.Above.Name {
		p.out.WriteString("==> " + Printable(s.Puzzle) + " <==\n")
	}
	f.print(p)
}

// Appendix returns what a has to add after the last answer of the run.
func (f *Format) Appendix(a *answer.Answer, s Style) string {
	if f.appendix == nil {
		return ""
	}
	var text strings.Builder
	w := bufio.NewWriter(&text)
	f.printAppendix(w, a, s)
	w.Flush()
	return text.String()
}

func (f *Format) printAppendix(w *bufio.Writer, a *answer.Answer, s Style) {
	f.appendix(&printer{w, a, s})
}

// A Pass prints one part of an answer.
type Pass func(w *bufio.Writer, a *answer.Answer, s Style)

// Passes serves a caller that can go through its answers more than once, and so need not hold their appendixes back.
func (f *Format) Passes() []Pass {
	if f.appendix == nil {
		return []Pass{f.Print}
	}
	return []Pass{f.Print, f.printAppendix}
}

// prefix returns what starts each line, as grep would have it: the name of the input if there are several.
func (p *printer) prefix() string {
	if !p.style.Several {
		return ""
	}
	return Printable(p.style.Puzzle) + ":"
}
