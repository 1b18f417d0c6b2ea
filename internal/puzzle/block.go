package puzzle

import (
	"math"
	"strings"

	"wordsearch/internal/buffer"
	"wordsearch/internal/letters"
)

// A block is a run of lines that could be the rows of one grid.
type block struct {
	first, last  line // rows, without their numbers
	below        line // what follows, which is no such row
	numbered     bool // every row has its number in front
	hasLongCells bool
	fixed        bool // it is a whole grid or none, so no reading may cut it

	height int
	width  int    // up to the last column that is not empty throughout
	pitch  int    // the fewest blank lines between two rows
	seams  []seam // the first few places inside it where a grid could start or end
	rows   packing
}

// A seam is a row that is set off from the one above, or is a number among letters.
type seam struct {
	index int
	row   line
}

const maxSeams = 4

// collect returns the block of up to limit rows that starts with first.
func collect(first line, numbered bool, limit int) block {
	b := block{first: first, numbered: numbered, rows: packing{source: first.from}}
	b.rows.expected = (len(first.from)/(len(first.raw())+1) + 1) * (len(first.cells) + 1)
	first.voids = 0
	for row, ok := first, true; ok; row, ok = b.nextRow() {
		for ; row.voids > 0 && b.height+1 < limit; row.voids, row.gap = row.voids-1, 0 {
			b.add("", 0) // a spreadsheet's row of empty cells
		}
		b.note(row)
		b.hasLongCells = b.hasLongCells || row.hasLongCells
		b.add(row.filledCells(), row.filled())
		if b.last, b.below = row, row.next(); b.height == limit {
			break
		}
	}
	return b
}

// nextRow returns the line below b as its next row, if it is one.
func (b *block) nextRow() (row line, ok bool) {
	row = b.below
	if row.form == ruled && b.first.delimiter == '|' {
		row = row.next() // a line of a table
	}
	if b.numbered {
		last, _ := b.last.label()
		row, label, ok := row.unlabelled()
		return row, ok && label == last+1 && row.fits(b.first)
	}
	row = row.asRow()
	isLong := row.hasLongCells || b.first.hasLongCells
	isFewWords := isLong && (row.delimiter != b.first.delimiter || row.numbers() != nil || b.first.numbers() != nil)
	if !row.fits(b.first) || isFewWords {
		return row, false
	}
	isCount := len(row.text) <= 2 && row.isNumber() && !hasDigit(b.last.cells)
	return row, !isCount
}

// note keeps track of the blank lines and the seams, as a row is about to be added.
func (b *block) note(row line) {
	if b.last.form == end {
		return
	}
	isSecond := b.last.number == b.first.number
	if isSecond || row.gap < b.pitch {
		b.pitch = row.gap
	}
	isSetOff := row.gap > b.pitch || isSecond && row.gap > 0
	if len(b.seams) < maxSeams && (isSetOff || row.isNumber() && b.last.isLetters()) {
		b.seams = append(b.seams, seam{b.height, row})
	}
}

func (b *block) add(cells string, width int) {
	b.rows.ragged = b.rows.ragged || b.height > 0 && width != b.width
	b.height, b.width = b.height+1, max(b.width, width)
	b.rows.add(cells)
}

// head returns the block of the first n rows of b.
func (b *block) head(n int) block { return collect(b.first, b.numbered, n) }

// tail returns the block of the rows from a seam on.
func (b *block) tail(from seam) block { return collect(from.row, b.numbered, math.MaxInt) }

func (b *block) cells() int64 { return int64(b.height) * int64(b.width) }

// spans reports whether b can be n cells wide, with some of its empty columns.
func (b *block) spans(n int) bool { return n == b.width || b.width < n && n <= b.first.width }

// blank returns the first row that more blank lines set off than follow every row.
func (b *block) blank() (seam, bool) {
	for _, s := range b.seams {
		if s.row.gap > b.pitch {
			return s, true
		}
	}
	return seam{}, false
}

// grid builds the grid of b, with empty cells to make every row so wide.
func (b *block) grid(width int) *letters.Grid {
	text := b.rows.text()
	if b.rows.ragged || width != b.width {
		var padded strings.Builder
		for text != "" {
			row, rest, _ := strings.Cut(text, "\n")
			padded.WriteString(row + strings.Repeat(".", width-letters.Count(row)) + "\n")
			text = rest
		}
		text = padded.String()
	}
	return letters.NewGrid(text, b.height, width)
}

// A packing holds packed rows, each with a '\n' after it. As long as they stand
// in the input just so, it only counts their bytes.
type packing struct {
	source   string // the input from the first row on
	length   int
	expected int    // the length if all the source were rows like the first
	copied   []byte // the rows, once they differ from the input
	ragged   bool   // some are shorter than others
}

func (p *packing) add(cells string) {
	if p.copied == nil {
		if rest, ok := strings.CutPrefix(p.source[p.length:], cells); ok && strings.HasPrefix(rest, "\n") {
			p.length += len(cells) + 1
			return
		}
		p.copied = []byte(p.source[:p.length])
	}
	if need := len(p.copied) + len(cells) + 1; need > cap(p.copied) {
		p.copied = append(buffer.New(max(need+need/4, min(32*need, p.expected))), p.copied...)
	}
	p.copied = append(append(p.copied, cells...), '\n')
}

func (p *packing) text() string {
	if p.copied == nil {
		return p.source[:p.length]
	}
	return buffer.Freeze(p.copied)
}
