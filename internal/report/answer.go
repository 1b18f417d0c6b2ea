// Package report holds the answer to a puzzle, and prints it in each format.
package report

import (
	"fmt"
	"strings"

	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
)

// An Answer is what a search found, in as much detail as its format needs.
type Answer struct {
	Rows, Cols int
	Grid       string   // the rows as typed, each ending in '\n'
	Mask       []string // the same with found cells as '#', in pieces to be joined
	Words      []Word   // in the order of their list, missing ones too unless they are Ignored

	Origin int  // the number of the first row and column
	Color  bool // the key may use colour
}

// A Word is a word that was looked for.
type Word struct {
	Text   string
	Count  int     // of its places; it stops early where the Detail allows
	Places []Place // the first of them, as many as the Detail keeps
}

// A Cell is a position in the grid, counted from 0.
type Cell struct{ Row, Col int }

// A Place is a run of cells that spells a word.
type Place struct {
	Start Cell
	Dir   compass.Direction
	Len   int
}

// Cell returns the cell of the letter with index i.
func (p Place) Cell(i int) Cell {
	rows, cols := p.Dir.Delta()
	return Cell{p.Start.Row + i*rows, p.Start.Col + i*cols}
}

// End returns the cell of the last letter.
func (p Place) End() Cell { return p.Cell(p.Len - 1) }

// At words a position as the user counts it: (row, column).
func (a *Answer) At(c Cell) string {
	return fmt.Sprintf("(%d, %d)", c.Row+a.Origin, c.Col+a.Origin)
}

// cells returns the text of each cell, by row and column.
func (a *Answer) cells() [][]string {
	cells := make([][]string, a.Rows)
	for r, row := range lines(a.Grid) {
		cells[r] = make([]string, a.Cols)
		for c := range cells[r] {
			cells[r][c], row = letters.Cut(row)
		}
	}
	return cells
}

// leftover returns the letters that no word uses, in reading order.
func (a *Answer) leftover() string {
	var omit [256]bool
	for _, c := range []byte(letters.Holes + "\n") {
		omit[c] = true
	}
	left := make([]byte, 0, len(a.Grid))
	for _, piece := range a.Mask {
		for _, c := range []byte(piece) {
			if !omit[c] {
				left = append(left, c)
			}
		}
	}
	return string(left)
}

func lines(rows string) []string { return strings.Split(strings.TrimSuffix(rows, "\n"), "\n") }

// Read returns what the grid has at a place.
func (a *Answer) Read(p Place) (text string) {
	cells := a.cells()
	for i := range p.Len {
		text += cells[p.Cell(i).Row][p.Cell(i).Col]
	}
	return text
}
