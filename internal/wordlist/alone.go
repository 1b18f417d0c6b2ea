package wordlist

import (
	"slices"
	"strings"
	"unicode"

	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// Alone returns l as it reads when there is no grid to ask: its words are to be hidden, or avoided.
func (l List) Alone() List {
	if clued := l.cluedWords(); clued != nil {
		return l.Fit(func(word string) bool { return clued[word] }, Uncounted)
	}
	return l.FitFile(isPlausible)
}

// isPlausible takes anything for a word but a heading, a numbering or a number.
func isPlausible(word string) bool {
	_, _, hasHeading := scan.CutHeading(word)
	_, hasNumber := cutTightNumber(word)
	isHeading := strings.Contains(word, " ") && scan.IsListHeading(word)
	return !hasHeading && !hasNumber && !isHeading && !isNumber(word)
}

func isNumber(text string) bool { return strings.Trim(text, scan.Digits+".") == "" }

// cluedWords returns the words before the colons, if most lines are like "otter: a swimmer". Or else it returns nil.
func (l List) cluedWords() map[string]bool {
	words, phrases, lines := map[string]bool{}, 0, 0
	for line, rest := "", l.uncut; rest != ""; {
		line, rest, _ = strings.Cut(rest, "\n")
		if strings.TrimSpace(line) != "" {
			lines++
		}
		if heading, clue, ok := scan.CutHeading(line); ok {
			word, _ := l.cut(heading)
			words[word] = true
			if clue = strings.Trim(clue, scan.Padding); strings.Contains(clue, " ") && !strings.ContainsAny(clue, scan.Delimiters) {
				phrases++
			}
		}
	}
	if phrases < 2 || 2*phrases <= lines {
		return nil
	}
	return words
}

// ToHide returns the entries to make a puzzle of: those of Alone, without a
// spreadsheet's first line "Words" and its column of numbers.
func (l List) ToHide() []Entry {
	entries := make([]Entry, 0, l.Lines())
	l.Alone().Each(func(e Entry) bool {
		entries = append(entries, e)
		return true
	})
	if l.given != nil {
		return entries
	}
	below := slices.IndexFunc(entries, func(e Entry) bool { return e.Line > entries[0].Line })
	if below > 0 && slices.Contains([]string{"word", "words"}, strings.ToLower(entries[below-1].Text)) {
		if below == 1 || hasNumberColumn(entries[below:]) { // as in "No,Word"
			entries = entries[below:]
		}
	}
	if hasNumberColumn(entries) {
		entries = slices.DeleteFunc(entries, func(e Entry) bool { return isNumber(e.Text) })
	}
	return entries
}

// hasNumberColumn reports whether there are several lines, and each has both a number and a word.
func hasNumberColumn(entries []Entry) bool {
	lines := 0
	for ; len(entries) > 0; lines++ {
		line, numbers, words := entries[0].Line, 0, 0
		for ; len(entries) > 0 && entries[0].Line == line; entries = entries[1:] {
			if isNumber(entries[0].Text) {
				numbers++
			} else {
				words++
			}
		}
		if numbers != 1 || words == 0 {
			return false
		}
	}
	return lines > 1
}

// LeftOut returns the text of l that has a letter or a picture, but is in none of
// the entries taken from it: a heading, a clue, an emoji by itself.
func (l List) LeftOut(taken []Entry) (lost []Entry) {
	for i, line := range strings.Split(l.whole, "\n") {
		line = scan.Unmarked(strings.TrimLeft(line, scan.Padding))
		if heading, rest, ok := scan.CutHeading(line); ok && scan.IsListHeading(heading) {
			line = rest
		}
		var pieces []string
		for ; len(taken) > 0 && taken[0].Line == i+1; taken = taken[1:] {
			pieces = append(pieces, scan.Pieces(taken[0].Text)...)
		}
		text := strings.TrimFunc(without(line, pieces), func(r rune) bool { return !isLetterOrPicture(r) })
		if text != "" {
			lost = append(lost, Entry{text, i + 1})
		}
	}
	return lost
}

// without returns a line less some of its pieces, which are in order.
func without(line string, pieces []string) string {
	var kept []string
	for i := len(pieces) - 1; i >= 0; i-- {
		if at := strings.LastIndex(line, pieces[i]); at >= 0 {
			line, kept = line[:at], append(kept, line[at+len(pieces[i]):])
		}
	}
	slices.Reverse(kept)
	return line + strings.Join(kept, "")
}

func isLetterOrPicture(r rune) bool {
	return unicode.IsLetter(r) || letters.IsMark(r) || unicode.Is(unicode.So, r)
}
