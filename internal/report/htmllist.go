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

// Lengths of a list. The width and the height are in points, and the gap is in ems.
const (
	listWidth   = 510
	wordsHeight = 195 // at most, unless even the smallest font needs more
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

// listedWords returns the words to print below the grid. The key says which are missing.
func (g page) listedWords() (texts []string) {
	for _, word := range g.style.Listed {
		texts = append(texts, word.Text)
	}
	if texts != nil {
		return texts
	}
	for _, word := range g.Words {
		text := word.Text
		if word.Count == 0 && g.isKey {
			text += " (" + g.language().notFound + ")"
		}
		texts = append(texts, text)
	}
	return texts
}

// wordList prints some words in even columns.
func (p *printer) wordList(texts []string) {
	if len(texts) == 0 {
		return
	}
	var widths []float64
	for _, text := range texts {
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
