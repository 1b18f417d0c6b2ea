package report

import "slices"

// Lengths in the picture, in pixels.
const (
	border     = 16
	lineHeight = 20
	charWidth  = 9 // a little over the width of a character in a 14-pixel monospace font
	swatch     = 22
)

// pens are dark enough to print in black and white.
var pens = [...]string{"#c62828", "#1565c0", "#2e7d32", "#6a1b9a", "#b45309", "#00777f"}

func (p *printer) svg() {
	c := p.canvas()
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
	width := max(gridWidth, entryWidth) + 2*border
	height := gridHeight + down*lineHeight + 3*border

	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">
<title>Word search answer key</title>
<rect width="%[1]d" height="%[2]d" fill="white"/>
<g transform="translate(%d %[3]d)" font-family="monospace">
<g stroke-width="1.5" fill-opacity="0.1">
`, width, height, border)
	c.outlines(pens[:]...)
	p.out.WriteString("</g>\n<g font-size=\"16\" text-anchor=\"middle\">\n")
	c.letters(fitLongCell)
	p.out.WriteString("</g>\n<g font-size=\"14\">\n")
	for i, word := range legend {
		x, y := i/down*entryWidth+5, gridHeight+border+i%down*lineHeight+14
		if word.Count > 0 {
			p.printf(`<circle cx="%d" cy="%d" r="5" fill="%s"/>`, x+5, y-5, pens[i%len(pens)])
		}
		p.printf("<text x=\"%d\" y=\"%d\">%s</text>\n", x+swatch-5, y, xmlText(word.Text))
	}
	p.out.WriteString("</g>\n</g>\n</svg>\n")
}
