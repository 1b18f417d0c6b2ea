package puzzle

import (
	"math"
	"strings"

	"wordsearch/internal/buffer"
	"wordsearch/internal/letters"
)

// A grid collects rows. As long as they stand in the input just as Puzzle.Grid
// wants them, it only counts their bytes.
type grid struct {
	*reader
	top
	last   line
	rows   int
	filled int    // the columns up to the last one that is not empty throughout
	length int    // of the rows so far, in bytes
	copied []byte // the rows, once they differ from the input
	looked bool   // for a count beyond a blank line
}

// read collects the rows and returns the first line below them.
func (g *grid) read() (below line, err error) {
	if err := g.checkStart(); err != nil {
		return below, err
	}
	if g.size.oneLine(g.first) {
		g.unfold()
		return g.last.next(), nil
	}
	for l := g.first; ; {
		g.add(l)
		if l = l.next(); l.kind == ruled && g.first.delimiter == '|' && l.next().fits(g.first) {
			l = l.next() // a line of a table
		}
		for ; l.voids > 0 && l.fits(g.first) && g.rows != g.size.rows; l.voids, l.gap = l.voids-1, 0 {
			g.add(line{number: l.number})
		}
		switch {
		case g.rows == g.size.rows || g.endsAt(l):
			return l, g.checkEnd(l)
		case !l.fits(g.first):
			return l, g.mistyped(l)
		case l.labelled && l.label != g.last.label+1:
			return l, g.errorf(l.number, "row is numbered %d, the one above is %d", l.label, g.last.label)
		}
	}
}

// endsAt reports whether l lies outside the grid, rather than being a row, good or bad.
func (g *grid) endsAt(l line) bool {
	switch {
	case l.kind == end, l.kind == heading, l.rules(g.first), isCount(g.last, l):
		return true
	case l.gap > g.pitch:
		if !g.looked && g.leadsToCount(l) {
			g.pitch = math.MaxInt // the count ends the grid, so blank lines mean nothing
			return false
		}
		g.looked = true
		return !l.fits(g.first) || g.size.line == 0 && !(g.GridOnly && g.allFit(l))
	case l.kind == packed && g.first.kind == separated && l.width == g.cols():
		// A word, unless it is set off from the words: then a row without its spaces.
		below := l.next()
		return below.gap <= g.pitch && below.kind != heading && !isCount(g.last, below)
	}
	return l.kind != g.first.kind && !l.garbles(g.first)
}

// leadsToCount reports whether the lines from l are rows, perhaps mistyped, with a count below.
func (g *grid) leadsToCount(l line) bool {
	isRow := func(l line) bool {
		// Among numbers, one of another width is a word: trying each as the count would be slow.
		return l.fits(g.first) || l.kind == g.first.kind && near(l.width, g.first.width) && !hasDigit(l.cells) || l.garbles(g.first)
	}
	rows, sure := 0, true
	for ; isRow(l) && !isCount(g.last, l); l = l.next() {
		rows, sure = rows+1, sure && l.fits(g.first) && !hasDigit(l.cells)
	}
	return rows > 0 && isCount(g.last, l) && (sure || countsRest(l))
}

// allFit reports whether the paragraph that starts at l has nothing but rows.
func (g *grid) allFit(l line) bool {
	for l.fits(g.first) {
		if l = l.next(); l.kind == end || l.kind == heading || l.kind == ruled || l.gap > g.pitch {
			return true
		}
	}
	return false
}

// add appends a row, with as many empty cells as make it as wide as the first.
func (g *grid) add(l line) {
	filled := l.width - l.spare
	g.rows, g.filled = g.rows+1, max(g.filled, filled)
	if l.kind != end {
		g.last = l
	}
	source := g.first.from[min(g.length, len(g.first.from)):]
	if g.copied == nil && l.kind == packed && strings.HasPrefix(source, l.cells) && source[len(l.cells)] == '\n' {
		g.length += len(l.cells) + 1
		return
	}
	if g.copied == nil {
		g.copied = append(buffer.New(len(g.first.from)), g.first.from[:g.length]...)
	}
	g.copied = append(g.copied, l.cells[:len(l.cells)-l.spare]...)
	for range g.first.width - filled {
		g.copied = append(g.copied, '.')
	}
	g.copied = append(g.copied, '\n')
}

// unfold cuts a grid that stands on one line into rows.
func (g *grid) unfold() {
	cells := g.first.cells
	g.first.width = g.size.cols
	g.copied = buffer.New(len(cells) + g.size.rows)
	for range g.size.rows {
		rest := cells
		for range g.size.cols {
			_, rest = letters.Cut(rest)
		}
		g.add(line{cells: cells[:len(cells)-len(rest)], width: g.size.cols})
		cells = rest
	}
	g.last = g.first
}

func (g *grid) cols() int { return max(g.filled, g.size.cols) }

// text returns the rows, without the trailing columns that are empty throughout.
func (g *grid) text() string {
	if g.copied == nil {
		return g.first.from[:g.length]
	}
	text := buffer.Freeze(g.copied)
	if spare := g.first.width - g.cols(); spare > 0 {
		return strings.ReplaceAll(text, strings.Repeat(".", spare)+"\n", "\n")
	}
	return text
}
