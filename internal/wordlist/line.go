package wordlist

import (
	"strings"

	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// A line is one that says something, parsed. It keeps each way to cut it, since only the
// shape of the list or the grid can choose between them. For "2. **Pets:** cat, dog" they are:
//
//	text   Pets: cat, dog
//	label  Pets
//	rest   cat, dog
//	parts  cat and dog
type line struct {
	form   form
	number int
	from   string // the list from the start of this line
	raw    string
	gap    int // the blank or ruled lines above it

	isBare        bool // it is one word, with at most quotes round it
	endsParagraph bool
	isAboveRule   bool
	isQuoted      bool // as a whole, as a cell of CSV is
	hasQuotes     bool
	endsInColon   bool

	mark    string // its bullet, or numbered; "" if it has neither
	style   style
	ordinal int // of a mark that may as well be part of the word, as in "2 Kings"; 0 if it has none

	text  string // without its marks, and without a colon at its end
	words int    // in text

	label, sign, rest string // round the first colon, dash or bracket; "" if there is none

	parts     []string // of the rest, or of the text if a separator comes before the sign
	separator separator
	extras    []string // that stand round a series: more labels, or a sentence
}

// readBare reads l as one word with at most quotes round it, and reports whether it is.
func (l *line) readBare() bool {
	text := l.raw
	l.isQuoted = len(text) > 2 && text[0] == '"' && text[len(text)-1] == '"'
	if l.isQuoted {
		text = text[1 : len(text)-1]
	}
	l.isBare = isBare(text)
	if l.isBare {
		l.form = single
		l.text = text
		l.words = 1
	}
	return l.isBare
}

// lookBelow notes how the text below l starts.
func (l *line) lookBelow(text string) {
	below, _, _ := strings.Cut(text, "\n")
	l.endsParagraph = !strings.ContainsFunc(below, letters.IsAlnum)
	l.isAboveRule = l.endsParagraph && strings.Count(below, "-")+strings.Count(below, "=") > 1
}

// parse fills in l from its raw text.
func (l *line) parse(h habits) {
	l.text, l.isQuoted = unquoted(withoutMarkup(l.raw))
	l.hasQuotes = strings.Contains(l.raw, `"`)
	l.takeMarks()
	l.takeOrdinal(h.isCounting)
	l.text, l.endsInColon = cutFinalColon(l.text)
	l.words = countWords(l.text)
	isLabelled := !isBare(l.text) && l.cutUp(h)
	switch {
	case l.isLitter():
		l.form = litter
	case l.endsInColon && (startsSentence(l.text) || greets(l.text)):
		l.form = prose
	case l.endsInColon:
		l.form = heading
	case isLabelled:
		l.form = l.formByLabel()
	default:
		l.form = l.unlabelledForm()
	}
}

// cutUp finds the label and the parts of l. It reports whether the label comes before any separator.
func (l *line) cutUp(h habits) (isLabelled bool) {
	l.label, l.sign, l.rest = cutLabel(l.text)
	if label, rest, ok := strings.Cut(l.text, tightDash); ok && h.hasTightDashes && !strings.Contains(l.rest, rest) {
		l.label, l.sign, l.rest = label, tightDash, rest
	}
	if words, isCode := arrayOn(l.rest, false); isCode && isColon(l.sign) {
		l.label = strings.Trim(l.label, `{"`)
		l.parts, l.separator = words, quotes
		return true
	}
	l.splitUp(l.text, l.mark == numbered)
	if len(l.parts) == 1 {
		l.text = l.parts[0]
	}
	isAsideOfOnePart := isAside(l.sign) && len(l.parts) > 1 && strings.HasSuffix(l.parts[0], string(closerOf(l.sign[0])))
	if isAsideOfOnePart { // cat (n), dog (n)
		l.label, l.sign, l.rest = "", "", ""
	}
	isDated := startsCapital(l.label) && scan.HasDigit(l.label) && strings.Count(l.rest, ",") > 1 // Monday, 3 May: cow, pig, hen
	if l.sign == "" || l.separator == dashes && !isColon(l.sign) || hasDelimiter(l.label) && !isDated {
		return false
	}
	l.splitUp(l.rest, false)
	l.dropLaterLabels()
	return true
}

// isOpen reports whether l ends in a comma or a semicolon.
func (l *line) isOpen() bool { return strings.ContainsAny(lastSign(l.raw), ",;") }

// isAlone reports whether blank lines stand above and below l.
func (l *line) isAlone() bool { return l.gap > 0 && l.endsParagraph }

// as returns a copy of l in another form.
func (l line) as(f form) *line {
	l.form = f
	return &l
}

// shown returns l as a title or a message shows it.
func (l *line) shown() string {
	text, _ := unquoted(withoutMarkup(l.raw))
	text = strings.ReplaceAll(text, "**", "")
	return tidy(strings.TrimRight(strings.TrimLeft(text, ">#* \t"), "#*"))
}
