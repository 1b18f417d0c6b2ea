package puzzle

import (
	"fmt"

	"wordsearch/internal/input"
	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
)

// A wordCount is a list beside the number of words that the input says it has.
type wordCount struct {
	list   wordlist.List
	stated scan.Numeral
	listed int
}

func newWordCount(list wordlist.List, holds wordlist.Holds, stated scan.Numeral) *wordCount {
	list = list.Fit(holds, stated.Value)
	return &wordCount{list, stated, list.Len()}
}

// countWordsBelow sets a number against the words below its line.
func (s *source) countWordsBelow(l scan.Line, stated scan.Numeral, holds wordlist.Holds) *wordCount {
	return newWordCount(s.listIn(l.Rest, l.Number+1), holds, stated)
}

func (w *wordCount) isRight() bool { return w.listed == w.stated.Value }

// isDictionary reports whether the number is far likelier the first entry of a
// dictionary, as 1080 is in a well-known one.
func (w *wordCount) isDictionary() bool { return w.listed > 1000 && (w.listed-1)/2 >= w.stated.Value }

// words returns the counted words.
func (w *wordCount) words() wordlist.List { return w.list.First(w.stated.Value) }

// fault says what is wrong with the count.
func (w *wordCount) fault() string {
	s := fmt.Sprintf("count is %s, but the list has %s", w.stated.Text, input.Plural(w.listed, "word"))
	if w.listed > w.stated.Value {
		s += "; the rest are ignored"
	}
	return s
}
