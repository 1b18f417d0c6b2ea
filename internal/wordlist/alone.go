package wordlist

import (
	"strings"

	"wordsearch/internal/scan"
)

// Alone returns l as it reads when there is no grid to ask: its words are to be avoided.
func (l List) Alone() List {
	if clued := l.cluedWords(); clued != nil {
		return l.Fit(func(word string) bool { return clued[word] }, Uncounted)
	}
	return l.FitFile(isPlausible)
}

// isPlausible takes anything for a word but a heading, a numbering or a number.
func isPlausible(word string) bool {
	_, _, hasHeading := scan.CutHeading(word)
	_, hasNumber := CutTightNumber(word)
	isHeading := strings.Contains(word, " ") && scan.IsListHeading(word)
	return !hasHeading && !hasNumber && !isHeading && !IsNumber(word)
}

// IsNumber reports whether an entry has nothing but digits and points.
func IsNumber(text string) bool { return strings.Trim(text, scan.Digits+".") == "" }

// cluedWords returns the words before the colons, if most lines are like "otter: a swimmer". Or else it returns nil.
func (l List) cluedWords() map[string]bool {
	words := map[string]bool{}
	phrases := 0
	lines := 0
	for line, rest := "", l.uncut; rest != ""; {
		line, rest, _ = strings.Cut(rest, "\n")
		if strings.TrimSpace(line) != "" {
			lines++
		}
		if heading, clue, ok := scan.CutHeading(line); ok {
			word, _ := l.cut(heading)
			words[word] = true
			clue = strings.Trim(clue, scan.Padding)
			if strings.Contains(clue, " ") && !strings.ContainsAny(clue, scan.Delimiters) {
				phrases++
			}
		}
	}
	if phrases < 2 || 2*phrases <= lines {
		return nil
	}
	return words
}
