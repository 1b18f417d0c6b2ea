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

// letters draws every cell, in a font that the caller has set to fontSize.
func (c canvas) letters() {
	for row := range c.Grid.Rows {
		for col := range c.Grid.Cols {
			cell := compass.Cell{Row: row, Col: col}
			text, smaller := c.Grid.At(cell), ""
			if _, isCluster, _ := letters.Bind(text); !isCluster && letters.Columns(text) > 2 {
				smaller = fmt.Sprintf(` font-size="%d"`, max(7, 1+2*fontSize/letters.Columns(text)))
			}
			x, y := c.centre(cell)
			c.printf(`<text x="%d" y="%d"%s>%s</text>`, x, y+6, smaller, xmlText(text))
		}
		c.WriteByte('\n')
	}
}

// outline draws a rounded bar going right from the place's start, and turns it to its direction.
func (c canvas) outline(place compass.Place, pen string) {
	x, y := c.centre(place.Start)
	rows, cols := place.Dir.Delta()
	if c.mirrored {
		cols = -cols
	}
	length := float64((place.Len-1)*cellSize) * math.Hypot(float64(rows), float64(cols))
	angle := math.Atan2(float64(rows), float64(cols)) * 180 / math.Pi
	c.printf(`<rect x="%d" y="%d" width="%.1f" height="%d" rx="%d" transform="rotate(%.0f %d %d)" fill="%s" stroke="%[9]s"/>`+"\n",
		x-radius, y-radius, length+2*radius, 2*radius, radius, angle, x, y, pen)
}

var xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func xmlText(s string) string { return xmlEscapes.Replace(Printable(s)) }
