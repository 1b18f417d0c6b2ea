package wordlist

import (
	"slices"
	"strings"

	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// ArrayOn returns the strings of a line of source code, such as `words = ["cat", "dog"]`.
// It reports whether the line is one. A comment, a blank line or one quoted word is code only if it follows code.
func ArrayOn(line string, followsCode bool) (words []string, ok bool) {
	if followsCode && scan.IsComment(line) {
		return nil, true
	}
	code, ok := scan.ReadCode(line, followsCode)
	if followsCode && code.Declaration != "" { // so that print("done") is no array
		code, ok = scan.ReadCode(line, false)
	}
	words = slices.Concat(code.Groups...)
	isOneQuotedWord := len(words) == 1 && len(strings.TrimSpace(line)) == len(words[0])+len("''")
	return words, ok && (followsCode || !isOneQuotedWord)
}

// areCells reports whether the strings of an array look like a row.
func areCells(words []string) bool {
	return len(words) > 2 && !slices.ContainsFunc(words, func(word string) bool { return letters.Count(word) > 1 })
}

// eachOf calls visit for each of the words of a line, until it returns false. It reports whether it came to the end.
func eachOf(words []string, line int, visit func(Entry) bool) bool {
	for _, text := range words {
		if letters.IsWord(text) && !visit(Entry{strings.TrimSpace(text), line}) {
			return false
		}
	}
	return true
}
