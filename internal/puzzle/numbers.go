package puzzle

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"wordsearch/internal/wordlist"
)

// A number is a size, a count of words or a count of cases, as the input states it.
type number struct {
	value int
	text  string // as typed, since value stops at the largest int
	line  int
}

// numbers returns those of a line that has one to three and nothing else, such as 5 or 8 x 12.
func (l line) numbers() []number { return numbersIn(l.text, l.number) }

// labelledNumbers returns those of a line such as "size: 8x12", and its label in small letters.
func (l line) labelledNumbers() (label string, numbers []number) {
	label, rest, _ := wordlist.CutHeading(strings.Replace(l.text, ":", ": ", 1))
	if label == "" {
		return "", nil
	}
	return strings.ToLower(label), numbersIn(strings.TrimSpace(rest), l.number)
}

func numbersIn(text string, line int) (numbers []number) {
	for text != "" {
		n := 0
		for n < len(text) && isDigit(text[n]) {
			n++
		}
		if n == 0 || n > longestNumber || len(numbers) == 3 {
			return nil
		}
		value, _ := strconv.Atoi(text[:n]) // one that is too large reads as the largest
		numbers, text = append(numbers, number{value, text[:n], line}), strings.TrimLeft(text[n:], padding)
		if r, size := utf8.DecodeRuneInString(text); len(numbers) == 1 && size < len(text) && strings.ContainsRune("xX×", r) {
			text = strings.TrimLeft(text[size:], padding)
		}
	}
	return numbers
}

// longestNumber is the most digits that are a number rather than a row.
const longestNumber = 80

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// asCount returns the number of a line that has only one.
func (l line) asCount() (number, bool) {
	if n := l.numbers(); len(n) == 1 {
		return n[0], true
	}
	return number{}, false
}

func (l line) isNumber() bool { return len(l.numbers()) == 1 }

// A size is a way to take some of the numbers above a grid for its size.
type size struct {
	rows, cols int
	order      order
	others     []number // the numbers that are left
}

// An order is how a size is written.
type order uint8

const (
	rowsFirst order = iota
	colsFirst
	square
)

// sizes returns every size that some numbers could state: rows first, columns
// first, or the side of a square. A size starts a line, and a pair may fill two.
func sizes(stated []number) []size {
	var pairs, squares []size
	without := func(i, n int) []number { return append(stated[:i:i], stated[i+n:]...) }
	startsLine := func(i int) bool { return i == 0 || i == len(stated) || stated[i-1].line != stated[i].line }
	for i, n := range stated {
		if !startsLine(i) {
			continue
		}
		if i+1 < len(stated) && (!startsLine(i+1) || startsLine(i+2)) {
			m, others := stated[i+1], without(i, 2)
			pairs = append(pairs, size{n.value, m.value, rowsFirst, others}, size{m.value, n.value, colsFirst, others})
		}
		if startsLine(i + 1) {
			squares = append(squares, size{n.value, n.value, square, without(i, 1)})
		}
	}
	return append(pairs, squares...)
}

// A tally is a list beside the number of words that the input says it has.
type tally struct {
	list   wordlist.List
	count  number
	listed int
}

func newTally(list wordlist.List, holds wordlist.Witness, count number) *tally {
	list = list.Fit(holds, count.value)
	return &tally{list, count, list.Len()}
}

// tallyBelow returns the tally of a count and the words below its line.
func (s *source) tallyBelow(l line, count number, holds wordlist.Witness) *tally {
	return newTally(wordlist.New(s.at(l.number+1), l.rest), holds, count)
}

func (t *tally) isRight() bool { return t.listed == t.count.value }

// isDictionary reports whether the count is far likelier the first entry of a
// dictionary, as 1080 is in a well-known one.
func (t *tally) isDictionary() bool { return t.listed > 1000 && (t.listed-1)/2 >= t.count.value }

// words returns the counted words.
func (t *tally) words() wordlist.List { return t.list.First(t.count.value) }

// fault words what is wrong with the count.
func (t *tally) fault() string {
	s := fmt.Sprintf("count is %s, but the list has %s", t.count.text, plural(t.listed, "word"))
	if t.listed > t.count.value {
		s += "; the rest are ignored"
	}
	return s
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
