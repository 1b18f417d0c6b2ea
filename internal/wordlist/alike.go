package wordlist

import (
	"wordsearch/internal/english"
	"wordsearch/internal/scan"
)

// Lines that are alike are all words, whatever they say. By itself "Thank you!" ends a mail,
// and "Note: ..." is a remark, but not among lines that are written in the same way:
//
//	Hello!        Acid: it tastes sour
//	Thank you!    Note: a short letter
//	Please        Key: it fits a lock

const (
	leastAlike    = 3 // lines
	longestPhrase = 5 // words
)

// isAmongItsLike reports whether l is written as the list is, and either goes on from an entry or starts three such lines.
func (r *reader) isAmongItsLike(l *line) bool {
	s := r.shape
	followsEntry := r.aboveRole == entries
	isUnlikeAbove := startsSmall(r.above.text) || s.isShouted && scan.HasLower(l.text) || s.sign == "" && len(r.above.parts) > 1
	mayBeFrame := startsCapital(l.text) && (s.isSmall || followsEntry && isUnlikeAbove) // a title, or a signature
	switch {
	case !s.fits(l):
		return false
	case followsEntry && !r.isSetOff(l):
		return true
	case mayBeFrame, !s.hasUsualEnding(l):
		return false
	case s.sign != "":
		couldBeTitle := !r.hasEntries && isTitled(l.rest) && r.isSetOff(r.lines.peek())
		return !couldBeTitle
	case l.words > longestPhrase && english.Names(l.text, english.OfWords): // Here are the words for this week
		return false
	}
	ahead := r.lines
	second, third := ahead.next(), ahead.next()
	goesOn := func(next *line) bool {
		isLongName := next.form == single && next.mark == l.mark && s.hasUsualEnding(next)
		return !r.isSetOff(next) && (s.fits(next) || isLongName)
	}
	return goesOn(second) && goesOn(third) && second.asEntry().form != heading
}

// fits reports whether l has the mark and the sign of the list, and is neither longer than its entries nor more like a sentence.
func (s *shape) fits(l *line) bool {
	isText := l.form != none && l.form != litter && l.style != hashed && !l.endsInColon
	isWrittenSo := l.sign == s.sign && (l.mark != "") == s.isMarked && (l.style == bold) == s.isBold
	switch {
	case !isText || !isWrittenSo:
		return false
	case s.sign != "":
		isAddedGroup := l.isNamedGroup() && len(l.parts) > 1 && areSingleWords(l.parts) && (s.isSmall || l.endsParagraph && s.gap == 0)
		return s.hasUsualEnding(l) && l.form != heading && !isAddedGroup
	}
	isLast := l.placeBelow().from == ""
	isShort := l.words <= longestPhrase && s.hasUsualEnding(l) && (!l.isAlone() || s.gap > 0 && !isLast)
	isLastRemark := l.words >= longestPhrase && !s.hasUsualEnding(l) && l.endsParagraph
	return (s.form == single || s.form == prose) && (isShort || s.hasPhrases && !isLastRemark)
}

func (s *shape) hasUsualEnding(l *line) bool {
	return (s.hasFullStops || lastSign(l.text) != ".") && (s.isOpen || !l.isOpen())
}

// asEntry returns a line that is like the others in the form of an entry, unless it is a heading with its capital.
func (l *line) asEntry() *line {
	if l.form == prose || l.form == heading && !scan.HasUpper(l.text) && !english.SaysOnlyWords(l.text) {
		return l.as(single)
	}
	return l
}

// signOfTerms returns the sign between a term and its meaning, if most of the entries have it.
// Lines that all look like remarks, as the header of a mail does, are terms only if there is nothing else.
func signOfTerms(lines []*line) (sign string) {
	terms := map[string]int{}
	for _, l := range lines {
		terms[l.sign] += count(l.isTerm())
		if terms[l.sign] > terms[sign] {
			sign = l.sign
		}
	}
	pairs := countLines(lines, func(l *line) bool { return l.form == pair && l.sign == sign })
	signed := countLines(lines, func(l *line) bool { return l.sign == sign }) // some meanings may look like groups
	series := countLines(lines, func(l *line) bool { return l.form == group && isSeries(l.parts) })
	others := countLines(lines, func(l *line) bool { return l.isItem() && l.sign != sign })
	isHeader := pairs == 0 && others+series > 0
	if signed-series < leastAlike || terms[sign] <= others || 2*terms[sign] < signed || isHeader {
		return ""
	}
	return sign
}

// isTerm reports whether l could be a term and its meaning.
func (l *line) isTerm() bool {
	return l.form == pair || l.form == prose && l.sign != "" && !l.endsInColon && !l.isClueFirst() && !hasDelimiter(l.label)
}
