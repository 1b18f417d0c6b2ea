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

// isBounded reports whether a size or a count says where the rows end.
func (r *reading) isBounded() bool { return r.sized || r.tally != nil }

// likestNeighbour returns the line that touches the grid and is most like a row, and the row that it touches.
func (r *reading) likestNeighbour() (l, row line, like likeness) {
	if above, below := r.likenessAbove(), r.likenessBelow(); above >= below {
		return r.before, r.first, above
	} else {
		return r.below, r.last, below
	}
}

func (r *reading) likenessAbove() likeness {
	l := r.before
	if !r.touches(r.first) || r.fixed {
		return unlike
	}
	isTitle := l.form == packed && isTitleCase(l.text) && !hasLower(r.first.text)
	like := r.likenessOf(l, r.first)
	switch {
	case like == unlike, isTitle, r.wordsAbove && r.isWords(l) && (r.first.form != packed || r.isSecondedAbove()):
		return unlike
	case r.isUnspacedRow(l) && (r.GridOnly || !r.wordsAbove):
		return garbled
	}
	return like
}

// isSecondedAbove reports whether the words just above the grid are alone
// there, or follow more words. A short row may be in the grid by chance.
func (r *reading) isSecondedAbove() bool {
	n := len(r.titles)
	return r.before.number == r.from.number || r.before.gap == 0 && r.isWords(r.titles[n-2])
}

func (r *reading) likenessBelow() likeness {
	l := r.below
	isHeading := l.number < r.list.Line && !strings.Contains(l.text, ":") // such as Word List
	if r.sized || l.number != r.listStart.number || !r.touches(l) || isHeading || l.isNumber() && r.last.isLetters() && !l.fits(r.last) {
		return unlike
	}
	like := r.likenessOf(l, r.last)
	if like == unlike {
		return unlike
	}
	next := l.next()
	isSetOff := next.form != end && (!r.touches(next) || next.endsParagraph()) && !wordlist.IsKey(next.text)
	// A garbled row may be in the grid by chance, so the rest of the list must second it.
	isSeconded := like != garbled || !isSetOff && (l.form != packed || r.isWords(next) || !r.GridOnly && r.list.Len() == 1)
	switch {
	case r.isWords(l) && isSeconded:
		return unlike
	case r.isUnspacedRow(l) && isSetOff:
		return garbled
	}
	return like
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
	return r.first.form == separated && l.form == packed && l.width == r.width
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
		if !r.sized && l.form == packed && l.fits(r.first) && !isTitleCase(l.text) && !isWord {
			wide, found = l, true
		}
	}
	return wide, found
}
