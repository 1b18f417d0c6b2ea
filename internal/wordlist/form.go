package wordlist

import (
	"cmp"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// A form is what a line looks like by itself.
type form uint8

const (
	none    form = iota // there is no such line
	single              // ice cream
	several             // otter, heron
	pair                // otter: a swimmer
	group               // Pets: cat, dog
	array               // ["otter", "heron"]
	heading             // Week 3
	prose               // Have fun with these!
	litter              // Name: ________
)

// isLitter reports whether l is blanks to fill, an address or a footnote.
func (l *line) isLitter() bool {
	start := cmp.Or(l.label, l.text) // since a clue or a later column may have an address
	if l.label == "" && len(l.parts) > 0 {
		start = l.parts[0]
	}
	isWebAddress := strings.Contains(start, "://") || strings.Contains(start, "www.")
	isMailAddress := strings.Contains(start, "@") && strings.Contains(start, ".")
	before, _, hasBlank := strings.Cut(l.text, "___")
	isInClue := l.rest != "" && l.rest[0] != '_'
	isBlanks := hasBlank && l.mark == "" && !isInClue && countWords(before) <= 2 && strings.HasSuffix(l.text, "_")
	isFootnote := scan.StartsWith(l.raw, "* =") || scan.StartsWith(l.raw, "©")
	return isWebAddress || isMailAddress || isBlanks || isFootnote || l.isBoilerplate() || !letters.IsWord(l.text)
}

// isBoilerplate reports whether l opens a code fence, or is the note that a popular generator prints below its words.
func (l *line) isBoilerplate() bool {
	isFence := scan.StartsWith(l.raw, "```") && strings.Count(l.raw, "```") == 1
	return isFence || scan.StartsWith(l.raw, "* words can go")
}

func (l *line) unlabelledForm() form {
	isExclaimed := l.extras == nil && startsCapital(l.text) && strings.ContainsAny(lastSign(l.text), "!?")
	isGreeting := greets(l.text) && l.mark == "" && strings.ContainsAny(lastSign(l.raw), ",!")
	isShortItem := l.mark != "" && l.words < 5
	switch {
	case len(l.parts) == 2 && english.NamesSection(l.parts[0]): // Unit 2, Lesson 4
		return heading
	case len(l.parts) > 1 && (areTerse(l.parts) || areNames(l.parts)) && !isExclaimed:
		return several
	case isGreeting, isSentence(l.text) && !isShortItem:
		return prose
	case len(l.parts) > 1:
		return several
	case strings.EqualFold(l.text, "word search"): // which is a heading only at the top
		return single
	case english.NamesSection(l.text), english.NamesList(l.text):
		return heading
	}
	return single
}

// isItem reports whether l looks like a part of the list itself.
func (l *line) isItem() bool { return single <= l.form && l.form <= array }
