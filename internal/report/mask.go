package report

import (
	"io"
	"strings"

	"wordsearch/internal/answer"
	"wordsearch/internal/buffer"
	"wordsearch/internal/letters"
)

func (p *printer) mask() { p.writeMask(p.Writer) }

func (p *printer) writeMask(w io.StringWriter) {
	at := 0
	for _, piece := range p.Mask {
		p.Grid.WriteCells(w, at, piece)
		at += len(piece)
	}
}

func (p *printer) leftover() {
	p.WriteString(p.prefix())
	p.WriteString(p.unused())
	p.WriteByte('\n')
}

// unused returns the letters that no word uses, in reading order.
func (p *printer) unused() string {
	var omit [256]bool
	for _, c := range []byte(letters.Holes + "\n") {
		omit[c] = true
	}
	left := make([]byte, 0, p.Grid.Typed.Len())
	for _, c := range []byte(p.maskText()) {
		if !omit[c] {
			left = append(left, c)
		}
	}
	return buffer.Freeze(left)
}

func (p *printer) maskText() string {
	var b strings.Builder
	b.Grow(p.Grid.Typed.Len())
	p.writeMask(&b)
	return b.String()
}

func (p *printer) steps() {
	mask := []byte(p.Grid.Typed.Bytes)
	for i, word := range p.Words {
		if i > 0 {
			p.WriteByte('\n')
		}
		p.sentences("", word)
		p.paintCells(mask, word, '#')
		for at := 0; at < len(mask); at += p.Size() {
			p.Grid.WriteCells(p, at, string(mask[at:min(at+p.Size(), len(mask))]))
		}
	}
}

// paintCells sets the cells of a word in a flat copy of the grid.
func (p *printer) paintCells(cells []byte, word answer.Word, paint byte) {
	for _, place := range p.Places(word) {
		for i := range place.Len {
			cells[p.Grid.Stride().Index(place.Cell(i))] = paint
		}
	}
}
