package letters

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

//go:generate go run maketables.go /usr/share/unicode

// spans give a value to ranges of characters, in order. All others have 0.
type spans []span

type span struct {
	first, last rune
	value       uint8
}

func (s spans) of(r rune) uint8 {
	i, _ := slices.BinarySearchFunc(s, r, func(s span, r rune) int { return cmp.Compare(s.last, r) })
	if i < len(s) && s[i].first <= r {
		return s[i].value
	}
	return 0
}

// The tables of pairs become maps when the first letter beyond ASCII needs them.
var (
	decomposed = sync.OnceValue(func() map[rune]string { return pairs(decompositions) })
	plainer    = sync.OnceValue(func() map[rune]string { return pairs(variants) })
)

func pairs(table string) map[rune]string {
	m := make(map[rune]string, strings.Count(table, "\n"))
	for table != "" {
		r, n := utf8.DecodeRuneInString(table)
		m[r], table, _ = strings.Cut(table[n:], "\n")
	}
	return m
}

// decompose returns a cell in Unicode's normal form D, less the invisible
// characters that only choose its shape. Equivalent cells come out equal.
func decompose(cell string) []rune {
	var runes []rune
	for i, r := range cell {
		if i == 0 || !unicode.In(r, unicode.Variation_Selector, unicode.Join_Control) {
			runes = appendParts(runes, r)
		}
	}
	// Marks of different classes do not touch each other, so their order means nothing.
	for from := 0; from < len(runes); from++ {
		to := from
		for to < len(runes) && classes.of(runes[to]) != 0 {
			to++
		}
		slices.SortStableFunc(runes[from:to], func(a, b rune) int { return cmp.Compare(classes.of(a), classes.of(b)) })
		from = to
	}
	return runes
}

func appendParts(runes []rune, r rune) []rune {
	if r < utf8.RuneSelf {
		return append(runes, r)
	}
	if s := r - '가'; 0 <= s && r <= '힣' { // a Hangul syllable: initial, vowel and perhaps a final
		parts := []rune{0x1100 + s/(21*28), 0x1161 + s/28%21, 0x11A7 + s%28}
		return append(runes, parts[:2+min(s%28, 1)]...)
	}
	parts, ok := decomposed()[r]
	if !ok {
		return append(runes, r)
	}
	for _, part := range parts {
		runes = appendParts(runes, part)
	}
	return runes
}

// Columns returns the width of s in a terminal.
func Columns(s string) (n int) {
	if len(s) == 1 {
		return 1
	}
	last := 0       // the width of the last character
	joined := false // whether the next character is drawn into it
	for _, r := range s {
		switch {
		case r == 0xFE0F: // the last character is drawn as an emoji
			n = n + 2 - last
			last = 2
		case unicode.Is(unicode.Mc, r):
			n++
		case !IsMark(r) && !(joined && unicode.IsSymbol(r)):
			last = max(1, int(widths.of(r)))
			n += last
		}
		joined = r == zeroWidthJoiner
	}
	return n
}

// isRightToLeft reports whether r is of a script that is written from the right.
func isRightToLeft(r rune) bool {
	return unicode.In(r, unicode.Hebrew, unicode.Arabic, unicode.Syriac, unicode.Thaana, unicode.Nko)
}

// StartsRightToLeft reports whether the first letter of text is of a script that is written from the right.
func StartsRightToLeft(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }))
	return isRightToLeft(first)
}
