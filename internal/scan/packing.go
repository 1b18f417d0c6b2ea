package scan

import (
	"strings"

	"wordsearch/internal/buffer"
)

// A packing holds packed rows, each with a '\n' after it. As long as they stand
// in the input just so, it only counts their bytes.
type packing struct {
	source   string // the input from the first row on
	length   int
	expected int    // the length if all the source were rows like the first
	copied   []byte // the rows, once they differ from the input
	widest   int    // in cells
	ragged   bool   // some are shorter than others
}

func (p *packing) add(cells string, width int) {
	isFirst := p.length == 0 && p.copied == nil
	p.ragged = p.ragged || !isFirst && width != p.widest
	p.widest = max(p.widest, width)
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
