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
		words, isCode := ArrayOn(line, l.followsCode)
		rest := line
		if !isCode && !scan.StartsWith(line, "answer key") { // "Answers:" may head the list itself, but that never does
			_, rest, _ = scan.CutHeading(line)
		}
		hasEntry := letters.IsWord(strings.TrimLeft(rest, scan.Separators)) && !IsNote(rest)
		if hasEntry && (!isCode || len(words) > 0) {
			l.uncut = l.text
			l.text = l.text[len(line)-len(rest):]
			return
		}
		l.followsCode = isCode
		l.text = below
	}
}

// heldPart returns the part of a line with a colon that is its word or words, if the grid shows which:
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
	case len(pieces) == 0:
		return rest, true
	case l.clued && l.holdsFirstEntry(heading):
		return heading, true
	case l.holdsEntries(rest):
		return rest, true
	case l.clued, l.holdsFirstEntry(heading) && !scan.IsListHeading(heading):
		return heading, true
	case slices.ContainsFunc(pieces, l.holds):
		return rest, true
	}
	return line, false
}

// hasClues reports whether l starts as a list of words with their clues: on at
// least half of its lines, the grid holds what is before a colon and not what is after it.
func (l *List) hasClues() bool {
	const glance = 1000 // bytes
	if start := l.uncut[:min(len(l.uncut), glance)]; !strings.Contains(start, ":") && !strings.Contains(start, scan.WideColon) {
		return false
	}
	isAbsent := func(piece string) bool { return !l.holds(piece) }
	isClue := func(text string) bool {
		return !l.holdsFirstEntry(text) && slices.ContainsFunc(scan.Pieces(text), isAbsent)
	}
	lines, clues := 0, 0
	for text := l.uncut; text != "" && lines < sampleSize; lines++ {
		var line string
		line, text, _ = strings.Cut(strings.TrimLeft(text, "\n"), "\n")
		word, clue, ok := scan.CutHeading(line)
		if ok && l.holdsFirstEntry(word) && isClue(clue) {
			clues++
		}
	}
	return clues >= 2 && 2*clues >= lines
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
		entry, text = l.cut(text)
		if l.holds(entry) {
			return true
		}
	}
	return false
}

// holdsFirstEntry reports whether the grid holds the first entry of text, and that is more than a letter.
func (l *List) holdsFirstEntry(text string) bool {
	word, _ := l.cut(text)
	return l.isFound(word)
}

// fitFirstLine puts back what skipHeadings cut off the first line, if the grid shows that it is no heading.
func (l *List) fitFirstLine() {
	l.clued = l.hasClues()
	line, _, _ := strings.Cut(l.uncut, "\n")
	heading, rest, isHeaded := scan.CutHeading(line)
	if !isHeaded || scan.IsListHeading(heading) && !l.clued { // as nearly always, so spare the search
		return
	}
	if part, ok := l.heldPart(line); ok && part != rest {
		l.text = l.uncut
	}
}

// IsKey reports whether a line heads an answer key. It may read like one and yet
// be a word with its clue, as "key: it fits a lock" is.
func (l *List) IsKey(line string) bool {
	if !scan.IsKey(line) {
		return false
	}
	heading, rest, hasColon := scan.CutHeading(line)
	pieces := scan.Pieces(rest)
	switch {
	case len(pieces) == 0:
		return true
	case l.holds(line):
		return false
	case !hasColon:
		return true
	}
	isHeld := l.holdsFirstEntry(heading)
	isNoChance := letters.CountAlnum(pieces[0]) >= 3 || scan.HasDigit(rest)
	startsWithAnswer := isNoChance && l.isFound(pieces[0]) // as in "Key: cat (0, 0)"
	if l.clued {
		return startsWithAnswer && !isHeld
	}
	return startsWithAnswer || !isHeld
}

// endsBefore reports whether an answer key starts at a line, or below it if it
// is blank. A heading of one word without a colon needs a blank line above it,
// and more than another word below.
func (l *List) endsBefore(line, below string) bool {
	if line != "" {
		return l.IsKey(line)
	}
	heading, below, _ := strings.Cut(below, "\n")
	isOneWord := !strings.ContainsAny(heading, scan.Separators)
	if !isOneWord || !scan.Names(heading, scan.OfAnswers) {
		return false
	}
	next, _, _ := strings.Cut(strings.TrimLeft(below, "\n"), "\n")
	return len(scan.Pieces(next)) > 2 && !l.holds(heading)
}

// IsNote recognises the note that a popular generator prints below its words.
func IsNote(line string) bool { return scan.StartsWith(line, "* words can go") }
