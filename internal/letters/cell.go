// Package letters decides what counts as one letter and as the same letter. In go
// the rows of a [Grid] and its words as text. Out come numbers that are equal where
// the letters match: in the grid CREPE, an [Alphabet] spells "crêpe" as C R E P E.
//
// A cell is a character with its combining marks, or a few that [Bind] joins.
package letters

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Holes are the characters that stand in a grid where there is no letter.
const Holes = ".*#"

// Joiner binds the characters on its two sides into one cell of a packed row,
// as in "Q\x00u". No input holds it.
const Joiner = "\x00"

const zeroWidthJoiner = '\u200D'

// Cut returns the first cell of s, and what follows it.
func Cut(s string) (cell, rest string) {
	_, n := utf8.DecodeRuneInString(s)
	for n < len(s) && (s[n] >= utf8.RuneSelf || s[n] == Joiner[0]) {
		r, size := utf8.DecodeRuneInString(s[n:])
		if r == rune(Joiner[0]) {
			_, bound := utf8.DecodeRuneInString(s[n+1:])
			size += bound
		} else if !IsMark(r) {
			break
		}
		n += size
	}
	return s[:n], s[n:]
}

// longest is the most letters that a cell may have.
const longest = 3

// Bind returns text as one cell of a packed row, if it can be one: a few
// letters such as Qu, or a cluster. A cluster is what a reader sees as a single
// sign: a character with its marks, a conjunct, a flag or a sequence of emoji.
func Bind(text string) (cell string, isCluster, ok bool) {
	if first, rest := Cut(text); rest == "" { // nearly always
		r, _ := utf8.DecodeRuneInString(first)
		return text, true, !IsMark(r) && !strings.ContainsFunc(text, unicode.IsControl)
	}
	const virama = 9 // a combining class
	var parts []string
	isCluster, isLetters := true, true
	for part, rest := Cut(text); part != ""; part, rest = Cut(rest) {
		first, _ := utf8.DecodeRuneInString(part)
		last, _ := utf8.DecodeLastRuneInString(part)
		startsFlag := len(parts) == 0 && unicode.Is(unicode.Regional_Indicator, first)
		isCluster = isCluster && (rest == "" || last == zeroWidthJoiner || classes.of(last) == virama || startsFlag)
		isLetters = isLetters && unicode.IsLetter(first) && len(parts) < longest
		if IsMark(first) || !isCluster && !isLetters {
			return "", false, false
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, Joiner), isCluster, !strings.ContainsFunc(text, unicode.IsControl)
}

// Count returns the number of cells in s.
func Count(s string) (n int) {
	for ; s != ""; n++ {
		_, s = Cut(s)
	}
	return n
}

// Survey is the quick way through text beyond ASCII. It returns the number of
// characters in valid UTF-8, and whether their first bytes prove each to be a
// cell that needs no second look: no mark, space, control or separator.
func Survey(s string) (characters int, isPlain bool) {
	var sum uint64
	for ; len(s) >= 8; s = s[8:] {
		sum += surveyed[s[0]] + surveyed[s[1]] + surveyed[s[2]] + surveyed[s[3]] +
			surveyed[s[4]] + surveyed[s[5]] + surveyed[s[6]] + surveyed[s[7]]
	}
	for i := range len(s) {
		sum += surveyed[s[i]]
	}
	return int(uint32(sum)), sum>>32 == 0
}

// surveyed has a 1 for each byte that starts a character, and another in its upper half unless that is plain.
var surveyed = func() (table [256]uint64) {
	for c := range table {
		isLatin := 'A' <= c && c <= 'Z' || 'a' <= c && c <= 'z' || 0xC3 <= c && c <= 0xC9
		isGreekOrCyrillic := 0xCE <= c && c <= 0xD1
		isHan := 0xE4 <= c && c <= 0xE9
		if isLatin || isGreekOrCyrillic || isHan {
			table[c] = 1
		} else if utf8.RuneStart(byte(c)) {
			table[c] = 1<<32 + 1
		}
	}
	return table
}()

// IsMark reports whether r belongs to the cell of the character before it.
func IsMark(r rune) bool {
	if r < 0x300 {
		return false
	}
	if r > 0xFFFF {
		isSkinTone := 0x1F3FB <= r && r <= 0x1F3FF
		return isSkinTone || unicode.IsMark(r)
	}
	return commonMarks()[r/64]>>(r%64)&1 != 0
}

// commonMarks has a bit for each mark below U+10000, which spares a search of Unicode's tables.
var commonMarks = sync.OnceValue(func() *[0x10000 / 64]uint64 {
	var bits [0x10000 / 64]uint64
	hangulTails := unicode.Range16{Lo: 0x1160, Hi: 0x11FF, Stride: 1} // the vowel or final of a syllable
	for _, span := range slices.Concat(unicode.Mark.R16, unicode.Join_Control.R16, []unicode.Range16{hangulTails}) {
		for r := int(span.Lo); r <= int(span.Hi); r += int(span.Stride) {
			bits[r/64] |= 1 << (r % 64)
		}
	}
	return &bits
})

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

// IsWord reports whether s could be looked for: it has a letter or a digit, or is several emoji.
func IsWord(s string) bool {
	if HasAlnum(s) {
		return true
	}
	first, rest := Cut(s)
	return isPicture(first) && isPicture(strings.TrimLeft(rest, " "))
}

// isPicture reports whether s starts with an emoji of the kind that is no mere bullet or star.
func isPicture(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return r >= 0x1F000 && unicode.IsSymbol(r)
}
