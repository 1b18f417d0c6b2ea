package puzzle

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/input"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// Some ways to type rows are not read. Their words may then pass for the grid, so a refusal names these lines first:
//
//	CATX DOGX HENX    PARIS WJBUV AB    Row 1: C A T X
//	                  VGCUE KILVY CD    Row 2: D O G X

// groupedRows returns the refusal for rows with spaces in them among the first lines, up to a given one. It returns nil if there are none.
func (s *source) groupedRows(end int) error {
	for l := s.top(); l.Form != scan.End && l.Number < min(end, s.start+keptLines); l = l.Next() {
		next := l.Next()
		b, isSideBySide := scan.SideBySide(l)
		switch {
		case isSideBySide && (b.Last.Number > l.Number || end == math.MaxInt): // one line above a grid is likelier its title
			return s.at(l.Number).Errorf("%s", askForSize(&b))
		case l.Form == scan.Prose && slices.Equal(groupsOf(l), groupsOf(next)) && slices.Equal(groupsOf(l), groupsOf(next.Next())):
			return s.at(l.Number).Errorf("rows seem to be typed in groups; take the spaces out")
		}
	}
	return nil
}

// groupsOf returns how many letters stand between the spaces of a line.
func groupsOf(l scan.Line) (lengths []int) {
	for _, group := range strings.Fields(l.Text) {
		lengths = append(lengths, letters.Count(group))
	}
	return lengths
}

// namedRows finds rows with names above those of c, which hold none of their words.
func namedRows(c *candidate) (int, string) {
	isNamedRow := func(l scan.Line) bool {
		_, rest, _ := scan.CutHeading(l.Text)
		_, width := scan.Row(rest)
		return l.Names(english.OfRow) && width > 1
	}
	for _, l := range c.above.text {
		if l.Form == scan.Heading && isNamedRow(l) && isNamedRow(l.Next()) && c.list.Found() == 0 {
			return l.Number, fmt.Sprintf("%q has a name before its letters; take the names off the rows", input.Clip(l.Text))
		}
	}
	return 0, ""
}

// rowsSideBySide finds rows above those of c, which is then only their words.
func rowsSideBySide(c *candidate) (int, string) {
	for _, l := range c.above.text {
		if b, ok := scan.SideBySide(l); ok && c.source.newEvidence(&b, b.Width).holdsLong(c.rows.First.Text) {
			return l.Number, askForSize(&b)
		}
	}
	return 0, ""
}

func askForSize(sideBySide *scan.Block) string {
	return fmt.Sprintf("rows seem to stand side by side; put the size %dx%d above them or, if each line is one row, take the spaces out", sideBySide.Height, sideBySide.Width)
}
