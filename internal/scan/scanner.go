package scan

import "math"

// A Scanner finds the blocks of one text.
//
// A size or a shape is tried on the lines ahead, and may fail only at the end of
// the text. To do that at every line would take quadratic time. So all the tries
// share a budget of a few times the text, far more than a real puzzle needs.
type Scanner struct {
	budget int64 // bytes
}

// NewScanner returns a scanner for the text from l on.
func NewScanner(l Line) *Scanner { return &Scanner{budget: 6*int64(len(l.From)) + 10_000} }

// charge takes the text from one line up to another out of the budget.
func (sc *Scanner) charge(from, to Line) { sc.budget -= int64(len(from.From) - len(to.From)) }

// BlockAt returns the block that starts at l, if one does. It is given the line
// before and the numbers just above.
func (sc *Scanner) BlockAt(l, before Line, stated []Numeral) (Block, bool) {
	if l.startsNumberedRows() {
		row, _, _ := l.WithoutRowNumber()
		return collect(row, rowStyle{IsNumbered: true}, math.MaxInt), true
	}
	if row, ok := l.firstLetteredRow(); ok {
		return collect(row, rowStyle{isLettered: true}, math.MaxInt), true
	}
	if l.IsColumnLabels() || len(stated) < 2 && l.isSizeLikeRow() {
		return Block{}, false
	}
	var plain Block
	if l.IsRow() {
		plain = Rows(l)
	} else if row, next := l.asRow(), l.Next().asRow(); next.Fits(row) && (row.hasSingleLetter() || next.hasSingleLetter()) {
		plain = Rows(row)
	}
	if sc.budget < 0 {
		return plain, plain.Height > 0
	}
	if mayHaveFiller(l, &plain) {
		b, ok := withFiller(l)
		sc.charge(l, b.Below)
		if ok {
			return b, true
		}
	}
	for _, s := range Sizes(stated) {
		if plain.isStackOf(s) {
			return plain.unstacked(s), true
		}
		if plain.Height < s.Rows {
			b, ok := folded(l, s)
			sc.charge(l, b.Below)
			if ok {
				return b, true
			}
		}
	}
	mayStartShape := l.Numerals() == nil && (stated != nil || !l.continuesSpaced(before))
	if mayStartShape && plain.Below.continuesSpaced(plain.Last) {
		b, ok := shaped(l)
		sc.charge(l, b.Below)
		if ok {
			return b, true
		}
	}
	return plain, plain.Height > 0
}

// isSizeLikeRow reports whether l is numbers that would pass for a row of the
// grid below it, as "2 2" would above "A B", and "3x3" above "123".
func (l Line) isSizeLikeRow() bool {
	return l.Numerals() != nil && (HasLetter(l.Text) || l.Next().Fits(l) && !HasDigit(l.Next().Cells))
}

// An Agreement is how well the lines below a size agree with it.
type Agreement uint8

const (
	Disagrees   Agreement = iota
	StartsRight           // the first is a row; reading the case will name the one that is not
	RunsOn                // all are rows, and so may the next line be
	Exact
)

// SizedAt returns the lines from l that a size takes for its grid.
func (sc *Scanner) SizedAt(l Line, s Size) (Block, Agreement) {
	isCountOfOne := s.Rows == 1 && l.IsNumber() && l.Width == 1
	if s.Rows == 0 || isCountOfOne || sc.budget < 0 {
		return Block{}, Disagrees
	}
	b, agreement := rowByRow(l, s)
	sc.charge(l, b.Below)
	if agreement < RunsOn {
		whole, ok := folded(l, s)
		sc.charge(l, whole.Below)
		if ok {
			return whole, Exact
		}
	}
	return b, agreement
}

// rowByRow takes a line for each row of a size.
func rowByRow(l Line, s Size) (Block, Agreement) {
	l = l.asRow().asFiller(ruling)
	if !l.IsRow() || !l.Spans(s.Cols) {
		return Block{Below: l}, Disagrees
	}
	b := collect(l, rowStyle{}, s.Rows)
	if b.Height == s.Rows {
		if _, hasMore := b.nextRow(); hasMore {
			return b, RunsOn
		}
		return b, Exact
	}
	for ; b.Height < s.Rows; b.Height++ {
		if b.Below.Form == End || b.Below.Numerals() != nil {
			return b, Disagrees
		}
		b.Last = b.Below
		b.Below = b.Below.Next()
	}
	return b, StartsRight
}
