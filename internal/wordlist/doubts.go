package wordlist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/scan"
)

// Free text cannot always be guessed, so this file warns of lines that are unlike the others.
// The misreadings that it misses are under "Limits" in docs/lists.md.

// doubtLine notes a line that is taken for words, though it is unlike the others.
func (r *reader) doubtLine(l *line) {
	if r.job == solving || r.reading.takesEveryLine() || l.form == array || l.form == group {
		return
	}
	s := r.shape
	isLoose := l.form == single && !(s.isMarked && l.mark != "") // no mark ties it to the others
	isPlainWord := startsSmall(l.text) && l.mark == "" && l.words <= 2
	followsBreak := r.aboveRole == entries && r.isSetOff(l) || r.aboveRole == remark && r.hasEntries
	lacksWhatOthersHave := s.isMarked && l.mark == "" || s.form == pair && l.form != pair || s.form == array
	isNoSentence := s.form == prose && lastSign(r.above.text) == "." && !endsSentence(l.text)
	isOnlySentence := l.form == single && endsSentence(l.text) && (s.isSmall && startsCapital(l.text) || isSentence(l.text) && !s.hasUsualEnding(l))
	couldBeRemark := l.endsParagraph && (r.isSetOff(l) || r.isFirst() && s.gap == 0) && english.Means(l.label, english.OfRemark)
	_, rest, _ := strings.Cut(l.text, " ")
	switch {
	case isLoose && !r.hasEntries && r.job == hiding && r.couldBeTitle(l):
		r.doubt(doubtfulFirst, l.text, l.number)
	case isLoose && followsBreak && !isPlainWord, lacksWhatOthersHave, isNoSentence, isOnlySentence, couldBeRemark:
		r.doubt(odd, l.text, l.number)
	case l.sign == "" && startsSmall(l.text) && startsCapital(rest) && lastSign(rest) == ".": // brave The girl was brave.
		r.doubt(runOn, l.text, l.number)
	}
}

// couldBeTitle reports whether a capital, a space or bold type sets the first word apart from the others.
func (r *reader) couldBeTitle(l *line) bool {
	others := slices.DeleteFunc(slices.Clone(r.shape.items), func(item *line) bool { return item.number <= l.number })
	isOnlyOneThat := func(has func(string) bool) bool {
		return has(l.text) && !slices.ContainsFunc(others, func(item *line) bool { return has(item.text) })
	}
	isCapitalisedPhrase := startsCapital(l.text) && l.words > 1 && r.shape.isSmall
	standsOut := isOnlyOneThat(scan.HasUpper) || isOnlyOneThat(isShouted) || isOnlyOneThat(isPhrase) && r.title == "" && !r.shape.hasPhrases
	isOnlyBold := l.style == bold && !r.shape.isBold
	return len(others) > 1 && (standsOut || isCapitalisedPhrase || isOnlyBold)
}

// doubtEntry notes an entry that has more in it than a word or a name has.
func (r *reader) doubtEntry(e Entry, l *line) {
	isQuotedName := l.hasQuotes && strings.Count(e.Text, ",") < 2 && !strings.Contains(e.Text, `"`)
	switch {
	case r.reading.takesEveryLine(), r.isListOfSentences(), isQuotedName, r.doubtedLine == e.Line && len(l.parts) < 2:
	case strings.Contains(e.Text, ","):
		r.doubt(withCommas, e.Text, e.Line)
	case r.isOddText(e.Text, l):
		r.doubt(odd, e.Text, e.Line)
	case (l.form == several || l.form == group) && hasStopForComma(e.Text):
		r.doubt(joined, e.Text, e.Line)
	}
}

// hasStopForComma reports whether a full stop inside a text follows a whole word, as in "newt. toad" but not in "St. Louis".
func hasStopForComma(text string) bool {
	before, _, hasStop := strings.Cut(text, ". ")
	word := before[strings.LastIndexAny(before, " .")+1:]
	return hasStop && isLong(word) && !english.Means(word, english.OfAbbreviation)
}

// isOddText reports whether an entry is a number among words, has signs that words lack, or is running text among short entries.
func (r *reader) isOddText(text string, l *line) bool {
	if !scan.HasLetter(text) {
		return r.shape.form != pair && r.shape.half(func(l *line) bool { return scan.HasLetter(l.text) }) > 0
	}
	_, sign, _ := cutLabel(text)
	hasSigns := sign != "" || strings.ContainsAny(text, `=/\<>()[]{}_@`)
	words := countWords(text)
	isName := scan.HasLower(text) && !hasSmallWord(text)
	isRunningText := !isName && (words > 3 || words == 3 && isTitled(text))
	if r.isAlike && len(r.shape.items) > leastAlike {
		isFirstOrLast := l.gap > 0 || r.aboveRole != entries || l.endsParagraph // where a title or a remark would stand
		isRunningText = isRunningText && words > 3 && isFirstOrLast
	}
	return hasSigns || isRunningText && !r.shape.hasPhrases
}

