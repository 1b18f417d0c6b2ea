package puzzle

import (
	"fmt"
	"strings"

	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// Text returns a puzzle in the plain layout: its title if it has one, rows, a count and the words.
func Text(title string, g *letters.Grid, words []string, withSize bool) string {
	var b strings.Builder
	if title != "" {
		fmt.Fprintf(&b, "Title: %s\n\n", quotedIfNeeded(title))
	}
	if withSize {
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
		fmt.Fprintln(&b, quotedIfNeeded(word))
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
