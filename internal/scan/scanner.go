package scan

import (
	"math"
	"strings"

	"wordsearch/internal/letters"
)

// BlockAt returns the block that starts at l, if one does. It is given the line
// before and the numbers just above.
func BlockAt(l, before Line, stated []Numeral) (Block, bool) {
	if l.startsNumberedRows() {
		row, _, _ := l.WithoutRowNumber()
		return collect(row, true, math.MaxInt), true
	}
	if l.IsColumnLabels() || len(stated) < 2 && l.isSizeLikeRow() {
		return Block{}, false
	}
	var plain Block
	if l.IsRow() {
		plain = Rows(l)
	} else if row, next := l.asRow(), l.Next().asRow(); next.Fits(row) && (row.hasSingleLetter() || next.hasSingleLetter()) {
		plain = Rows(row)
	}
	for _, s := range Sizes(stated) {
		if plain.Height < s.Rows {
			if b, ok := folded(l, s); ok {
				return b, true
			}
		}
	}
	if startsShape := l.Numerals() == nil && (stated != nil || !l.continuesSpaced(before)); startsShape && plain.Below.continuesSpaced(plain.Last) {
		if b, ok := shaped(l); ok {
			return b, true
		}
	}
	return plain, plain.Height > 0
}

// isSizeLikeRow reports whether l is numbers that would pass for a row of the
// grid below it, as "2 2" would above "A B", and "3x3" above "123".
func (l Line) isSizeLikeRow() bool {
	return l.Numerals() != nil && (HasLetter(l.Text) || l.Next().Fits(l) && !HasDigit(l.Next().Cells))
}

// folded returns the grid of a given size that starts at l, if it stands on
// one line, or has some of its rows side by side.
func folded(l Line, s Size) (Block, bool) {
	b := Block{First: l, IsWhole: true}
	b.First.Width = s.Cols
	for lines := 1; ; lines, l = lines+1, l.Next() {
		pieces := strings.Fields(l.Text)
		if l.IsRow() {
			pieces = []string{l.filledCells()}
		}
		isWholeGrid := s.Order != ColsFirst && s.Cols > 0 && l.Filled()/s.Cols == s.Rows
		if isWholeGrid && l.IsRow() {
			pieces = cutEvery(pieces[0], s.Cols)
		}
		for _, piece := range pieces {
			if _, ok := packedWidth(piece); !ok && !l.IsRow() || letters.Count(piece) != s.Cols {
				return b, false
			}
			b.Add(piece, s.Cols)
		}
		if b.Height >= s.Rows || l.Form == End {
			b.Last, b.Below = l, l.Next()
			return b, b.Height == s.Rows && lines < s.Rows
		}
	}
}

// cutEvery cuts packed cells into rows of a given width.
func cutEvery(cells string, width int) (rows []string) {
	for cells != "" {
		rest := cells
		for range width {
			_, rest = letters.Cut(rest)
		}
		rows, cells = append(rows, cells[:len(cells)-len(rest)]), rest
	}
	return rows
}

// A Fit is how well the lines below a size agree with it.
type Fit uint8

const (
	NoFit       Fit = iota
	StartsRight     // the first is a row; reading the case will name the one that is not
	RunsOn          // all are rows, and so may the next line be
	Exact
)

// SizedAt returns the lines from l that a size takes for its grid.
func SizedAt(l Line, s Size) (Block, Fit) {
	if isCountOfOne := s.Rows == 1 && l.IsNumber() && l.Width == 1; s.Rows == 0 || isCountOfOne {
		return Block{}, NoFit
	}
	if b, ok := folded(l, s); ok {
		return b, Exact
	}
	if l = l.asRow(); !l.IsRow() || !l.Spans(s.Cols) {
		return Block{}, NoFit
	}
	b := collect(l, false, s.Rows)
	if _, hasMore := b.nextRow(); b.Height == s.Rows && hasMore {
		return b, RunsOn
	} else if b.Height == s.Rows {
		return b, Exact
	}
	for ; b.Height < s.Rows; b.Height++ {
		if b.Below.Form == End || b.Below.Numerals() != nil {
			return b, NoFit
		}
		b.Last, b.Below = b.Below, b.Below.Next()
	}
	return b, StartsRight
}
