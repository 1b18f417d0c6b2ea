package wordlist

import (
	"slices"
	"strings"
)

// A shape is what most of the first lines of a list are like.
type shape struct {
	items    []*line // those of the lines that look like the list itself
	clueless *line   // the word that keeps the others and their clues from taking turns; nil if there is none

	form    form     // single, several, pair, array or prose; heading if there is nothing else
	sign    string   // between each term and its meaning; "" if too few lines have the same
	table   *table   // nil if the lines have no columns
	records *records // nil if they have no named fields
	gap     int      // the fewest blank lines between two entries

	hasCommas, hasSlashes bool
	isMarked, isBold      bool
	isOpen, hasFullStops  bool // the lines end in a comma; several end in a full stop
	isSmall, isShouted    bool // the entries start with a small letter; they are all capitals
	hasPhrases            bool // a third of them have three words or more, or look like prose
	hasCluesBelow         bool // words and their clues take turns
	hasHeadedParagraphs   bool // several have a capital at the top, and small letters below
}

// findShape returns the shape of l, as far as its grid and its reading let it have one.
func (l *List) findShape() *shape {
	s := new(shape)
	parsed := aboveKey(l.lines.parsed)
	if !l.reading.takesEveryLine() {
		l.findParts(s, parsed)
	}
	lines := l.fittedToGrid(parsed, s.hasCluesBelow)
	s.sign = signOfTerms(lines)
	for _, l := range lines {
		isMarkedPhrase := l.form == prose && l.words <= longestPhrase && (l.mark != "" || l.style == bold || l.isOpen())
		if l.isItem() || l.isTerm() && l.sign == s.sign || isMarkedPhrase {
			s.items = append(s.items, l)
		}
	}
	s.form = s.commonForm(lines)
	isTableForClues := s.table != nil && s.table.clue >= 0 // even if none is filled in
	if s.sign != "" || s.records != nil || isTableForClues || l.options.Clues {
		s.form = pair
	}
	s.gap = s.leastGap(lines)
	s.hasCommas = s.half((*line).hasCommas) > 0 || s.isMostlyInRows()
	s.hasSlashes = 2*s.half(func(l *line) bool { return l.separator == slashes }) > len(s.items)
	s.isMarked = s.half(func(l *line) bool { return l.mark != "" }) > 1 && !l.isMarkedOnlyAtTop()
	s.isBold = s.half(func(l *line) bool { return l.style == bold }) > 1
	s.isOpen = s.half((*line).isOpen) > 1
	s.isSmall = s.half(func(l *line) bool { return startsSmall(l.text) }) > 0
	s.isShouted = s.half(func(l *line) bool { return isShouted(l.text) }) > 1
	s.findSentences(lines)
	s.hasHeadedParagraphs = s.headedParagraphs() > 1
	return s
}

// isMarkedOnlyAtTop reports whether l is a long file with no mark in its middle. Its first words may be endings such as -able.
func (l *List) isMarkedOnlyAtTop() bool {
	hasMark := func(its line) bool { return its.mark != "" || its.ordinal != 0 }
	return l.isLongFile() && !slices.ContainsFunc(newScanner(l.middle(), 1).parsed, hasMark)
}

// aboveKey returns the lines above one that plainly heads an answer key.
func aboveKey(lines []line) []line {
	for i := 1; i < len(lines); i++ {
		if lines[i].isKeyByLooks() {
			return lines[:i]
		}
	}
	return lines
}

// findParts gives s the table, the records or the clues on lines of their own that some lines have, if any.
func (l *List) findParts(s *shape, lines []line) {
	s.table = l.headedTable(lines)
	if s.table == nil {
		s.records = findRecords(lines)
	}
	if s.table == nil && s.records == nil {
		if s.table = l.guessTable(lines); s.table == nil {
			s.hasCluesBelow, s.clueless = l.takeTurns(lines)
		}
	}
}

