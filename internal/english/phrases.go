package english

import (
	"slices"
	"strings"
	"unicode"
)

// FirstWords returns the words of a text, of which the last of many has all the rest.
func FirstWords(text string) []string {
	const most = 10
	return strings.SplitN(strings.TrimSpace(text), " ", most)
}

// meansAt reports whether the word at an index has a sense, alone or with the next.
func meansAt(words []string, i int, s Sense) bool {
	return Means(words[i], s) || i+1 < len(words) && Means(words[i]+" "+words[i+1], s)
}

// NamesSection reports whether text has a section with its number, as "Week 3", "List B" and "2nd Grade" do.
func NamesSection(text string) bool {
	words := FirstWords(text)
	for i := 1; i < len(words); i++ {
		before, word := words[i-1], words[i]
		if Means(before, OfSection) && isNumbering(word) || isOrdinal(before) && Means(word, OfSection) {
			return true
		}
	}
	return false
}

func isNumbering(word string) bool {
	isCapital := len(word) == 1 && unicode.IsUpper(rune(word[0]))
	return isCapital || strings.IndexFunc(strings.TrimLeftFunc(word, unicode.IsPunct), unicode.IsDigit) == 0
}

func isOrdinal(word string) bool {
	return strings.IndexFunc(word, unicode.IsDigit) == 0 && strings.ContainsFunc(word, unicode.IsLetter)
}

// NamesList reports whether text is a phrase that names a list of words, as "Challenge Words" and "Words to learn" do.
func NamesList(text string) bool {
	words := FirstWords(text)
	if len(words) < 2 {
		return false
	}
	for i := range words {
		if meansAt(words, i, OfList) {
			return true
		}
	}
	return SaysOnlyWords(text)
}

// NamesGroup reports whether a label is one that teachers sort their words by.
func NamesGroup(label string) bool {
	return Means(label, OfLevel|OfList) || NamesSection(label) || NamesList(label)
}

// Greets reports whether text starts as a greeting or a sign-off does.
func Greets(text string) bool { return meansAt(FirstWords(text), 0, OfGreeting) }

// StartsClue reports whether text is a phrase that starts as a definition does.
func StartsClue(text string) bool {
	first, _, isPhrase := strings.Cut(strings.TrimSpace(text), " ")
	return isPhrase && Means(first, OfClue)
}

// WithoutConjunction returns "hen" for "and hen".
func WithoutConjunction(part string) string {
	if first, rest, ok := strings.Cut(part, " "); ok && Means(first, OfConjunction) {
		return rest
	}
	return part
}

// CutAtConjunction cuts "ice and frost" in two.
func CutAtConjunction(part string) (before, after string, ok bool) {
	words := FirstWords(part)
	i := slices.IndexFunc(words, func(word string) bool { return Means(word, OfConjunction) })
	if i < 1 || i == len(words)-1 {
		return part, "", false
	}
	return strings.Join(words[:i], " "), strings.Join(words[i+1:], " "), true
}
