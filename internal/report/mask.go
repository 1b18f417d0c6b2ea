package report

import (
	"io"
	"strings"

	"wordsearch/internal/answer"
	"wordsearch/internal/letters"
)

func (p *printer) mask() { p.writeMask(p.out) }

func (p *printer) writeMask(w io.StringWriter) {
	at := 0
	for _, piece := range p.Mask {
		p.Grid.WriteCells(w, at, piece)
		at += len(piece)
	}
}

func (p *printer) leftover() { p.printf("%s%s\n", p.prefix(), unused(p.maskText())) }

// unused returns the letters of a mask that no word uses, in reading order.
func unused(mask string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || strings.ContainsRune(letters.Holes, r) {
			return -1
		}
		return r
	}, mask)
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
			p.out.WriteByte('\n')
		}
		p.sentences("", word)
		p.paintCells(mask, word, '#')
		for at := 0; at < len(mask); at += p.out.Size() {
			p.Grid.WriteCells(p.out, at, string(mask[at:min(at+p.out.Size(), len(mask))]))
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
