package report

import (
	"fmt"
	"strings"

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
body { margin: 0; color: black; background: white; font: 12pt Verdana, "Noto Sans", "Noto Sans Tamil", sans-serif; font-variant-ligatures: no-common-ligatures }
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
p.message { flex-wrap: wrap; align-items: baseline; gap: 2mm 6mm }
p.message span { display: flex; flex-wrap: wrap; gap: 1.5mm }
p.message i { width: 6mm; height: 7mm; border-bottom: 1px solid }
ul { display: grid; column-gap: 1.5em; max-width: 100%%; margin: 0 auto; padding: 0; list-style: none; line-height: 1.35; white-space: nowrap }
ul .long { white-space: normal; overflow-wrap: break-word; min-width: 0 }
ol { column-gap: 1.5em; margin: 0; padding: 0; list-style: none; line-height: 1.2 }
ol li { display: flex; gap: 0.4em; break-inside: avoid; overflow-wrap: anywhere }
ol li > :first-child { flex: none; min-width: 1.7em; text-align: end }
@media screen { section { padding: 13mm; border-bottom: 1px solid gray } }
</style>
</head>
<body>
`

const htmlFoot = "</body>\n</html>\n"

// htmlSheet prints the pupil's page: the bare grid, the directions, and what there is to find.
func (p *printer) htmlSheet() {
	if p.style.Number == 1 {
		p.printf(htmlHead, xmlText(p.title()))
	}
	c := p.canvas()
	c.openPage(`<span>Name</span><span class="blank"></span>`, fontSize+5)
	c.letters(fitAnyCell)
	p.out.WriteString("</g></svg></figure>\n<p>")
	for _, dir := range p.style.Dirs {
		p.printf(`<svg viewBox="-10 -10 20 20" role="img" aria-label="%s"><path d="M-8 0H8M3-5L8 0L3 5" transform="rotate(%.0f)"/></svg>`, dir, c.angle(dir))
	}
	p.out.WriteString("</p>\n")
	switch p.style.List {
	case ListWords:
		p.wordList("")
	case ListClues:
		p.clueList(false)
	case ListNone:
		p.printf("<p dir=\"ltr\">Words to find: %d</p>\n", len(p.Words))
	}
	p.messageBlanks()
	p.out.WriteString("</section>\n")
}

// htmlKey prints the teacher's page, with the words ringed in black.
func (p *printer) htmlKey() {
	c := p.canvas()
	c.openPage("<b>Answer key</b>", fontSize)
	p.out.WriteString(`<g stroke-width="1.3" fill-opacity="0.12">` + "\n")
	c.outlines("black")
	p.out.WriteString("</g>\n")
	c.letters(fitAnyCell)
	p.out.WriteString("</g></svg></figure>\n")
	if p.style.List == ListClues {
		p.clueList(true)
	} else {
		p.wordList(" (not found)")
	}
	if p.style.Message.Text != "" {
		p.printf("<p dir=\"ltr\">Hidden message: <b dir=\"auto\">%s</b></p>\n", xmlText(p.style.Message.Text))
	}
	p.out.WriteString("</section>\n")
}

// openPage prints a page as far as the inside of the grid's frame.
func (c canvas) openPage(header string, fontSize int) {
	const longTitle, largestCell = 60, 22 // columns; millimetres
	direction := "ltr"
	class := ""
	if c.mirrored {
		direction = "rtl"
	}
	if c.style.IsNumbered {
		header += fmt.Sprintf(`<span class="number"><bdi>No. %d</bdi></span>`, c.style.Number)
	}
	if letters.Columns(c.title()) > longTitle {
		class = ` class="long"`
	}
	c.printf("<section dir=\"%s\">\n<header>%s</header>\n<h1 dir=\"auto\"%s>%s</h1>\n", direction, header, class, xmlText(c.title()))
	width, height := c.framedSize()
	tallest := min(largestCell*height/cellSize, 180*height/width)
	c.printf(`<figure style="max-height: %.0fmm; min-height: %.0fmm"><svg viewBox="0 0 %.0f %.0f">`+"\n", tallest, min(tallest, 80), width, height)
	c.frame(fontSize)
}

// fitAnyCell is fitLongCell for Tamil and Malayalam too. Their widest cells are squeezed into the square, and then shrunk.
func fitAnyCell(text string) string {
	if !strings.ContainsFunc(text, isWideScript) {
		return fitLongCell(text)
	}
	const room, mostSqueeze = cellSize - 6, 1.5
	width := ems(text)
	isConjunct := letters.Count(text) > 1 // its letters may be stacked, and must not then be stretched
	if isConjunct || width*fontSize <= room {
		return fmt.Sprintf(` font-size="%.1f"`, min(fontSize, room/width))
	}
	size := min(fontSize, mostSqueeze*room/width)
	return fmt.Sprintf(` font-size="%.1f" textLength="%d" lengthAdjust="spacingAndGlyphs"`, size, room)
}

// messageBlanks asks for the message, if there is one, and prints a blank for each of its letters.
func (p *printer) messageBlanks() {
	if p.style.Message.Text == "" {
		return
	}
	which := "The letters that are left over"
	if p.style.Message.HasFiller {
		which = "The first letters that are left over"
	}
	p.printf("<p dir=\"ltr\">%s spell a hidden message.</p>\n<p class=\"message\">", which)
	for _, n := range p.style.Message.Blanks {
		p.printf("<span>%s</span>", strings.Repeat("<i></i>", n))
	}
	p.out.WriteString("</p>\n")
}
