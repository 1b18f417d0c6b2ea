package wordlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/input"
	"wordsearch/internal/scan"
)

// EntriesOn returns all the entries of a line, as they read when there is no grid to ask.
func EntriesOn(line string) (entries []string) {
	l := New(input.Position{}, "")
	for line != "" {
		var entry string
		entry, line = l.cut(line)
		if entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}

// cut returns the first entry of a line, without its bullet or quotes, and the rest of the line.
func (l *List) cut(s string) (entry, rest string) {
	s = strings.TrimLeft(s, scan.Separators)
	if phrase, rest, ok := scan.CutQuoted(s); ok && l.isOnePhrase(phrase) {
		return phrase, rest
	}
	s = scan.Unmarked(strings.TrimLeft(s, scan.Padding))
	if after := strings.TrimLeft(s, scan.Digits); l.numbered && strings.HasPrefix(after, " ") {
		s = strings.TrimLeft(after, " ")
	}
	n := 0
	for n < len(s) && !l.partsEntries(s[n:]) {
		n++
	}
	entry = strings.TrimRight(s[:n], scan.Spaces+`"`)
	if word, ok := CutTightNumber(entry); ok && !l.holds(entry) {
		entry = word
	}
	return entry, s[n:]
}

// partsEntries reports whether s starts with what stands between two entries.
func (l *List) partsEntries(s string) bool {
	if s[0] == ' ' {
		return l.spaced || strings.HasPrefix(s, "  ")
	}
	return strings.IndexByte(scan.Delimiters, s[0]) >= 0
}

// isOnePhrase reports whether a quoted field is one entry, with its quotes and commas.
// It need not be: a spreadsheet also quotes a whole list in one cell.
func (l *List) isOnePhrase(field string) bool {
	if !strings.ContainsAny(field, ",;|") {
		return strings.Contains(field, `"`)
	}
	return l.holds(field) || !slices.ContainsFunc(scan.Pieces(field), l.holds)
}

// CutTightNumber returns the word of "2.dog" or "2)dog".
func CutTightNumber(s string) (word string, ok bool) {
	after := strings.TrimLeft(s, scan.Digits)
	if after == s || !strings.HasPrefix(after, ".") && !strings.HasPrefix(after, ")") {
		return s, false
	}
	first, _ := utf8.DecodeRuneInString(after[1:])
	return after[1:], unicode.IsLetter(first)
}
