package scan

import (
	"cmp"
	"strings"

	"wordsearch/internal/letters"
)

// A Likeness is how much a line outside a block looks like one of its rows.
// The examples are for the rows CATX or C A T X.
type Likeness uint8

const (
	Unlike     Likeness = iota
	Similar             // HEN: is about as wide, but a title or a word can look so too
	Unspaced            // HENX is a separated row without its separators
	OtherWidth          // HE is a packed line, but far too short or long
	Mistyped            // HEN, HE NX or H E N
	Same                // HENX is written as the rows are, and is as wide
)

// Likeness answers the question "might l be a row of b?", from how it is written alone.
func (b *Block) Likeness(l Line) Likeness {
	row := b.Last
	if l.Number < b.First.Number {
		row = b.First
	}
	switch {
	case b.Matches(l):
		return Same
	case l.Form == End || l.IsRuleBeside(row) || l.startsArray:
		return Unlike
	case l.Form == Separated || l.isCellsWithColon() || b.IsNumbered && l.isNumberedNextTo(row):
		return Mistyped
	case l.Form == Packed && row.Form == Packed:
		if Near(l.Width, b.Width) && !HasDigit(l.Text) {
			return Mistyped
		}
		return OtherWidth
	}
	like := l.textLikeness(row)
	if like == Similar && l.Width == b.Width {
		return Unspaced
	}
	return like
}

// Matches is the quick way to ask whether the likeness of l is Same.
func (b *Block) Matches(l Line) bool { return l.Fits(b.First) }

// isCellsWithColon reports whether l is single cells that only a stray colon makes a heading, as "C: A T" is.
func (l Line) isCellsWithColon() bool {
	pieces := Pieces(strings.ReplaceAll(l.Text, ":", " "))
	return l.Form == Heading && len(pieces) > 2 && letters.Count(strings.Join(pieces, "")) == len(pieces)
}

// isNumberedNextTo reports whether l has the number that comes before or after the number of a row.
func (l Line) isNumberedNextTo(row Line) bool {
	own, _ := row.RowNumber()
	n, ok := l.RowNumber()
	return ok && n-own == cmp.Compare(l.Number, row.Number)
}

// textLikeness compares a line of another form with a row, by its letters.
func (l Line) textLikeness(row Line) Likeness {
	text := Unmarked(l.Text)
	if !HasDigit(row.Cells) && HasDigit(row.Raw()) {
		text = strings.TrimLeft(text, Digits) // a row number
	}
	pieces := Pieces(text)
	count := letters.Count(strings.Join(pieces, ""))
	width := row.Filled()

	var hasStraySpaces bool
	if row.Form == Packed {
		hasStraySpaces = count == width || letters.Count(l.Text) == width
	} else {
		hasStraySpaces = len(pieces) > 1 && count <= 2*len(pieces) && Near(count, width)
	}
	switch {
	case l.Form == Prose && (hasStraySpaces || l.HasWordsBeside(row)):
		return Mistyped
	case !SameCase(l.Text, row.Cells) || isUsualHeading(l.Text):
		return Unlike
	case Near(count, width), len(pieces) > 0 && row.Form == Packed && letters.Count(pieces[0]) == width:
		return Similar
	}
	return Unlike
}

// HasWordsBeside reports whether l is a packed row like the given one, with
// more that a wide gap or its case sets off.
func (l Line) HasWordsBeside(row Line) bool {
	first, rest, found := strings.Cut(strings.Replace(l.Text, "\t", "  ", 1), " ")
	width, _ := packedWidth(first)
	isSetOff := strings.HasPrefix(rest, " ") || !SameCase(first, rest)
	return found && isSetOff && width == row.Width && SameCase(first, row.Cells)
}

// LooksLikeCells reports whether a line, or its heading if it has one, has
// three or more pieces that are mostly single letters.
func LooksLikeCells(text string) bool {
	if heading, _, ok := CutHeading(text); ok {
		text = heading
	}
	pieces := Pieces(text)
	singles := 0
	alnum := 0
	for _, piece := range pieces {
		if _, rest := letters.Cut(piece); rest == "" {
			singles++
			if letters.HasAlnum(piece) {
				alnum++
			}
		}
	}
	areAllSingle := singles == len(pieces) && alnum > 0
	return len(pieces) >= 3 && (2*alnum > len(pieces) || areAllSingle)
}
