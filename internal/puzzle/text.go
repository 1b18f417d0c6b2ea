package puzzle

import (
	"fmt"
	"strings"

	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// A Care is how much the text of a puzzle says to keep it from being misread.
type Care uint8

const (
	Plain      Care = iota
	WithSize        // as a tiny grid or one of digits may need
	WithQuotes      // round every word too, as one that looks like a bullet, a heading or a clue may need
)

// Text returns a puzzle in the plain layout: its title if it has one, rows, a count and the words.
func Text(title string, g *letters.Grid, words []string, care Care) string {
	var b strings.Builder
	if title != "" {
		fmt.Fprintf(&b, "Title: %s\n\n", quotedIfNeeded(title))
	}
	if care >= WithSize {
		fmt.Fprintf(&b, "%dx%d\n", g.Rows, g.Cols)
	}
	gap := ""
	if g.HasLongCells() {
		gap = " "
	}
	for row := range g.Rows {
		fmt.Fprintln(&b, strings.Join(g.Row(row), gap))
	}
	fmt.Fprintln(&b, len(words))
	for _, word := range words {
		if care == WithQuotes {
			fmt.Fprintln(&b, scan.Quoted(word))
		} else {
			fmt.Fprintln(&b, quotedIfNeeded(word))
		}
	}
	return b.String()
}

func quotedIfNeeded(text string) string {
	_, isCode := scan.ReadCode(text, false)
	if isCode || strings.ContainsAny(text, scan.Delimiters+`"`) {
		return scan.Quoted(text)
	}
	return text
}
