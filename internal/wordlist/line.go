package wordlist

import (
	"cmp"
	"strings"

	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// A form is what a line looks like by itself.
type form uint8

const (
	none    form = iota // there is no such line
	single              // ice cream
	several             // otter, heron
	pair                // otter: a swimmer
	group               // Pets: cat, dog
	array               // ["otter", "heron"]
	heading             // Week 3
	prose               // Have fun with these!
	litter              // Name: ________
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
func (l *line) parse(isCounting bool) {
	l.text, l.isQuoted = unquoted(l.raw)
	l.hasQuotes = strings.Contains(l.raw, `"`)
	l.takeMarks()
	l.takeOrdinal(isCounting)
	l.text, l.endsInColon = cutFinalColon(l.text)
	l.words = countWords(l.text)
	isLabelled := !isBare(l.text) && l.cutUp()
	switch {
	case l.isLitter():
		l.form = litter
	case l.endsInColon && (startsSentence(l.text) || greets(l.text)):
		l.form = prose
	case l.endsInColon:
		l.form = heading
	case isLabelled:
		l.form = l.labelledForm()
	default:
		l.form = l.unlabelledForm()
	}
}

// cutUp finds the label and the parts of l. It reports whether the label comes before any separator.
func (l *line) cutUp() (isLabelled bool) {
	l.label, l.sign, l.rest = cutLabel(l.text)
	if words, isCode := arrayOn(l.rest, false); isCode && isColon(l.sign) {
		l.label = strings.Trim(l.label, `{"`)
		l.parts, l.separator = words, quotes
		return true
	}
	l.parts, l.separator = split(l.text, l.mark == numbered)
	if len(l.parts) == 1 {
		l.text = l.parts[0]
	}
	isAsideOfOnePart := isAside(l.sign) && len(l.parts) > 1 && strings.HasSuffix(l.parts[0], string(closerOf(l.sign[0])))
	if isAsideOfOnePart { // cat (n), dog (n)
		l.label, l.sign, l.rest = "", "", ""
	}
	if l.sign == "" || l.separator == dashes || hasDelimiter(l.label) {
		return false
	}
	l.parts, l.separator = split(l.rest, false)
	return true
}

// isLitter reports whether l is blanks to fill, an address, a footnote or a directive of a program.
func (l *line) isLitter() bool {
	start := cmp.Or(l.label, l.text) // since a clue or a later column may have an address
	if l.label == "" && len(l.parts) > 0 {
		start = l.parts[0]
	}
	isWebAddress := strings.Contains(start, "://") || strings.Contains(start, "www.")
	isMailAddress := strings.Contains(start, "@") && strings.Contains(start, ".")
	before, _, hasBlank := strings.Cut(l.text, "___")
	isInClue := l.rest != "" && l.rest[0] != '_'
	isBlanks := hasBlank && l.mark == "" && !isInClue && countWords(before) <= 2 && strings.HasSuffix(l.text, "_")
	isDirective := strings.HasPrefix(l.text, "#") && l.sign != ""
	isFootnote := scan.StartsWith(l.raw, "* =") || scan.StartsWith(l.raw, "©")
	return isWebAddress || isMailAddress || isBlanks || isDirective || isFootnote || l.isBoilerplate() || !letters.IsWord(l.text)
}

// isBoilerplate reports whether l opens a code fence, or is the note that a popular generator prints below its words.
func (l *line) isBoilerplate() bool {
	isFence := scan.StartsWith(l.raw, "```") && strings.Count(l.raw, "```") == 1
	return isFence || scan.StartsWith(l.raw, "* words can go")
}

func (l *line) labelledForm() form {
	hasColon := isColon(l.sign)
	isCapitalised := startsCapital(l.label)
	areWords := hasColon && len(l.parts) > 1 && areTerse(l.parts)
	isChapter := namesSection(l.label) && len(l.parts) == 1 && (!hasColon || isTitled(l.rest)) // Chapter 1: The Deep
	isRemark := hasColon && isCapitalised && means(l.label, ofRemark)
	headsList := hasColon && scan.IsListHeading(l.label) && (isCapitalised || !startsClue(l.rest))
	switch {
	case l.separator == quotes:
		return group
	case isChapter:
		return heading
	case isRemark:
		return prose
	case headsList, l.isNamedGroup():
		return group
	case areWords && isCapitalised && !isSentenceCase(l.parts):
		return group
	case areWords && len(l.parts) > 2 && areSingleWords(l.parts):
		return group
	case l.mark == "" && startsSentence(l.label):
		return prose
	}
	return pair
}

// isNamedGroup reports whether l is a few words under a label that teachers sort their words by, as in "Easy: cat".
func (l *line) isNamedGroup() bool {
	isNamed := namesGroup(l.label) && (isColon(l.sign) || isPhrase(l.label) && !isAside(l.sign))
	return isNamed && startsCapital(l.label) && areTerse(l.parts)
}

func (l *line) unlabelledForm() form {
	isExclaimed := startsCapital(l.text) && strings.ContainsAny(lastSign(l.text), "!?")
	isGreeting := greets(l.text) && l.mark == "" && strings.ContainsAny(lastSign(l.raw), ",!")
	isShortItem := l.mark != "" && l.words < 5
	switch {
	case len(l.parts) == 2 && namesSection(l.parts[0]): // Unit 2, Lesson 4
		return heading
	case len(l.parts) > 1 && areTerse(l.parts) && !isExclaimed:
		return several
	case isGreeting, isSentence(l.text) && !isShortItem:
		return prose
	case len(l.parts) > 1:
		return several
	case namesSection(l.text), namesList(l.text):
		return heading
	}
	return single
}

// isItem reports whether l looks like a part of the list itself.
func (l *line) isItem() bool { return single <= l.form && l.form <= array }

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
	text, _ := unquoted(l.raw)
	text = strings.ReplaceAll(text, "**", "")
	return tidy(strings.TrimRight(strings.TrimLeft(text, ">#* \t"), "#*"))
}
