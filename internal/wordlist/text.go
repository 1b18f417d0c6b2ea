package wordlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/english"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// This file says how a piece of text looks.

// initial returns the first letter or digit of s, or 0.
func initial(s string) rune {
	for _, r := range s {
		if letters.IsAlnum(r) {
			return r
		}
	}
	return 0
}

func startsCapital(s string) bool { return unicode.IsUpper(initial(s)) }
func startsSmall(s string) bool   { return unicode.IsLower(initial(s)) }

// isTitled reports whether s starts with a capital, and is not all capitals.
func isTitled(s string) bool { return startsCapital(s) && scan.HasLower(s) }

func isShouted(s string) bool { return scan.HasUpper(s) && !scan.HasLower(s) }

// greets reports whether s is written as a greeting or a sign-off is.
func greets(s string) bool { return isTitled(s) && english.Greets(s) }

func startsLetter(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return unicode.IsLetter(r)
}

func startsDigit(s string) bool { return s != "" && scan.HasDigit(s[:1]) }

func isNumber(s string) bool { return scan.HasDigit(s) && !scan.HasLetter(s) }

func isPhrase(s string) bool { return strings.Contains(strings.TrimSpace(s), " ") }

func lastWord(s string) string { return s[1+strings.LastIndexByte(s, ' '):] }

func countWords(s string) (n int) {
	for s != "" {
		var word string
		word, s, _ = strings.Cut(s, " ")
		if letters.HasAlnum(word) {
			n++
		}
	}
	return n
}

// lastSign returns the last character of s, if that is punctuation that ends a sentence or a clause.
func lastSign(s string) string {
	const signs = ".!?,;"
	end := strings.LastIndexFunc(s, func(r rune) bool { return letters.IsAlnum(r) || strings.ContainsRune(signs, r) })
	if end < 0 || strings.IndexByte(signs, s[end]) < 0 {
		return ""
	}
	return s[end : end+1]
}

func endsSentence(s string) bool { return strings.ContainsAny(lastSign(s), ".!?") }

// isSentence reports whether s is written as running text is, and not as a name or a title.
func isSentence(s string) bool {
	first, rest, _ := strings.Cut(s, " ")
	words := countWords(s)
	switch {
	case !startsCapital(first) || len(first) > 2 && !scan.HasLower(first):
		return endsSentence(s) && words > 3 && hasSmallWord(rest)
	case lastSign(s) == "." && words > 2: // Test on Friday.
		return slices.ContainsFunc(strings.Fields(rest), startsSmall)
	}
	return (endsSentence(s) || words > 4) && hasSmallWord(rest)
}

// startsSentence reports whether what stands before a colon or a dash is running text.
func startsSentence(s string) bool {
	_, rest, _ := strings.Cut(s, " ")
	return startsCapital(s) && countWords(s) > 3 && hasSmallWord(rest)
}

// hasSmallWord reports whether s has a word in small letters that a title would give a capital.
func hasSmallWord(s string) bool {
	return slices.ContainsFunc(strings.Fields(s), func(word string) bool { return startsSmall(word) && !english.Means(word, english.OfMinor) })
}

// areTerse reports whether the first few parts of a line are as short as the entries of a list, and not the clauses of a clue.
func areTerse(parts []string) bool {
	parts = parts[:min(len(parts), sampleSize)]
	words := 0
	for i, part := range parts {
		if i > 0 {
			part = english.WithoutConjunction(part)
		}
		if countWords(part) == 0 || english.StartsClue(part) {
			return false
		}
		words += countWords(part)
	}
	return words <= 2*len(parts)
}

// areNames reports whether each of some parts has a capital, and at most three words.
func areNames(parts []string) bool {
	isNoName := func(part string) bool { return !startsCapital(part) || countWords(part) > 3 }
	return !slices.ContainsFunc(parts, isNoName)
}

func areSingleWords(parts []string) bool { return !slices.ContainsFunc(parts, isPhrase) }

// isSentenceCase reports whether only the first of some parts has a capital, as in "Small, furry swimmer".
func isSentenceCase(parts []string) bool {
	return isTitled(parts[0]) && !slices.ContainsFunc(parts[1:], startsCapital) && !areSingleWords(parts)
}

// tidy returns s with single spaces, and none at its ends.
func tidy(s string) string {
	if !strings.Contains(s, "  ") && !strings.ContainsAny(s, "\t\n") {
		return strings.TrimSpace(s)
	}
	return strings.Join(strings.Fields(s), " ")
}

// count returns how many of some conditions hold.
func count(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}

// isLong reports whether a text has three letters or more. A shorter one may be in any grid by chance.
func isLong(text string) bool { return letters.CountAlnum(text) >= 3 }
