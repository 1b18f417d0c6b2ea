package wordlist

import (
	"slices"
	"strings"
	"unicode"

	"wordsearch/internal/letters"
)

const wideColon = "："

// CutHeading cuts a line such as "Words: cat, dog" at its colon.
func CutHeading(line string) (heading, rest string, ok bool) {
	heading, rest, found := strings.Cut(line, ":")
	// A colon inside a word, as in a:b, does not end a heading unless a list follows.
	setOff := rest == "" || strings.Contains(Separators+`"*`, rest[:1]) || strings.Contains(rest, ",")
	if !found {
		heading, rest, found = strings.Cut(line, wideColon)
	}
	if !found || !setOff || !strings.ContainsFunc(heading, unicode.IsLetter) || strings.ContainsAny(strings.TrimLeft(heading, Separators), "\t;|") {
		return "", line, false
	}
	return heading, rest, true
}

// skipHeadings moves the start of l on to its first entry.
func (l *List) skipHeadings() {
	for ; l.text != ""; l.Line++ {
		line, below, _ := strings.Cut(l.text, "\n")
		// "Answers:" may head the list itself, but "Answer key:" never does.
		if _, rest, _ := CutHeading(line); !startsWith(line, "answer key") {
			line, l.text = rest, l.text[len(line)-len(rest):]
		}
		if letters.IsWord(strings.TrimLeft(line, Separators)) && !isNote(line) {
			return
		}
		l.text = below
	}
}

// ungrouped returns a line without the heading of its group. "Hard: hen" has
// one, but "Mission: Impossible" does not if the grid holds it, or nothing of it.
func (l *List) ungrouped(line string) string {
	heading, rest, ok := CutHeading(line)
	if !ok || strings.Contains(heading, ",") {
		return line
	}
	whole, _ := l.cut(line)
	words := Pieces(rest)
	if !l.holds(whole) && (len(words) == 0 || l.holds(rest) || slices.ContainsFunc(words, l.holds)) {
		return rest
	}
	return line
}

// IsKey reports whether a line is the heading of an answer key.
func IsKey(line string) bool {
	heading, _, _ := CutHeading(line)
	return namesKey(heading) || startsWith(line, "answer key")
}

// namesKey reports whether a heading reads like "Solution" or "Puzzle answers".
func namesKey(heading string) bool {
	words := strings.FieldsFunc(strings.ToLower(heading), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.Equal(words, []string{"key"}) || slices.ContainsFunc(words, func(word string) bool {
		word = strings.TrimSuffix(word, "s")
		return word == "answer" || word == "solution"
	})
}

// endsBefore reports whether an answer key starts at a line, or below it if it
// is blank. A heading of one word without a colon needs a blank line above it,
// and more than another word below.
func (l *List) endsBefore(line, below string) bool {
	if line != "" {
		return IsKey(line) && (strings.HasSuffix(line, ":") || !l.holds(line))
	}
	heading, below, _ := strings.Cut(below, "\n")
	if isOneWord := !strings.ContainsAny(heading, Separators); !isOneWord || !namesKey(heading) {
		return false
	}
	next, _, _ := strings.Cut(strings.TrimLeft(below, "\n"), "\n")
	return len(Pieces(next)) > 2 && !l.holds(heading)
}

// isNote recognises the note that a popular generator prints below its words.
func isNote(line string) bool { return startsWith(line, "* words can go") }

func startsWith(s, prefix string) bool {
	s = strings.TrimLeft(s, spaces+`"`)
	return strings.EqualFold(s[:min(len(s), len(prefix))], prefix)
}
