package wordlist

import (
	"wordsearch/internal/english"
	"wordsearch/internal/scan"
)

// This file finds the answer key, at which a list ends.

// StartsWithKey reports whether the first line of l heads an answer key.
func (l List) StartsWithKey() bool { return l.isKey(l.lines.peek()) }

// isKeyByLooks reports whether l is a heading such as "Solution:" or "Answer key".
func (l *line) isKeyByLooks() bool {
	return l.endsInColon && scan.IsKey(l.raw) || scan.StartsWith(l.raw, "answer key")
}

// startsKey reports whether an answer key starts at l. "Answers:" may head the list itself, but "Answer key" never does.
// A heading of one word without a colon needs a blank line above it, and more than another word or its clue below.
func (r *reader) startsKey(l *line) bool {
	switch {
	case !r.hasEntries && (r.isAlike || !scan.StartsWith(l.raw, "answer key")), l.isBare && l.gap == 0:
		return false
	case l.isBare:
		below := r.lines.peek()
		isAnswers := max(below.words, len(below.parts)) > 2 && !isWordy(below.text) && !r.isAlike
		isAboveKey := isAnswers || below.words > 2 && scan.LooksLikeCells(below.text)
		return isAboveKey && english.Names(l.text, english.OfAnswers) && !r.holds(l.text)
	case r.isAlike && l.sign == "" && scan.SameCase(l.text, r.above.text):
		return false
	}
	return r.isKey(l)
}

// isKey reports whether a line heads an answer key. Among terms it is one more of
// them, as "key: it fits a lock" is, unless it gives the place of a word.
func (l *List) isKey(line *line) bool {
	switch {
	case !scan.IsKey(line.raw):
		return false
	case line.endsInColon:
		return true
	case l.holds(line.text):
		return false
	case !isColon(line.sign):
		return line.isKeyByLooks()
	}
	givesPlace := l.holds.finds(english.FirstWords(line.rest)[0]) && scan.HasDigit(line.rest) && !isWordy(line.rest)
	isBetweenWords := line.gap == 0 && !line.endsParagraph
	isTerm := l.shape.form == pair || isWordy(line.rest) && (startsSmall(line.label) || isBetweenWords) || l.holds.finds(line.label)
	return givesPlace || !isTerm
}

// leaveOutKey ends the list. It names the lines of the key, unless a puzzle is solved.
func (r *reader) leaveOutKey(first *line) {
	for l := first; r.job != solving && l != noLine; l = r.lines.next() {
		r.tell(leftOut, l.shown(), l.number)
	}
	r.isDone = true
}
