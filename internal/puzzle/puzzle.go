// Package puzzle reads a puzzle as its owner typed or saved it, and refuses
// what could be read in two ways. These all hold the same grid and words:
//
//	CATX    2 4     My puzzle      CAT,DOG      0 1 2 3
//	DOGX    CATX    ---------      C,A,T,X    0 C A T X
//	2       DOGX    C A T X        D,O,G,X    1 D O G X
//	CAT     cat     D O G X
//	DOG     dog     Words: CAT DOG            1. CAT
//	                                          2. DOG
//
// Reading goes in stages:
//
//	line.go     each line's kind: packed, separated, ruled, heading or prose
//	cells.go    the cells of a line that could be a row
//	contest.go  the contest layout, which none of the guesses below may touch
//	top.go      where the grid starts, past any title, size and labels
//	rows.go     its rows, and where they end
//	refuse.go   what could be a mistyped row, or contradicts the size
//	count.go    which number is the word count, and whether it is right
//	list.go     the words, from the text that is left
//
// strict.go stands apart: it holds the bytes to the contest rules.
package puzzle

import (
	"io"

	"wordsearch/internal/input"
	"wordsearch/internal/letters"
)

// A Puzzle is a grid and the words that came with it.
type Puzzle struct {
	Grid       *letters.Grid
	Packed     string // the rows, packed, each ending in '\n'
	Rows, Cols int
	Words      List
	Lists      []List  // the words to look for
	Counted    bool    // the input says how many words there are
	Faults     []error // a wrong count, and with Options.Strict the broken contest rules
}

// Options says what the caller wants of a puzzle.
type Options struct {
	GridOnly bool // the words come from elsewhere, so the input need have none
	ToEnd    bool // read on after the last counted word of a contest puzzle
	Strict   bool // hold the input to the contest rules
}

// A reader holds what all the stages need to know about one input.
type reader struct {
	Options
	name string
	text string // decoded
}

func (r *reader) errorf(line int, format string, args ...any) error {
	return input.Position{Name: r.name, Line: line}.Errorf(format, args...)
}

// Read reads a puzzle from in, which messages call name.
func Read(name string, in io.Reader, opt Options) (Puzzle, error) {
	r := &reader{Options: opt, name: name}
	var enough func([]byte) bool
	if !opt.ToEnd {
		enough = new(watcher).whole
	}
	raw, err := input.Load(name, in, enough)
	if err != nil {
		return Puzzle{}, err
	}
	var broken []error
	if opt.Strict {
		broken = r.brokenRules(string(raw))
	}
	if r.text, err = input.Decode(name, raw); err != nil {
		return Puzzle{}, err
	}
	p, err := r.puzzle()
	if err == nil {
		p.Grid = letters.NewGrid(p.Packed, p.Rows, p.Cols)
	}
	p.Faults = append(broken, p.Faults...)
	return p, err
}

func (r *reader) puzzle() (Puzzle, error) {
	if p, ok := r.contest(); ok {
		return p, nil
	}
	t, err := r.top(false)
	if err != nil {
		return Puzzle{}, err
	}
	p, err := r.from(t)
	if err == nil || t.first.kind == separated {
		return p, err
	}
	// Words above a grid of separated cells look at first like packed rows.
	// But two grids are an error, whether the second has words or is a solution.
	if t, none := r.top(true); none == nil {
		q, qErr := r.from(t)
		if wordsBelow := q.Words.line > t.first.number; !wordsBelow && (q.Rows == 0 || q.Rows != p.Rows || q.Cols != p.Cols) {
			return q, qErr
		}
	}
	return p, err
}

// from reads the puzzle whose grid starts at t.
func (r *reader) from(t top) (Puzzle, error) {
	g := grid{reader: r, top: t}
	below, err := g.read()
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{Packed: g.text(), Rows: g.rows, Cols: g.cols()}
	count := t.size.count
	if isCount(g.last, below) {
		count, below = countOn(below), below.next()
	}
	p.Counted = count.line != 0
	p.Words = newList(r.name, below.from, below.number)
	wordsBelow := !p.Words.Empty()
	if t.first.kind == separated && !wordsBelow {
		p.Words = newList(r.name, t.above, 1)
	}
	if err := g.checkLists(p, below, wordsBelow); err != nil {
		return p, err
	}
	if p.Faults = r.settle(&p.Words, count); !r.GridOnly && p.Words.Empty() {
		return p, r.errorf(g.last.number, "no words follow the grid; list them below it, or use --words or --find")
	}
	return p, nil
}

// ReadWords reads a word list, which has no count, from in.
func ReadWords(name string, in io.Reader) (List, error) {
	r := &reader{name: name}
	raw, err := input.Load(name, in, nil)
	if err == nil {
		r.text, err = input.Decode(name, raw)
	}
	list := newList(name, r.text, 1)
	list.readAs(count{})
	return list, err
}
