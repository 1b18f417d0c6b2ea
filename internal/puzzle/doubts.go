package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"wordsearch/internal/letters"
	"wordsearch/internal/wordlist"
)

// A weight is how much a doubt counts against a reading, and what becomes of it if that reading wins.
type weight int

const (
	oddity  weight = 1   // nothing is said
	warning weight = 10  // the user is told
	fault   weight = 11  // the user is told, and --check fails
	refusal weight = 100 // there is no answer
)

// A doubt is what one rule has against a reading.
type doubt struct {
	weight  weight
	line    int
	message string
}

// rules is all that can be said against a reading. The first refusal is the one that the user sees.
var rules = []struct {
	name   string
	weight weight
	check  func(*reading) (line int, message string) // line is 0 if all is well
}{
	{"the first row could be a size", refusal, sizeOrRow},
	{"the first numbered rows are missing", refusal, lateNumbering},
	{"a garbled row touches the grid", refusal, garbledNeighbour},
	{"the size is wrong", refusal, wrongSize},
	{"a row follows the last that the size allows", refusal, rowBeyondSize},
	{"the first row could be a title", refusal, titleOrRow},
	{"rows are left in the title", refusal, rowsInTitle},
	{"rows stand between the grid and its count", refusal, rowsBeforeCount},
	{"words are taken for rows", refusal, wordsAsRows},
	{"rows are taken for words that nobody looks for", refusal, rowsAsWords},
	{"the solution is taken for rows", refusal, solutionAsRows},
	{"a few long rows make the rest mostly holes", refusal, mostlyHoles},
	{"separated cells lie outside the grid", refusal, strayCells},
	{"there are no words", refusal, noWords},
	{"the count is wrong", fault, wrongCount},
	{"a number with a label is wrong", warning, wrongLabelled},
	{"a line that touches the grid is like a row", warning, similarNeighbour},
	{"a line above the grid is as wide as it", warning, wideLineAbove},
	{"one of the first words could be a row", warning, rowAmongWords},
	{"the lines below could be the real grid", warning, unvouchedGrid},
	{"there is a blank line inside the grid", oddity, blankInside},
}

// judge applies the rules to r, up to the first refusal.
func (r *reading) judge() *reading {
	for _, rule := range rules {
		if line, message := rule.check(r); line != 0 {
			if r.doubts = append(r.doubts, doubt{rule.weight, line, message}); rule.weight == refusal {
				break
			}
		}
	}
	return r
}

func (r *reading) weight() (sum weight) {
	for _, d := range r.doubts {
		sum += d.weight
	}
	return sum
}

func (r *reading) isRefused() bool { return r.weight() >= refusal }

func wrongSize(r *reading) (int, string) {
	if r.unexplained == nil {
		return 0, ""
	}
	var typed []string
	for _, n := range r.unexplained {
		typed = append(typed, clip(n.text))
	}
	return r.unexplained[0].line, fmt.Sprintf("size %q does not fit the %s of %d from line %d; mend the rows, or mend or remove the size",
		strings.Join(typed, " "), plural(r.height, "row"), r.width, r.first.number)
}

// rowBeyondSize lets words as wide as the grid follow it, if they run on into the rest of the list.
func rowBeyondSize(r *reading) (int, string) {
	l := r.below
	if !r.sized || r.tally != nil || !r.touches(l) || !l.fits(r.first) || r.isWords(l) {
		return 0, ""
	}
	for l.fits(r.first) && r.touches(l) {
		l = l.next()
	}
	if endsList := l.form == end && !r.GridOnly; endsList || !r.isSetOff(l) {
		return 0, ""
	}
	return r.below.number, fmt.Sprintf("this is one row more than the %d of the size; mend or remove the size", r.height)
}

func sizeOrRow(r *reading) (int, string) {
	n := r.first.numbers()
	if r.sized || n == nil {
		return 0, ""
	}
	if len(n) > 1 && n[0].value == r.height-1 && n[1].value == r.width {
		return r.first.number, fmt.Sprintf("%q could be a size or a row of digits; state the size in the form 8x8", r.first.text)
	}
	if r.isTitleLike() && !r.isSetOff(r.below) && r.list.Found() == 0 {
		return r.first.number, fmt.Sprintf("%q looks like a size, but no such grid follows; give every row as many letters", r.first.text)
	}
	return 0, ""
}

func titleOrRow(r *reading) (int, string) {
	s, _ := r.blank()
	isSetOff := s.index == 1
	isCapitalised := isTitleCase(r.first.text) && r.last.isLetters() && !hasLower(r.last.text)
	if r.sized || !isSetOff && !isCapitalised {
		return 0, ""
	}
	return r.first.number, titleOrRowMessage
}

const titleOrRowMessage = "line is as wide as the grid but stands apart from it; if it is a row, type it like the others, with no blank line between; if a title, end it with a colon"

