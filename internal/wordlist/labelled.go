package wordlist

import (
	"slices"

	"wordsearch/internal/english"
	"wordsearch/internal/scan"
)

// A line with a label may be three things. This file alone says which:
//
//	cat: it purrs        a pair, whose word is the label
//	Pets: cat, dog       a group, whose words are the rest
//	Mission: Impossible  a single entry

// labelledForm decides: by the lines round it if they are pairs, or else by the grid, or else by its looks.
func (r *reader) labelledForm(l *line) form {
	isGroup := l.isNamedGroup() || l.separator == quotes
	if r.isAlike || r.shape.form == pair && l.isItem() && (!isGroup || r.options.Clues) {
		if isLong(l.rest) && r.holds(l.text) {
			return single
		}
		return pair
	}
	if f, ok := r.formInGrid(l); ok {
		return f
	}
	isName := isTitled(l.rest) || r.shape.isShouted && r.shape.form == single
	isHeaded := isColon(l.sign) && scan.HasLetter(l.label) && !startsSmall(l.label) && !isName && !english.StartsClue(l.rest)
	isOnlyItem := len(r.shape.items) == 1
	isLikeGroups := r.above.form == group && startsCapital(l.label) && areTerse(l.parts)
	looksLikeClue := isAside(l.sign) || isPhrase(l.rest) && (startsSmall(l.rest) || isSentence(l.rest))
	switch {
	case l.form != pair:
		return l.form
	case isHeaded && (l.words <= 4 || isOnlyItem), isLikeGroups, l.endsInSeries() && (!startsSmall(l.label) || isOnlyItem):
		return group
	case looksLikeClue: // hen - a bird
		return pair
	}
	return single // Mission: Impossible
}

// formInGrid returns the form of a line with a label, if the grid shows which part of it is the words.
func (l *List) formInGrid(labelled *line) (f form, ok bool) {
	if labelled.sign == "" || labelled.endsInColon || labelled.form == litter || labelled.separator == quotes {
		return none, false
	}
	if l.holds(labelled.text) {
		return single, true
	}
	if labelled.isNamedGroup() || labelled.form == several {
		return none, false
	}
	isHeld := func(part string) bool { return l.holds.finds(wordOf(part)) }
	if labelled.form == pair && isHeld(labelled.label) {
		return pair, true
	}
	firstParts := labelled.parts[:min(len(labelled.parts), sampleSize)]
	if !isAside(labelled.sign) && (slices.ContainsFunc(firstParts, isHeld) || l.holds.findsMost(labelled.rest)) {
		return group, true
	}
	return pair, isHeld(labelled.label)
}

// formByLabel returns the form that l has until labelledForm decides. It is a pair unless something speaks against that.
func (l *line) formByLabel() form {
	hasColon := isColon(l.sign)
	isCapitalised := startsCapital(l.label)
	areWords := hasColon && len(l.parts) > 1 && areTerse(l.parts)
	areManySingleWords := len(l.parts) > 2 && areSingleWords(l.parts)
	isChapter := english.NamesSection(l.label) && len(l.parts) == 1 && (!hasColon || isTitled(l.rest)) // Chapter 1: The Deep
	isRemark := hasColon && isCapitalised && english.Means(l.label, english.OfRemark)
	headsList := hasColon && scan.IsListHeading(l.label) && (isCapitalised || !english.StartsClue(l.rest))
	isLongSeries := l.extras != nil || len(l.parts) > 3 && l.endsInSeries() && isCapitalised && !isRemark
	switch {
	case l.separator == quotes, isLongSeries:
		return group
	case isChapter:
		return heading
	case isRemark:
		return prose
	case headsList, l.isNamedGroup(), areWords && (isCapitalised && !isSentenceCase(l.parts) || areManySingleWords):
		return group
	case l.mark == "" && startsSentence(l.label):
		return prose
	}
	return pair
}

// endsInSeries reports whether what follows the label of l is a series, and not the clauses of a clue.
func (l *line) endsInSeries() bool {
	return isSeries(l.parts) && !isAside(l.sign) && !isSentenceCase(l.parts)
}

// isNamedGroup reports whether l is a few words under a label that teachers sort their words by, as in "Easy: cat".
func (l *line) isNamedGroup() bool {
	isNamed := english.NamesGroup(l.label) && (isColon(l.sign) || isPhrase(l.label) && !isAside(l.sign))
	return isNamed && startsCapital(l.label) && areTerse(l.parts)
}
