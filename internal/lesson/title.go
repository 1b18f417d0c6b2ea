package lesson

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
)

// takeTitle takes the first line for the title if it is one, and returns the other lines.
func (r *reader) takeTitle(lines []line) []line {
	if len(lines) < 2 {
		return lines
	}
	first, below := lines[0], lines[1:]
	if title, ok := namedTitle(first, below[0]); ok {
		r.Title = title
		return below
	}
	if _, isTable := tableAt(lines); isTable || !standsAlone(below) || isPartOfList(first, below) {
		return lines
	}
	text := unquoted(first.text)
	r.Title = tidy(strings.TrimSuffix(strings.Trim(text, "#*_ "), ":"))

	_, hasClue := cutClue(first, clueMarks)
	isOneWord := !strings.Contains(r.Title, " ")
	isLikeTheOthers := hasClue && (r.Clues || haveClues(below))
	if isOneWord || isLikeTheOthers {
		r.warn(first.number, "%q is taken for the title; if it is one, write Title: before it; if a word to hide, take out the blank line below it", r.Title)
	}
	return below
}

// namedTitle returns the text of a line such as "Title: Pond life". That is no title
// in a list that goes "title: what a book is called", and on in the same way.
func namedTitle(l, next line) (title string, ok bool) {
	name, rest, _ := strings.Cut(unquoted(l.text), ":")
	if !strings.EqualFold(strings.Trim(name, scan.Padding), "title") {
		return "", false
	}
	title = tidy(unquoted(rest))
	initial, _ := utf8.DecodeRuneInString(title)
	nextWord, _, isNextAlike := scan.CutHeading(next.text)
	isEntry := unicode.IsLower(initial) && next.gap == 0 && isNextAlike && scan.SameCase(name, nextWord)
	return title, title != "" && !isEntry
}

// standsAlone reports whether the line above some others is set off from them, as they are not from each other.
func standsAlone(below []line) bool {
	if _, isTable := tableAt(below); isTable {
		return true
	}
	switch {
	case below[0].gap == 0:
		return false
	case len(below) == 1:
		return len(wordlist.EntriesOn(below[0].text)) > 1 || len(strings.Fields(below[0].text)) > 2
	}
	isParagraph := below[1].gap < below[0].gap || len(wordlist.EntriesOn(below[0].text)) > 1
	return isParagraph || haveClues(below) || isHeading(below[0]) || startsWithInstruction(below)
}

// isPartOfList reports whether a line that stands alone is a count, a heading or words all the same.
func isPartOfList(first line, below []line) bool {
	text := unquoted(first.text)
	_, hasClue := cutClue(first, clueMarks)
	heading, _, hasHeading := scan.CutHeading(text)
	entries := wordlist.EntriesOn(first.text)
	switch {
	case wordlist.IsNumber(text), areMarkedAlike(first, below[0]), scan.IsListHeading(text), scan.IsListHeading(heading):
		return true
	case hasClue && len(below) == 1:
		return true
	case hasClue && haveClues(below):
		return below[1].gap >= below[0].gap // a blank line follows every clue
	case hasHeading:
		startsGroup := func(l line) bool { return isHeading(l) || isGroup(l.text) }
		return startsGroup(first) && (len(entries) > 1 || slices.ContainsFunc(below, startsGroup))
	case len(entries) > 1:
		hasPhrase := slices.ContainsFunc(entries, isPhrase)
		return !hasPhrase || len(wordlist.EntriesOn(below[0].text)) > 1
	}
	return false
}

// areMarkedAlike reports whether two lines start with the same bullet, or are both numbered.
func areMarkedAlike(a, b line) bool {
	mark := func(l line) string {
		text := unquoted(l.text)
		return strings.TrimSuffix(text, withoutMark(text))
	}
	areNumbered := scan.HasDigit(mark(a)) && scan.HasDigit(mark(b)) || scan.HasLetter(mark(a)) && scan.HasLetter(mark(b))
	return areNumbered || mark(a) != "" && mark(a) == mark(b)
}
