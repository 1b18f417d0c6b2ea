package scan

import (
	"slices"
	"strings"
	"unicode"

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

// A Topic is what a word of a heading speaks of.
type Topic uint8

const (
	Unknown   Topic = iota
	OfWords         // the list of words
	OfSeeking       // nothing by itself, but it goes with the words, as in "Find these words"
	OfAnswers       // the answer key
	OfGrid
	OfTitle
)

// topicOf is the vocabulary of headings. It knows whole words only, so Swords and Crossword speak of nothing.
func topicOf(word string) Topic {
	switch word {
	case "word", "words", "wordlist", "wordbank", "keywords":
		return OfWords
	case "list", "bank", "box", "find", "search", "for", "to", "the", "these", "following", "hidden":
		return OfSeeking
	case "answer", "answers", "solution", "solutions":
		return OfAnswers
	case "grid", "puzzle", "wordsearch":
		return OfGrid
	case "title":
		return OfTitle
	}
	return Unknown
}

// wordsOf returns the words and numbers of a heading, in small letters.
func wordsOf(heading string) []string {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.FieldsFunc(strings.ToLower(heading), isGap)
}

// Names reports whether a heading has a word on a topic.
func Names(heading string, topic Topic) bool {
	words := wordsOf(heading)
	switch {
	case topic == OfAnswers && slices.Equal(words, []string{"key"}): // but not "Key words"
		return true
	case topic == OfGrid && strings.Contains(" "+strings.Join(words, " ")+" ", " word search "):
		return true
	}
	return slices.ContainsFunc(words, func(word string) bool { return topicOf(word) == topic })
}

// Names reports whether l has a heading with a word on a topic, as "Words to find:" has.
func (l Line) Names(topic Topic) bool {
	heading, _, _ := CutHeading(l.Text)
	return Names(heading, topic)
}

// IsKey reports whether a line reads like the heading of an answer key, such as "Solution:".
func IsKey(line string) bool {
	heading, _, _ := CutHeading(line)
	return Names(heading, OfAnswers) || StartsWith(line, "answer key")
}

// IsListHeading reports whether text says nothing but that words follow, as "Word Bank"
// and "Find these words" do. Such a heading needs no colon.
func IsListHeading(text string) bool {
	hasEntries := strings.ContainsAny(strings.Trim(text, Padding), Delimiters+quotes)
	words := wordsOf(text)
	isOther := func(word string) bool { return topicOf(word) != OfWords && topicOf(word) != OfSeeking }
	if hasEntries || slices.ContainsFunc(words, isOther) {
		return false
	}
	return Names(text, OfWords) && !slices.Equal(words, []string{"word"})
}

// isUsualHeading reports whether the heading of s is too well known, or too long, to be a slip of the hand.
func isUsualHeading(s string) bool {
	heading, _, _ := CutHeading(strings.ToLower(s))
	isPhrase := strings.Contains(heading, " ") && letters.CountAlnum(heading) > 2
	return isPhrase || IsKey(s) || topicOf(heading) != Unknown
}
