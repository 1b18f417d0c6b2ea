package puzzle

import (
	"math"
	"strings"

	"wordsearch/internal/letters"
)

// isSpaced reports whether l could be a row of a shape: one letter, or cells with only spaces between them.
func (l line) isSpaced() bool {
	isCells := l.form == separated || l.width == 1 && l.isLetters()
	return isCells && !strings.ContainsAny(l.raw(), "\t\",;|")
}

func (l line) continuesSpaced(above line) bool { return l.gap == 0 && l.isSpaced() && above.isSpaced() }

// eachSpaced visits the spaced lines that follow one another from l.
func (l line) eachSpaced(visit func(line)) {
	for more := true; more; {
		visit(l)
		next := l.next()
		l, more = next, next.continuesSpaced(l)
	}
}

// eachCell visits the cells of a spaced line, with how far from the left each stands.
func (l line) eachCell(visit func(cell string, column int)) {
	column := 0
	for rest, more := l.raw(), true; more; {
		var cell string
		if cell, rest, more = strings.Cut(rest, " "); cell != "" {
			visit(cell, column)
		}
		column += letters.Columns(cell) + 1
	}
}

// shaped returns the grid that starts at first, if it is a shape such as a heart:
// spaced cells that keep their columns, with holes where there are only spaces.
func shaped(first line) (block, bool) {
	o := outlineFrom(first)
	if o.step < 2 || !o.isIrregular() {
		return block{}, false
	}
	b := block{first: first, fixed: true}
	first.eachSpaced(func(l line) {
		var cells strings.Builder
		width := 0
		l.eachCell(func(text string, column int) {
			cell, _, _ := letters.Bind(text)
			holes := (column-o.left)/o.step - width
			cells.WriteString(strings.Repeat(".", holes) + cell)
			width += holes + 1
		})
		b.add(cells.String(), width)
		b.last = l
	})
	b.first.form, b.last.form, b.below = separated, separated, b.last.next()
	return b, true
}

// An outline sums up where the cells of some spaced lines stand.
type outline struct {
	left, step  int         // every cell is a whole number of steps from the left
	rows, cells int         // in all
	reach       int         // the columns of the rows' last cells, added up
	rowsOf      map[int]int // how many rows have each number of cells
	usual, last int         // the commonest of those numbers, and that of the last row
}

func outlineFrom(first line) outline {
	o := outline{left: math.MaxInt, rowsOf: map[int]int{}}
	first.eachSpaced(func(l line) {
		rightmost := 0
		l.eachCell(func(_ string, column int) {
			if o.left != math.MaxInt {
				o.step = gcd(o.step, max(column-o.left, o.left-column))
			}
			o.left, rightmost = min(o.left, column), column
		})
		o.rows, o.cells, o.reach, o.last = o.rows+1, o.cells+l.width, o.reach+rightmost, l.width
		if o.rowsOf[l.width]++; o.rowsOf[l.width] > o.rowsOf[o.usual] {
			o.usual = l.width
		}
	})
	return o
}

// isIrregular reports whether more rows are long or short than a slip would
// explain. One that is wrapped makes two short ones.
func (o outline) isIrregular() bool {
	unusual := o.rows - o.rowsOf[o.usual]
	if isFlushLeft := o.reach == o.rows*o.left+(o.cells-o.rows)*o.step; isFlushLeft {
		endsInLetterWords := len(o.rowsOf) == 2 && o.last == 1
		return unusual >= 3 && !endsInLetterWords
	}
	isWrapped := unusual == 2 && o.cells == (o.rows-1)*o.usual
	return unusual >= 2 && !isWrapped
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
