package puzzle

import (
	"wordsearch/internal/input"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
	"wordsearch/internal/sweep"
	"wordsearch/internal/wordlist"
)

// An evidence tells words from other lines, by whether a grid holds them. On a
// large grid that is slow, so nothing is built or searched until it is asked.
type evidence struct {
	rows      *scan.Block
	cols      int // the width, with any empty columns that a size asks for
	inputSize int

	built *letters.Grid
	probe *sweep.Probe
}

func (s *source) newEvidence(rows *scan.Block, cols int) *evidence {
	return &evidence{rows: rows, cols: cols, inputSize: len(s.text)}
}

func (e *evidence) setCols(cols int) {
	if cols != e.cols {
		e.cols = cols
		e.built = nil
		e.probe = nil
	}
}

func (e *evidence) grid() *letters.Grid {
	if e.built == nil {
		e.built = e.rows.Grid(e.cols)
	}
	return e.built
}

// isMostlyHoles reports whether filling up the short rows would take far more room than the input.
func (e *evidence) isMostlyHoles() bool {
	return int64(e.rows.Height)*int64(e.cols) > 16*int64(e.inputSize)+10_000
}

// holds reports whether the grid has a word, in any direction.
func (e *evidence) holds(word string) bool {
	if e.isMostlyHoles() {
		return false
	}
	if e.probe == nil {
		e.probe = sweep.NewProbe(e.grid())
	}
	return e.probe.Holds(word)
}

// isLong reports whether a word has three letters or more. A shorter one may be in any grid by chance.
func isLong(word string) bool { return letters.CountAlnum(word) >= 3 }

// holdsLong reports whether a word is long, and the grid has it.
func (e *evidence) holdsLong(word string) bool { return isLong(word) && e.holds(word) }

// holdsLine reports whether the grid has most of what is on a line, as one phrase or as several words.
func (e *evidence) holdsLine(l scan.Line) bool {
	if l.Form == scan.End {
		return false
	}
	list := listOn(l)
	return list.Fit(e.holds, 1).Share() > 0.5 || list.Fit(e.holds, wordlist.Uncounted).Share() > 0.5
}

// listOn returns the list of the words on one line.
func listOn(l scan.Line) wordlist.List { return wordlist.New(input.Position{}, l.Raw()+"\n") }
