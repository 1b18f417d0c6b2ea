package wordlist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/input"
	"wordsearch/internal/scan"
)

// Free text cannot always be guessed. This file keeps the rule that a line unlike the others never passes in silence.

// doubtLine notes a line that is taken for words, though it is unlike the others.
func (r *reader) doubtLine(l *line) {
	if r.job == solving || r.reading.takesEveryLine() || l.form == array || l.form == group {
		return
	}
	isLoose := l.form == single && !(r.shape.isMarked && l.mark != "") // no mark ties it to the others
	isPlainWord := startsSmall(l.text) && l.mark == "" && l.words <= 2
	followsBreak := r.aboveRole == entries && r.isSetOff(l) || r.aboveRole == remark && r.hasEntries
	topsParagraph := isLoose && followsBreak && !isPlainWord
	lacksMark := r.shape.isMarked && l.mark == ""
	isOutsideCode := r.shape.form == array
	isNoSentence := r.shape.form == prose && l.words < 3 && !endsSentence(l.text)
	lacksClue := r.shape.form == pair && l.form != pair
	isExclaimed := r.shape.isSmall && startsCapital(l.text) && strings.ContainsAny(lastSign(l.text), "!?")
	switch {
	case isLoose && !r.hasEntries && r.job == hiding && r.couldBeTitle(l):
		r.doubtfulFirst.add(l.text, l.number)
	case lacksMark, lacksClue, isOutsideCode, isNoSentence, topsParagraph, isExclaimed:
		r.odd.add(l.text, l.number)
	case l.form == prose && isWordAndSentence(l.text):
		r.runOn.add(l.text, l.number)
	}
}

// isWordAndSentence reports whether a text is such as "brave The girl was brave."
func isWordAndSentence(text string) bool {
	_, rest, _ := strings.Cut(text, " ")
	return startsCapital(rest) && lastSign(rest) == "."
}

// couldBeTitle reports whether a capital, a space or bold type sets the first word apart from the others.
func (r *reader) couldBeTitle(l *line) bool {
	others := slices.DeleteFunc(slices.Clone(r.shape.items), func(item *line) bool { return item.number <= l.number })
	isOnlyOneThat := func(has func(string) bool) bool {
		return has(l.text) && !slices.ContainsFunc(others, func(item *line) bool { return has(item.text) })
	}
	isShouted := func(s string) bool { return scan.HasUpper(s) && !scan.HasLower(s) }
	isCapitalisedPhrase := startsCapital(l.text) && l.words > 1 && r.shape.isSmall
	standsOut := isOnlyOneThat(scan.HasUpper) || isOnlyOneThat(isShouted) || isOnlyOneThat(isPhrase) && r.title == ""
	isOnlyBold := l.style == bold && !r.shape.isBold
	return len(others) > 1 && (standsOut || isCapitalisedPhrase || isOnlyBold)
}

// doubtEntry notes an entry that has more in it than a word or a name has.
func (r *reader) doubtEntry(e Entry, l *line) {
	isNotedAlready := func(t tally) bool { return len(t.first) > 0 && t.first[len(t.first)-1].Line == e.Line }
	if r.reading.takesEveryLine() || r.isListOfSentences() || isNotedAlready(r.odd) || isNotedAlready(r.doubtfulFirst) {
		return
	}
	isQuotedName := l.hasQuotes && strings.Count(e.Text, ",") < 2
	switch {
	case isQuotedName && !strings.Contains(e.Text, `"`):
	case strings.Contains(e.Text, ","):
		r.withCommas.add(e.Text, e.Line)
	case r.isOddText(e.Text):
		r.odd.add(e.Text, e.Line)
	}
}

// isOddText reports whether an entry is a number among words, has signs that words lack, or is running text among short entries.
func (r *reader) isOddText(text string) bool {
	if !scan.HasLetter(text) {
		return r.shape.form != pair && r.shape.hasLetters
	}
	_, sign, _ := cutLabel(text)
	hasSigns := sign != "" || strings.ContainsAny(text, `=/\<>()[]{}_@`)
	words := countWords(text)
	isName := scan.HasLower(text) && !hasSmallWord(text)
	isRunningText := !isName && (words > 3 || words == 3 && isTitled(text))
	return hasSigns || isRunningText && r.shape.isShort
}

