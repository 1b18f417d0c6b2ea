package scan

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"wordsearch/internal/letters"
)

// A Block is a run of lines that could be the rows of one grid.
type Block struct {
	First, Last Line // rows, without their numbers
	Below       Line // what follows, which is no such row
	rowStyle
	HasLongCells bool
	IsWhole      bool // it is a grid as it stands or none, so it may not be cut

	Height     int
	Width      int     // without the columns at its sides that are empty throughout
	UnevenLine int     // the first line of source code whose rows differ in width; 0 if none
	RowSpacing int     // the fewest blank lines between two rows
	Splits     []Split // the first few
	margin     int     // the empty columns on the left
	rows       packing
}

// A rowStyle is what the rows of a block may have beside their letters.
type rowStyle struct {
	IsNumbered bool   // every row has its number in front
	isLettered bool   // or its letter
	filler     string // signs that make a row, where they would otherwise rule a line
}

// A Split is a row at which a grid could start, or above which one could end:
// blank lines set it off, or it is a number among letters.
type Split struct {
	Index int
	Row   Line
}

const maxSplits = 4

// Rows returns the block of the lines from l on that are written as l is.
func Rows(l Line) Block { return collect(l, rowStyle{}, math.MaxInt) }

// collect returns the block of up to limit rows that starts with first.
func collect(first Line, style rowStyle, limit int) Block {
	b := Block{First: first, rowStyle: style, rows: packing{source: first.From}}
	b.rows.expected = (len(first.From)/(len(first.Raw())+1) + 1) * (len(first.Cells) + 1)
	first.emptyRows = 0
	for row, ok := first, true; ok && b.Height < limit; row, ok = b.nextRow() {
		b.take(row, limit)
	}
	return b
}

// take appends a row, and as many of a spreadsheet's empty rows above it as a limit on the height allows.
func (b *Block) take(row Line, limit int) {
	for ; row.emptyRows > 0 && b.Height+1 < limit; row.emptyRows-- {
		b.Add("", 0)
		row.Gap = 0
	}
	b.note(row)
	b.HasLongCells = b.HasLongCells || row.HasLongCells
	if b.Height == 0 || row.leadingEmpty < b.margin {
		b.margin = row.leadingEmpty
	}
	if row.rows == nil {
		b.Add(row.filledCells(), row.Filled())
	}
	for _, r := range row.rows {
		b.Add(r.cells, r.width)
		if r.width != b.First.Width {
			b.UnevenLine = cmp.Or(b.UnevenLine, row.Number)
		}
	}
	b.Last = row
	b.Below = row.Next()
}

// nextRow returns the line below b as its next row, if it is one.
func (b *Block) nextRow() (row Line, ok bool) {
	row = b.Below
	if b.isTableRule(row) {
		row = row.Next()
	}
	if b.filler != "" && b.Touches(row) {
		row = row.asFiller(b.filler)
	}
	if b.IsNumbered {
		last, _ := b.Last.RowNumber()
		row, number, ok := row.WithoutRowNumber()
		return row, ok && number == last+1 && row.Fits(b.First)
	}
	if b.isLettered {
		row, ok = row.withoutRowLetter(b.Last.Text[0] + 1)
		return row, ok && row.Fits(b.First)
	}
	row = row.asRow()
	isLong := row.HasLongCells || b.First.HasLongCells
	isFewWords := isLong && (row.delimiter != b.First.delimiter || row.Numerals() != nil || b.First.Numerals() != nil)
	if !row.Fits(b.First) || isFewWords {
		return row, false
	}
	isCount := len(row.Text) <= 2 && row.IsNumber() && !HasDigit(b.Last.Cells)
	return row, !isCount
}

// isTableRule reports whether l rules a table whose cells have bars between them. Markdown always has one below its first row.
func (b *Block) isTableRule(l Line) bool {
	if l.Form != Ruled || b.First.delimiter != '|' {
		return false
	}
	isBelowHeader := b.Height == 1 && StartsWith(l.Raw(), "|")
	return isBelowHeader || !l.asFiller(b.filler).IsRow()
}

// note keeps track of the blank lines and the splits, as a row is about to be added.
func (b *Block) note(row Line) {
	if b.Last.Form == End {
		return
	}
	isSecond := b.Last.Number == b.First.Number
	if isSecond || row.Gap < b.RowSpacing {
		b.RowSpacing = row.Gap
	}
	isSetOff := row.Gap > b.RowSpacing || isSecond && row.Gap > 0
	couldBeCount := row.IsNumber() && b.Last.IsLetters()
	if len(b.Splits) < maxSplits && (isSetOff || couldBeCount) {
		b.Splits = append(b.Splits, Split{b.Height, row})
	}
}

// Add appends a row of packed cells.
func (b *Block) Add(cells string, width int) {
	b.rows.add(cells, width)
	b.Height++
	b.Width = b.rows.widest - b.margin
}

// Head returns the block of the first n rows of b.
func (b *Block) Head(n int) Block { return collect(b.First, b.rowStyle, n) }

// Shorter returns b without its last row, without its last two, and so on, up to n. It reads the rows only once.
func (b *Block) Shorter(n int) (heads []Block) {
	for head := b.Head(max(1, b.Height-n)); head.Last.Number < b.Last.Number; {
		heads = append(heads, head)
		row, _ := head.nextRow()
		head.take(row, math.MaxInt)
	}
	slices.Reverse(heads)
	return heads
}

// From returns the block of the rows of b from one of them on.
func (b *Block) From(row Line) Block { return collect(row, b.rowStyle, math.MaxInt) }

// Paragraphs returns the parts of b between its splits.
func (b *Block) Paragraphs() (parts []Block) {
	if b.Splits == nil {
		return []Block{*b}
	}
	start := Split{0, b.First}
	for _, end := range append(slices.Clip(b.Splits), Split{Index: b.Height}) {
		parts = append(parts, collect(start.Row, b.rowStyle, end.Index-start.Index))
		start = end
	}
	return parts
}

// Cells returns the number of cells.
func (b *Block) Cells() int64 { return int64(b.Height) * int64(b.Width) }

// Spans reports whether b can be n cells wide, with some of its empty columns.
func (b *Block) Spans(n int) bool { return n == b.Width || b.Width < n && n <= b.First.Width }

// Has reports whether b is of a size.
func (b *Block) Has(s Size) bool { return s.Rows == b.Height && b.Spans(s.Cols) }

// Touches reports whether no blank line sets l off from the line above it,
// beyond the blank lines that follow every row.
func (b *Block) Touches(l Line) bool { return l.Form != End && l.Gap <= b.RowSpacing }

// IsSetOff reports whether l is, or comes after, something that ends a paragraph.
func (b *Block) IsSetOff(l Line) bool { return !b.Touches(l) || l.EndsParagraph() }

// BlankInside returns the first row that does not touch the one above, if there is one.
func (b *Block) BlankInside() (Split, bool) {
	for _, s := range b.Splits {
		if !b.Touches(s.Row) {
			return s, true
		}
	}
	return Split{}, false
}

// Grid builds the grid of b, with a given width. Of its empty columns it keeps the left ones first.
func (b *Block) Grid(width int) *letters.Grid {
	text := b.rows.text()
	cut := max(0, b.rows.widest-width)
	if b.rows.ragged || width != b.rows.widest {
		var even strings.Builder
		for text != "" {
			var row string
			row, text, _ = strings.Cut(text, "\n")
			row = row[min(cut, len(row)):]
			even.WriteString(row + strings.Repeat(".", width-letters.Count(row)) + "\n")
		}
		text = even.String()
	}
	return letters.NewGrid(text, b.Height, width)
}
