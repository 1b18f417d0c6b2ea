package wordlist

import (
	"strings"

	"wordsearch/internal/letters"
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

// fitted returns l in the form that the shape and the grid give it.
func (r *reader) fitted(l *line) *line {
	switch {
	case r.shape.hasCluesBelow && r.lines.peek().couldBeClueOf(l):
		return l.withClue(r.lines.next())
	case r.options.Clues && l.form == several && l.sign == "":
		return l.withFirstAsWord()
	case l.sign == "" || l.endsInColon:
		return l
	case r.isClueFirst(l):
		return l.reversed()
	}
	return l.as(r.labelledForm(l))
}

// isClueFirst reports whether l is such as "An animal that barks - dog", in a list of nothing else.
func (r *reader) isClueFirst(l *line) bool {
	return r.shape.form == prose && l.form == prose && countWords(l.rest) <= 2 && !r.holds(l.text)
}

// reversed returns l as a pair whose word is what follows its sign.
func (l *line) reversed() *line {
	both := l.as(pair)
	both.label = l.rest
	both.rest = l.label
	return both
}

// labelledForm decides whether a line with a label is a word and its clue, a group of words, or all one entry.
func (r *reader) labelledForm(l *line) form {
	if r.shape.form == pair && r.isLikeThePairs(l) {
		if isLong(l.rest) && r.holds(l.text) {
			return single
		}
		return pair
	}
	if f, ok := r.formInGrid(l); ok {
		return f
	}
	isHeaded := scan.HasLetter(l.label) && !startsSmall(l.label) && !isTitled(l.rest) && !startsClue(l.rest)
	isShort := l.words <= 4 || len(r.shape.items) == 1
	isSeries := len(l.parts) > 2 && areTerse(l.parts) && !isAside(l.sign)
	looksLikeClue := isAside(l.sign) || isPhrase(l.rest) && (startsSmall(l.rest) || isSentence(l.rest))
	switch {
	case l.form != pair:
		return l.form
	case isHeaded && (isColon(l.sign) && isShort || isSeries): // Animals: cat
		return group
	case looksLikeClue: // hen - a bird
		return pair
	}
	return single // Mission: Impossible
}

// isLikeThePairs reports whether a line with a label belongs in a list of words with their clues.
func (r *reader) isLikeThePairs(l *line) bool {
	if l.form == prose { // "Date: a sweet fruit" may be an entry
		followsItsLike := l.sign == r.above.sign && !r.isSetOff(l)
		precedesItsLike := l.sign == r.lines.peek().sign && !l.endsParagraph
		return !r.shape.isSmall && (followsItsLike || precedesItsLike)
	}
	isGroup := l.isNamedGroup() || l.separator == quotes
	return l.isItem() && (!isGroup || r.options.Clues)
}

// isLong reports whether a text has three letters or more. A shorter one may be in any grid by chance.
func isLong(text string) bool { return letters.CountAlnum(text) >= 3 }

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
	case r.isNamedTitle(l):
		return namedTitle
	case r.isSignOff(l):
		return signOff
	case l.form == litter, l.form == prose && !r.isAmongPhrases(l), r.continuesProse(l):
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

// isSetOff reports whether more blank lines stand above l than between the entries.
func (r *reader) isSetOff(l *line) bool { return l.gap > r.shape.gap }

// isUnmarked reports whether l lacks the bullet, the number or the bold type that the entries have.
func (r *reader) isUnmarked(l *line) bool {
	if r.shape.isMarked {
		return l.mark == ""
	}
	return r.shape.isBold && l.style == plain
}

// isNamedTitle reports whether l is such as "Title: Pond life". That is no title
// in a list that goes "title: what a book is called", and on in the same way.
func (r *reader) isNamedTitle(l *line) bool {
	if r.hasEntries || l.mark != "" || !isColon(l.sign) || !strings.EqualFold(l.label, "title") {
		return false
	}
	below := r.lines.peek()
	isLikeNext := below.gap == 0 && isColon(below.sign) && (startsSmall(l.label) || startsCapital(below.label))
	isEntry := startsSmall(l.rest) && (isLikeNext || r.holds(l.label))
	return !isEntry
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
	ending := lastSign(l.raw)
	isUnusualEnding := ending == "," && !r.shape.isOpen || ending == "!" && !r.shape.isExclaimed
	return r.isSetOff(l) && l.words <= 4 && len(l.parts) < 2 && isUnusualEnding
}

// isAmongPhrases reports whether a line that looks like prose is an entry, as a proverb or the title of a song may be.
func (r *reader) isAmongPhrases(l *line) bool {
	touchesEntries := r.aboveRole == entries && l.gap == 0
	startsEntries := !endsSentence(l.text) && !l.endsParagraph
	isLikeThem := !r.shape.isShort && l.sign == "" && !r.isUnmarked(l)
	return r.shape.form == prose || isLikeThem && (touchesEntries || startsEntries)
}

// continuesProse reports whether l is more of a long sentence above it.
func (r *reader) continuesProse(l *line) bool {
	isUnfinished := r.aboveRole == remark && r.above.words > 4 && !endsSentence(r.above.text) && !r.above.endsInColon
	isSeries := l.form == several && areTerse(l.parts)
	isRunningText := (l.words > 3 || endsSentence(l.text)) && !isSeries && l.form != pair
	return isUnfinished && l.gap == 0 && l.mark == "" && isRunningText
}

// isHeadingByForm reports whether l is a heading by its own looks or words, which the entries do not share.
func (r *reader) isHeadingByForm(l *line) bool {
	if l.style == hashed {
		return !r.shape.isHashed
	}
	if l.form != heading && l.form != single {
		return false
	}
	below := r.lines.peek()
	isMarkedAlike := r.shape.isMarked && l.mark != "" && (l.mark == r.above.mark || l.mark == below.mark)
	startsParagraph := l.gap > 0 || r.isFirst()
	switch {
	case isMarkedAlike:
		return false
	case l.form == heading:
		return r.shape.form != heading
	case below == noLine:
		return false
	case l.style == bold && !r.shape.isBold:
		return l.gap > 0 || !startsSmall(l.text)
	case l.isAboveRule:
		return startsParagraph && r.shape.gap == 0
	}
	isColumnName := strings.EqualFold(l.text, "word") || strings.EqualFold(l.text, "words")
	return !r.hasEntries && (isColumnName || isTitled(l.text) && means(l.text, ofList))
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

// roleAboveEntries sorts a line that no entry stands above, by how many signs say that it is a title.
func (r *reader) roleAboveEntries(l *line) role {
	if t := r.shape.table; t != nil && l.number < t.heading {
		if l.form == single {
			return sureHeading
		}
		return remark
	}
	signs := r.signsOfTitle(l)
	isTitleToHide := r.job == hiding && r.isFirst() && r.isSetOff(r.lines.peek()) // for a sheet, a blank line is enough
	switch {
	case signs > 2, r.repeatsTitle(l):
		return sureHeading
	case signs == 2, signs == 1 && isTitleToHide:
		return likelyHeading
	}
	return entries
}

// signsOfTitle counts how a line differs from the entries below it. A capital and a space count only beside another sign.
func (r *reader) signsOfTitle(l *line) int {
	below := r.lines.peek()
	items := r.shape.items
	hasItemsBelow := len(items) > 0 && items[len(items)-1].number > l.number
	isSeries := l.form == several && (areSingleWords(l.parts) || r.shape.form == several)
	isLikePairs := l.form == pair && r.shape.form == pair && !isTitled(l.rest) && !r.isUnmarked(l)
	isWords := l.form == group || l.form == prose || isSeries || isLikePairs
	isMarkedAlike := l.mark != "" && l.mark == below.mark
	if !hasItemsBelow || isWords || isMarkedAlike {
		return 0
	}
	hasCapital := startsCapital(l.text)
	topsParagraph := r.shape.hasHeadedParagraphs && l.topsSmallLetters(below)
	isOtherForm := l.form == single && r.shape.form != single && !startsSmall(l.text) && !isNumber(l.text)
	signs := count(r.standsApart(l), isOtherForm) + 2*count(r.isUnmarked(l) || topsParagraph)
	if signs == 0 || !hasCapital {
		return signs
	}
	return signs + count(r.shape.isSmall, l.words > 1 && l.form != pair)
}

// standsApart reports whether a blank line, a heading or a remark parts a line at the top from the entries.
func (r *reader) standsApart(l *line) bool {
	below := r.lines.peek()
	if !startsCapital(l.text) {
		return r.isFirst() && r.isSetOff(below)
	}
	if !below.isItem() {
		return r.isFirst() || l.gap > 0
	}
	isUpperOfTwo := r.shape.isSmall && startsCapital(below.text) && below.endsParagraph
	return r.isSetOff(below) || isUpperOfTwo
}

// repeatsTitle reports whether l is the title that the puzzle has already.
func (r *reader) repeatsTitle(l *line) bool {
	given := r.options.Title
	return given != "" && strings.EqualFold(l.shown(), given) && (l.shown() == given || !startsSmall(l.text))
}
