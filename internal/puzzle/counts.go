package puzzle

import "slices"

// countBelow returns the tally of the number below the rows, unless there is none or it is the first word.
func (r *reading) countBelow() *tally {
	n, ok := r.below.asCount()
	if !ok {
		return nil
	}
	t := r.tallyBelow(r.below, n, r.holds)
	hasLeadingZero := n.text[0] == '0'
	if t.isRight() && !hasLeadingZero {
		return t
	}
	if t.isDictionary() || r.isWords(r.below) {
		return nil
	}
	// It is a wrong count, unless it could well be a word that a grid of digits lacks.
	isShort := len(n.text) <= 2 && len(n.text) < r.width && !hasLeadingZero
	if isShort || !hasDigit(r.last.cells) {
		return t
	}
	return nil
}

// explainNumbers finds a part for each number above the grid: its size, a count of one case, a count of words.
func (r *reading) explainNumbers() {
	for _, l := range r.labelled {
		if _, n := l.labelledNumbers(); len(n) == 2 && slices.ContainsFunc(sizes(n), r.hasSize) {
			r.sized = true
		}
	}
	for _, s := range sizes(r.stated) {
		if r.hasSize(s) && !r.isFarBelowNumbers() && r.takeCounts(s.others) {
			// "6" and "5" may be a count and a square, but that is weak proof of where the rows end.
			isWeak := s.order == square && r.tally != nil && slices.Contains(s.others, r.tally.count)
			if r.sized = !isWeak; s.cols != r.cols {
				r.cols, r.built, r.probe = s.cols, nil, nil
			}
			return
		}
	}
	// A lone number that is the width is far likelier the side of a square with a row missing.
	isSide := len(r.stated) == 1 && r.stated[0].value == r.width && !r.wordsAbove
	if isSide || !r.takeCounts(r.stated) {
		r.unexplained = r.stated
	}
}

func (r *reading) hasSize(s size) bool { return s.rows == r.height && r.spans(s.cols) }

// isFarBelowNumbers reports whether more than a title parts the grid from the numbers, which may then be another's.
func (r *reading) isFarBelowNumbers() bool {
	return !r.wordsAbove && len(r.titles) >= titleLines && r.titles[len(r.titles)-titleLines].number > r.stated[0].line
}

// takeCounts takes the numbers that are no size for a count of one case and a
// count of words, and reports whether that accounts for them all.
func (r *reading) takeCounts(numbers []number) bool {
	if len(numbers) > 0 && r.isOneCase(numbers[0]) {
		numbers = numbers[1:]
	}
	if len(numbers) != 1 {
		return len(numbers) == 0
	}
	// The last number of "8 12 5" is a count even if it is wrong. Any other must be right.
	n := numbers[0]
	isThird := r.numbersOn(n.line) == 3
	if r.tally != nil {
		return isThird || n.value == r.tally.count.value
	}
	if t := newTally(r.list, r.holds, n); isThird || t.isRight() {
		r.tally = t
	}
	return r.tally != nil
}

func (r *reading) isOneCase(n number) bool {
	return n.value == 1 && n == r.stated[0] && r.numbersOn(n.line) == 1
}

func (r *reading) numbersOn(line int) (count int) {
	for _, n := range r.stated {
		if n.line == line {
			count++
		}
	}
	return count
}
