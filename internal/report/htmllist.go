package report

import (
	"fmt"
	"math"
	"slices"
)

// A List is what a pupil's page shows under the grid.
type List uint8

const (
	ListWords List = iota
	ListClues
	ListNone
)

// Lengths of a list. The width and the heights are in points, and the gap is in ems.
const (
	listWidth   = 510
	wordsHeight = 195 // at most, unless even the smallest font needs more
	cluesHeight = 245 // likewise
	columnGap   = 1.5
)

// A wordLayout is how the words stand in even columns.
type wordLayout struct{ points, across int }

// span returns how many columns a word of some width takes.
func (l wordLayout) span(width float64) int {
	column := (listWidth/float64(l.points) + columnGap) / float64(l.across)
	return min(l.across, int(math.Ceil((width+columnGap)/column)))
}

// layOutWords returns the largest font at which words of some widths fit the page, in columns as wide
// as the widest. If none does, as many as a tenth of the words take more than one column.
func layOutWords(widths []float64) (l wordLayout) {
	const smallest, largest, mostAcross, leading = 11, 18, 6, 1.35
	n := len(widths)
	sorted := slices.Clone(widths)
	slices.Sort(sorted)
	for spanning := 0; spanning <= n/10; spanning++ {
		widest := sorted[n-1-spanning]
		for points := max(smallest, min(largest, 20-n/6)); points >= smallest; points-- {
			room := int((listWidth/float64(points) + columnGap) / (widest + columnGap))
			l = wordLayout{points, max(1, min(room, mostAcross, (n+1)/2))}
			down := (n + spanning + l.across - 1) / l.across
			if room > 0 && leading*float64(down*points) <= wordsHeight {
				return l
			}
		}
	}
	return l
}

// wordList prints the words in even columns. A missing word gets a suffix.
func (p *printer) wordList(ifMissing string) {
	if len(p.Words) == 0 {
		return
	}
	var texts []string
	var widths []float64
	for _, word := range p.Words {
		text := word.Text
		if word.Count == 0 {
			text += ifMissing
		}
		texts = append(texts, text)
		widths = append(widths, ems(text))
	}
	l := layOutWords(widths)
	p.printf("<ul style=\"font-size: %dpt; grid-template-columns: repeat(%d, 1fr)\">\n", l.points, l.across)
	for i, text := range texts {
		attributes := ""
		if span := l.span(widths[i]); span > 1 {
			attributes = fmt.Sprintf(` style="grid-column: span %d"`, span)
		}
		if isWiderThanPage := widths[i]*float64(l.points) > listWidth; isWiderThanPage {
			attributes += ` class="long"`
		}
		p.printf("<li%s><bdi>%s</bdi></li>\n", attributes, xmlText(text))
	}
	p.out.WriteString("</ul>\n")
}

// layOutClues returns the largest font at which clues of some widths fit the page.
// They stand in two columns if each then takes only one line.
func layOutClues(widths []float64) (points, across int) {
	const smallest, largest, leading = 9, 14, 1.2
	for points = largest; ; points-- {
		line := listWidth / float64(points)
		across = 1
		if len(widths) > 8 && 2*slices.Max(widths)+columnGap <= line {
			across = 2
		}
		lines := 0.0
		for _, width := range widths {
			lines += math.Ceil(width/line) / float64(across)
		}
		if points == smallest || leading*lines*float64(points) <= cluesHeight {
			return points, across
		}
	}
}

// clueList prints each clue with its number and how many letters its word has, and on the key with the word.
func (p *printer) clueList(isKey bool) {
	const beside = 4.2 // the ems of the number and the length
	var items []string
	var widths []float64
	for i, word := range p.Words {
		clue := p.style.Clues[i]
		item := fmt.Sprintf("<span>%d.</span><span><bdi>%s</bdi> (%d)", i+1, xmlText(clue), p.Places(word)[0].Len)
		width := beside + ems(clue)
		if isKey {
			item += fmt.Sprintf(` <b dir="auto">%s</b>`, xmlText(word.Text))
			width += ems(" " + word.Text)
		}
		items = append(items, item+"</span>")
		widths = append(widths, width)
	}
	points, across := layOutClues(widths)
	p.printf("<ol style=\"font-size: %dpt; columns: %d\">\n", points, across)
	for _, item := range items {
		p.printf("<li>%s</li>\n", item)
	}
	p.out.WriteString("</ol>\n")
}
