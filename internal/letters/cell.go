// Package letters decides what counts as one letter and as the same letter.
//
// A cell is a character with its combining marks, as typed. An [Alphabet] turns
// the cells of a [Grid] and of its words into numbers that are equal when the
// letters match.
package letters

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Holes are the characters that stand in a grid where there is no letter.
const Holes = ".*#"

// Cut returns the first cell of s, and what follows it.
func Cut(s string) (cell, rest string) {
	_, n := utf8.DecodeRuneInString(s)
	for n < len(s) && s[n] >= utf8.RuneSelf {
		r, size := utf8.DecodeRuneInString(s[n:])
		if !IsMark(r) {
			break
		}
		n += size
	}
	return s[:n], s[n:]
}

// Count returns the number of cells in s.
func Count(s string) (n int) {
	for ; s != ""; n++ {
		_, s = Cut(s)
	}
	return n
}

// IsMark reports whether r belongs to the cell of the character before it.
func IsMark(r rune) bool {
	switch {
	case r < 0x300, 0x370 <= r && r < 0x483, 0x309B <= r && r < 0xA66F:
		return false // Latin, Greek, Cyrillic and Han, without a look at the tables
	case 0x1160 <= r && r < 0x1200, 0x1F3FB <= r && r <= 0x1F3FF:
		return true // the vowel or final of a Hangul syllable; a skin tone
	}
	return unicode.IsMark(r) || unicode.Is(unicode.Join_Control, r)
}

// IsAlnum reports whether r is a letter or a digit, in any script.
func IsAlnum(r rune) bool {
	apostrophe := 0x2B9 <= r && r <= 0x2BF // Unicode files these under letters
	return unicode.IsLetter(r) && !apostrophe || unicode.IsNumber(r)
}

// HasAlnum reports whether s has a letter or a digit.
func HasAlnum(s string) bool { return strings.ContainsFunc(s, IsAlnum) }

// CountAlnum returns the number of letters and digits in s.
func CountAlnum(s string) (n int) {
	for _, r := range s {
		if IsAlnum(r) {
			n++
		}
	}
	return n
}
