package puzzle

import (
	"math"
	"slices"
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
	} else if row, next := l.asRow(), l.next().asRow(); row.isRow() && next.fits(row) && (row.hasSingleLetter() || next.hasSingleLetter()) {
		plain = collect(row, false, math.MaxInt)
	}
	for _, s := range sizes(stated) {
		if plain.height < s.rows {
			if b, ok := folded(l, s); ok {
				return b, true
			}
		}
	}
	if startsShape := l.isSpaced() && l.numbers() == nil && (stated != nil || !l.continuesSpaced(before)); startsShape && plain.below.continuesSpaced(plain.last) {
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
			pieces = []string{l.cells[:len(l.cells)-l.spare]}
		}
		isWholeGrid := lines == 1 && l.isRow() && s.order != colsFirst && s.cols > 0 && l.filled()%s.cols == 0 && l.filled()/s.cols == s.rows
		if isWholeGrid {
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

// isSpaced reports whether l could be a row of a shape: one letter, or cells between spaces.
func (l line) isSpaced() bool {
	if l.form == separated {
		return l.delimiter == 0 && !strings.ContainsAny(l.raw(), "\t\",;|")
	}
	return l.width == 1 && l.isLetters() && strings.Trim(l.raw(), " ") == l.cells
}

func (l line) continuesSpaced(above line) bool { return l.gap == 0 && l.isSpaced() && above.isSpaced() }

// shaped returns the grid that starts at l, if it is a shape such as a heart:
// spaced cells that keep their columns, with holes where there are only spaces.
func shaped(l line) (block, bool) {
	b := block{first: l, fixed: true}
	var rows []line
	var outline [][]int
	for ; len(rows) == 0 || l.continuesSpaced(b.last); b.last, l = l, l.next() {
		rows, outline = append(rows, l), append(outline, cellColumns(l.raw()))
	}
	left, step := math.MaxInt, 0
	for _, columns := range outline {
		left = min(left, columns[0])
		for _, column := range columns {
			step = gcd(step, max(column-outline[0][0], outline[0][0]-column))
		}
	}
	if step < 2 || !isIrregular(outline, left, step) {
		return b, false
	}
	for i, row := range rows {
		var cells strings.Builder
		width, rest := 0, row.cells
		for _, column := range outline[i] {
			var cell string
			cell, rest = letters.Cut(rest)
			cells.WriteString(strings.Repeat(".", (column-left)/step-width) + cell)
			width = (column-left)/step + 1
		}
		b.add(cells.String(), width)
	}
	b.below = l
	b.first.form, b.last.form = separated, separated
	return b, true
}

// cellColumns returns how far from the left each cell of a spaced line stands.
func cellColumns(s string) (columns []int) {
	column := 0
	for _, cell := range strings.Split(s, " ") {
		if cell != "" {
			columns = append(columns, column)
		}
		column += letters.Columns(cell) + 1
	}
	return columns
}

// isIrregular reports whether more rows of an outline are long or short than a
// slip would explain. One that is wrapped makes two short ones.
func isIrregular(outline [][]int, left, step int) bool {
	rowsOf, usual, cells := map[int]int{}, 0, 0
	for _, columns := range outline {
		cells += len(columns)
		if rowsOf[len(columns)]++; rowsOf[len(columns)] > rowsOf[usual] {
			usual = len(columns)
		}
	}
	unusual := len(outline) - rowsOf[usual]
	isIndented := slices.ContainsFunc(outline, func(columns []int) bool {
		return columns[len(columns)-1]-left != (len(columns)-1)*step
	})
	if isIndented {
		isWrapped := unusual == 2 && cells == (len(outline)-1)*usual
		return unusual >= 2 && !isWrapped
	}
	endsInLetterWords := len(rowsOf) == 2 && len(outline[len(outline)-1]) == 1
	return unusual >= 3 && !endsInLetterWords
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
