package puzzle

import (
	"fmt"
	"strings"

	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// Text returns a puzzle as the contest would have it: packed rows, a count and the words.
func Text(g *letters.Grid, words []string, withSize bool) string {
	var b strings.Builder
	if withSize {
		fmt.Fprintf(&b, "%dx%d\n", g.Rows, g.Cols)
	}
	g.WriteCells(&b, 0, g.Typed.Bytes)
	fmt.Fprintln(&b, len(words))
	for _, word := range words {
		if strings.ContainsAny(word, scan.Delimiters+`"`) {
			word = scan.Quoted(word)
		}
		fmt.Fprintln(&b, word)
	}
	return b.String()
}
