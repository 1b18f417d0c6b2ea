package wordlist

import (
	"slices"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/scan"
)

// isNamedTitle reports whether l is such as "Title: Pond life". That is no title
// in a list that goes "title: what a book is called", and on in the same way.
func (r *reader) isNamedTitle(l *line) bool {
	if r.hasEntries || l.mark != "" || !isColon(l.sign) || !strings.EqualFold(l.label, "title") {
		return false
	}
	below := r.lines.peek()
	isLikeNext := !r.isSetOff(below) && isColon(below.sign) && (startsSmall(l.label) || startsCapital(below.label))
	isEntry := startsSmall(l.rest) && (isLikeNext || r.holds(l.label))
	return !isEntry
}

// roleAboveEntries sorts a line that no entry stands above. It is a heading if it lacks the mark of the entries, or if it differs
// from them in two ways: by a gap, its form, a capital, or several words. For a sheet, a blank line below the first line is enough.
func (r *reader) roleAboveEntries(l *line) role {
	s := r.shape
	below := r.lines.peek()
	isAboveTable := s.table != nil && l.number < s.table.heading
	isApart := r.standsApart(l)
	isOtherForm := l.form == single && s.form != single && s.form != prose && !startsSmall(l.text) && !isNumber(l.text)
	lacksMark := r.isUnmarked(l) || s.hasHeadedParagraphs && l.topsSmallLetters(below)
	isOnlyCapital := startsCapital(l.text) && s.isSmall
	isName := startsCapital(l.text) && l.words > 1 && l.form != pair
	isTitleToHide := r.job == hiding && r.isFirst() && r.isSetOff(below)
	switch {
	case isAboveTable && l.form != single:
		return remark
	case isAboveTable, r.repeatsTitle(l):
		return sureHeading
	case r.isWrittenAsEntries(l):
		return entries
	case isName && (lacksMark || isOtherForm || isApart && isOnlyCapital):
		return sureHeading
	case lacksMark, isTitleToHide, isApart && (isOtherForm || isOnlyCapital || isName), isOtherForm && isOnlyCapital:
		return likelyHeading
	}
	return entries
}

// isWrittenAsEntries reports whether a line at the top has the form or the mark of entries, or has none below it.
func (r *reader) isWrittenAsEntries(l *line) bool {
	s := r.shape
	hasItemsBelow := len(s.items) > 0 && s.items[len(s.items)-1].number > l.number || s.form == prose
	areWords := l.form == several && (areSingleWords(l.parts) || s.form == several)
	isLikePairs := l.form == pair && s.form == pair && !isTitled(l.rest) && !r.isUnmarked(l)
	isMarkedAlike := l.mark != "" && l.mark == r.lines.peek().mark
	isGroup := l.form == group && !r.isDatedTitle(l)
	return !hasItemsBelow || isGroup || l.form == prose || areWords || isLikePairs || isMarkedAlike
}

// isDatedTitle reports whether a group may be a title, as "Spelling List: Unit 2, Week 3" may above words that stand one a line.
func (r *reader) isDatedTitle(l *line) bool {
	isAboveWords := r.isFirst() && (r.shape.form == single || r.shape.form == pair)
	namesList := english.NamesSection(l.text) || english.NamesList(l.text) && !english.Means(l.label, english.OfWords)
	endsInDate := len(l.parts) > 0 && isPhrase(l.parts[len(l.parts)-1]) && startsDigit(lastWord(l.text))
	unnumbered := slices.DeleteFunc(slices.Clone(l.parts), scan.HasDigit) // one may be a day, such as Monday
	hasWords := len(unnumbered) > 1 || slices.ContainsFunc(unnumbered, startsSmall)
	return isAboveWords && namesList && endsInDate && !hasWords && !slices.ContainsFunc(l.parts, r.holds.finds)
}

// standsApart reports whether a blank line, a heading or a remark parts a line at the top from the entries.
func (r *reader) standsApart(l *line) bool {
	below := r.lines.peek()
	if below.form == heading || !below.isItem() && !r.shape.fits(below) {
		return startsCapital(l.text) && (r.isFirst() || l.gap > 0)
	}
	isUpperOfTwo := r.shape.isSmall && startsCapital(below.text) && below.endsParagraph
	return r.isSetOff(below) || isUpperOfTwo
}

// repeatsTitle reports whether l is the title that the puzzle has already.
func (r *reader) repeatsTitle(l *line) bool {
	given := r.options.Title
	return !r.hasEntries && strings.EqualFold(l.shown(), given) && (l.shown() == given || !startsSmall(l.text))
}

// takeTitle takes a text that is sure to be a title, unless the puzzle has one.
func (r *reader) takeTitle(text string, number int) {
	switch {
	case r.job == solving, strings.EqualFold(text, r.options.Title): // nothing is lost
	case r.job == avoiding:
		r.passWhole(Entry{Text: text, Line: number})
	case r.title == "" && r.options.Title == "":
		r.title = text
	default:
		r.tell(leftOut, text, number)
	}
}

// takeHeading takes the first heading above the words for the title, and leaves out any other.
func (r *reader) takeHeading(l *line, role role) {
	text := strings.TrimSuffix(l.shown(), ":")
	saysOnlyWords := scan.IsListHeading(text) || strings.EqualFold(text, "word")
	couldBeWord := l.words == 1 || r.hasEntries || r.isAlike && r.job == hiding
	switch {
	case saysOnlyWords && (l.endsInColon || !couldBeWord): // nothing is lost
	case saysOnlyWords, r.job == solving, r.hasEntries, r.title != "", r.isOneOfSections(l):
		r.leaveOut(l)
	default:
		r.takeTitle(text, l.number)
		if role == likelyHeading && r.title != "" {
			r.doubt(doubtfulTitle, text, l.number)
		}
	}
}

// isOneOfSections reports whether a heading stands right above the first words, and one like it above others.
func (r *reader) isOneOfSections(l *line) bool {
	below := r.lines.peek()
	if r.shape.hasHeadedParagraphs && l.topsSmallLetters(below) {
		return true
	}
	kind := r.kindOfHeading(l)
	isAlike := func(other line) bool { return r.kindOfHeading(&other) == kind }
	return kind != "" && below.isItem() && r.kindOfHeading(below) == "" && slices.ContainsFunc(r.lines.parsed, isAlike)
}

// kindOfHeading returns what two headings of the same rank have in common. It is "" for most other lines.
func (r *reader) kindOfHeading(l *line) string {
	switch {
	case l.style == hashed:
		return english.FirstWords(l.raw)[0]
	case l.endsInColon:
		return ":"
	case l.style == bold && !r.shape.isBold:
		return "**"
	case l.isAboveRule:
		return "--"
	case l.form == heading:
		return english.FirstWords(l.text)[0]
	}
	return ""
}
