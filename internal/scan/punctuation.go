package scan

import (
	"strings"

	"wordsearch/internal/letters"
)

// What stands between cells, and between words.
const (
	Digits = "0123456789"
	// Spaces are all the white space that package input leaves in a line.
	Spaces = " \t"
	// Delimiters differ from spaces in that two of them have something empty between them.
	Delimiters = "\t,;|"
	Separators = Spaces + ",;|"
	// Padding is what a spreadsheet or a typist may leave round the text of a line.
	Padding = Separators + `"`
)

// Pieces returns what stands between the separators and quotes of s.
func Pieces(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(Padding, r) })
}

// Unmarked returns s without a bullet or a numbering that is set off from it, such as - or 12. or (a).
func Unmarked(s string) string {
	n := strings.IndexAny(s, Separators)
	if n <= 0 || s[n] != ' ' && s[n] != '\t' {
		return s
	}
	mark := strings.TrimLeft(s[:n], "([#")
	ending := strings.TrimLeft(mark, Digits)
	isNumber := len(ending) == 1 && strings.Contains(".):]", ending)
	isLetter := len(mark) == 2 && mark[1] == ')'
	if !letters.IsWord(mark) || isNumber || isLetter {
		return strings.TrimLeft(s[n:], Spaces)
	}
	return s
}

// StartsWith reports whether the text of a line starts with a prefix, in any case.
func StartsWith(s, prefix string) bool {
	s = strings.TrimLeft(s, Spaces+`"`)
	return strings.EqualFold(s[:min(len(s), len(prefix))], prefix)
}

// CutQuoted cuts a quoted field of CSV off the start of s. Two quotes inside it stand for one.
func CutQuoted(s string) (field, rest string, ok bool) {
	if !strings.HasPrefix(s, `"`) {
		return "", s, false
	}
	for end := 1; end < len(s); end++ {
		if strings.HasPrefix(s[end:], `""`) {
			end++
		} else if s[end] == '"' {
			return strings.ReplaceAll(s[1:end], `""`, `"`), s[end+1:], true
		}
	}
	return "", s, false
}

// Quoted returns s as a quoted field of CSV.
func Quoted(s string) string { return `"` + strings.ReplaceAll(s, `"`, `""`) + `"` }
