package report

import (
	"fmt"
	"math"
	"strings"

	"wordsearch/internal/letters"
)

// htmlHead starts the file. A page is what both A4 and Letter have room for. The
// title and the words take the height that they need, and the grid has the rest.
const htmlHead = `<!DOCTYPE html>
<html lang="%s">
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
p.note { text-align: center; overflow-wrap: anywhere }
p svg { width: 6mm; height: 6mm; fill: none; stroke: black; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round }
p.message { flex-wrap: wrap; align-items: baseline; gap: 2mm 6mm }
p.message span { display: flex; flex-wrap: wrap; gap: 1.5mm }
p.message i { width: 6mm; height: 7mm; border-bottom: 1px solid }
ul { display: grid; column-gap: 1.5em; max-width: 100%%; margin: 0 auto; padding: 0; list-style: none; line-height: 1.35; white-space: nowrap }
ul .long { white-space: normal; overflow-wrap: break-word; min-width: 0 }
ol { column-gap: 1.5em; margin: 0; padding: 0; list-style: none; line-height: 1.2 }
ol li { display: flex; gap: 0.4em; break-inside: avoid; overflow-wrap: anywhere }
ol li > :first-child { flex: none; min-width: 1.7em; text-align: end }
ol li.open { align-items: baseline; padding-top: 0.7em }
ol .count { white-space: nowrap }
ol u { flex: 1; align-self: end; border-bottom: 1px solid }
@media screen { section { padding: 13mm; border-bottom: 1px solid gray } }
</style>
</head>
<body>
`

const htmlFoot = "</body>\n</html>\n"

// A page is the pupil's sheet, or its key.
type page struct {
	canvas
	isKey bool
}

// htmlSheet prints the pupil's page: the bare grid, the directions, and what there is to find.
func (p *printer) htmlSheet() {
	if p.style.Number == 1 {
		p.printf(htmlHead, p.language().Code, xmlText(p.title()))
	}
	page{canvas: p.canvas()}.print()
}

// htmlKey prints the teacher's page, with the words ringed in black.
func (p *printer) htmlKey() { page{canvas: p.canvas(), isKey: true}.print() }

func (g page) print() {
	g.open()
	if !g.isKey && g.style.Note != "" {
		g.printf("<p class=\"note\" dir=\"auto\">%s</p>\n", xmlText(g.style.Note))
	}
	g.figure()
	if !g.isKey {
		g.arrows()
	}
	var clues []clue // that need pages of their own
	var layout clueLayout
	switch {
	case g.style.List == ListClues:
		clues, layout = g.clueList()
	case g.style.List == ListNone && !g.isKey:
		g.printf("<p dir=\"ltr\">"+g.language().toFind+"</p>\n", len(g.Words))
	default:
		g.wordList(g.listedWords())
	}
	g.message()
	g.close()
	g.cluePages(clues, layout)
}

// longTitle is the columns beyond which a title gets the smaller font.
const longTitle = 60

// open prints a page as far as its title.
func (g page) open() {
	direction := "ltr"
	if g.mirrored {
		direction = "rtl"
	}
	header := "<span>" + g.language().name + `</span><span class="blank"></span>`
	if g.isKey {
		header = "<b>" + g.language().key + "</b>"
	}
	if g.style.IsNumbered {
		header += fmt.Sprintf(`<span class="number"><bdi>`+g.language().number+`</bdi></span>`, g.style.Number)
	}
	class := ""
	if letters.Columns(g.title()) > longTitle {
		class = ` class="long"`
	}
	g.printf("<section dir=\"%s\">\n<header>%s</header>\n<h1 dir=\"auto\"%s>%s</h1>\n", direction, header, class, xmlText(g.title()))
}

func (g page) close() { g.out.WriteString("</section>\n") }

// figure prints the grid in its frame. The key rings the place that a word has of its own, or else all its places.
func (g page) figure() {
	const largestCell, leastHeight = 22, 80 // millimetres
	width, height := g.framedSize()
	tallest := g.gridHeight(largestCell)
	least := min(leastHeight, g.gridHeight(leastCell))
	g.printf(`<figure style="max-height: %.0fmm; min-height: %.0fmm"><svg viewBox="0 0 %.0f %.0f">`+"\n", tallest, least, width, height)
	if g.isKey {
		g.frame(fontSize)
		g.out.WriteString(`<g stroke-width="1.3" fill-opacity="0.12">` + "\n")
		for i, places := range g.OwnPlaces() {
			if places == nil {
				places = g.Places(g.Words[i])
			}
			for _, place := range places {
				g.outline(place, "black")
			}
		}
		g.out.WriteString("</g>\n")
	} else {
		g.frame(fontSize + 5)
	}
	g.letters(fitAnyCell)
	g.out.WriteString("</g></svg></figure>\n")
}

// arrows prints the directions in which the words run. A screen reader gets each as a character, which it names in its own language.
func (g page) arrows() {
	g.out.WriteString("<p>")
	for _, dir := range g.style.Dirs {
		angle := g.angle(dir)
		clockwise := []rune("→↘↓↙←↖↑↗")
		arrow := clockwise[int(math.Round(angle/45)+8)%8]
		g.printf(`<svg viewBox="-10 -10 20 20" role="img" aria-label="%c"><path d="M-8 0H8M3-5L8 0L3 5" transform="rotate(%.0f)"/></svg>`, arrow, angle)
	}
	g.out.WriteString("</p>\n")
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

// message prints the hidden message on the key, if there is one. The sheet asks for it, with a blank for each of its letters.
func (g page) message() {
	switch m := g.style.Message; {
	case m.Text == "":
	case g.isKey:
		g.printf("<p dir=\"ltr\">%s <b dir=\"auto\">%s</b></p>\n", g.language().message, xmlText(m.Text))
	default:
		g.printf("<p dir=\"ltr\">%s</p>\n<p class=\"message\">", g.askForMessage())
		for _, n := range m.Blanks {
			g.printf("<span>%s</span>", strings.Repeat("<i></i>", n))
		}
		g.out.WriteString("</p>\n")
	}
}

func (g page) askForMessage() string {
	if g.style.Message.HasFiller {
		return g.language().firstLeft
	}
	return g.language().allLeft
}
