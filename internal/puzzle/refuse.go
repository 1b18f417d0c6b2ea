package puzzle

import (
	"cmp"
	"strconv"
	"strings"

	"wordsearch/internal/letters"
)

// checkStart refuses a first row that could be a title, and a title that could be a row.
func (g *grid) checkStart() error {
	if g.size.line != 0 {
		if !g.size.suits(g.first) || g.size.rows == 0 {
			return g.wrongSize("line " + strconv.Itoa(g.first.number) + " has " + plural(g.first.width-g.first.spare, "letter"))
		}
		return nil
	}
	if l := g.touching; l.garbles(g.first) || l.kind == packed && g.first.kind == packed && !l.rules(g.first) {
		return g.mistyped(l)
	}
	if g.pitch > 0 {
		if third := g.first.next().next(); third.fits(g.first) && third.gap < g.pitch {
			return g.errorf(g.first.number, "line is as wide as the grid but set off from it; if it is a row, remove the blank line; if a title, end it with a colon")
		}
	}
	return nil
}

// checkEnd refuses a grid that does not end where it seems to.
func (g *grid) checkEnd(below line) error {
	counted := isCount(g.last, below)
	switch n := g.first.numbers(); {
	case g.size.line == 0 && (len(n) == 2 || len(n) == 3) && n[0] == g.rows-1 && n[1] == g.cols():
		return g.errorf(g.first.number, "%q could be a size or a row of digits; state the size in the form 8x8", g.first.text)
	case (below.kind == ruled || below.kind == heading) && g.leadsToCount(below.next()):
		return g.errorf(below.number, "%q stands between rows; remove it, or write empty cells as dots", clip(below.text))
	case g.size.line == 0:
		return nil
	case g.rows != g.size.rows:
		return g.wrongSize("the grid has " + plural(g.rows, "row"))
	case g.filled > g.size.cols:
		return g.wrongSize("the grid has " + plural(g.filled, "column"))
	case counted || below.kind == end:
		return nil
	case g.last.gap > g.pitch && below.gap <= g.pitch && below.kind == g.first.kind:
		return g.wrongSize("a blank line follows " + plural(g.rows-1, "row"))
	case below.fits(g.first) && (below.kind == separated || g.leadsToCount(below) || g.overruns(below)):
		return g.wrongSize("line " + strconv.Itoa(below.number) + " is one more row")
	}
	return nil
}

// overruns reports whether packed lines that touch a whole grid are rows: they
// all have its width, and the words are further down or elsewhere.
func (g *grid) overruns(l line) bool {
	if l.gap > g.pitch || g.size.count.line != 0 || !g.allFit(l) {
		return false
	}
	for l.fits(g.first) && l.gap <= g.pitch {
		l = l.next()
	}
	return g.GridOnly || l.kind != end
}

func (g *grid) wrongSize(fact string) error {
	return g.errorf(g.size.line, "size %q means %s of %d, but %s; mend or remove the size",
		g.size.text, plural(g.size.rows, "row"), g.size.cols, fact)
}

// mistyped returns the error for line l, which touches the rows but is unlike them.
func (g *grid) mistyped(l line) error {
	row := g.first
	if below := l.next(); g.rows == 1 && g.size.line == 0 && below.fits(l) && l.kind == row.kind {
		l, row = row, l // the first row is the odd one out
	}
	side, otherwise := "above", "if the words start here, put a blank line or their count above them"
	if l.number < row.number {
		side, otherwise = "below", "if it is a title, put a blank line below it"
	}
	switch {
	case l.kind != row.kind && row.kind == packed:
		return g.errorf(l.number, "%q is as wide as the rows %s but for stray characters; if it is a row, remove them; %s", clip(l.text), side, otherwise)
	case l.kind != row.kind:
		return g.errorf(l.number, "%q is unlike the rows %s; if it is a row, type one letter a cell; %s", clip(l.text), side, otherwise)
	case row.kind == separated:
		return g.errorf(l.number, "row has %s, the rows %s have %d; mend the row", plural(l.width, "cell"), side, row.width)
	}
	return g.errorf(l.number, "row has %s, the rows %s have %d; mend the row or, %s", plural(l.width, "letter"), side, row.width, otherwise)
}

// strayRow refuses a line outside the grid that has three or more pieces,
// mostly single letters.
func (r *reader) strayRow(text string, line int) (err error) {
	eachLine(text, line, func(string, int) bool { return true }, func(text string, line int) bool {
		pieces, cells, alnum := split(text), 0, 0
		for _, piece := range pieces {
			if _, rest := letters.Cut(piece); rest == "" {
				if cells++; letters.HasAlnum(piece) {
					alnum++
				}
			}
		}
		if len(pieces) >= 3 && (2*alnum > len(pieces) || cells == len(pieces) && alnum > 0) && (cells == len(pieces) || headingEnd(text) == 0) {
			err = r.errorf(line, "%q looks like a row, but is not part of the grid; keep the rows together, with one letter a cell and nothing beside them, and one puzzle to a file", clip(strings.TrimSpace(text)))
		}
		return err == nil
	})
	return err
}

// checkLists refuses rows that have ended up in the text above or below the grid.
func (g *grid) checkLists(p Puzzle, below line, wordsBelow bool) error {
	if err := cmp.Or(g.strayRow(g.above, 1), g.strayRow(below.from, below.number)); err != nil {
		return err
	}
	// A row that is taken for a word gets a warning, if the words are looked for.
	spaced := g.first.kind == separated
	if spaced && g.touching.kind == packed && g.touching.width == p.Cols && (wordsBelow || g.GridOnly) {
		return g.mistyped(g.touching)
	}
	if g.GridOnly && !p.Counted && g.size.line == 0 && below.kind == packed && (!spaced || below.gap <= g.pitch) && p.Words.mostlyOfWidth(p.Cols) {
		return g.errorf(below.number, "the lines from here on are mostly as wide as the grid; if they are rows, type them like those above; if words, put Words: above them")
	}
	return nil
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// clip shortens s to what a message can quote.
func clip(s string) string {
	n := 0
	for i := range s {
		if n++; n > 40 {
			return s[:i] + "..."
		}
	}
	return s
}
