package puzzle

import (
	"math"
	"strings"

	"wordsearch/internal/letters"
)

// blockAt returns the block that starts at l, if one does. It is given the line
// before and the numbers just above.
func blockAt(l, before line, stated []number) (block, bool) {
	if l.startsNumberedRows() {
		row, _, _ := l.unlabelled()
		return collect(row, true, math.MaxInt), true
	}
	if l.isColumnLabels() || len(stated) < 2 && l.isSizeLikeRow() {
		return block{}, false
	}
	var plain block
	if l.isRow() {
		plain = collect(l, false, math.MaxInt)
	} else if row, next := l.asRow(), l.next().asRow(); next.fits(row) && (row.hasSingleLetter() || next.hasSingleLetter()) {
		plain = collect(row, false, math.MaxInt)
	}
	for _, s := range sizes(stated) {
		if plain.height < s.rows {
			if b, ok := folded(l, s); ok {
				return b, true
			}
		}
	}
	if startsShape := l.numbers() == nil && (stated != nil || !l.continuesSpaced(before)); startsShape && plain.below.continuesSpaced(plain.last) {
		if b, ok := shaped(l); ok {
			return b, true
		}
	}
	return plain, plain.height > 0
}

// isSizeLikeRow reports whether l is numbers that would pass for a row of the
// grid below it, as "2 2" would above "A B", and "3x3" above "123".
func (l line) isSizeLikeRow() bool {
	return l.numbers() != nil && (hasLetter(l.text) || l.next().fits(l) && !hasDigit(l.next().cells))
}

// folded returns the grid of a given size that starts at l, if it stands on
// one line, or has some of its rows side by side.
func folded(l line, s size) (block, bool) {
	b := block{first: l, fixed: true}
	b.first.width = s.cols
	for lines := 1; ; lines, l = lines+1, l.next() {
		pieces := strings.Fields(l.text)
		if l.isRow() {
			pieces = []string{l.filledCells()}
		}
		isWholeGrid := s.order != colsFirst && s.cols > 0 && l.filled()/s.cols == s.rows
		if isWholeGrid && l.isRow() {
			pieces = cutEvery(pieces[0], s.cols)
		}
		for _, piece := range pieces {
			if _, ok := packedWidth(piece); !ok && !l.isRow() || letters.Count(piece) != s.cols {
				return b, false
			}
			b.add(piece, s.cols)
		}
		if b.height >= s.rows || l.form == end {
			b.last, b.below = l, l.next()
			return b, b.height == s.rows && lines < s.rows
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
