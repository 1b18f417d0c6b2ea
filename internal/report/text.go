package report

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/answer"
	"wordsearch/internal/letters"
)

// Printable returns s with its control characters spelled out, as \t or \x1b.
func Printable(s string) string {
	return escape(strings.ToValidUTF8(s, "\uFFFD"), func(r rune) string { return strings.Trim(strconv.QuoteRune(r), "'") })
}

// escape respells the characters that a terminal would obey or that XML forbids.
func escape(s string, spell func(rune) string) string {
	var b strings.Builder
	done := 0
	for i, r := range s {
		if unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF {
			b.WriteString(s[done:i] + spell(r))
			done = i + utf8.RuneLen(r)
		}
	}
	return b.String() + s[done:]
}

// wide holds the main blocks that a terminal shows two columns wide.
var wide = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x1100, Hi: 0x115F, Stride: 1}, // Hangul initials
		{Lo: 0x2E80, Hi: 0xA4CF, Stride: 1}, // kana, Han, Yi
		{Lo: 0xAC00, Hi: 0xD7A3, Stride: 1}, // Hangul syllables
		{Lo: 0xF900, Hi: 0xFAFF, Stride: 1}, // more Han
		{Lo: 0xFF01, Hi: 0xFF60, Stride: 1}, // full-width ASCII
	},
	R32: []unicode.Range32{
		{Lo: 0x1F300, Hi: 0x1FAFF, Stride: 1}, // emoji
		{Lo: 0x20000, Hi: 0x3FFFD, Stride: 1}, // rare Han
	},
}

// columns returns the width of s in a terminal.
func columns(s string) (n int) {
	for cell, rest := letters.Cut(s); cell != ""; cell, rest = letters.Cut(rest) {
		if r, _ := utf8.DecodeRuneInString(cell); unicode.Is(wide, r) {
			n++
		}
		n++
	}
	return n
}

// widest returns the columns of the longest word.
func widest(words []answer.Word) (n int) {
	for _, word := range words {
		n = max(n, columns(Printable(word.Text)))
	}
	return n
}