// doubtList notes what is in doubt about the whole list: its columns, or lines such as "leaf leaves" and "wolf wolves".
func (r *reader) doubtList() {
	s := r.shape
	first := r.First(longFile)
	mayBeUnknownForm := r.isFile && !r.reading.isSettled() && r.Sample().Count(isPhrase) > 0 && r.isLongFile()
	if mayBeUnknownForm && 10*first.Count(isPhrase) >= 9*max(1, first.Len()) {
		r.tell(onlyPhrases, r.firstEntry().Text, r.Start())
	}
	if s.table != nil {
		r.doubtTable(s.table)
		return
	}
	if r.reading != byLooks || r.job == solving {
		return
	}
	allButTitle := max(2, len(s.items)-1)
	starts := map[string]bool{}
	columns := 0
	for _, l := range s.items {
		if l.form == single && l.words > 1 && !scan.HasUpper(l.text) {
			starts[english.FirstWords(l.text)[0]] = true
		}
		isLoose := l.mark == "" && !l.isOpen() && !l.isQuoted
		columns += count(l.form == several && len(l.parts) == 2 && l.separator != slashes && isLoose)
	}
	switch {
	case s.clueless != nil:
		r.tell(missingClue, s.clueless.text, s.clueless.number)
	case columns >= allButTitle && r.job == hiding && !r.options.Clues:
		row := s.items[len(s.items)-1].raw
		used := max(0, slices.IndexFunc(delimiters, func(d string) bool { return strings.Contains(row, d) }))
		r.tell("both columns are taken for words; if the second has clues, put "+headingWith(delimiters[used], "Word", "Clue"), "", s.items[0].number)
	case len(starts) >= allButTitle && (len(starts) > 3 || s.hasPhrases) && !r.isLongFile(): // two or three may be such as ice cream and hot dog
		r.tell(withSpaces, "", s.items[0].number)
	}
}

// headingWith says which heading to put above two columns, in the list's own delimiter.
func headingWith(delimiter, first, second string) message {
	if name, isBlank := map[string]string{"\t": "a tab", aligned: "two spaces"}[delimiter]; isBlank {
		return message(fmt.Sprintf("a line with %s, %s and %s above the rows", first, name, second))
	}
	return message("the line " + first + delimiter + second + " above the rows")
}

// doubtTable says which column has the words and what is taken for the heading, unless its names leave no doubt.
// It names every column that is left out, but for a numbering and for what are plainly clues.
func (r *reader) doubtTable(t *table) {
	heading := strings.Join(filled(t.names), ", ")
	isSure := t.kind == anki || hasName(t.names, english.OfWordColumn) && (scan.HasUpper(heading) || hasName(t.names, english.OfClueColumn))
	margin := count(t.delimiter == "|" && len(t.columns) > 0 && t.columns[0].cells == 0) // before Markdown's first bar is no column
	taken := message(fmt.Sprintf("only column %d is taken for the words", t.firstOfEntries()+1-margin))
	switch {
	case t.isGuess && t.heading == 0:
		r.tell(taken+"; to take another, head it Word: for column 2, put "+headingWith(t.delimiter, strings.Repeat("|", margin)+"Clue", "Word"), "", t.firstRow)
		return
	case t.isGuess:
		r.tell("{names} is taken for a heading, and "+taken+"; to take another, head it Word", heading, t.heading)
		return
	case !isSure && t.heading != 0:
		r.tell("{names} is taken for a heading, and is left out; if these are words, give each a line of its own", heading, t.heading)
	}
	for i, hasEntries := range t.hasEntries {
		if hasEntries {
			continue
		}
		name := fmt.Sprint("column ", i+1-margin)
		isNamed := i < len(t.names) && t.names[i] != ""
		if isNamed {
			name = t.names[i]
		}
		isEmptyOrNumbers := english.NamesColumn(name, english.OfNumberColumn) || !isNamed && !t.isText(i)
		isPlainlyClues := english.NamesColumn(name, english.OfClueColumn) || t.hasClues()
		isClues := i == t.clue && (r.job == hiding || r.job == solving && isPlainlyClues) || i > t.clue && t.isClueLast()
		if !isEmptyOrNumbers && !isClues {
			r.tell(unusedColumns, name, cmp.Or(t.heading, t.firstRow))
		}
	}
}
