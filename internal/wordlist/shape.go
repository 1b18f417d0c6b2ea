package wordlist

import (
	"slices"

	"wordsearch/internal/scan"
)

// A shape is what most of the first lines of a list are like.
type shape struct {
	items []*line // those of the lines that look like the list itself

	look    *look    // nil if too few of the lines are alike
	form    form     // single, several, pair, array or prose; heading if there is nothing else
	table   *table   // nil if the lines have no columns
	records *records // nil if they have no named fields
	gap     int      // the fewest blank lines between two entries

	hasCommas, hasSlashes      bool
	isMarked, isBold, isHashed bool
	isOpen, isExclaimed        bool // the lines end in a comma; in an exclamation mark
	hasLetters                 bool // the entries are not just numbers
	isSmall                    bool // they start with a small letter
	isShort                    bool // they have one or two words
	hasCluesBelow              bool // words and their clues take turns
	hasHeadedParagraphs        bool // several have a capital at the top, and small letters below
}

// findShape returns the shape of l, as far as its grid and its reading let it have one.
func (l *List) findShape() *shape {
	s := new(shape)
	lines := aboveKey(l.lines.parsed)
	if l.reading.takesEveryLine() && l.lines.areAllBare() { // as in a contest, where no line will ask for a shape
		return s
	}
	if !l.reading.takesEveryLine() {
		l.findParts(s, lines)
	}
	sorted := l.sorted(lines, s.hasCluesBelow)
	if s.table == nil && s.records == nil {
		s.look = commonLook(sorted)
	}
	s.items = s.itemsOf(sorted)
	s.form = s.commonForm(sorted)
	isTableForClues := s.table != nil && s.table.clue >= 0 // even if none is filled in
	if s.records != nil || isTableForClues || l.options.Clues {
		s.form = pair
	}
	s.hasCommas = s.half((*line).hasCommas) > 0 || s.isMostlyInRows()
	s.hasSlashes = 2*s.half(func(l *line) bool { return l.separator == slashes }) > len(s.items)
	s.gap = s.leastGap()
	s.isMarked = s.half(func(l *line) bool { return l.mark != "" }) > 1
	s.isBold = s.half(func(l *line) bool { return l.style == bold }) > 1
	s.isHashed = s.half(func(l *line) bool { return l.style == hashed }) == len(s.items)
	s.isOpen = s.half((*line).isOpen) > 1
	s.isExclaimed = s.half(func(l *line) bool { return lastSign(l.text) == "!" }) > 1
	s.hasLetters = s.half(func(l *line) bool { return scan.HasLetter(l.text) }) > 0
	s.isSmall = s.half(func(l *line) bool { return startsSmall(l.text) }) > 0
	s.isShort = areShort(sorted)
	s.hasHeadedParagraphs = s.headedParagraphs() > 1
	return s
}

// findParts gives s the records, the table or the clues on lines of their own that some lines have, if any.
func (l *List) findParts(s *shape, lines []line) {
	s.records = findRecords(lines)
	if s.records != nil {
		return
	}
	s.table = l.findTable(lines)
	s.hasCluesBelow = s.table == nil && l.takeTurns(lines)
}

// half returns how many of the items pass a test, if at least half of them do, and otherwise 0.
func (s *shape) half(test func(*line) bool) (n int) {
	for _, l := range s.items {
		n += count(test(l))
	}
	if 2*n < len(s.items) {
		return 0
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

// aboveKey returns the lines above one that plainly heads an answer key.
func aboveKey(lines []line) []line {
	for i := 1; i < len(lines); i++ {
		if lines[i].isKeyByLooks() {
			return lines[:i]
		}
	}
	return lines
}

// sorted returns some lines in the form that the grid gives them, and with any clues that stand below them.
// Of the lines with a label it takes only the first few, since the grid is asked about each.
func (l *List) sorted(lines []line, hasCluesBelow bool) []*line {
	sorted := make([]*line, 0, len(lines))
	labelled := 0
	for i := 0; i < len(lines) && labelled < 2*sampleSize; i++ {
		next := &lines[i]
		if hasCluesBelow && i+1 < len(lines) && lines[i+1].couldBeClueOf(next) {
			i++
			next = next.asPair(next.text, lines[i].text)
		} else if f, ok := l.formInGrid(next); ok {
			next = next.as(f)
		}
		labelled += count(next.sign != "")
		sorted = append(sorted, next)
	}
	return sorted
}

// itemsOf returns the lines that look like the list itself. It gives those that are alike the form of an entry.
func (s *shape) itemsOf(lines []*line) (items []*line) {
	for i, l := range lines {
		isPhraseAmongOthers := s.hasLook(l) && s.look.ending != "." && !l.isAlone()
		if l.form == prose && (isPhraseAmongOthers || s.hasLook(l) && l.sign != "") {
			lines[i] = l.asEntry()
		}
		if lines[i].isItem() {
			items = append(items, lines[i])
		}
	}
	return items
}

// commonForm returns the form of the list. Prose counts only in paragraphs, and must outweigh the other words.
func (s *shape) commonForm(lines []*line) form {
	words := 0
	for _, l := range s.items {
		words += max(1, len(l.parts)-1)
	}
	sentences := 0
	inParagraphs := 0
	for _, l := range lines {
		sentences += count(l.form == prose)
		inParagraphs += count(l.form == prose && !l.endsParagraph)
	}
	switch {
	case words == 0 && sentences > 0, inParagraphs > words:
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

// areShort reports whether at least half of the entries have one or two words.
func areShort(lines []*line) bool {
	short := 0
	long := 0
	for _, l := range lines {
		isLong := l.form == single && l.words > 2 || l.form == prose && l.sign == "" && !endsSentence(l.text) && !l.endsInColon
		long += count(isLong)
		short += count(l.isItem() && !isLong) * max(1, len(l.parts))
	}
	return short >= long
}

// leastGap returns the fewest blank lines between two entries. The gap
// below the first item counts only if the second is like it, since the first may be a title.
func (s *shape) leastGap() int {
	if len(s.items) < 2 {
		return 0
	}
	if first, second := s.items[0], s.items[1]; len(s.items) == 2 {
		isRunOfWords := second.form == single && second.words > 2
		return second.gap * count(second.form == first.form && !isRunOfWords)
	}
	isFirstUnlike := s.items[0].form != s.items[1].form
	return slices.MinFunc(s.items[1+count(isFirstUnlike):], func(a, b *line) int { return a.gap - b.gap }).gap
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
