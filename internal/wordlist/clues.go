package wordlist

import (
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// fitted returns l in the form that the shape and the grid give it.
func (r *reader) fitted(l *line) *line {
	switch {
	case r.shape.hasCluesBelow && r.lines.peek().couldBeClueOf(l):
		return l.asPair(l.text, r.lines.next().text)
	case r.options.Clues && l.form == several && l.sign == "":
		return l.withFirstAsWord()
	case l.sign == "" || l.endsInColon:
		return l
	case r.isClueFirst(l):
		return l.asPair(l.rest, l.label)
	}
	return l.as(r.labelledForm(l))
}

// isClueFirst reports whether l is such as "An animal that barks - dog", in a list of nothing else.
func (r *reader) isClueFirst(l *line) bool {
	return r.shape.form == prose && l.form == prose && countWords(l.rest) <= 2 && !r.holds(l.text)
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
	isHeaded := scan.HasLetter(l.label) && !startsSmall(l.label) && !isTitled(l.rest) && !english.StartsClue(l.rest)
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

// takeTurns reports whether most of some lines are a word, and then its clue.
func (l *List) takeTurns(lines []line) bool {
	couples := 0
	items := 0
	for i := 0; i < len(lines); i++ {
		items += count(lines[i].isItem())
		if i+1 == len(lines) || !lines[i+1].couldBeClueOf(&lines[i]) || !isWordy(lines[i+1].text) {
			continue
		}
		i++
		couples++
		if couples == 1 && l.holds(lines[i].text) {
			return false
		}
	}
	return couples > 2 && 3*couples >= 2*items || couples == 2 && items == 2
}

// couldBeClueOf reports whether l is a phrase that belongs to the word above it.
func (l *line) couldBeClueOf(above *line) bool {
	isWord := above.form == single && above.words <= 3
	isPhrase := l.words > 1 && l.style == plain && l.form != litter && !l.endsInColon
	isApart := l.gap > 0 && above.gap == 0 || l.mark == numbered
	return isWord && isPhrase && !isApart
}

// isWordy reports whether a text is a phrase in small letters, as a clue is and a name is not.
func isWordy(text string) bool {
	_, rest, _ := strings.Cut(text, " ")
	return (countWords(text) > 2 || english.StartsClue(text)) && hasSmallWord(rest)
}

// asPair returns a copy of l as a word and its clue.
func (l *line) asPair(word, clue string) *line {
	both := l.as(pair)
	both.label = word
	both.rest = clue
	return both
}

// withFirstAsWord returns several parts as a pair: the first that is no numbering, and all that follows it.
func (l *line) withFirstAsWord() *line {
	isNumbered := len(l.parts) > 2 && isNumber(l.parts[0])
	word := l.parts[count(isNumbered)]
	_, clue, _ := strings.Cut(l.text, word)
	return l.asPair(word, clue)
}
