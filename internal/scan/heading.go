package scan

import (
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/letters"
)

// WideColon is the colon of Chinese and Japanese.
const WideColon = "："

// CutHeading cuts a line such as "Words: cat, dog" at its colon.
func CutHeading(line string) (heading, rest string, ok bool) {
	heading, rest, found := strings.Cut(line, ":")
	// A colon inside a word, as in a:b, does not end a heading unless a list follows.
	setOff := rest == "" || strings.Contains(Separators+`"*`, rest[:1]) || strings.Contains(rest, ",")
	if !found {
		heading, rest, found = strings.Cut(line, WideColon)
	}
	hasCells := strings.ContainsAny(strings.TrimLeft(heading, Separators), "\t;|")
	if !found || !setOff || !HasLetter(heading) || hasCells {
		return "", line, false
	}
	return heading, rest, true
}

// Names reports whether l has a heading with a word with a sense, as "Words to find:" has.
func (l Line) Names(s english.Sense) bool {
	heading, _, _ := CutHeading(l.Text)
	return english.Names(heading, s)
}

// IsKey reports whether a line reads like the heading of an answer key, such as "Solution:".
func IsKey(line string) bool {
	heading, _, _ := CutHeading(line)
	return english.Names(heading, english.OfAnswers) || StartsWith(line, "answer key")
}

// IsListHeading reports whether text says nothing but that words follow, as "Word Bank"
// and "Find these words" do. Such a heading needs no colon.
func IsListHeading(text string) bool {
	hasEntries := strings.ContainsAny(strings.Trim(text, Padding), Delimiters+quotes)
	return !hasEntries && english.SaysOnlyWords(text)
}

// isUsualHeading reports whether the heading of s is too well known, or too long, to be a slip of the hand.
func isUsualHeading(s string) bool {
	heading, _, _ := CutHeading(strings.ToLower(s))
	isPhrase := strings.Contains(heading, " ") && letters.CountAlnum(heading) > 2
	return isPhrase || IsKey(s) || english.Means(heading, english.OfWords|english.OfSeeking|english.OfGrid|english.OfTitle)
}
