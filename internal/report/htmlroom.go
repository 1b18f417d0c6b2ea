package report

import (
	"math"

	"wordsearch/internal/letters"
)

// A page has no script to measure itself, so this file estimates the heights that the style sheet in html.go gives.

// Lengths on a page, in points.
const (
	millimetre     = 72 / 25.4
	htmlPageHeight = 248 * millimetre
	sectionGap     = 4 * millimetre
)

// gridHeight returns the millimetres that the grid takes with cells of a size, or less if the page is too narrow for those.
func (g page) gridHeight(cell float64) float64 {
	width, height := g.framedSize()
	return min(cell*height/cellSize, 180*height/width)
}

// paragraphHeight returns the height of a text in a font, and of the gap below it.
func paragraphHeight(text string, points float64) float64 {
	const leading = 1.36
	return math.Ceil(ems(text)*points/listWidth)*leading*points + sectionGap
}

// roomBelowTitle returns the height of the page, less the header and the title.
func (g page) roomBelowTitle() float64 {
	titlePoints := 24.0
	if letters.Columns(g.title()) > longTitle {
		titlePoints = 15
	}
	return htmlPageHeight - paragraphHeight(g.language().name, 12) - paragraphHeight(g.title(), titlePoints)
}

// roomBeside returns the height that is left for a list, if the cells of the grid are of a size.
func (g page) roomBeside(cell float64) float64 {
	const arrows = 6*millimetre + sectionGap
	room := g.roomBelowTitle() - g.gridHeight(cell)*millimetre - sectionGap - g.messageHeight()
	if g.isKey {
		return room
	}
	if g.style.Note != "" {
		room -= paragraphHeight(g.style.Note, 12)
	}
	return room - arrows
}

func (g page) messageHeight() float64 {
	const blankWidth, wordGap, rowHeight = 7.5 * millimetre, 4.5 * millimetre, 9 * millimetre
	m := g.style.Message
	switch {
	case m.Text == "":
		return 0
	case g.isKey:
		return paragraphHeight(g.language().message+m.Text, 12)
	}
	rows := 1.0
	width := 0.0
	for _, n := range m.Blanks {
		word := float64(n)*blankWidth + wordGap
		if width+word > listWidth {
			rows++
			width = 0
		}
		width += word
	}
	return paragraphHeight(g.askForMessage(), 12) + rows*rowHeight + sectionGap
}