func lateNumbering(r *reading) (int, string) {
	label, _ := r.first.label()
	if !r.numbered || label <= 1 {
		return 0, ""
	}
	return r.first.number, fmt.Sprintf("the rows are numbered from %d; mend those above, or number them from 0 or 1", label)
}

func garbledNeighbour(r *reading) (int, string) {
	l, row, likeness := r.likestNeighbour()
	if likeness != garbled {
		return 0, ""
	}
	if next := l.next(); r.height == 1 && r.stated == nil && l.number > row.number && l.form == row.form && next.fits(l) {
		l, row = row, l // the first row is the odd one out
	}
	side, otherwise := "above", "if the words start here, put a blank line or their count above them"
	if l.number < row.number {
		side, otherwise = "below", "if it is a title, put a blank line below it"
	}
	unnumbered, label, _ := l.unlabelled()
	switch {
	case r.numbered && unnumbered.fits(row):
		return l.number, fmt.Sprintf("row is numbered %d, out of turn; number the rows in order", label)
	case l.hasWordsBeside(row):
		return l.number, fmt.Sprintf("%q has more beside the row; put the words below the grid", clip(l.text))
	case l.width == row.width && l.form == row.form:
		return l.number, fmt.Sprintf("%q could be a row or not; if it is not, set it off with a blank line", clip(l.text))
	case l.form != row.form || r.numbered:
		return l.number, fmt.Sprintf("%q is unlike the rows %s; if it is a row, type it as they are; %s", clip(l.text), side, otherwise)
	case l.form == separated:
		return l.number, fmt.Sprintf("row has %s, the rows %s have %d; mend the row", plural(l.width, "cell"), side, row.width)
	}
	return l.number, fmt.Sprintf("row has %s, the rows %s have %d; mend the row or, %s", plural(l.width, "letter"), side, row.width, otherwise)
}

func similarNeighbour(r *reading) (int, string) {
	l, _, likeness := r.likestNeighbour()
	if likeness != similar {
		return 0, ""
	}
	return l.number, fmt.Sprintf("%q is not taken for a row, though it is like one; if it is one, type it like the others; if not, set it off with a blank line", clip(l.text))
}

// rowsInTitle finds a line as wide as the grid that only a blank line, or a line like a row, parts from it.
func rowsInTitle(r *reading) (int, string) {
	wide, ok := r.wideLineAbove()
	if !ok || r.wordsAbove {
		return 0, ""
	}
	if wide.number == r.before.number {
		return wide.number, titleOrRowMessage
	}
	if r.likenessAbove() == unlike {
		return 0, ""
	}
	return r.before.number, fmt.Sprintf("%q stands between rows; type it like them, with %s", clip(r.before.text), plural(r.width, "letter"))
}

func wideLineAbove(r *reading) (int, string) {
	wide, _ := r.wideLineAbove()
	return wide.number, "line is as wide as the grid but is not taken for a row; if it is one, move it to the others; if a title, end it with a colon"
}

func rowsBeforeCount(r *reading) (int, string) {
	if r.tally != nil {
		return 0, ""
	}
	l, rows, allFit := r.below, 0, true
	if l.form == ruled || l.form == heading {
		l = l.next()
	}
	isNumber := func(l line) bool { return l.numbers() != nil && (!l.fits(r.first) || r.last.isLetters()) }
	for ; r.couldBeRow(l) && !isNumber(l); l = l.next() {
		rows, allFit = rows+1, allFit && l.fits(r.first) && l.isLetters()
	}
	n, ok := l.asCount()
	if rows == 0 || !ok {
		return 0, ""
	}
	if surelyCount := allFit && r.last.isLetters(); !surelyCount && !r.tallyBelow(l, n, r.holds).isRight() {
		return 0, ""
	}
	return r.below.number, fmt.Sprintf("%q stands between the rows above and the count at line %d; keep the rows together, each with %s",
		clip(r.below.text), n.line, plural(r.width, "letter"))
}

// wordsAsRows finds rows that run on into the list, although a blank line or their case sets them off from the grid.
func wordsAsRows(r *reading) (int, string) {
	if r.first.form != packed || r.isSetOff(r.below) {
		return 0, ""
	}
	_, hasBlank := r.blank()
	if r.sized {
		hasBlank = r.last.gap > r.pitch
	}
	isSmall := !r.sized && r.below.form == packed && !hasLower(r.first.text) && hasLower(r.last.text)
	isCloser := r.below.form == packed && r.below.gap < r.pitch
	if !hasBlank && !isSmall && !isCloser {
		return 0, ""
	}
	return r.last.number, "line could be a row or a word; put a blank line or the count above the words, and none between the rows"
}

