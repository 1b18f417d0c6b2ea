package compass

import "cmp"

// A Cell is a position in a grid, counted from 0.
type Cell struct{ Row, Col int }

// A Place is a straight run of cells: where a word stands.
type Place struct {
	Start Cell
	Dir   Direction
	Len   int
}

// Cell returns the cell of the letter with index i.
func (p Place) Cell(i int) Cell {
	rows, cols := p.Dir.Delta()
	return Cell{p.Start.Row + i*rows, p.Start.Col + i*cols}
}

// End returns the cell of the last letter.
func (p Place) End() Cell { return p.Cell(p.Len - 1) }

// Forward returns the same cells in reading order.
func (p Place) Forward() Place {
	if p.Dir.Backward() {
		return Place{p.End(), p.Dir.Opposite(), p.Len}
	}
	return p
}

// Axes returns the axes on which p lies: one, or all four for a single cell. The caller must not change them.
func (p Place) Axes() []Direction {
	if p.Len == 1 {
		return inOrder[:Axes]
	}
	return inOrder[p.Dir%Axes:][:1]
}

// Compare orders places by row, then column, then direction.
func Compare(p, q Place) int {
	return cmp.Or(p.Start.Row-q.Start.Row, p.Start.Col-q.Start.Col, int(p.Dir)-int(q.Dir))
}

// A Stride is the distance from one row to the next in a flat grid, whose
// cells lie row after row with a newline after each.
type Stride int

// Step returns the distance from a cell to its neighbour in direction d.
func (s Stride) Step(d Direction) int {
	rows, cols := d.Delta()
	return rows*int(s) + cols
}

// Index returns where c lies in the flat grid.
func (s Stride) Index(c Cell) int { return c.Row*int(s) + c.Col }

// Place returns the place of n cells that starts at an index.
func (s Stride) Place(start int, d Direction, n int) Place {
	return Place{Cell{start / int(s), start % int(s)}, d, n}
}
