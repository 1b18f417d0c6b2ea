package scan

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// SameCase reports whether a and b are both in capitals, both in small letters, both mixed or both without case.
func SameCase(a, b string) bool { return HasUpper(a) == HasUpper(b) && HasLower(a) == HasLower(b) }

// IsTitleCase reports whether s starts with its only capital, and has small letters.
func IsTitleCase(s string) bool {
	first, n := utf8.DecodeRuneInString(s)
	return unicode.IsUpper(first) && HasLower(s) && !HasUpper(s[n:])
}

// HasUpper, HasLower, HasLetter and HasDigit report whether s has such a character.
func HasUpper(s string) bool  { return strings.ContainsFunc(s, unicode.IsUpper) }
func HasLower(s string) bool  { return strings.ContainsFunc(s, unicode.IsLower) }
func HasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }
func HasDigit(s string) bool  { return strings.ContainsAny(s, Digits) }
