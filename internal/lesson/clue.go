package lesson

import (
	"slices"
	"strings"

	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
)

// clueMarks may stand between a word and its clue.
var clueMarks = []string{":", scan.WideColon, " - ", " – ", " — ", " = ", "\t"}

// cutClue returns the word and the clue of a line, if the first of some marks parts them, or the clue is in brackets at the end.
func cutClue(l line, marks []string) (e Entry, ok bool) {
	text := withoutMark(unquoted(l.text))
	word, clue, isQuoted := scan.CutQuoted(text)
	if isQuoted {
		_, clue = cutAtFirst(clue, marks)
	} else {
		word, clue = cutAtFirst(text, marks)
	}
	if strings.Count(word, "(") > strings.Count(word, ")") { // the mark is inside the brackets
		word, clue = text, ""
	}
	word, aside := cutAside(word)
	clue = unquoted(clue)
	if clue == "" {
		clue = aside
	} else if aside != "" {
		clue = "(" + aside + ") " + clue
	}
	isOneEntry := isQuoted || !strings.ContainsAny(word, scan.Delimiters)
	e = Entry{tidy(strings.Trim(word, "* ")), tidy(clue), l.number}
	isNumbers := scan.HasDigit(text) && !scan.HasLetter(text) // such as 12:30
	hasBoth := letters.IsWord(e.Word) && saysSomething(e.Clue)
	return e, hasBoth && isOneEntry && !isNumbers
}

// cutAtFirst cuts s round the first of some marks. If it has none, all is before.
func cutAtFirst(s string, marks []string) (before, after string) {
	before = s
	for _, mark := range marks {
		if at := strings.Index(s, mark); 0 <= at && at < len(before) {
			before, after = s[:at], s[at+len(mark):]
		}
	}
	return before, after
}

// cutAside cuts what stands in brackets off the end of s.
func cutAside(s string) (before, aside string) {
	s = strings.TrimSpace(s)
	for _, pair := range []string{"()", "[]"} {
		before, aside, isOpened := strings.Cut(s, " "+pair[:1])
		aside, isClosed := strings.CutSuffix(aside, pair[1:])
		areTwoAsides := strings.Index(aside, pair[1:]) < strings.Index(aside, pair[:1]) // as in: cat (n), dog (n)
		if isOpened && isClosed && !areTwoAsides {
			return before, aside
		}
	}
	return s, ""
}

// haveClues reports whether most of some lines are a word and its clue.
func haveClues(lines []line) bool { return mostAre(lines, isClued) }

// mostAre reports whether two or more of some lines, and most of them, pass a test. Headings do not count.
func mostAre(lines []line, test func(line) bool) bool {
	const sample = 500 // lines, which spares a dictionary the test
	entries, passed := 0, 0
	for _, l := range lines[:min(len(lines), sample)] {
		if isHeading(l) {
			continue
		}
		entries++
		if test(l) {
			passed++
		}
	}
	return passed >= 2 && 2*passed > entries
}

// isClued reports whether a line by itself reads as a word and its clue, rather than as several words.
func isClued(l line) bool {
	e, ok := cutClue(l, clueMarks)
	_, afterTab, _ := strings.Cut(withoutMark(unquoted(l.text)), "\t")
	if isColumns := tidy(unquoted(afterTab)) == e.Clue; isColumns {
		return ok && isPhrase(e.Clue) && !strings.Contains(afterTab, "\t")
	}
	return ok && !isGroup(l.text)
}

// isGroup reports whether a line reads as a heading with its words, as "Pets: cat, dog" and "Easy: cat" do.
func isGroup(text string) bool {
	heading, rest, ok := scan.CutHeading(withoutMark(text))
	if !ok {
		return false
	}
	entries := wordlist.EntriesOn(rest)
	areShort := len(strings.Fields(strings.Join(entries, " "))) <= 2*len(entries)
	return areShort && (len(entries) > 1 || namesGroup(heading))
}

// namesGroup reports whether a heading is one under which teachers often sort their words.
func namesGroup(heading string) bool {
	heading = strings.Trim(heading, scan.Padding)
	name := strings.TrimRight(heading, scan.Digits+" ")
	isUsual := slices.Contains([]string{"Easy", "Medium", "Hard", "Bonus", "Challenge", "Week", "Level", "Group", "Unit"}, name)
	return isUsual || scan.IsListHeading(heading) && scan.HasUpper(heading)
}

// readClues takes a word and its clue from each line. Unless the clues are wanted, a line may also have just words.
func (r *reader) readClues(lines []line) {
	marks := clueMarks
	if r.Clues { // then no line is several words
		marks = slices.Concat(clueMarks, []string{",", ";", "|"})
	}
	if count, ok := countAt(lines); ok && count == len(lines)-1 {
		lines = lines[1:]
	}
	for i, l := range lines {
		e, hasClue := cutClue(l, marks)
		isGroupAmongClues := !r.Clues && namesGroup(e.Word) && isGroup(l.text)
		switch {
		case hasClue && !isGroupAmongClues:
			r.add(e)
		case r.Clues:
			r.add(Entry{Word: withoutMark(unquoted(l.text)), Line: l.number})
		case scan.IsKey(l.text):
			r.leaveOutAll(lines[i:])
			return
		default:
			if i == 0 && !isHeading(l) {
				r.warn(l.number, "%q is hidden, though it has no clue; if it is the title, write Title: before it", unquoted(l.text))
			}
			r.addWords(l)
		}
	}
}

// withoutMark returns the text of a line without its bullet or its number, which may have a column of its own.
func withoutMark(text string) string {
	text = scan.Unmarked(strings.TrimLeft(text, scan.Spaces))
	if word, ok := wordlist.CutTightNumber(text); ok {
		return word
	}
	rest := strings.TrimLeft(text, scan.Digits)
	isColumn := rest != text && strings.IndexAny(rest, scan.Delimiters) == 0 && len(wordlist.EntriesOn(rest)) > 1
	if isColumn {
		return strings.TrimLeft(rest[1:], scan.Spaces)
	}
	return text
}
