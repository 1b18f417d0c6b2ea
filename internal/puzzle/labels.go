package puzzle

import (
	"strconv"
	"strings"

	"wordsearch/internal/wordlist"
)

// label returns the number that l starts with.
func (l line) label() (int, bool) {
	label, err := strconv.Atoi(l.text[:len(l.text)-len(strings.TrimLeft(l.text, digits))])
	return label, err == nil
}

// unlabelled returns the row that follows a row number on l, and that number.
func (l line) unlabelled() (row line, label int, ok bool) {
	if label, ok = l.label(); !ok {
		return l, 0, false
	}
	rest := strings.TrimLeft(strings.TrimRight(strings.TrimLeft(l.raw(), ` |"`), " "), digits)
	if rest = strings.TrimPrefix(rest, `"`); len(rest) > 1 && strings.Contains(".:)", rest[:1]) && rest[1] == ' ' {
		rest = rest[1:]
	}
	rest = strings.TrimLeft(rest, " ")
	if hasBorders := strings.HasSuffix(rest, "|"); rest != "" && strings.Contains(wordlist.Delimiters, rest[:1]) && !hasBorders {
		rest = rest[1:]
	}
	row = line{number: l.number, from: l.from, rest: l.rest, gap: l.gap, voids: l.voids}
	row.classify(rest)
	if long, ok := row.withLongCells(rest); ok {
		row = long
	}
	row.text = l.text
	return row, label, row.isRow()
}

// startsNumberedRows reports whether l is the first of rows of letters that are numbered in turn.
func (l line) startsNumberedRows() bool {
	first, label, ok := l.unlabelled()
	if isCell := l.isRow() && label > 1; !ok || isCell || !first.isLetters() {
		return false
	}
	second, next, _ := l.next().pastRules().unlabelled()
	isWordList := first.form == packed && !second.fits(first)
	return next == label+1 && second.isLetters() && !isWordList
}

// isColumnLabels reports whether l counts the columns of the row of letters below it.
func (l line) isColumnLabels() bool {
	labels := countLabels(l)
	if labels < 2 {
		return false
	}
	row := l.next().pastRules()
	if row.startsNumberedRows() {
		row, _, _ = row.unlabelled()
	} else if !hasDigit(l.text) {
		return false // the alphabet may well be a row
	}
	return row.isLetters() && (l.form == packed) == (row.form == packed) && row.spans(labels)
}

// spans reports whether l has n cells, with or without the empty ones at its end.
func (l line) spans(n int) bool { return l.filled() <= n && n <= l.width }

// countLabels returns how many labels l has, if it counts up from 0, 1 or A.
// Numbers may be cut to their last digit.
func countLabels(l line) (n int) {
	start := rune(l.text[0])
	if !strings.ContainsRune("01Aa", start) {
		return 0
	}
	for rest := l.text; rest != ""; n++ {
		label := string(start + rune(n))
		if number := int(start-'0') + n; start <= '1' {
			if label = strconv.Itoa(number); !strings.HasPrefix(rest, label) {
				label = strconv.Itoa(number % 10)
			}
		}
		if !strings.HasPrefix(rest, label) {
			return 0
		}
		rest = strings.TrimLeft(rest[len(label):], padding)
	}
	return n
}
