package puzzle

import (
	"slices"
	"strconv"
	"strings"

	"wordsearch/internal/letters"
)

// A top is where a grid starts.
type top struct {
	above    string // the title or the words: all that precedes the size, labels and rows
	touching line   // the line before the first row, if it is part of above and nothing sets it off
	size     size
	first    line // row
	pitch    int  // the blank lines that follow every row of a double-spaced grid
}

// A size is what the lines above a grid say about it.
type size struct {
	line       int // 0 if there is none
	text       string
	rows, cols int
	count      count
}

// top finds the start of the grid. It is the first place with a size, with
// labels or with two rows in sequence; failing those, the first line that could
// be a row. If separatedOnly is set, packed lines are taken for words.
func (r *reader) top(separatedOnly bool) (top, error) {
	var lone top
	var previous line
	for l := firstLine(r.text); l.kind != end; previous, l = l, l.next() {
		t := top{above: r.text[:len(r.text)-len(l.from)], first: pastLabels(l)}
		if t.first.number == l.number && !t.first.labelled {
			t.size, t.first = sizeOn(l)
		}
		second := t.first.next()
		if second.fits(t.first) {
			t.pitch = second.gap
		}
		if t.first.number == l.number && l.gap <= t.pitch {
			t.touching = previous
		}
		switch {
		case separatedOnly:
			if t.first.kind == separated && (second.kind == separated || second.garbles(t.first)) {
				return t, nil
			}
		case t.first.number != l.number: // below a size or labels
			return t, nil
		case !t.first.isRow(), t.first.rules(second) && second.kind != end && second.numbers() == nil:
			// a title, or a line of stars
		case r.isOnlyRow(t.first, second):
			return t, nil
		case second.fits(t.first), second.gap == 0 && second.numbers() == nil && continues(t.first, second):
			return t, nil
		case lone.first.kind == end: // a title of one word, if a grid follows
			lone = t
		}
	}
	if lone.first.kind == end {
		return lone, r.noGrid()
	}
	return lone, nil
}

func (r *reader) noGrid() error {
	const way = "a puzzle starts with rows of one letter a cell, such as CATX or C A T X"
	if l := firstLine(r.text); l.kind != end {
		return r.errorf(l.number, "no grid: neither %q nor any line below is a row; %s", clip(l.text), way)
	}
	return r.errorf(0, "input is empty; %s", way)
}

// continues reports whether second is meant as a row below first, rightly typed or not.
func continues(first, second line) bool {
	if second.kind == ruled && first.delimiter == '|' {
		second = second.next()
	}
	return second.kind == first.kind && !second.rules(first) || second.kind == prose && second.garbles(first)
}

// isOnlyRow tells a grid of one row from a title of one word, by what is below:
// words from the row, or a count that is not the size of a grid.
func (r *reader) isOnlyRow(row, below line) bool {
	if !isCount(row, below) {
		return !below.fits(row) && len(below.numbers()) < 2 && (below.gap > 0 || !continues(row, below)) && quotes(below, row, row.width-1)
	}
	stated, first := sizeOn(below)
	second := first.next()
	twoLines := first.number > below.next().number
	isGrid := stated.line != 0 && (twoLines || stated.suits(first) || stated.suits(second) || second.fits(first))
	return !isGrid || quotes(below.next(), row, row.width) || !r.GridOnly && countsRest(below)
}

// quotes reports whether one of the three lines from l has only words that are
// part of row, read either way, and no longer than width.
func quotes(l, row line, width int) bool {
	if l.kind == end {
		return false
	}
	backward := []rune(row.cells)
	slices.Reverse(backward)
	bothWays := strings.ToUpper(row.cells + "\n" + string(backward))
	foreign := func(word string) bool {
		return letters.Count(word) > width || !strings.Contains(bothWays, strings.ToUpper(word))
	}
	for range 3 {
		words := split(unmarked(l.text[headingEnd(l.text):]))
		if l.kind != separated && len(words) > 0 && !slices.ContainsFunc(words[:min(len(words), 3)], foreign) {
			return true
		}
		l = l.next()
	}
	return false
}

// sizeOn returns the size that starts on line l, if there is one, and the first row.
func sizeOn(l line) (size, line) {
	n := l.numbers()
	if len(n) == 0 || len(n) > 3 {
		return size{}, l
	}
	s, first := size{line: l.number, text: l.text, rows: n[0], cols: n[min(1, len(n)-1)]}, pastLabels(pastRules(l.next()))
	if len(n) == 3 {
		s.count = count{l.number, n[2], strconv.Itoa(n[2])}
	}
	if m := first.numbers(); len(n) == 1 && len(m) == 1 {
		two, row := s, pastLabels(pastRules(first.next()))
		two.text, two.cols = s.text+" by "+first.text, m[0]
		if two.suits(row) || hasLetter(row.text) && row.kind != heading && !row.fits(l) {
			return two, row
		}
	}
	// Above more digits, a number is a row itself unless it only makes sense as a size.
	if first.kind == end || first.kind == l.kind && hasDigit(first.cells) && (first.fits(l) || !s.suits(first)) {
		return size{}, l
	}
	return s, first
}

// suits reports whether row is as wide as the size says, or holds the whole grid.
func (s size) suits(row line) bool {
	return row.isRow() && (row.width-row.spare <= s.cols && s.cols <= row.width || s.oneLine(row))
}

func (s size) oneLine(row line) bool {
	width := row.width - row.spare
	return s.rows > 1 && s.cols > 0 && width%s.cols == 0 && width/s.cols == s.rows
}

func pastRules(l line) line {
	for l.kind == ruled {
		l = l.next()
	}
	return l
}

// pastLabels returns the row of letters that starts at l, below any column
// labels and without any row label.
func pastLabels(l line) line {
	if l.kind == end {
		return l
	}
	if labels := columnLabels(l); labels > 1 {
		row := numberedRow(pastRules(l.next()))
		aligned := (l.kind == packed) == (row.kind == packed) && row.width-row.spare <= labels && labels <= row.width
		if aligned && isLetters(row) && (row.labelled || hasDigit(l.text)) {
			return row
		}
	}
	return numberedRow(l)
}

// numberedRow takes the label off l, if it is the first of rows of letters numbered from 0 or 1.
func numberedRow(l line) line {
	if l.kind == end {
		return l
	}
	if row := l.unlabelled(); row.labelled && row.label <= 1 && isLetters(row) {
		if second := pastRules(row.next()); second.labelled && second.label == row.label+1 && isLetters(second) {
			return row
		}
	}
	return l
}

// columnLabels returns how many labels l has, if it counts up from 0, 1 or A.
// Numbers may be cut to their last digit.
func columnLabels(l line) (n int) {
	start := rune(l.text[0])
	if !strings.ContainsRune("01Aa", start) {
		return 0
	}
	for rest := l.text; rest != ""; n++ {
		label := string(start + rune(n))
		if number := int(start-'0') + n; start <= '1' {
			if label = strconv.Itoa(number); !strings.HasPrefix(rest, label) || l.kind == packed {
				label = strconv.Itoa(number % 10)
			}
		}
		if !strings.HasPrefix(rest, label) {
			return 0
		}
		rest = strings.TrimLeft(rest[len(label):], separators+`"`)
	}
	return n
}

func isLetters(l line) bool {
	return l.isRow() && hasLetter(l.cells) && !hasDigit(l.cells)
}