// fittedToGrid returns some lines in the form that the grid gives them, and with any clues that stand below them.
// Of the lines with a label it takes only the first few, since the grid is asked about each.
func (l *List) fittedToGrid(lines []line, hasCluesBelow bool) []*line {
	fitted := make([]*line, 0, len(lines))
	labelled := 0
	for i := 0; i < len(lines) && labelled < 2*sampleSize; i++ {
		next := &lines[i]
		if hasCluesBelow && i+1 < len(lines) && l.isCouple(next, &lines[i+1]) {
			i++
			next = next.asPair(next.text, lines[i].text)
		} else if f, ok := l.formInGrid(next); ok {
			next = next.as(f)
		}
		labelled += count(next.sign != "")
		fitted = append(fitted, next)
	}
	return fitted
}

// half returns how many of the items pass a test, if at least half of them do, and otherwise 0.
func (s *shape) half(test func(*line) bool) int {
	n := countLines(s.items, test)
	if 2*n < len(s.items) {
		return 0
	}
	return n
}

func countLines(lines []*line, test func(*line) bool) (n int) {
	for _, l := range lines {
		n += count(test(l))
	}
	return n
}

func (l *line) hasCommas() bool { return l.separator == commas && !l.isQuoted }

// isMostlyInRows reports whether most of the entries are on lines of three or more, with commas between them.
func (s *shape) isMostlyInRows() bool {
	inRows := 0
	others := 0
	for _, l := range s.items {
		if l.hasCommas() && len(l.parts) > 2 {
			inRows += len(l.parts)
		} else {
			others++
		}
	}
	return inRows > others
}

// commonForm returns the form of the list. Prose counts only in paragraphs, and must outweigh the other words.
func (s *shape) commonForm(lines []*line) form {
	words := 0
	for _, l := range s.items {
		words += max(1, len(l.parts)-1)
	}
	sentences := countLines(lines, func(l *line) bool { return l.form == prose && (words == 0 || !l.endsParagraph) })
	switch {
	case sentences > words:
		return prose
	case words == 0:
		return heading
	case s.half(func(l *line) bool { return l.form == pair }) > 1:
		return pair
	case s.half(func(l *line) bool { return l.form == array }) > 0:
		return array
	case s.half(func(l *line) bool { return l.form == several || l.form == group }) > 0:
		return several
	}
	return single
}

// findSentences notes whether the entries are phrases, and whether they end in full stops. Prose that stands apart from them says nothing.
func (s *shape) findSentences(lines []*line) {
	all, phrases, stopped := 0, 0, 0
	for i, l := range lines {
		isInList := l.form == prose && i > 0 && !l.endsInColon && (l.gap <= s.gap || !l.endsParagraph)
		if l.isItem() || isInList {
			all++
			phrases += count(l.form == single && l.words > 2 || isInList && l.sign == "" && lastSign(l.text) != ".")
			stopped += count(lastSign(l.text) == "." && strings.Count(l.text, ".") == 1 && (l.words <= longestPhrase || l.sign != ""))
		}
	}
	s.hasFullStops = s.form == prose || stopped > 1 && 4*stopped >= all
	s.hasPhrases = s.hasFullStops || phrases > 1 && 3*phrases >= all
}

// leastGap returns the fewest blank lines between two entries. The gap
// below the first item counts only if the second is like it, since the first may be a title.
func (s *shape) leastGap(lines []*line) int {
	items := s.items
	if len(items) < 2 {
		items = lines
	}
	switch {
	case len(items) < 2:
		return 0
	case len(items) == 2:
		isRunOfWords := items[1].form == single && items[1].words > 2
		return items[1].gap * count(items[1].form == items[0].form && !isRunOfWords)
	}
	isFirstUnlike := items[0].form != items[1].form
	return slices.MinFunc(items[1+count(isFirstUnlike):], func(a, b *line) int { return a.gap - b.gap }).gap
}

func (s *shape) headedParagraphs() (n int) {
	for i := 1; i < len(s.items); i++ {
		top := s.items[i-1]
		n += count((i == 1 || top.gap > 0) && top.topsSmallLetters(s.items[i]))
	}
	return n
}

// topsSmallLetters reports whether l has a capital, and the line that touches it below has none.
func (l *line) topsSmallLetters(below *line) bool {
	isOne := l.form == single || isAside(l.sign)
	return isOne && l.mark == "" && l.style == plain && below.gap == 0 && startsCapital(l.text) && startsSmall(below.text)
}
