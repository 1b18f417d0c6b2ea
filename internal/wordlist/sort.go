package wordlist

import (
	"slices"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/scan"
)

// A role is what a line turns out to be, among the others.
type role uint8

const (
	entries    role = iota + 1
	wholeEntry      // it looks like none, but is one all the same
	remark          // prose, or litter
	signOff         // the end of a mail, and the name below it
	namedTitle      // Title: Pond life
	sureHeading
	likelyHeading // it could also be a word
)

// roleOf sorts a line. Its looks decide, unless the grid holds it or it is safer to avoid it.
func (r *reader) roleOf(l *line) role {
	role := r.roleByLooks(l)
	switch {
	case role == entries || role == namedTitle:
		return role
	case l.endsInColon:
		if r.hasEntries && !scan.IsListHeading(l.text) && isLong(l.text) && r.holds(l.text) {
			return wholeEntry
		}
	case r.job == avoiding && l.form != litter, r.holds.finds(l.text):
		return wholeEntry
	case r.reading == spaced && !scan.IsListHeading(l.text) && r.holds.findsMost(l.text):
		return wholeEntry
	}
	return role
}

func (r *reader) roleByLooks(l *line) role {
	switch {
	case l.endsInColon && l.form == heading:
		return sureHeading
	case l.endsInColon, l.isBoilerplate():
		return remark
	case l.form == array, r.reading.takesEveryLine():
		return entries
	case r.isWrongCount(l):
		return remark
	case r.isNamedTitle(l):
		return namedTitle
	case r.isAlike && r.isHeadingByForm(l):
		return likelyHeading
	case r.isAlike && !r.repeatsTitle(l):
		return entries
	case r.isSignOff(l):
		return signOff
	case l.form == litter, l.form == prose && r.shape.form != prose, r.continuesProse(l), r.isProseBelowWords(l):
		return remark
	case r.isHeadingByForm(l):
		return sureHeading
	case !r.hasEntries:
		return r.roleAboveEntries(l)
	case r.isHeadingByPlace(l):
		return sureHeading
	}
	return entries
}

func (r *reader) isFirst() bool { return r.above == noLine }

// isWrongCount reports whether l is a small number alone above the words of a file. A right count is gone by now.
func (r *reader) isWrongCount(l *line) bool {
	isSmallNumber := len(l.text) <= 2 && isNumber(l.text) && l.mark == ""
	isWholeFile := r.isFile && r.Line == 1 // and not what stands below its count
	return isWholeFile && !r.hasEntries && isSmallNumber && scan.HasLetter(r.lines.peek().raw) && !r.holds(l.text)
}

// isSetOff reports whether more blank lines stand above l than between the entries.
func (r *reader) isSetOff(l *line) bool { return l.gap > r.shape.gap }

// isUnmarked reports whether l lacks the bullet, the number or the bold type that the entries have.
func (r *reader) isUnmarked(l *line) bool {
	if r.shape.isMarked {
		return l.mark == ""
	}
	return r.shape.isBold && l.style == plain
}

// isSignOff reports whether l ends a mail, or is one of the few lines of a name below that.
func (r *reader) isSignOff(l *line) bool {
	const longestName = 200 // bytes
	if !r.hasEntries || l.mark != "" || startsSmall(l.text) || r.shape.form == prose {
		return false
	}
	if r.aboveRole == signOff {
		return len(l.from) < longestName
	}
	if greets(l.text) {
		return l.form == prose || r.isSetOff(l) && l.form != pair
	}
	isUnusualEnding := lastSign(l.raw) == "," && !r.shape.isOpen || lastSign(l.raw) == "!" && !endsSentence(r.above.text)
	return r.isSetOff(l) && l.words <= 4 && len(l.parts) < 2 && isUnusualEnding
}

// continuesProse reports whether l is more of a long sentence above it.
func (r *reader) continuesProse(l *line) bool {
	isUnfinished := r.aboveRole == remark && r.above.words > 4 && !endsSentence(r.above.text) && !r.above.endsInColon
	areWords := l.form == several && areTerse(l.parts)
	isRunningText := (l.words > 3 || endsSentence(l.text)) && !areWords && l.form != pair
	return isUnfinished && l.gap == 0 && l.mark == "" && isRunningText
}

// isProseBelowWords reports whether l is sentences whose commas make them look like a series,
// set off below words that stand one a line: "Please read, write, and spell them. Thank you!"
func (r *reader) isProseBelowWords(l *line) bool {
	isBelowWords := r.hasEntries && r.isSetOff(l) && (r.shape.form == single || r.shape.form == pair)
	isClause := func(part string) bool { return isPhrase(english.WithoutConjunction(part)) }
	isProse := l.form == several && l.extras != nil && isSentenceCase(l.parts) && slices.ContainsFunc(l.parts, isClause)
	return isBelowWords && isProse && !r.holds.finds(l.parts[0])
}

// isHeadingByForm reports whether l is a heading by its own looks or words, which the entries do not share.
func (r *reader) isHeadingByForm(l *line) bool {
	if l.style == hashed {
		return slices.ContainsFunc(r.shape.items, func(item *line) bool { return item.style != hashed })
	}
	if l.form != heading && l.form != single {
		return false
	}
	below := r.lines.peek()
	isMarkedAlike := l.mark != "" && (l.mark == r.above.mark || l.mark == below.mark)
	startsParagraph := l.gap > 0 || r.isFirst()
	switch {
	case isMarkedAlike:
		return false
	case l.form == heading:
		return r.shape.form != heading && (below != noLine || !r.isAlike)
	case below == noLine:
		return false
	case l.style == bold && !r.shape.isBold:
		return l.gap > 0 || !startsSmall(l.text)
	case l.isAboveRule:
		return startsParagraph && r.shape.gap == 0
	}
	isColumnName := strings.EqualFold(l.text, "word") || strings.EqualFold(l.text, "words")
	isWrittenAsTitle := isTitled(l.text) || startsCapital(l.text) && l.words > 1
	return !r.hasEntries && (isColumnName || isWrittenAsTitle && english.Means(l.text, english.OfList))
}

// isHeadingByPlace reports whether a line among the entries is a heading, since it lacks what they have.
func (r *reader) isHeadingByPlace(l *line) bool {
	isWords := l.form == group || l.form == several && areTerse(l.parts)
	switch {
	case r.isUnmarked(l) && !isWords:
		topsMarkedLines := r.isSetOff(l) && r.lines.peek().mark != ""
		return topsMarkedLines || !startsSmall(l.text) && !startsDigit(l.text)
	case r.shape.form == pair && l.form == single && l.mark == "":
		isOnlyCapital := r.shape.isSmall && startsCapital(l.text)
		return isOnlyCapital || r.isSetOff(l) && !startsSmall(l.text)
	}
	return r.shape.hasHeadedParagraphs && l.gap > 0 && l.topsSmallLetters(r.lines.peek())
}
