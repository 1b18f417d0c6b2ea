package report

import (
	"strconv"
	"strings"

	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
)

// An ink is an index in inks.
type ink = byte

// inks are parameters of a terminal's "select graphic rendition" sequence: dim,
// then bold red, green, yellow, blue, magenta and cyan.
var inks = [...]string{"2", "1;31", "1;32", "1;33", "1;34", "1;35", "1;36"}

const dim ink = 0

func inkOf(word int) ink { return ink(1 + word%(len(inks)-1)) }

func (p *printer) inked(s string, i ink) string {
	if !p.style.Color {
		return s
	}
	return "\x1b[" + inks[i] + "m" + s + "\x1b[0m"
}

func (p *printer) key() {
	p.keyGrid()
	p.out.WriteString("\n\n")
	width := min(widest(p.Words), 30)
	for i, word := range p.Words {
		text := Printable(word.Text)
		pad := strings.Repeat(" ", 2+max(0, width-letters.Columns(text)))
		if word.Count == 0 {
			p.printf("%s%snot found\n", p.inked(text, dim), pad)
		}
		for _, place := range p.Places(word) {
			p.printf("%s%s%s to %s, %s\n", p.inked(text, inkOf(i)), pad, p.style.At(place.Start), p.style.At(place.End()), place.Dir)
		}
	}
}

// keyGrid prints the grid with its rows and columns numbered, and the unused letters dim or left out.
func (p *printer) keyGrid() {
	g := p.Grid
	cellInks := make([]ink, g.Typed.Len())
	for i, word := range p.Words {
		p.paintCells(cellInks, word, inkOf(i))
	}
	margin := len(strconv.Itoa(g.Rows - 1 + p.style.Origin))
	width := len(strconv.Itoa(g.Cols - 1 + p.style.Origin))
	for _, text := range g.Texts() {
		width = max(width, letters.Columns(text))
	}

	p.out.WriteString(strings.Repeat(" ", margin))
	for col := range g.Cols {
		p.printf(" %*d", width, col+p.style.Origin)
	}
	spaces := strings.Repeat(" ", 1+width)
	for row := range g.Rows {
		p.printf("\n%*d", margin, row+p.style.Origin)
		for col := range g.Cols {
			cell := compass.Cell{Row: row, Col: col}
			text := g.At(cell)
			i := cellInks[g.Stride().Index(cell)]
			if i == dim && !p.style.Color {
				text = "."
			}
			p.out.WriteString(spaces[letters.Columns(text):])
			p.out.WriteString(p.inked(text, i))
		}
	}
}