func rowsAsWords(r *reading) (int, string) {
	couldBeRows := r.below.form == packed && (r.first.form == packed || r.touches(r.below))
	if !r.GridOnly || r.isBounded() || !couldBeRows {
		return 0, ""
	}
	wide := r.list.Count(func(word string) bool { return letters.Count(word) == r.width })
	if 2*wide <= r.list.Len() || r.list.Share() >= 0.5 {
		return 0, ""
	}
	return r.below.number, "the lines from here on are mostly as wide as the grid; if they are rows, type them like those above; if words, put Words: above them"
}

// solutionAsRows finds a lower half that repeats the upper with some letters blanked out.
func solutionAsRows(r *reading) (int, string) {
	s, _ := r.blank()
	if r.sized || 2*s.index != r.height || r.isMostlyHoles() {
		return 0, ""
	}
	cells, blanked := &r.grid().Typed, false
	half := cells.Len() / 2
	for i := range half {
		if lower := cells.At(half + i); lower != cells.At(i) {
			if blanked = true; !strings.ContainsRune(letters.Holes+"-_", lower) {
				return 0, ""
			}
		}
	}
	if !blanked {
		return 0, ""
	}
	return s.row.number, "the rows from here on look like a solution; put it last, with Solution: above it"
}

func mostlyHoles(r *reading) (int, string) {
	if !r.isMostlyHoles() {
		return 0, ""
	}
	return r.first.number, fmt.Sprintf("most rows from here on are far shorter than the longest, which has %d cells; make them equally long", r.width)
}

func strayCells(r *reading) (number int, message string) {
	find := func(l wordlist.Entry) bool {
		if looksLikeCells(l.Text) {
			number = l.Line
			message = fmt.Sprintf("%q looks like a row, but is not part of the grid; keep the rows together, with one letter a cell and nothing beside them",
				clip(strings.TrimSpace(l.Text)))
		}
		return number == 0
	}
	for l := r.top(); l.number < r.first.number && number == 0; l = l.next() {
		if l.form != packed && l.numbers() == nil && !l.isColumnLabels() {
			find(wordlist.Entry{Text: l.raw(), Line: l.number})
		}
	}
	if number == 0 && r.listStart.form != end {
		find(wordlist.Entry{Text: r.listStart.raw(), Line: r.listStart.number})
	}
	if number == 0 && !r.wordsAbove {
		r.list.EachOddLine(find)
	}
	return number, message
}

func noWords(r *reading) (int, string) {
	if r.GridOnly || !r.list.Empty() {
		return 0, ""
	}
	return r.last.number, "no words follow the grid; list them below it, or use --words or --find"
}

func wrongCount(r *reading) (int, string) {
	if r.tally == nil || r.tally.isRight() {
		return 0, ""
	}
	return r.tally.count.line, r.tally.fault()
}

func wrongLabelled(r *reading) (int, string) {
	for _, l := range r.labelled {
		label, n := l.labelledNumbers()
		if label == "size" && !slices.ContainsFunc(sizes(n), r.hasSize) {
			return l.number, fmt.Sprintf("%q does not fit the grid, which has %s of %d", l.text, plural(r.height, "row"), r.width)
		}
		isCount := slices.Contains([]string{"amount", "count", "words", "word count"}, label)
		if isCount && !r.GridOnly && n[0].value != r.list.Len() {
			return l.number, fmt.Sprintf("%q does not fit the list, which has %s", l.text, plural(r.list.Len(), "word"))
		}
	}
	return 0, ""
}

func rowAmongWords(r *reading) (int, string) {
	isClosed := r.listStart.number != r.below.number || r.isBounded() && !r.touches(r.below)
	if isClosed || r.list.Lines() > 1000 {
		return 0, ""
	}
	l := r.below.pastRules()
	for i := 0; i < 3 && l.form != heading; i, l = i+1, l.next() {
		if l.fits(r.first) && !r.isWords(l) && (sameCase(l.text, r.last.text) || r.GridOnly && r.list.Share() == 0) {
			return l.number, fmt.Sprintf("%q is as wide as the grid and not in it; if it is a row, move it to the others; if a word, put Words: above the list", clip(l.text))
		}
	}
	return 0, ""
}

// unvouchedGrid finds a grid that could be a title, above a list that it has nothing to do with.
func unvouchedGrid(r *reading) (int, string) {
	couldBeTitle := r.first.form == packed && (r.height == 1 || r.GridOnly && r.height <= titleLines)
	if !couldBeTitle || r.isBounded() || r.below.form == heading || r.list.First(3).Len() < 3 || r.list.First(3).Found() > 0 {
		return 0, ""
	}
	return r.below.number, "the lines from here on are taken for words, but the grid above does not hold the first; if they are the grid, end the title with a colon"
}

func blankInside(r *reading) (int, string) {
	if s, _ := r.blank(); !r.isBounded() {
		return s.row.number, ""
	}
	return 0, ""
}

// clip shortens s to what a message can quote.
func clip(s string) string {
	n := 0
	for i := range s {
		if n++; n > 40 {
			return s[:i] + "..."
		}
	}
	return s
}
