package report

import (
	"fmt"

	"wordsearch/internal/letters"
)

// htmlHead starts the file. A page is what both A4 and Letter have room for. The
// title and the words take the height that they need, and the grid has the rest.
const htmlHead = `<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<title>%s</title>
<style>
@page { margin: 13mm }
body { margin: 0; color: black; background: white; font: 12pt Verdana, "Noto Sans", sans-serif; font-variant-ligatures: no-common-ligatures }
section { display: flex; flex-direction: column; gap: 4mm; width: 180mm; min-height: 248mm; margin: auto }
section + section { break-before: page }
header { display: flex; align-items: baseline; gap: 3mm }
header .blank { flex: 0 1 95mm; border-bottom: 1px solid }
header .number { margin-inline-start: auto }
h1 { margin: 0; font-size: 24pt; line-height: 1.2; text-align: center; overflow-wrap: anywhere }
h1.long { font-size: 15pt }
figure { position: relative; flex: 1; margin: 0 }
figure svg { position: absolute; width: 100%%; height: 100%%; overflow: visible; direction: ltr; text-anchor: middle }
p { display: flex; justify-content: center; gap: 3mm; margin: 0 }
p svg { width: 6mm; height: 6mm; fill: none; stroke: black; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round }
ul { display: flex; flex-wrap: wrap; margin: 0; padding: 0; list-style: none; line-height: 1.35 }
li { box-sizing: border-box; min-width: var(--column); padding: 0 1mm; text-align: center; overflow-wrap: anywhere }
@media screen { section { padding: 13mm; border-bottom: 1px solid gray } }
</style>
</head>
<body>
`

const htmlFoot = "</body>\n</html>\n"

// htmlSheet prints the pupil's page: the bare grid, the directions and the words.
func (p *printer) htmlSheet() {
	if p.Number == 1 {
		p.printf(htmlHead, xmlText(p.title()))
	}
	c := p.canvas()
	c.openPage(`<span>Name</span><span class="blank"></span>`, fontSize+5)
	c.letters()
	p.WriteString("</g></svg></figure>\n<p>")
	for _, dir := range p.Dirs {
		p.printf(`<svg viewBox="-10 -10 20 20" role="img" aria-label="%s"><path d="M-8 0H8M3-5L8 0L3 5" transform="rotate(%.0f)"/></svg>`, dir, c.angle(dir))
	}
	p.WriteString("</p>\n")
	p.closePage("")
}

// htmlKey prints the teacher's page, with the words ringed in black.
func (p *printer) htmlKey() {
	c := p.canvas()
	c.openPage("<b>Answer key</b>", fontSize)
	p.WriteString(`<g stroke-width="1.3" fill-opacity="0.12">` + "\n")
	c.outlines("black")
	p.WriteString("</g>\n")
	c.letters()
	p.WriteString("</g></svg></figure>\n")
	p.closePage(" (not found)")
}

// openPage prints a page as far as the inside of the grid's frame.
func (c canvas) openPage(header string, fontSize int) {
	const longTitle, largestCell = 60, 22 // columns; millimetres
	direction, class := "ltr", ""
	if c.mirrored {
		direction = "rtl"
	}
	if c.IsNumbered {
		header += fmt.Sprintf(`<bdi class="number">No. %d</bdi>`, c.Number)
	}
	if letters.Columns(c.title()) > longTitle {
		class = ` class="long"`
	}
	c.printf("<section dir=\"%s\">\n<header>%s</header>\n<h1 dir=\"auto\"%s>%s</h1>\n", direction, header, class, xmlText(c.title()))
	width, height := c.framedSize()
	tallest := min(largestCell*height/cellSize, 180*height/width)
	c.printf(`<figure style="max-height: %.0fmm; min-height: %.0fmm"><svg viewBox="0 0 %.0f %.0f">`+"\n", tallest, min(tallest, 90), width, height)
	c.frame(fontSize)
}

// closePage prints the words in even columns, the fewer the larger. A missing word gets a suffix.
func (p *printer) closePage(ifMissing string) {
	const pagePoints, letterWidth, mostAcross = 510, 0.58, 6 // the width of a page; that of a letter, for a font of size 1
	points := max(11, min(18, 20-len(p.Words)/6))
	across := pagePoints / (letterWidth * float64(points*(min(widest(p.Words), 14)+1)))
	p.printf("<ul style=\"font-size: %dpt; --column: %d%%\">\n", points, 100/min(int(across), mostAcross, max(1, (len(p.Words)+1)/2)))
	for _, word := range p.Words {
		text := word.Text
		if word.Count == 0 {
			text += ifMissing
		}
		p.printf("<li dir=\"auto\">%s</li>\n", xmlText(text))
	}
	p.WriteString("</ul>\n</section>\n")
}
