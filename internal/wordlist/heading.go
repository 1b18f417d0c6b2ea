package wordlist

import (
	"slices"
	"strings"

	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// skipHeadings moves the start of l on to its first entry.
func (l *List) skipHeadings() {
	for ; l.text != ""; l.Line++ {
		line, below, _ := strings.Cut(l.text, "\n")
		// "Answers:" may head the list itself, but "Answer key:" never does.
		if _, rest, _ := scan.CutHeading(line); !scan.StartsWith(line, "answer key") {
			line, l.text = rest, l.text[len(line)-len(rest):]
		}
		if letters.IsWord(strings.TrimLeft(line, scan.Separators)) && !isNote(line) {
			return
		}
		l.text = below
	}
}

// ungrouped returns a line without the heading of its group. "Hard: hen" has
// one, but "Mission: Impossible" does not if the grid holds it, or nothing of it.
func (l *List) ungrouped(line string) string {
	heading, rest, ok := scan.CutHeading(line)
	if !ok || strings.Contains(heading, ",") {
		return line
	}
	whole, _ := l.cut(line)
	words := scan.Pieces(rest)
	if !l.holds(whole) && (len(words) == 0 || l.holds(rest) || slices.ContainsFunc(words, l.holds)) {
		return rest
	}
	return line
}

// endsBefore reports whether an answer key starts at a line, or below it if it
// is blank. A heading of one word without a colon needs a blank line above it,
// and more than another word below.
func (l *List) endsBefore(line, below string) bool {
	if line != "" {
		return scan.IsKey(line) && (strings.HasSuffix(line, ":") || !l.holds(line))
	}
	heading, below, _ := strings.Cut(below, "\n")
	if isOneWord := !strings.ContainsAny(heading, scan.Separators); !isOneWord || !scan.NamesKey(heading) {
		return false
	}
	next, _, _ := strings.Cut(strings.TrimLeft(below, "\n"), "\n")
	return len(scan.Pieces(next)) > 2 && !l.holds(heading)
}

// isNote recognises the note that a popular generator prints below its words.
func isNote(line string) bool { return scan.StartsWith(line, "* words can go") }
