package report

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/answer"
	"wordsearch/internal/ascii"
	"wordsearch/internal/letters"
)

// Printable returns s with its control characters spelled out, as \t or \x1b.
func Printable(s string) string {
	if ascii.Solid(s) {
		return s
	}
	return escape(strings.ToValidUTF8(s, "\uFFFD"), func(r rune) string { return strings.Trim(strconv.QuoteRune(r), "'") })
}

// escape respells the characters that a terminal would obey or that XML forbids.
func escape(s string, spell func(rune) string) string {
	var b strings.Builder
	done := 0
	for i, r := range s {
		turnsText := r > 0x600 && unicode.Is(unicode.Bidi_Control, r)
		isNoCharacter := r == 0xFFFE || r == 0xFFFF
		if unicode.IsControl(r) || turnsText || isNoCharacter {
			b.WriteString(s[done:i] + spell(r))
			done = i + utf8.RuneLen(r)
		}
	}
	return b.String() + s[done:]
}

// widest returns the columns of the longest word.
func widest(words []answer.Word) (n int) {
	for _, word := range words {
		n = max(n, letters.Columns(Printable(word.Text)))
	}
	return n
}
