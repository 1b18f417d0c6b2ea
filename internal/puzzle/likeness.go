package puzzle

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/letters"
	"wordsearch/internal/wordlist"
)

// A likeness is how much a line outside the grid looks like one of its rows, typed badly.
type likeness uint8

const (
	unlike  likeness = iota
	similar          // it may be a row: a title or a word can look so too
	garbled          // it is a row, unless the grid holds it as words
)

// likenessTo compares l with the row that it touches.
func (l line) likenessTo(row line) likeness {
	if l.form == end || l.isRuleBeside(row) {
		return unlike
	}
	if l.form == separated || l.form == packed && row.form == packed {
		return garbled
	}
	text := wordlist.Unmarked(l.text)
	if !hasDigit(row.cells) && hasDigit(row.raw()) {
		text = strings.TrimLeft(text, digits) // a row number
	}
	pieces := wordlist.Pieces(text)
	count, width := letters.Count(strings.Join(pieces, "")), row.filled()

	var hasStraySpaces bool
	if row.form == packed {
		hasStraySpaces = count == width || letters.Count(l.text) == width
	} else {
		hasStraySpaces = len(pieces) > 1 && count <= 2*len(pieces) && near(count, width)
	}
	switch {
	case l.form == prose && (hasStraySpaces || l.hasWordsBeside(row)):
		return garbled
	case !sameCase(l.text, row.cells) || l.form == heading && isUsualHeading(l.text):
		return unlike
	case near(count, width), len(pieces) > 0 && row.form == packed && letters.Count(pieces[0]) == width:
		return similar
	}
	return unlike
}

// hasWordsBeside reports whether l is a packed row like the given one, with
// more that a wide gap or its case sets off.
func (l line) hasWordsBeside(row line) bool {
	first, rest, found := strings.Cut(strings.Replace(l.text, "\t", "  ", 1), " ")
	width, _ := packedWidth(first)
	isSetOff := strings.HasPrefix(rest, " ") || !sameCase(first, rest)
	return found && isSetOff && width == row.width && sameCase(first, row.cells)
}

// isUsualHeading reports whether s, which has a colon, is too well known to be a slip of the hand.
func isUsualHeading(s string) bool {
	s = strings.ToLower(s)
	return strings.Contains(s, " ") || wordlist.IsKey(s) ||
		slices.Contains([]string{"words:", "find:", "list:", "grid:", "puzzle:"}, s)
}

// sameCase reports whether a and b are both in capitals, both in small letters, both mixed or both without case.
func sameCase(a, b string) bool { return hasUpper(a) == hasUpper(b) && hasLower(a) == hasLower(b) }

// isTitleCase reports whether s starts with its only capital, and has small letters.
func isTitleCase(s string) bool {
	first, n := utf8.DecodeRuneInString(s)
	return unicode.IsUpper(first) && hasLower(s) && !hasUpper(s[n:])
}

func hasUpper(s string) bool { return strings.ContainsFunc(s, unicode.IsUpper) }
func hasLower(s string) bool { return strings.ContainsFunc(s, unicode.IsLower) }

// looksLikeCells reports whether a line, or its heading if it has one, has
// three or more pieces that are mostly single letters.
func looksLikeCells(text string) bool {
	if heading, _, ok := wordlist.CutHeading(text); ok {
		text = heading
	}
	pieces, singles, alnum := wordlist.Pieces(text), 0, 0
	for _, piece := range pieces {
		if _, rest := letters.Cut(piece); rest == "" {
			if singles++; letters.HasAlnum(piece) {
				alnum++
			}
		}
	}
	return len(pieces) >= 3 && (2*alnum > len(pieces) || singles == len(pieces) && alnum > 0)
}
