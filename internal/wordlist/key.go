package wordlist

import (
	"wordsearch/internal/english"
	"wordsearch/internal/scan"
)

// This file finds the answer key, at which a list ends.

// StartsWithKey reports whether the first line of l heads an answer key.
func (l List) StartsWithKey() bool { return l.isKey(l.lines.peek()) }

// startsKey reports whether an answer key starts at l. "Answers:" may head the list itself, but "Answer key" never does.
// A heading of one word without a colon needs a blank line above it, and more than another word or its clue below.
func (r *reader) startsKey(l *line) bool {
	if l.isBare {
		if !r.hasEntries || l.gap == 0 {
			return false
		}
		below := r.lines.peek()
		isAboveRow := max(below.words, len(below.parts)) > 2 && (!isWordy(below.text) || scan.LooksLikeCells(below.text))
		return isAboveRow && english.Names(l.text, english.OfAnswers) && !r.holds(l.text)
	}
	return (r.hasEntries || scan.StartsWith(l.raw, "answer key")) && r.isKey(l)
}

// isKey reports whether a line heads an answer key. It may read like one and yet
// be a word with its clue, as "key: it fits a lock" is.
func (l *List) isKey(line *line) bool {
	switch {
	case line.form == array || !scan.IsKey(line.raw):
		return false
	case line.endsInColon:
		return true
	case l.holds(line.text):
		return false
	case !isColon(line.sign):
		return scan.StartsWith(line.raw, "answer key")
	}
	first := english.FirstWords(line.rest)[0]
	isNoChance := isLong(first) || scan.HasDigit(line.rest)
	startsWithAnswer := isNoChance && l.holds.finds(first) // as in "Key: cat (0, 0)"
	isHeld := l.holds.finds(line.label)
	if l.shape.form == pair {
		return startsWithAnswer && !isHeld
	}
	return startsWithAnswer || !isHeld
}
