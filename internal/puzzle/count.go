package puzzle

// A count is the number of words that an input says it has.
type count struct {
	line  int // 0 if it does not say
	words int
	text  string // as typed, since words stops at the largest int
}

func countOn(l line) count {
	if n := l.numbers(); len(n) == 1 {
		return count{l.number, n[0], l.text}
	}
	return count{}
}

// isCount reports whether l is the count, given the row above it. Below
// letters any number is, unless it is long and has the width of a row. Below
// digits it must match the list, or be short and narrower than the row.
func isCount(row, l line) bool {
	if countOn(l).line == 0 {
		return false
	}
	short, amongDigits := len(l.text) <= 2, hasDigit(row.cells)
	switch {
	case !amongDigits && (short || !l.fits(row)):
		return true
	case l.fits(row):
		return (!amongDigits && len(l.text) == 3 || !l.next().fits(row)) && countsRest(l)
	}
	return short && len(l.text) < row.width && l.text[0] != '0' || countsRest(l)
}

// countsRest reports whether the number on l is that of the words below it.
func countsRest(l line) bool {
	list, c := newList("", l.rest, l.number+1), countOn(l)
	return l.text[0] != '0' && list.readAs(c) == c.words
}

// readAs decides whether a single space parts the words of l, and returns how
// many they are. Without a count it looks no further than the second.
func (l *List) readAs(c count) int {
	if c.line == 0 {
		l.spaced = l.isOneLine()
		return 0
	}
	n := l.size()
	spaced := *l
	spaced.spaced = true
	if n < c.words && (l.isOneLine() || spaced.size() == c.words) {
		*l = spaced
		return l.size()
	}
	return n
}

// settle fits a list to its count, and returns a fault if they disagree.
func (r *reader) settle(list *List, c count) []error {
	listed := list.readAs(c)
	switch {
	case listed == c.words:
		return nil
	case listed < c.words:
		return []error{r.errorf(c.line, "count is %s, but the list has %s", c.text, plural(listed, "word"))}
	}
	*list = list.first(c.words)
	return []error{r.errorf(c.line, "count is %s, but the list has %s; the rest are ignored", c.text, plural(listed, "word"))}
}
