package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/letters"
)

// A clue is an item of the list, with an estimate of its width in ems.
type clue struct {
	html  string
	width float64
}

// clues returns each clue with its number and how many letters its words have, and on the key with those words.
func (p *printer) clues(isKey bool) (clues []clue) {
	const number = 2.1 // ems
	for i, word := range p.style.Listed {
		var lengths []string
		for _, n := range word.Lengths {
			lengths = append(lengths, strconv.Itoa(n))
		}
		counted := " (" + strings.Join(lengths, ", ") + ")"
		if !isKey {
			word.Clue = word.Blanked
		}
		html := fmt.Sprintf(`<span>%d.</span><span><bdi>%s</bdi><bdi class="count">%s</bdi>`, i+1, xmlText(word.Clue), counted)
		width := number + ems(word.Clue+counted)
		if isKey {
			html += fmt.Sprintf(` <b dir="auto">%s</b>`, xmlText(word.Text))
			width += ems(" " + word.Text)
		}
		clues = append(clues, clue{html + "</span>", width})
	}
	return clues
}

// WithBlanks returns a clue with a blank wherever it has its own word in any case, whole or with s or es at its end.
func WithBlanks(clue, word string) string {
	const blank = "____"
	text, sought := letters.Folded(clue), letters.Folded(strings.TrimRight(word, ".!?"))
	isInWord := false
	var b strings.Builder
	for clue != "" {
		shown, _ := letters.Cut(clue)
		cells := 1
		if after, ok := strings.CutPrefix(text, sought); ok && !isInWord && endsWord(after) {
			shown, cells = blank, letters.Count(sought)
		}
		b.WriteString(shown)
		for range cells {
			isInWord = startsInSpacedWord(text)
			_, text = letters.Cut(text)
			_, clue = letters.Cut(clue)
		}
	}
	return b.String()
}

// endsWord reports whether what follows some letters adds nothing to their word but S or ES.
func endsWord(after string) bool {
	return !startsInSpacedWord(strings.TrimPrefix(after, "S")) || !startsInSpacedWord(strings.TrimPrefix(after, "ES"))
}

// startsInSpacedWord reports whether a text starts with part of a word, in a script that has spaces between its words.
func startsInSpacedWord(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return (letters.IsAlnum(r) || letters.IsMark(r)) && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

// answerWidth returns the ems in which a child can write the longest answer.
func (p *printer) answerWidth() float64 {
	const handwriting, narrowest, widest = 1.3, 6, 14
	longest := 0.0
	for _, word := range p.style.Listed {
		longest = max(longest, ems(word.Text))
	}
	return min(max(handwriting*longest, narrowest), widest)
}

// A clueLayout is how the clues stand on a page.
type clueLayout struct {
	points int
	across int     // columns
	answer float64 // the ems of the line beside each, to write on; 0 if there is none
}

// newClueLayout sets clues in two columns if there are many, and each then takes only one line.
func newClueLayout(clues []clue, points int, answer float64) clueLayout {
	widest := 0.0
	for _, c := range clues {
		widest = max(widest, c.width)
	}
	if len(clues) > 8 && 2*(widest+answer)+columnGap <= listWidth/float64(points) {
		return clueLayout{points, 2, answer}
	}
	return clueLayout{points, 1, answer}
}

// heightOf returns the points that one clue takes.
func (l clueLayout) heightOf(c clue) float64 {
	const leading, toWriteIn = 1.2, 0.7 // ems
	lines := math.Ceil(c.width / (listWidth/float64(l.points) - l.answer))
	if l.answer > 0 {
		return (leading*lines + toWriteIn) * float64(l.points)
	}
	return leading * lines * float64(l.points)
}

// fitting returns how many of some clues fit a height.
func (l clueLayout) fitting(clues []clue, height float64) int {
	for i := 0; i < len(clues); i += l.across {
		height -= l.heightOf(clues[i])
		if height < 0 {
			return i
		}
	}
	return len(clues)
}

// The sides of a cell, in millimetres. The letters in the least are about 10 points.
const (
	easyCell  = 7.5
	leastCell = 5.5
)

// layOutClues returns the best layout of some clues below the grid, given the height that is left beside cells of a size.
// The lines to write on go first, and then the grid and the font shrink. It reports whether the clues fit at all.
func layOutClues(clues []clue, answer float64, roomBeside func(cell float64) float64) (l clueLayout, ok bool) {
	const largest = 14
	for _, try := range []struct {
		answer, cell float64
		smallest     int // points
	}{{answer, easyCell, 10}, {0, easyCell, 10}, {0, leastCell, 9}} {
		for points := largest; points >= try.smallest; points-- {
			l = newClueLayout(clues, points, try.answer)
			if l.fitting(clues, roomBeside(try.cell)) == len(clues) {
				return l, true
			}
		}
	}
	const onSeveralPages = 11
	return newClueLayout(clues, onSeveralPages, answer), false
}

// clueList prints the clues below the grid. If they do not fit there, it returns them for cluePages.
func (g page) clueList() (rest []clue, l clueLayout) {
	clues := g.clues(g.isKey)
	answer := 0.0
	if !g.isKey {
		answer = g.answerWidth()
	}
	l, fits := layOutClues(clues, answer, g.roomBeside)
	if !fits {
		l, _ = layOutClues(clues, answer, func(float64) float64 { return g.roomBelowTitle() })
		return clues, l
	}
	g.printClues(clues, l)
	return nil, l
}

// cluePages gives some clues pages of their own, each with the header and the title.
func (g page) cluePages(clues []clue, l clueLayout) {
	for len(clues) > 0 {
		n := max(1, l.fitting(clues, g.roomBelowTitle()))
		g.open()
		g.printClues(clues[:n], l)
		g.close()
		clues = clues[n:]
	}
}

func (p *printer) printClues(clues []clue, l clueLayout) {
	blank := ""
	if l.answer > 0 {
		blank = fmt.Sprintf(`<u style="min-width: %.1fem"></u>`, l.answer-1)
	}
	p.printf("<ol style=\"font-size: %dpt; columns: %d\">\n", l.points, l.across)
	for _, c := range clues {
		if blank == "" {
			p.printf("<li>%s</li>\n", c.html)
		} else {
			p.printf("<li class=\"open\">%s%s</li>\n", c.html, blank)
		}
	}
	p.out.WriteString("</ol>\n")
}
