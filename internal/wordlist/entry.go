package wordlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/letters"
)

const (
	digits = "0123456789"
	spaces = " \t\f\v"
	// Delimiters part entries, and cells too. Unlike spaces, two of them have something empty between them.
	Delimiters = "\t,;|"
	// Separators are the spaces and the delimiters.
	Separators = spaces + ",;|"
)

// cut returns the first entry of a line, without its bullet or quotes, and the rest of the line.
func (l *List) cut(s string) (entry, rest string) {
	s = strings.TrimLeft(s, Separators)
	if inside, ok := strings.CutPrefix(s, `"`); ok {
		if phrase, rest, closed := strings.Cut(inside, `"`); closed && l.isOnePhrase(phrase) {
			return phrase, rest
		}
	}
	s = Unmarked(strings.TrimLeft(s, Separators+`"`))
	if after := strings.TrimLeft(s, digits); l.numbered && strings.HasPrefix(after, " ") {
		s = strings.TrimLeft(after, " ")
	}
	n := 0
	for n < len(s) && !l.partsEntries(s[n:]) {
		n++
	}
	entry = strings.TrimRight(s[:n], spaces+`"`)
	if word, ok := cutTightNumber(entry); ok && !l.holds(entry) {
		entry = word
	}
	return entry, s[n:]
}

// partsEntries reports whether s starts with what stands between two entries.
func (l *List) partsEntries(s string) bool {
	if s[0] == ' ' {
		return l.spaced || strings.HasPrefix(s, "  ")
	}
	return strings.IndexByte(Delimiters, s[0]) >= 0
}

// isOnePhrase reports whether quoted text is one entry for all the commas in
// it. It need not be: a spreadsheet also quotes a whole list in one cell.
func (l *List) isOnePhrase(quoted string) bool {
	return strings.ContainsAny(quoted, ",;|") && (l.holds(quoted) || !slices.ContainsFunc(Pieces(quoted), l.holds))
}

// Pieces returns what stands between the separators and quotes of s.
func Pieces(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(Separators+`"`, r) })
}

// Unmarked returns s without a bullet or a numbering that is set off from it, such as - or 12. or (a).
func Unmarked(s string) string {
	n := strings.IndexAny(s, Separators)
	if n <= 0 || s[n] != ' ' && s[n] != '\t' {
		return s
	}
	mark := strings.TrimLeft(s[:n], "([#")
	ending := strings.TrimLeft(mark, digits)
	isNumber := len(ending) == 1 && strings.Contains(".):]", ending)
	isLetter := len(mark) == 2 && mark[1] == ')'
	if !letters.IsWord(mark) || isNumber || isLetter {
		return strings.TrimLeft(s[n:], spaces)
	}
	return s
}

// cutTightNumber returns the word of "2.dog" or "2)dog".
func cutTightNumber(s string) (word string, ok bool) {
	after := strings.TrimLeft(s, digits)
	if after == s || !strings.HasPrefix(after, ".") && !strings.HasPrefix(after, ")") {
		return s, false
	}
	first, _ := utf8.DecodeRuneInString(after[1:])
	return after[1:], unicode.IsLetter(first)
}
