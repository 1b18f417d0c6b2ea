package scan

import (
	"strconv"
	"strings"

	"wordsearch/internal/ascii"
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
	row = l.rowAfter(strings.TrimLeft(l.fromLabel(), Digits))
	return row, number, row.IsRow()
}

// withoutRowLetter returns the row that follows a given letter on l, if that is its label.
func (l Line) withoutRowLetter(letter byte) (row Line, ok bool) {
	if l.Form == End || len(l.Text) < 2 || l.Text[0] != letter || ascii.IsLetter(l.Text[1]) {
		return l, false
	}
	row = l.rowAfter(l.fromLabel()[1:])
	return row, row.IsRow()
}

// fromLabel returns l as it was typed, from the label of its row on.
func (l Line) fromLabel() string { return strings.TrimRight(strings.TrimLeft(l.Raw(), ` |"`), " ") }

// rowAfter returns l as the line of just what follows its label.
func (l Line) rowAfter(rest string) (row Line) {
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
	return row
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

// firstLetteredRow returns the row below l, without its label, if l numbers the columns of rows that are labelled A, B and so on.
func (l Line) firstLetteredRow() (row Line, ok bool) {
	columns := countLabels(l)
	if columns < 2 || !HasDigit(l.Text) {
		return l, false
	}
	first := l.Next().PastRules()
	for _, letter := range []byte("Aa") {
		row, isFirst := first.withoutRowLetter(letter)
		_, isSecond := first.Next().PastRules().withoutRowLetter(letter + 1)
		if isFirst && isSecond && row.Spans(columns) {
			return row, true
		}
	}
	return l, false
}

// IsColumnLabels reports whether l counts the columns of the row of letters below it.
func (l Line) IsColumnLabels() bool {
	labels := countLabels(l)
	if labels < 2 {
		return false
	}
	if _, isLettered := l.firstLetteredRow(); isLettered {
		return true
	}
	row := l.Next().PastRules()
	if row.startsNumberedRows() {
		row, _, _ = row.WithoutRowNumber()
	} else if !HasDigit(l.Text) {
		return false // the alphabet may well be a row
	}
	return row.IsLetters() && (l.Form == Packed) == (row.Form == Packed) && row.Spans(labels)
}

// IsAlphabetHeading reports whether l heads a Markdown table with A, B, C and so on. Those may be labels or a row.
func (l Line) IsAlphabetHeading() bool {
	return l.delimiter == '|' && !HasDigit(l.Text) && countLabels(l) > 2 && l.Next().Form == Ruled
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
		if isDigit(l.Text[0]) {
			number := int(start-'0') + n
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
