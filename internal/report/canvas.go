package report

import (
	"fmt"
	"math"
	"strings"

	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
)

// Lengths in a picture of the grid, in pixels.
const (
	cellSize = 32
	radius   = 11 // of an outline; under 32/√8, so that neighbouring diagonals do not touch
	fontSize = 16 // at which an outline has room for two columns of text
)

// A canvas draws on the grid in SVG.
type canvas struct {
	*printer
	mirrored bool // the first column is on the right, as in Hebrew and Arabic
}

func (p *printer) canvas() canvas { return canvas{p, p.Grid.IsRightToLeft()} }

func (c canvas) centre(cell compass.Cell) (x, y int) {
	if c.mirrored {
		cell.Col = c.Grid.Cols - 1 - cell.Col
	}
	return cell.Col*cellSize + cellSize/2, cell.Row*cellSize + cellSize/2
}

// framedSize returns the size of the grid with its frame.
func (c canvas) framedSize() (width, height float64) {
	return float64(c.Grid.Cols*cellSize + border), float64(c.Grid.Rows*cellSize + border)
}

// frame draws a frame, and opens a group inside it that the caller must close.
func (c canvas) frame(fontSize int) {
	width, height := c.framedSize()
	c.printf(`<rect width="%.0f" height="%.0f" rx="8" fill="none" stroke="black"/>`+"\n", width, height)
	c.printf(`<g transform="translate(%d %[1]d)" font-size="%d">`+"\n", border/2, fontSize)
}

// angle returns the degrees by which a direction is turned clockwise from the right of the page.
func (c canvas) angle(dir compass.Direction) float64 {
	rows, cols := dir.Delta()
	if c.mirrored {
		cols = -cols
	}
	return math.Atan2(float64(rows), float64(cols)) * 180 / math.Pi
}

// outlines draws an outline round every place of every word. The words take turns with the pens.
func (c canvas) outlines(pens ...string) {
	for i, word := range c.Words {
		for _, place := range c.Places(word) {
			c.outline(place, pens[i%len(pens)])
		}
	}
}

// letters draws every cell. Each gets the attributes that fit returns for its text.
func (c canvas) letters(fit func(text string) string) {
	for row := range c.Grid.Rows {
		for col := range c.Grid.Cols {
			cell := compass.Cell{Row: row, Col: col}
			text := c.Grid.At(cell)
			x, y := c.centre(cell)
			c.printf(`<text x="%d" y="%d"%s>%s</text>`, x, y+6, fit(text), xmlText(text))
		}
		c.out.WriteByte('\n')
	}
}

// fitLongCell returns the smaller font for a cell of several letters, in a picture whose font is about fontSize.
func fitLongCell(text string) string {
	if _, isCluster, _ := letters.Bind(text); isCluster || letters.Columns(text) <= 2 {
		return ""
	}
	return fmt.Sprintf(` font-size="%d"`, max(7, 1+2*fontSize/letters.Columns(text)))
}

// outline draws a rounded bar going right from the place's start, and turns it to its direction.
func (c canvas) outline(place compass.Place, pen string) {
	x, y := c.centre(place.Start)
	rows, cols := place.Dir.Delta()
	length := float64((place.Len-1)*cellSize) * math.Hypot(float64(rows), float64(cols))
	c.printf(`<rect x="%d" y="%d" width="%.1f" height="%d" rx="%d" transform="rotate(%.0f %d %d)" fill="%s" stroke="%[9]s"/>`+"\n",
		x-radius, y-radius, length+2*radius, 2*radius, radius, c.angle(place.Dir), x, y, pen)
}

var xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func xmlText(s string) string { return xmlEscapes.Replace(Printable(s)) }
