package wordlist

import (
	"slices"
	"strings"

	"wordsearch/internal/scan"
)

// longFile is the number of lines from which a file may be a published dictionary. No pasted list is so long.
const longFile = 1000

// A lineForm is a way in which a dictionary has more than the word on each line.
type lineForm struct {
	signs  []string // one of these parts every line into cells
	column int      // of the word: 0 or 1
	fits   func(cells []string) bool
}

// lineForms are tried in this order.
var lineForms = []lineForm{
	{[]string{" ", "\t"}, 1, hasFigureFirst},                                     // 5423 SKIFF
	{[]string{" "}, 0, hasFigureLast},                                            // skiff 5.0e-03
	{slices.Concat(delimiters, signs, []string{" (", " /", " "}), 0, hasMeaning}, // SKIFF a light boat
	{[]string{" "}, 0, hasSounds},                                                // skiff S K IH1 F
	{delimiters, 0, hasNoOtherWord},                                              // ice cream;50
}

func hasFigureFirst(cells []string) bool { return len(cells) == 2 && isFigure(cells[0]) }
func hasFigureLast(cells []string) bool  { return len(cells) == 2 && isFigure(cells[1]) }
func hasNoOtherWord(cells []string) bool { return !slices.ContainsFunc(cells[1:], couldBeWord) }

// isFigure reports whether s is a number such as 5,423 or 5.0e-03. The 12. of a numbering is none.
func isFigure(s string) bool { return endsInDigit(s) && strings.Trim(s, scan.Digits+".,eE+-") == "" }

func endsInDigit(s string) bool { return s != "" && startsDigit(s[len(s)-1:]) }

// hasMeaning reports whether small letters follow capitals that are no code such as W0042.
func hasMeaning(cells []string) bool {
	return isShouted(cells[0]) && !endsInDigit(cells[0]) && slices.ContainsFunc(cells[1:], scan.HasLower)
}

func hasSounds(cells []string) bool {
	return scan.HasLower(cells[0]) && isShouted(cells[1]) && !slices.ContainsFunc(cells[1:], scan.HasLower)
}

// couldBeWord reports whether a cell is no figure, no meaning and no way to say a word, such as /kæt/, K AE T or AH0.
func couldBeWord(cell string) bool {
	cell = strings.Trim(cell, scan.Padding)
	lastWord := cell[1+strings.LastIndexByte(cell, ' '):]
	return startsLetter(cell) && countWords(cell) < 3 && len(lastWord) > 2 && !scan.HasDigit(cell)
}

// isLongFile reports whether l is long enough for a published dictionary, and is not to be hidden.
func (l *List) isLongFile() bool {
	return l.isFile && l.job != hiding && strings.Count(l.text, "\n") >= longFile
}

// asDictionary returns a file as the dictionary that its middle shows it to be, if any. The top has comments and abbreviations.
func (l List) asDictionary() (List, bool) {
	_, middle, _ := strings.Cut(l.text[len(l.text)/2:], "\n")
	if hasOnlyWords := countBare(middle[:min(len(middle), 1<<10)]) > 0; hasOnlyWords { // as most have, which need not be parsed
		return l, false
	}
	lines := newScanner(middle, 0).parsed
	if l.hasManyFlags(lines) {
		return l.readAs(hunspell), true
	}
	if !l.isLongFile() {
		return l, false
	}
	for _, l.form = range lineForms {
		for _, l.sign = range l.form.signs {
			if l.suits(lines) {
				return l.readAs(published), l.headedTable(l.lines.parsed) == nil && !l.hasCounts()
			}
		}
	}
	return l, false
}

// suits reports whether nine in ten of some lines have the form of l, and a word with nothing to take off it.
// What comes back line after line is no word, but a label such as NOUN.
func (l *List) suits(lines []line) bool {
	var words names
	for i := 0; i < len(lines) && i-len(words) <= len(lines)/10; i++ {
		if word := l.headword(lines[i].raw); startsLetter(word) && wordOf(word) == word {
			words.add(word)
		}
	}
	return 10*len(words) >= 9*len(lines) && 10*words.repeats() < 9*len(words)
}

// headword returns the word of a line in the form of l, or "" for any other line.
func (l *List) headword(line string) string {
	line, _, _ = strings.Cut(strings.TrimSpace(line), " #")
	cells := filled(strings.Split(line, l.sign))
	if len(cells) < 2 || !l.form.fits(cells) || strings.ContainsAny(cells[l.form.column], scan.Delimiters+":") {
		return ""
	}
	return strings.TrimSpace(cells[l.form.column])
}

// cutPublished returns the word of a line. Above the first word, a line in another form is a title or a heading.
func (r *reader) cutPublished(line string) (e Entry, ok bool) {
	line = strings.TrimSpace(line)
	isComment := strings.HasPrefix(line, "#") || strings.HasPrefix(line, ";")
	ok = !isComment && (r.hasEntries || isBare(line) || r.headword(line) != "")
	word, rest, _ := strings.Cut(line, r.sign)
	switch field, _, isQuoted := scan.CutQuoted(line); {
	case isQuoted:
		word = field
	case r.form.column == 1 && rest != "":
		word, ok = rest, ok && isFigure(word)
	case r.sign == " " && scan.HasLower(word): // a second word in small letters may be more of a phrase, or not
		ok = ok && !startsSmall(rest)
	case r.sign == " ":
		for _, sign := range []string{"\t", " - ", " – ", " — ", ": "} {
			if phrase, _, hasSign := strings.Cut(line, sign); hasSign && !scan.HasLower(phrase) {
				word = phrase
			}
		}
	}
	return Entry{Text: word}, ok
}
