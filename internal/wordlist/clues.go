package wordlist

import (
	"cmp"
	"strings"

	"wordsearch/internal/english"
)

// fitted returns l in the form that the shape and the grid give it.
func (r *reader) fitted(l *line) *line {
	switch {
	case r.shape.hasCluesBelow && r.isCouple(l, r.lines.peek()):
		return l.asPair(l.text, r.takeClueBelow())
	case r.options.Clues && l.form == several && l.sign == "":
		return l.withFirstAsWord()
	case r.isAlike && l.sign == "":
		return l.asEntry()
	case l.sign == "" || l.endsInColon:
		return l
	case r.shape.form == prose && l.isClueFirst() && !r.holds(l.text):
		return l.asPair(l.rest, l.label)
	}
	return l.as(r.labelledForm(l))
}

// takeClueBelow returns the next line, which is taken for a clue. Since it may as well be a word, it is noted, and avoided.
func (r *reader) takeClueBelow() string {
	clue := r.lines.next()
	if !r.options.Clues {
		r.tell(cluesBelow, clue.text, clue.number)
	}
	if r.job == avoiding {
		r.passWhole(Entry{Text: clue.text, Line: clue.number})
	}
	return clue.text
}

// isClueFirst reports whether l is such as "An animal that barks - dog".
func (l *line) isClueFirst() bool {
	return l.form == prose && startsSentence(l.label) && countWords(l.rest) <= 2
}

// takeTurns reports whether some lines are a word and then its clue, all the way down. A title may stand above them,
// and a line or two apart from them. If clues are asked for, a word may lack one, so that it is refused by name.
// Otherwise, if all that breaks the turns is a word without its clue, that is returned.
func (l *List) takeTurns(lines []line) (ok bool, clueless *line) {
	const mostAsked = 4
	couples, wordy, others := 0, 0, 0
	loneAbove := 0 // how many words without a clue stand right above
	wasCouple := false
	for i := 0; i < len(lines); i++ {
		first := &lines[i]
		isCouple := i+1 < len(lines) && l.isCouple(first, &lines[i+1])
		isShortProse := first.form == prose && first.sign == "" && first.words <= longestPhrase && lastSign(first.text) != "."
		isLone := !isCouple && (first.isItem() || isShortProse)
		if touches := first.gap == 0 || first.isAlone() && lines[len(lines)/2].isAlone(); !touches {
			wasCouple, loneAbove = false, 0
		}
		isBelowTitle := i == 1 && !startsSmall(lines[0].text)
		breaksTurns := isLone && (wasCouple || loneAbove == leastAlike-1) || isCouple && loneAbove > 0 && !isBelowTitle
		if breaksTurns && !l.options.Clues {
			clueless = cmp.Or(clueless, &lines[i-loneAbove])
		}
		lacksSeveral := breaksTurns && clueless != nil && (loneAbove > 1 || clueless != &lines[i-loneAbove])
		if lacksSeveral || isCouple && couples < mostAsked && l.holds(lines[i+1].text) {
			return false, nil
		}
		loneAbove++
		if !isLone {
			loneAbove = 0
		}
		others += count(isLone)
		wasCouple = isCouple
		if isCouple {
			i++
			couples++
			wordy += count(isWordy(lines[i].text))
		}
	}
	if mostHaveClues := wordy > 2 && 3*wordy >= 2*couples && couples >= others; mostHaveClues {
		return clueless == nil, clueless
	}
	return wordy == 2 && couples+others == 2, nil
}

// isCouple reports whether two lines are a word and its clue. Unless clues are asked for, the clue must be more wordy or be written in another way.
func (l *List) isCouple(word, clue *line) bool {
	isText := clue.words > 1 && clue.style == plain && clue.form != litter && !clue.endsInColon
	isNextItem := clue.gap > 0 && word.gap == 0 || clue.mark == numbered || clue.mark != "" && clue.raw[0] == word.raw[0]
	if word.form != single || word.words > 3 || !isText || isNextItem {
		return false
	}
	isOtherText := startsSmall(clue.text) != startsSmall(word.text) || lastSign(clue.text) == "." && !endsSentence(word.text) || len(clue.parts) > 1
	isSetOtherwise := clue.mark != word.mark || clue.endsParagraph && clue.gap < word.gap
	return l.options.Clues || isWordy(clue.text) && !isWordy(word.text) || isOtherText || isSetOtherwise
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
