package puzzle

import (
	"cmp"
	"strings"

	"wordsearch/internal/wordlist"
)

// touches reports whether no blank line sets l off from the line above it,
// beyond those that follow every row.
func (r *reading) touches(l line) bool { return l.form != end && l.gap <= r.pitch }

// endsParagraph reports whether l parts what is above it from what is below, as a blank line would.
func (l line) endsParagraph() bool {
	return l.isNumber() || l.form == ruled || l.form == heading
}

// isSetOff reports whether l is, or comes after, something that ends a paragraph.
func (r *reading) isSetOff(l line) bool { return !r.touches(l) || l.endsParagraph() }

// isBounded reports whether a size or a count says where the rows end.
func (r *reading) isBounded() bool { return r.sized || r.tally != nil }

// likestNeighbour returns the line that touches the grid and is most like a row, and the row that it touches.
func (r *reading) likestNeighbour() (l, row line, like likeness) {
	above, below := r.likenessAbove(), r.likenessBelow()
	if above >= below {
		return r.before, r.first, above
	}
	return r.below, r.last, below
}

// likenessAbove judges the line above the first row.
func (r *reading) likenessAbove() likeness {
	l := r.before
	if !r.touches(r.first) {
		return unlike
	}
	like := r.likenessOf(l, r.first)
	isTitle := l.form == packed && isTitleCase(l.text) && !hasLower(r.first.text)
	if like == unlike || isTitle || r.wordsAbove && r.wordsEndAbove() {
		return unlike
	}
	if wouldBeMissed := r.wordsAbove && !r.GridOnly; r.isUnspacedRow(l) && !wouldBeMissed {
		return garbled
	}
	return like
}

// wordsEndAbove reports whether the line above the first row is words. A short
// packed row may be in the grid by chance, so it must be alone or follow more words.
func (r *reading) wordsEndAbove() bool {
	isAlone := r.before.number == r.from.number
	isSeconded := r.first.form != packed || isAlone || r.before.gap == 0 && r.isWords(r.titles[len(r.titles)-2])
	return isSeconded && r.isWords(r.before)
}

// likenessBelow judges the line below the last row.
func (r *reading) likenessBelow() likeness {
	l := r.below
	isCount := l.number != r.listStart.number
	isHeading := l.number < r.list.Line && !strings.Contains(l.text, ":") // such as Word List
	isNumberWord := l.isNumber() && r.last.isLetters() && !l.fits(r.last)
	if r.sized || !r.touches(l) || isCount || isHeading || isNumberWord {
		return unlike
	}
	like, next := r.likenessOf(l, r.last), l.next()
	listStartsLater := next.form != end && r.isSetOff(next) && !wordlist.IsKey(next.text)
	switch {
	case like == unlike, like == similar && r.isWords(l):
		return unlike
	case !listStartsLater && r.wordsStartBelow():
		return unlike
	case r.isUnspacedRow(l) && (listStartsLater || r.height == 1 && r.isUnspacedRow(next)):
		return garbled
	}
	return like
}

// wordsStartBelow reports whether the line below the last row is words. A short
// packed row may be in the grid by chance, so more words must follow, or none at all.
func (r *reading) wordsStartBelow() bool {
	isOnlyWord := !r.GridOnly && r.list.First(2).Len() == 1
	return r.isWords(r.below) && (r.below.form != packed || isOnlyWord || r.isWords(r.below.next()))
}

// likenessOf compares l with the row that it touches. Beside numbered rows, the next number makes it a row.
func (r *reading) likenessOf(l, row line) likeness {
	own, _ := row.label()
	if label, ok := l.label(); r.numbered && ok && label-own == cmp.Compare(l.number, row.number) {
		return garbled
	}
	return l.likenessTo(row)
}

// isUnspacedRow reports whether l could be a row of separated cells, typed without its separators.
func (r *reading) isUnspacedRow(l line) bool {
	return l.form == packed && l.width == r.width
}

// couldBeRow reports whether l, which need not touch the grid, is a row or nearly one.
func (r *reading) couldBeRow(l line) bool {
	if l.form == packed {
		return r.first.form == packed && near(l.width, r.width) && (l.fits(r.first) || !hasDigit(l.text))
	}
	return l.likenessTo(r.first) == garbled
}

// wideLineAbove returns the last line above the grid that could be one of its rows.
func (r *reading) wideLineAbove() (wide line, found bool) {
	for _, l := range r.titles {
		isWord := r.wordsAbove && (!sameCase(l.text, r.first.text) || r.isWords(l))
		if !r.sized && l.fits(r.first) && !isTitleCase(l.text) && !isWord {
			wide, found = l, true
		}
	}
	return wide, found
}
