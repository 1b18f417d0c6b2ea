package scan

import (
	"strconv"
	"strings"
)

// RowNumber returns the number that l starts with.
func (l Line) RowNumber() (int, bool) {
	number, err := strconv.Atoi(l.Text[:len(l.Text)-len(strings.TrimLeft(l.Text, Digits))])
	return number, err == nil
}

// WithoutRowNumber returns the row that follows a row number on l, and that number.
func (l Line) WithoutRowNumber() (row Line, number int, ok bool) {
	number, ok = l.RowNumber()
	if !ok {
		return l, 0, false
	}
	rest := strings.TrimLeft(strings.TrimRight(strings.TrimLeft(l.Raw(), ` |"`), " "), Digits)
	rest, mayBeHole := withoutNumberMark(strings.TrimPrefix(rest, `"`))
	rest = strings.TrimLeft(rest, " ")
	if hasBorders := strings.HasSuffix(rest, "|"); rest != "" && strings.Contains(Delimiters, rest[:1]) && !hasBorders {
		rest = rest[1:]
	}
	row = Line{Number: l.Number, From: l.From, Rest: l.Rest, Gap: l.Gap, emptyRows: l.emptyRows}
	row.classify(rest)
	row = row.unruled(rest)
	if mayBeHole {
		row.leadingEmpty = 1
	}
	if long, ok := row.withLongCells(rest); ok {
		row = long
	}
	row.Text = l.Text
	return row, number, row.IsRow()
}

// withoutNumberMark returns what follows a row number, less the mark of "1." or "1)". The point of
// 1.CAT may be a hole, so it stays for now. If every row has one, they go as an empty margin does.
func withoutNumberMark(s string) (rest string, mayBeHole bool) {
	if len(s) < 2 || !strings.Contains(".:)", s[:1]) {
		return s, false
	}
	if _, isPacked := packedWidth(s); isPacked && s[0] == '.' {
		return s, true
	}
	return s[1:], false
}

// startsNumberedRows reports whether l is the first of rows of letters that are numbered in turn.
func (l Line) startsNumberedRows() bool {
	first, number, ok := l.WithoutRowNumber()
	isCell := l.IsRow() && number > 1
	if !ok || isCell || HasDigit(first.Cells) {
		return false
	}
	second, next, ok := l.Next().PastRules().WithoutRowNumber()
	isWordList := first.Form == Packed && !second.Fits(first)
	areLetters := HasLetter(first.Cells+second.Cells) && !HasDigit(second.Cells)
	return ok && next == number+1 && areLetters && !isWordList
}

// IsColumnLabels reports whether l counts the columns of the row of letters below it.
func (l Line) IsColumnLabels() bool {
	labels := countLabels(l)
	if labels < 2 {
		return false
	}
	row := l.Next().PastRules()
	if row.startsNumberedRows() {
		row, _, _ = row.WithoutRowNumber()
	} else if !HasDigit(l.Text) {
		return false // the alphabet may well be a row
	}
	return row.IsLetters() && (l.Form == Packed) == (row.Form == Packed) && row.Spans(labels)
}

// Spans reports whether l has n cells, with or without the empty ones at its ends.
func (l Line) Spans(n int) bool { return l.Filled()-l.leadingEmpty <= n && n <= l.Width }

// countLabels returns how many labels l has, if it counts up from 0, 1 or A.
// Numbers may be cut to their last digit.
func countLabels(l Line) (n int) {
	start := rune(l.Text[0])
	if !strings.ContainsRune("01Aa", start) {
		return 0
	}
	for rest := l.Text; rest != ""; n++ {
		label := string(start + rune(n))
		if number := int(start-'0') + n; start <= '1' {
			label = strconv.Itoa(number)
			if !strings.HasPrefix(rest, label) {
				label = strconv.Itoa(number % 10)
			}
		}
		if !strings.HasPrefix(rest, label) {
			return 0
		}
		rest = strings.TrimLeft(rest[len(label):], Padding)
	}
	return n
}
