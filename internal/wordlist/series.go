package wordlist

import (
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/scan"
)

// A series is three or more short entries on a line. It has the words, whatever stands round it:
//
//	Week Two - Farm animals
//	Oct. 3 - Unit 2 - cow, pig, and hen. The quiz is on Monday.

func isSeries(parts []string) bool { return len(parts) > 2 && areTerse(parts) }

// splitUp takes the parts of l from a text. If they are a series, it sets apart any sentence after them.
func (l *line) splitUp(text string, isNumbered bool) {
	before, sentence := cutSentence(text)
	l.parts, l.separator = split(before, isNumbered)
	l.extras = nil
	switch {
	case sentence == "":
	case isSeries(l.parts):
		l.extras = []string{sentence}
	default:
		l.parts, l.separator = split(text, isNumbered)
	}
}

// cutSentence cuts off a sentence that starts after the second comma of a text.
func cutSentence(text string) (before, sentence string) {
	pieces := strings.SplitN(text, ",", 3)
	if len(pieces) < 3 || !endsSentence(text) {
		return text, ""
	}
	for rest := pieces[2]; rest != ""; {
		_, rest, _ = strings.Cut(rest, ". ")
		words := english.FirstWords(rest)
		goesOn := len(words) > 1 && startsSmall(words[1]) && !english.Means(words[1], english.OfConjunction)
		if goesOn && startsCapital(words[0]) && !strings.HasSuffix(words[0], ",") {
			return text[:len(text)-len(rest)-len(". ")], strings.TrimSpace(rest)
		}
	}
	return text, ""
}

// dropLaterLabels takes the second label and any more off the first word of a series.
func (l *line) dropLaterLabels() {
	const most = 8
	if len(l.parts) < 3 || startsSmall(l.label) {
		return
	}
	first := l.parts[0]
	var labels []string
	for range most {
		label, sign, rest := cutLabel(l.parts[0])
		if sign == "" || isAside(sign) {
			break
		}
		labels = append(labels, label)
		l.parts[0] = rest
	}
	if isSeries(l.parts) {
		l.extras = append(labels, l.extras...)
	} else {
		l.parts[0] = first
	}
}

// markHeadsOfSeries makes a heading of each line that has a dash or a colon and stands above a series, unless the lines round it are like it.
func markHeadsOfSeries(lines []line) {
	above := noLine
	for i := range len(lines) - 1 {
		l, below := &lines[i], &lines[i+1]
		isCounted := startsDigit(below.label) || scan.IsListHeading(below.label) // 6 words: ...
		isLikeOthers := l.sign == above.sign && above.form == pair || l.sign == below.sign && !isCounted
		if l.form == pair && !isAside(l.sign) && !l.isOpen() && !isLikeOthers && isSeries(below.parts) {
			l.form = heading
		}
		above = l
	}
}
