package puzzle

import (
	"slices"
	"strings"

	"wordsearch/internal/wordlist"
)

// A header is the lines above a grid.
type header struct {
	stated   []number // without a label
	labelled []line   // such as "size: 8x8"
	titles   []line   // the first and the last few of the rest: a title, or words
	from, to line     // the stretch of those that could be words
	before   line     // the line just above the first row, if it is one of those
}

// kept is how many lines of a header are remembered at each end.
const kept = 8

// readHeader sorts the lines above the grid. If they may be the words, a number that the grid holds is one.
func (r *reading) readHeader(mayBeWords bool) {
	afterNumbers := false
	for l := r.top(); l.number < r.first.number; l = l.next() {
		r.before = line{}
		_, labelled := l.labelledNumbers()
		switch {
		case l.isRuleBeside(r.first) || l.isColumnLabels():
		case l.numbers() != nil && !(mayBeWords && r.isNumberWord(l)):
			r.stated, afterNumbers = append(r.stated[:min(len(r.stated), kept)], l.numbers()...), true
		case labelled != nil && !(mayBeWords && r.isWords(l)):
			r.labelled, afterNumbers = append(r.labelled[:min(len(r.labelled), kept)], l), true
		default:
			r.addText(l, mayBeWords && (afterNumbers || namesWords(l)))
			afterNumbers = false
		}
	}
}

// isNumberWord reports whether l is a number that is in the grid, and not one of its sides.
func (r *reading) isNumberWord(l line) bool {
	n, ok := l.asCount()
	return ok && n.value != r.height && n.value != r.width && r.isWords(l)
}

// addText adds a line of title or words. It may start a list, if it follows a count or reads like "Words:".
func (r *reading) addText(l line, mayStartList bool) {
	if len(r.titles) == 2*kept {
		r.titles = slices.Delete(r.titles, kept, kept+1)
	}
	r.titles, r.before = append(r.titles, l), l
	if headsGrid := l.isBareHeading() && !namesWords(l); headsGrid {
		return
	}
	followsTitle := mayStartList && !r.isWords(r.from) && !namesWords(r.from)
	if r.from.form == end || followsTitle {
		r.from = l
	}
	r.to = l
}

// isBareHeading reports whether l is a heading with nothing after its colon.
func (l line) isBareHeading() bool { return strings.HasSuffix(l.text, ":") }

// namesWords reports whether l has a heading such as "Words to find:".
func namesWords(l line) bool {
	heading, _, _ := wordlist.CutHeading(l.text)
	return strings.Contains(strings.ToLower(heading), "word")
}

func (r *reading) listAbove() wordlist.List {
	return wordlist.New(r.at(r.from.number), r.from.from[:len(r.from.from)-len(r.to.rest)])
}

// title returns the first paragraph of text above the grid and its words.
func (r *reading) title() string {
	var parts []string
	for i, l := range r.titles {
		startsParagraph, isListed := i > 0 && l.gap > 0, r.wordsAbove && l.number >= r.from.number
		if startsParagraph || isListed {
			break
		}
		if heading, rest, _ := wordlist.CutHeading(l.text); strings.EqualFold(heading, "title") {
			parts = append(parts, strings.Trim(rest, padding))
		} else if !strings.EqualFold(l.text, "grid:") {
			parts = append(parts, strings.TrimSuffix(l.text, ":"))
		}
	}
	return strings.Join(parts, " ")
}
