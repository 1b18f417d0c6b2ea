package report

import (
	"cmp"

	"wordsearch/internal/letters"
)

// Lengths on the sheet, in quarters of a millimetre. The page is what both A4
// and Letter have room for, inside the margins that a browser prints with.
const (
	pageWidth  = 720
	pageHeight = 960
	titleSpace = 64
	gap        = 28
	largest    = 56 // cell
)

// glyphWidth is a little over the width of a monospace character, for a font of size 1.
const glyphWidth = 0.62

func (p *printer) title() string { return cmp.Or(p.style.Title, p.language().title) }

// sheet draws the page for the pupil: the title, the bare grid and the words.
func (p *printer) sheet() {
	title := p.title()
	direction := ""
	if letters.StartsRightToLeft(title) {
		direction = ` direction="rtl"`
	}
	titleSize := min(30, pageWidth/glyphWidth/float64(letters.Columns(Printable(title))))
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%dmm" height="%dmm" viewBox="0 0 %d %d" font-family="monospace" text-anchor="middle">
<title>%s</title>
<rect width="%[3]d" height="%[4]d" fill="white"/>
<text x="%[6]d" y="36" font-size="%.1f" font-weight="bold"%s>%[5]s</text>
`, pageWidth/4, pageHeight/4, pageWidth, pageHeight, xmlText(title), pageWidth/2, titleSize, direction)

	list := p.fitList()
	c := p.canvas()
	width, height := c.framedSize()
	scale := min(largest/float64(cellSize), (pageWidth-4)/width, (pageHeight-titleSpace-gap-list.height())/height)
	p.printf("<g transform=\"translate(%.1f %d) scale(%.4f)\">\n", (pageWidth-scale*width)/2, titleSpace, scale)
	c.frame(fontSize + 2)
	c.letters(fitLongCell)

	p.printf("</g>\n</g>\n<g font-size=\"%.2f\">\n", list.font)
	for i, word := range p.Words {
		column := i / list.down
		if c.mirrored {
			column = list.across - 1 - column
		}
		x := (float64(column) + 0.5) * pageWidth / float64(list.across)
		y := titleSpace + scale*height + gap + (float64(i%list.down)+0.7)*leading*list.font
		p.printf("<text x=\"%.1f\" y=\"%.1f\">%s</text>\n", x, y, xmlText(word.Text))
	}
	p.out.WriteString("</g>\n</svg>\n")
}

// A listLayout is how the words stand in columns below the grid.
type listLayout struct {
	font         float64
	across, down int
}

const leading = 1.5 // from one line to the next, for a font of size 1

func (l listLayout) height() float64 { return float64(l.down) * leading * l.font }

// fitList returns the largest font at which the words take no more than a third of the page.
func (p *printer) fitList() listLayout {
	const between, mostAcross = 3, 5 // characters between two columns; columns, while the list is short
	columns := float64(widest(p.Words) + between)
	n := max(1, len(p.Words))
	for l := (listLayout{font: 18}); ; l.font *= 0.95 {
		l.across = min(int(pageWidth/(columns*glyphWidth*l.font)), max(mostAcross, n/10))
		if l.across > 0 {
			l.down = (n + l.across - 1) / l.across
			l.across = (n + l.down - 1) / l.down
			if l.height() <= pageHeight/3 {
				return l
			}
		}
	}
}
