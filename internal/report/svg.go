package report

import (
	"math"
	"slices"
	"strings"

	"wordsearch/internal/compass"
)

// Lengths in the picture, in pixels.
const (
	cellSize   = 32
	radius     = 11 // of an outline; under 32/√8, so that neighbouring diagonals do not touch
	border     = 16
	lineHeight = 20
	charWidth  = 9 // a little over that of a 14-pixel monospace font
	swatch     = 22
)

// pens are dark enough to print in black and white.
var pens = [...]string{"#c62828", "#1565c0", "#2e7d32", "#6a1b9a", "#b45309", "#00777f"}

var xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func (p *printer) svg() {
	legend := slices.Clone(p.Words)
	for i, word := range p.Words {
		if word.Count == 0 {
			legend[i].Text += " (not found)"
		}
	}
	gridWidth, gridHeight := p.Grid.Cols*cellSize, p.Grid.Rows*cellSize
	entryWidth := swatch + (widest(legend)+1)*charWidth
	across := max(1, gridWidth/entryWidth)
	down := (len(legend) + across - 1) / across
	width, height := max(gridWidth, entryWidth)+2*border, gridHeight+down*lineHeight+3*border

	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">
<title>Word search answer key</title>
<rect width="%[1]d" height="%[2]d" fill="white"/>
<g transform="translate(%d %[3]d)" font-family="monospace">
<g stroke-width="1.5" fill-opacity="0.1">
`, width, height, border)
	for i, word := range p.Words {
		for _, place := range p.Places(word) {
			p.outline(place, pens[i%len(pens)])
		}
	}
	p.WriteString("</g>\n<g font-size=\"16\" text-anchor=\"middle\">\n")
	for row := range p.Grid.Rows {
		for col := range p.Grid.Cols {
			cell := compass.Cell{Row: row, Col: col}
			x, y := centre(cell)
			p.printf(`<text x="%d" y="%d">%s</text>`, x, y+6, xmlEscapes.Replace(Printable(p.Grid.At(cell))))
		}
		p.WriteByte('\n')
	}
	p.WriteString("</g>\n<g font-size=\"14\">\n")
	for i, word := range legend {
		x, y := i/down*entryWidth+5, gridHeight+border+i%down*lineHeight+14
		if word.Count > 0 {
			p.printf(`<circle cx="%d" cy="%d" r="5" fill="%s"/>`, x+5, y-5, pens[i%len(pens)])
		}
		p.printf("<text x=\"%d\" y=\"%d\">%s</text>\n", x+swatch-5, y, xmlEscapes.Replace(Printable(word.Text)))
	}
	p.WriteString("</g>\n</g>\n</svg>\n")
}

// outline draws a rounded bar going right from the place's start, and turns it to its direction.
func (p *printer) outline(place compass.Place, pen string) {
	x, y := centre(place.Start)
	rows, cols := place.Dir.Delta()
	length := float64((place.Len-1)*cellSize) * math.Hypot(float64(rows), float64(cols))
	angle := math.Atan2(float64(rows), float64(cols)) * 180 / math.Pi
	p.printf(`<rect x="%d" y="%d" width="%.1f" height="%d" rx="%d" transform="rotate(%.0f %d %d)" fill="%s" stroke="%[9]s"/>`+"\n",
		x-radius, y-radius, length+2*radius, 2*radius, radius, angle, x, y, pen)
}

func centre(c compass.Cell) (x, y int) {
	return c.Col*cellSize + cellSize/2, c.Row*cellSize + cellSize/2
}
