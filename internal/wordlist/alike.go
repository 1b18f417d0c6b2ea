package wordlist

import (
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/scan"
)

// Lines that are alike are all words, whatever they say. "Thank you!" by itself ends
// a mail, and "Note: ..." is a remark, but not among lines that are written the same way:
//
//	Hello!        Acid: it tastes sour
//	Thank you!    Note: a short letter
//	Please        Key: it fits a lock

const (
	leastAlike    = 3 // lines
	longestPhrase = 5 // words
)

// A look is how a line is written.
type look struct {
	mark   string
	style  style
	sign   string // between a term and its meaning
	ending string // a full stop, a comma or a semicolon
}

func (l *line) look() look { return look{l.mark, l.style, l.sign, strings.Trim(lastSign(l.raw), "!?")} }

// couldBeAlike reports whether l is a short phrase, or a term with its meaning.
func (l *line) couldBeAlike() bool {
	if l.form == none || l.form == litter || l.form == array || l.endsInColon {
		return false
	}
	if l.sign == "" {
		return l.words <= longestPhrase
	}
	return l.form == pair || l.form == prose || l.form == group && len(l.parts) == 1
}

// commonLook returns the look of a list: that of twice as many lines as there are other entries.
// So neither the header of a mail nor its signature has it. It returns nil if there is none.
func commonLook(lines []*line) *look {
	var common look
	times := map[look]int{}
	for _, l := range lines {
		if isVoter := l.couldBeAlike() && l.form != group && !l.isClueFirst(); isVoter {
			times[l.look()]++
			if times[l.look()] > times[common] {
				common = l.look()
			}
		}
	}
	others := 0
	for _, l := range lines {
		if l.form == group || l.form == array || l.isItem() && (l.look() != common || l.sign == "" && len(l.parts) > 2) {
			others += max(1, len(l.parts)-1)
		}
	}
	if times[common] < max(leastAlike, 2*others) {
		return nil
	}
	return &common
}

func (s *shape) hasLook(l *line) bool {
	return s.look != nil && l.couldBeAlike() && l.look() == *s.look
}

// isAmongItsLike reports whether l has the look of the list, and stands among lines that have it too.
func (r *reader) isAmongItsLike(l *line) bool {
	switch {
	case !r.shape.hasLook(l):
		return false
	case r.aboveRole == entries && l.gap == 0:
		return true
	case startsCapital(l.text) && (r.shape.isSmall || r.aboveRole == entries && startsSmall(r.above.text)):
		return false
	case l.sign != "":
		return !l.endsParagraph || r.shape.gap > 0
	}
	ahead := r.lines
	second, third := ahead.next(), ahead.next()
	return r.shape.goesOnIn(second) && r.shape.goesOnIn(third) && second.asEntry().form != heading
}

// goesOnIn reports whether a line that touches the one above it may be another entry, if perhaps a longer one.
func (s *shape) goesOnIn(l *line) bool {
	isLonger := l.isItem() && l.look() == *s.look
	isAmongPhrases := l.form == prose && !s.isShort && l.mark == s.look.mark && l.sign == ""
	return l.gap == 0 && (s.hasLook(l) || isLonger || isAmongPhrases)
}

// asEntry returns a line that is like the others in the form of an entry, unless it is a heading with its capital.
func (l *line) asEntry() *line {
	switch {
	case l.sign != "":
		return l.as(pair)
	case l.form == prose, l.form == heading && !scan.HasUpper(l.text) && !english.SaysOnlyWords(l.text):
		return l.as(single)
	}
	return l
}
