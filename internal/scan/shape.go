package scan

import (
	"math"
	"strings"

	"wordsearch/internal/letters"
)

// isSpaced reports whether l could be a row of a shape: one letter, or cells with only spaces between them.
func (l Line) isSpaced() bool {
	isCells := l.Form == Separated || l.Width == 1 && l.IsLetters()
	return isCells && !strings.ContainsAny(l.Raw(), "\t\",;|")
}

func (l Line) continuesSpaced(above Line) bool { return l.Gap == 0 && l.isSpaced() && above.isSpaced() }

// eachSpaced visits the spaced lines that follow one another from l, and returns the line below them.
func (l Line) eachSpaced(visit func(Line)) Line {
	for more := true; more; {
		visit(l)
		next := l.Next()
		more = next.continuesSpaced(l)
		l = next
	}
	return l
}

// eachCell visits the cells of a spaced line, with how far from the left each stands.
func (l Line) eachCell(visit func(cell string, column int)) {
	column := 0
	for rest, more := l.Raw(), true; more; {
		var cell string
		cell, rest, more = strings.Cut(rest, " ")
		if cell != "" {
			visit(cell, column)
		}
		column += letters.Columns(cell) + 1
	}
}

// shaped returns the grid that starts at first, if it is a shape such as a heart:
// spaced cells that keep their columns, with holes where there are only spaces.
func shaped(first Line) (Block, bool) {
	o := outlineFrom(first)
	if o.step < 2 || !o.isIrregular() {
		return Block{Below: o.below}, false
	}
	b := Block{First: first, IsWhole: true}
	first.eachSpaced(func(l Line) {
		var cells strings.Builder
		width := 0
		l.eachCell(func(text string, column int) {
			cell, _, _ := letters.Bind(text)
			holes := (column-o.left)/o.step - width
			cells.WriteString(strings.Repeat(".", holes) + cell)
			width += holes + 1
		})
		b.Add(cells.String(), width)
		b.Last = l
	})
	b.First.Form = Separated
	b.Last.Form = Separated
	b.Below = o.below
	return b, true
}

// An outline sums up where the cells of some spaced lines stand.
type outline struct {
	left, step  int         // every cell is a whole number of steps from the left
	rows, cells int         // in all
	reach       int         // the columns of the rows' last cells, added up
	rowsOf      map[int]int // how many rows have each number of cells
	usual, last int         // the commonest number of cells in a row, and the number in the last row
	below       Line
}

// outlineFrom measures the spaced lines from first on. The distance from one column of cells to the next is
// not known, and holes may hide it. So the step is the largest that divides every cell's distance from the others.
func outlineFrom(first Line) outline {
	o := outline{left: math.MaxInt, rowsOf: map[int]int{}}
	o.below = first.eachSpaced(func(l Line) {
		rightmost := 0
		l.eachCell(func(_ string, column int) {
			if o.left != math.MaxInt {
				o.step = gcd(o.step, max(column-o.left, o.left-column))
			}
			o.left = min(o.left, column)
			rightmost = column
		})
		o.rows++
		o.cells += l.Width
		o.reach += rightmost
		o.last = l.Width
		o.rowsOf[l.Width]++
		if o.rowsOf[l.Width] > o.rowsOf[o.usual] {
			o.usual = l.Width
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
