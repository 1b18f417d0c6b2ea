package lesson

import (
	"slices"
	"strconv"
	"strings"

	"wordsearch/internal/ascii"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
)

// withoutHeading returns the lines below a first one such as "Words:", "Word Bank" or an instruction.
func (r *reader) withoutHeading(lines []line) []line {
	if len(lines) < 2 {
		return lines
	}
	first := unquoted(lines[0].text)
	couldBeWord := !isPhrase(first) && !strings.HasSuffix(first, ":")
	switch {
	case strings.EqualFold(first, "word") || strings.EqualFold(first, "words"), startsWithInstruction(lines):
		r.leaveOut(lines[0].number, first)
	case couldBeWord || !scan.IsListHeading(first):
		return lines
	}
	return lines[1:]
}

// startsWithInstruction reports whether the first of several lines is a sentence without a clue, and the second is no sentence.
func startsWithInstruction(lines []line) bool {
	isSentence := func(l line) bool {
		text := unquoted(l.text)
		_, hasClue := cutClue(l, clueMarks)
		isOneEntry := len(wordlist.EntriesOn(text)) == 1
		return isOneEntry && !hasClue && len(strings.Fields(text)) > 3 && strings.TrimRight(text, ".!?") != text
	}
	return isSentence(lines[0]) && !isSentence(lines[1])
}

// readWords takes every entry of some lines for a word.
func (r *reader) readWords(lines []line) {
	r.Entries = make([]Entry, 0, len(lines))
	count, isCounted := countAt(lines)
	if isCounted {
		r.addAll(r.withoutHeading(lines[1:]))
		if r.fitCount(count) {
			r.dropNumbers()
			return
		}
		r.Entries = slices.Insert(r.Entries, 0, Entry{Word: unquoted(lines[0].text), Line: lines[0].number})
	} else {
		r.addAll(lines)
	}
	if isOneLine := len(r.Entries) == 1 && !strings.ContainsAny(lines[len(lines)-1].text, scan.Delimiters+`"`); isOneLine {
		r.Entries = partedAtSpaces(r.Entries)
	}
	r.dropNumbers()
	r.warnOfClues(lines)
}

// addAll adds the words of some lines, up to an answer key.
func (r *reader) addAll(lines []line) {
	for i, l := range lines {
		switch {
		case ascii.Solid(l.text): // as nearly all of a dictionary is
			r.add(Entry{Word: l.text, Line: l.number})
		case scan.IsKey(l.text) && len(r.Entries) > 0:
			r.leaveOutAll(lines[i:])
			return
		case wordlist.IsNote(l.text):
			r.leaveOut(l.number, l.text)
		default:
			r.addWords(l)
		}
	}
}

// addWords adds the words of a line, without its heading.
func (r *reader) addWords(l line) {
	heading, rest, isHeaded := scan.CutHeading(l.text)
	if strings.Contains(heading, ",") { // the colon is inside a later entry
		rest, isHeaded = l.text, false
	}
	if isHeaded && !scan.IsListHeading(heading) {
		r.leaveOut(l.number, withoutMark(heading))
	}
	for _, word := range wordlist.EntriesOn(rest) {
		r.add(Entry{Word: word, Line: l.number})
	}
}

func (r *reader) leaveOutAll(lines []line) {
	for _, l := range lines {
		r.leaveOut(l.number, l.text)
	}
}

// countAt returns the number that the first of several lines is, if it is one.
func countAt(lines []line) (count int, ok bool) {
	if len(lines) < 2 {
		return 0, false
	}
	count, err := strconv.Atoi(unquoted(lines[0].text))
	return count, err == nil
}

// fitCount parts the phrases into words if that makes their number right. It reports whether the count is then right.
func (r *reader) fitCount(count int) bool {
	if len(r.Entries) < count {
		if parts := partedAtSpaces(r.Entries); len(parts) == count {
			r.Entries = parts
		}
	}
	return len(r.Entries) == count
}

func partedAtSpaces(entries []Entry) (parts []Entry) {
	for _, e := range entries {
		for _, word := range strings.Fields(e.Word) {
			if letters.IsWord(word) {
				parts = append(parts, Entry{Word: word, Line: e.Line})
			}
		}
	}
	return parts
}

// dropNumbers takes out the numbers of "1 cat" and "2 dog", and a spreadsheet's column of them.
func (r *reader) dropNumbers() {
	entries := r.Entries
	if len(entries) > 1 && strings.HasPrefix(entries[0].Word, "1 ") && strings.HasPrefix(entries[1].Word, "2 ") {
		for i, e := range entries {
			if number, word, ok := strings.Cut(e.Word, " "); ok && wordlist.IsNumber(number) {
				entries[i].Word = word
			}
		}
	}
	if hasNumberColumn(entries) {
		r.Entries = slices.DeleteFunc(entries, func(e Entry) bool { return wordlist.IsNumber(e.Word) })
	}
}

// hasNumberColumn reports whether there are several lines, and each has both a number and a word.
func hasNumberColumn(entries []Entry) bool {
	lines := 0
	for ; len(entries) > 0; lines++ {
		line := entries[0].Line
		numbers := 0
		words := 0
		for ; len(entries) > 0 && entries[0].Line == line; entries = entries[1:] {
			if wordlist.IsNumber(entries[0].Word) {
				numbers++
			} else {
				words++
			}
		}
		if numbers != 1 || words == 0 {
			return false
		}
	}
	return lines > 1
}

// warnOfClues warns of what is hidden as words, though it may be clues.
func (r *reader) warnOfClues(lines []line) {
	hasPhraseInSecondColumn := func(l line) bool {
		entries := wordlist.EntriesOn(withoutMark(l.text))
		return len(entries) == 2 && !isPhrase(entries[0]) && isPhrase(entries[1])
	}
	if mostAre(lines, hasPhraseInSecondColumn) {
		r.warn(lines[0].number, "both columns are taken for words; if the second has clues, put the heading Word,Clue above them, or use --list clues")
	}
	for _, e := range r.Entries {
		if !isPhrase(e.Word) {
			continue
		}
		if _, hasClue := cutClue(line{text: e.Word}, clueMarks); hasClue {
			r.warn(e.Line, "%q is hidden whole; a clue is told from its word only if most lines have one", e.Word)
		}
	}
}

// isHeading reports whether l has nothing but a heading and its colon.
func isHeading(l line) bool { return strings.HasSuffix(unquoted(l.text), ":") }

func isPhrase(text string) bool { return strings.Contains(text, " ") }
