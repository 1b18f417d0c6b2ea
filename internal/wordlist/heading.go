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
		rest, _ := scan.CutAssignment(line)
		if !scan.StartsWith(line, "answer key") { // "Answers:" may head the list itself, but that never does
			_, rest, _ = scan.CutHeading(rest)
		}
		if letters.IsWord(strings.TrimLeft(rest, scan.Separators)) && !isNote(rest) {
			l.uncut, l.text = l.text, l.text[len(line)-len(rest):]
			return
		}
		l.text = below
	}
}

// heldPart returns the part of a line with a colon that the grid holds, if it holds one:
//
//	Act: One        the whole phrase
//	Easy: cat, dog  what follows the heading
//	cat: it purrs   the word before its clue
func (l *List) heldPart(line string) (part string, ok bool) {
	heading, rest, ok := scan.CutHeading(line)
	if !ok || strings.Contains(heading, ",") {
		return line, false
	}
	pieces := scan.Pieces(rest)
	whole, _ := l.cut(line)
	switch {
	case l.holds(whole):
		return line, true
	case len(pieces) == 0 || l.holdsEntries(rest):
		return rest, true
	case l.holdsWord(heading):
		return heading, true
	case slices.ContainsFunc(pieces, l.holds):
		return rest, true
	}
	return line, false
}

// holdsEntries reports whether the grid holds one of the entries of text, or most of
// its letters word by word. A clue's "a" or "it" is in any grid by chance.
func (l *List) holdsEntries(text string) bool {
	held := 0
	for _, piece := range scan.Pieces(text) {
		if l.holds(piece) {
			held += letters.CountAlnum(piece)
		}
	}
	if 2*held > letters.CountAlnum(text) || l.holds(text) {
		return true
	}
	for entry := ""; text != ""; {
		if entry, text = l.cut(text); l.holds(entry) {
			return true
		}
	}
	return false
}

// holdsWord reports whether the grid holds the text before a colon, and that is more than a letter or "Words".
func (l *List) holdsWord(heading string) bool {
	word, _ := l.cut(heading)
	return !scan.IsListHeading(word) && l.isFound(word)
}

// fitFirstLine puts back what skipHeadings cut off the first line, if the grid shows that it is no heading.
func (l *List) fitFirstLine() {
	line, _, _ := strings.Cut(l.uncut, "\n")
	heading, rest, _ := scan.CutHeading(line)
	if scan.IsListHeading(heading) { // as nearly always, so spare the search
		return
	}
	if part, ok := l.heldPart(line); ok && part != rest {
		l.text = l.uncut
	}
}

// endsBefore reports whether an answer key starts at a line, or below it if it
// is blank. A heading of one word without a colon needs a blank line above it,
// and more than another word below.
func (l *List) endsBefore(line, below string) bool {
	if line != "" {
		return scan.IsKey(line) && (strings.HasSuffix(line, ":") || !l.holds(line))
	}
	heading, below, _ := strings.Cut(below, "\n")
	if isOneWord := !strings.ContainsAny(heading, scan.Separators); !isOneWord || !scan.Names(heading, scan.OfAnswers) {
		return false
	}
	next, _, _ := strings.Cut(strings.TrimLeft(below, "\n"), "\n")
	return len(scan.Pieces(next)) > 2 && !l.holds(heading)
}

// isNote recognises the note that a popular generator prints below its words.
func isNote(line string) bool { return scan.StartsWith(line, "* words can go") }
