package wordlist

import (
	"math"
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
	return startsLetter(cell) && countWords(cell) < 3 && len(lastWord(cell)) > 2 && !scan.HasDigit(cell)
}

// isLongFile reports whether l is long enough for a published dictionary, and is not to be hidden.
func (l *List) isLongFile() bool {
	return l.isFile && l.job != hiding && strings.Count(l.text, "\n") >= longFile
}

// middle returns the text of l from the line after its middle. The top of a dictionary has comments and abbreviations.
func (l *List) middle() string {
	_, middle, _ := strings.Cut(l.text[len(l.text)/2:], "\n")
	return middle
}

// asDictionary returns a file as the dictionary that its middle shows it to be, if any.
func (l List) asDictionary(count int) (List, bool) {
	middle := l.middle()
	if hasOnlyWords := countBare(middle[:min(len(middle), 1<<10)]) > 0; hasOnlyWords { // as most have, which need not be parsed
		return l, false
	}
	lines := newScanner(middle, 1).parsed
	if l.hasManyFlags(lines) {
		return l.readAs(hunspell), true
	}
	if !l.isLongFile() {
		return l, false
	}
	usual := map[int][]string{} // by line, the entries that they give as a short list
	List{lines: scanner{parsed: lines}, limit: math.MaxInt, holds: holdsNothing}.Each(func(e Entry) bool {
		usual[e.Line] = append(usual[e.Line], e.Text)
		return len(usual) <= len(lines) // a table would go on to the end of the file
	})
	for _, l.form = range lineForms {
		for _, l.sign = range l.form.signs {
			if ok, keepsWords := l.suits(lines, usual); ok {
				l.reading, l.shape = published, new(shape)
				return l, keepsWords && l.headedTable(l.lines.parsed) == nil && !l.hasCounts() && !l.keepsFlags(count)
			}
		}
	}
	return l, false
}

// keepsFlags reports whether l is Hunspell's file even when its lines are cut down to their words, as to casa/p.
func (l *List) keepsFlags(count int) bool {
	if count == Uncounted || !l.isHunspell(count) {
		return false
	}
	words := New(l.Position, strings.Join(l.Texts(), "\n")+"\n")
	return words.isHunspell(count)
}

// suits reports whether nine in ten of some lines have the form of l, and whether as many keep their usual words in it.
// What comes back line after line is no word, but a label such as NOUN.
func (l *List) suits(lines []line, usual map[int][]string) (ok, keepsWords bool) {
	var words names
	keeping := 0
	for i := 0; i < len(lines) && i-len(words) <= len(lines)/10; i++ {
		line := strings.TrimSpace(lines[i].raw)
		if word := l.headword(line); l.hasForm(line) && startsLetter(word) && wordOf(word) == word {
			words.add(word)
			keeping += count(!l.losesWord(line, word, usual[lines[i].number]))
		}
	}
	return 10*len(words) >= 9*len(lines) && 10*words.repeats() < 9*len(words), 10*keeping >= 9*len(lines)
}

// losesWord reports whether the word of a line leaves out one of its usual entries, or hides one, as "ox - a beast" does.
// A meaning is no loss: that is what follows a few words of prose, or capitals and a space, as in "SKIFF boat, punt, dory".
func (l *List) losesWord(line, word string, usual []string) bool {
	isBeforeMeaning := l.sign == " " && l.form.column == 0 && isShouted(word)
	return !isBeforeMeaning && slices.ContainsFunc(usual, func(entry string) bool {
		before, _, _ := strings.Cut(line, entry)
		isOtherWord := couldBeWord(entry) && !isWordy(before) && !strings.Contains(entry, "=") // as in the field G=f
		return (isOtherWord || strings.HasPrefix(word, entry)) && !strings.Contains(" "+entry+" ", " "+word+" ")
	})
}

// hasForm reports whether a line has the form of l.
func (l *List) hasForm(line string) bool {
	line, _, _ = strings.Cut(line, " #")
	cells := filled(strings.Split(line, l.sign))
	return len(cells) > 1 && l.form.fits(cells) && !strings.ContainsAny(cells[l.form.column], scan.Delimiters+":")
}

// headword returns the word of a line, or "" if that cannot be told from the rest.
func (l *List) headword(line string) string {
	word, rest, _ := strings.Cut(line, l.sign)
	switch field, _, isQuoted := scan.CutQuoted(line); {
	case isQuoted:
		word = field
	case l.form.column == 1 && isFigure(word) && rest != "":
		word, _, _ = strings.Cut(rest, " #")
	case l.form.column == 1 && rest != "", l.sign == " " && l.mayStartWithPhrase(line, word, rest):
		word = ""
	case l.sign == " " && !scan.HasLower(word):
		for _, sign := range []string{"\t", " - ", " – ", " — ", ": "} {
			if phrase, _, hasSign := strings.Cut(line, sign); hasSign && !scan.HasLower(phrase) {
				word = phrase
			}
		}
	}
	return strings.TrimSpace(word)
}

// mayStartWithPhrase reports whether a word may go on after its first space: "Hot Dog HH AA1" or "HOT DOG 5.0", but not "pH Acidity".
func (l *List) mayStartWithPhrase(line, first, rest string) bool {
	second, _, _ := strings.Cut(rest, " ")
	areBothWords := scan.HasLower(first) && (startsSmall(rest) || isTitled(second) && !l.hasForm(strings.ToUpper(first)+" "+rest))
	hasWordsBeforeFigure := isFigure(lastWord(rest)) && isPhrase(rest) && !l.hasForm(line) && l.hasForm(first+" "+lastWord(rest))
	return areBothWords || hasWordsBeforeFigure || !saysSomething(first)
}

// cutPublished returns the word of a line. Above the first word, a line in another form is a title or a heading.
// Below it, a line without the sign may have several words, which are passed on here.
func (r *reader) cutPublished(text string, number int) (e Entry, ok bool) {
	text = strings.TrimSpace(text)
	isComment := strings.HasPrefix(text, "#") || strings.HasPrefix(text, ";")
	isInList := !isComment && (r.hasEntries || isBare(text) || r.hasForm(text))
	word := r.headword(text)
	if isInList && word == text && !isBare(word) && saysSomething(word) {
		l := line{raw: text, number: number}
		l.parse(habits{})
		r.takeEntries(r.fitted(&l))
		return Entry{}, true
	}
	return Entry{Text: word}, isInList && word != ""
}