// allButTitle returns how many items must be alike to speak for the whole list.
func (s *shape) allButTitle() int { return max(2, len(s.items)-1) }

// doubtColumns asks about two columns with no heading, of which the second may be clues.
func (r *reader) doubtColumns() (number int, question string) {
	hasTwoColumns := func(l *line) bool {
		return l.form == several && len(l.parts) == 2 && l.mark == "" && !l.isOpen() && !l.isQuoted && l.separator != slashes
	}
	areAllWords := r.job == hiding && r.reading == byLooks && !r.options.Clues && r.shape.table == nil
	if !areAllWords || r.shape.half(hasTwoColumns) < r.shape.allButTitle() {
		return 0, ""
	}
	row := r.shape.items[len(r.shape.items)-1].raw
	delimiter := delimiters[max(0, slices.IndexFunc(delimiters, func(d string) bool { return strings.Contains(row, d) }))]
	return r.shape.items[0].number, "both columns are taken for words; if the second has clues, put " + headingWith(delimiter, "Word", "Clue") + " above them"
}

// headingWith returns the heading of two columns in a list's own delimiter, or says how to type it if that cannot be seen.
func headingWith(delimiter, first, second string) string {
	if name, isBlank := map[string]string{"\t": "a tab", aligned: "two spaces"}[delimiter]; isBlank {
		return fmt.Sprintf("a line with %s, %s and %s", first, name, second)
	}
	return "the line " + first + delimiter + second
}

// doubtSpaces asks about lines of small letters that each have spaces and another first word, as "leaf leaves" and "wolf wolves" do.
func (r *reader) doubtSpaces() (number int, question string) {
	starts := map[string]bool{}
	for _, l := range r.shape.items {
		if l.form == single && l.words > 1 && !scan.HasUpper(l.text) {
			starts[english.FirstWords(l.text)[0]] = true
		}
	}
	areFewPairs := len(starts) < 4 && r.shape.isShort // such as ice cream and hot dog
	if r.reading != byLooks || len(starts) < r.shape.allButTitle() || areFewPairs {
		return 0, ""
	}
	return r.shape.items[0].number, "each line is taken for one phrase; if a space parts two words, put a comma there"
}

// doubt says which column has the words, and what is taken for the heading, unless its names leave no doubt.
func (t *table) doubt() (number int, question string) {
	column := t.firstOfEntries() + 1
	heading := input.Clip(strings.Join(filled(t.names), ", "))
	isSure := t.kind == anki || hasName(t.names, english.OfWordColumn) && (scan.HasUpper(heading) || hasName(t.names, english.OfClueColumn))
	switch {
	case t.isGuess && t.heading == 0:
		return t.firstRow, fmt.Sprintf("only column %d is taken for the words; to take another, head it Word: for column 2, put %s above the rows",
			column, headingWith(t.delimiter, "Clue", "Word"))
	case t.isGuess:
		taken := input.Clip(t.names[min(column, len(t.names))-1])
		return t.heading, fmt.Sprintf("%q is taken for a heading, and only the column %q for the words; to take another, head it Word", heading, taken)
	case !isSure:
		return t.heading, fmt.Sprintf("%q is taken for a heading, and is left out; if these are words, give each a line of its own", heading)
	}
	return 0, ""
}

// leftOutColumns returns the names of the columns that have neither words nor a numbering.
// That of the clues is among them only if those could be words.
func (t *table) leftOutColumns(j job) (names tally) {
	for i, hasEntries := range t.hasEntries {
		name := fmt.Sprint("column ", i+1)
		isNamed := i < len(t.names) && t.names[i] != ""
		if isNamed {
			name = t.names[i]
		}
		isEmptyOrNumbers := english.NamesColumn(name, english.OfNumberColumn) || !isNamed && !t.isText(i)
		isPlainlyClues := english.NamesColumn(name, english.OfClueColumn) || t.hasClues()
		isClues := i == t.clue && (j == hiding || j == solving && isPlainlyClues) || i > t.clue && t.isClueLast()
		if !hasEntries && !isEmptyOrNumbers && !isClues && !t.isGuess {
			names.add(name, cmp.Or(t.heading, t.firstRow))
		}
	}
	return names
}
