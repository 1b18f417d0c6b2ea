package puzzle

import (
	"slices"

	"wordsearch/internal/english"
	"wordsearch/internal/scan"
)

// An above is the lines above a grid, sorted by kind. Of a great many, it keeps a few.
type above struct {
	numbers []scan.Numeral // that stand alone
	named   []scan.Line    // numbers such as "size: 8x8"
	text    []scan.Line    // the first and the last few of the rest: a title, or words

	listStart, listEnd scan.Line // the stretch of text that could be the words
	last               scan.Line // the line just above the first row, if it is text
	title              scan.Line // the first line of all, if it is clearly no row
	cells              scan.Line // the first other line that looks like separated cells
}

// keptLines is how many lines of a kind are remembered at each end.
const keptLines = 8

// readAbove sorts the lines from top down to the grid. If they may be the words, a number that the grid holds is one.
func readAbove(top scan.Line, e *evidence, mayBeWords bool) (a above) {
	afterNumbers := false
	isListSure := !mayBeWords // once the list is known to have started, no later line starts it
	for l := top; l.Number < e.rows.First.Number; l = l.Next() {
		a.last = scan.Line{}
		numbers := l.Numerals()
		_, named := l.NamedNumerals()
		switch {
		case l.IsRuleBeside(e.rows.First) || l.IsColumnLabels():
		case numbers != nil && !(mayBeWords && isNumberWord(l, e)):
			a.numbers = append(a.numbers[:min(len(a.numbers), keptLines)], numbers...)
			afterNumbers = true
		case named != nil && !(mayBeWords && e.holdsLine(l)):
			a.named = append(a.named[:min(len(a.named), keptLines)], l)
			afterNumbers = true
		default:
			mayStartList := !isListSure && (afterNumbers || l.Names(english.OfWords))
			if mayStartList && !a.isTitleOver(l, e.rows.First) {
				isListSure = a.listStart.Names(english.OfWords) || e.holdsLine(a.listStart)
			}
			a.addText(l, mayStartList && !isListSure)
			if l.Number == top.Number && isClearlyTitle(l, e.rows) {
				a.title = l
			} else if a.cells.Form == scan.End && isStrayRow(l, e.rows) {
				a.cells = l
			}
			afterNumbers = false
		}
	}
	return a
}

// isClearlyTitle reports whether the first line of a text is set off from the next,
// and is either far from the width of the rows or parted from them by an instruction.
func isClearlyTitle(l scan.Line, rows *scan.Block) bool {
	next := l.Next()
	if next.Gap == 0 && next.Form != scan.Ruled {
		return false
	}
	next = next.PastRules()
	isAboutAsWide := l.Form == rows.First.Form && scan.Near(l.Width, rows.Width)
	isInstruction := next.Number < rows.First.Number && (next.Form == scan.Prose || next.Form == scan.Heading)
	return isInstruction || !isAboutAsWide
}

// isStrayRow reports whether l looks like separated cells, and has at least half as many as a row.
func isStrayRow(l scan.Line, rows *scan.Block) bool {
	return scan.LooksLikeCells(l.Raw()) && 2*len(scan.Pieces(l.Text)) >= rows.Width
}

// isNumberWord reports whether l is a number of several digits that is in the grid, and not one of its sides.
func isNumberWord(l scan.Line, e *evidence) bool {
	n, ok := l.AsCount()
	isSide := n.Value == e.rows.Height || n.Value == e.rows.Width
	return ok && !isSide && len(n.Text) > 1 && e.holds(n.Text)
}

// isTitleOver reports whether the text so far is one line, above a heading such as
// "Words:" that has words. That line is the title even if the grid holds it.
func (a *above) isTitleOver(l, firstRow scan.Line) bool {
	hasWords := !l.IsBareHeading() || l.Next().Number < firstRow.Number && isWord(l.Next())
	return len(a.text) == 1 && isWord(a.listStart) && l.Names(english.OfWords) && hasWords
}

// addText adds a line of title or words. If it starts the list, the text before it is the title.
func (a *above) addText(l scan.Line, startsList bool) {
	if len(a.text) == 2*keptLines {
		a.text = slices.Delete(a.text, keptLines, keptLines+1)
	}
	a.text = append(a.text, l)
	a.last = l
	if headsGrid := l.IsBareHeading() && !l.Names(english.OfWords); headsGrid {
		return
	}
	if a.listStart.Form == scan.End || startsList {
		a.listStart = l
	}
	a.listEnd = l
}
