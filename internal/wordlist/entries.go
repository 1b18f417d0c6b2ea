package wordlist

import (
	"slices"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// isVerbatim reports whether nothing may come off a line, since the grid holds all of it. That is
// asked of a word that starts with a number, and of a counted word in quotes, as a made puzzle has it.
func (r *reader) isVerbatim(l *line) bool {
	hasLostNumber := l.mark == numbered && l.ordinal != 0 && startsDigit(l.shown())
	isCountedInQuotes := l.isQuoted && !l.isBare && r.reading.takesEveryLine()
	return (hasLostNumber || isCountedInQuotes) && r.holds(l.raw)
}

// takeEntries passes on the words of a line.
func (r *reader) takeEntries(l *line) {
	if l.form == group && r.job == hiding && !scan.IsListHeading(l.label) {
		r.tell(leftOut, l.label, l.number)
	}
	isOnlyOneNumbered := l.mark == numbered && !r.shape.isMarked && r.above.mark == "" && r.lines.peek().mark == ""
	if isOnlyOneNumbered && len(r.shape.items) > 1 && l.form != several {
		r.tell(lostNumber, l.shown(), l.number)
	}
	switch {
	case l.form == array, l.form == group && l.separator == quotes:
		for i := 0; i < len(l.parts) && !r.isDone; i++ {
			r.passEntry(Entry{Text: l.parts[i], Line: l.number}, l)
		}
	case l.form == group:
		r.passSeries(l.parts, l)
	case l.form == pair:
		r.passWord(l.label, l.rest, l)
	case r.isParted(l):
		r.passSeries(l.parts, l)
	case r.aboveRole == entries && r.above.isOpen() && !l.isOpen():
		r.passSeries([]string{l.text}, l)
	default:
		r.passWord(l.text, "", l)
	}
}

// isParted reports whether the separators of l part its words. A comma or a slash may be inside one, as in "Monsters, Inc."
func (r *reader) isParted(l *line) bool {
	switch {
	case len(l.parts) < 2, l.isQuoted, l.form == single, r.isListOfSentences():
		return false
	case l.separator == commas:
		isName := func(part string) bool { return isPhrase(part) || isTitled(part) }
		areWords := r.shape.hasCommas || l.extras != nil || len(l.parts) > 3 || !slices.ContainsFunc(l.parts, isName)
		return areWords && r.reading != wholeLines
	case l.separator == slashes:
		return r.shape.hasSlashes && r.reading != wholeLines && !r.holds(l.text)
	}
	return true
}

// isListOfSentences reports whether the entries are proverbs or the like.
func (l *List) isListOfSentences() bool { return l.shape.form == prose && len(l.lines.parsed) > 1 }

// passSeries passes on some parts, less the "and" and the full stop that end a series.
func (r *reader) passSeries(parts []string, l *line) {
	if len(parts) == 0 { // as in "Pets: 🐶"
		return
	}
	for _, extra := range l.extras {
		r.tell(leftOut, extra, l.number)
	}
	others, last := parts[:len(parts)-1], parts[len(parts)-1]
	for i := 0; i < len(others) && !r.isDone; i++ {
		r.passWord(others[i], "", l)
	}
	if strings.Count(last, ".") == 1 {
		last = strings.TrimSuffix(last, ".")
	}
	before, after, isJoined := english.CutAtConjunction(last)
	switch {
	case r.isDone || !isPhrase(last) || r.holds(last):
		r.passWord(last, "", l)
	case !isJoined:
		r.passWord(english.WithoutConjunction(last), "", l)
	case len(others) > 0 && areSingleWords(others), r.holds.finds(before) && r.holds.finds(after):
		r.doubt(parted, last, l.number)
		r.passWord(before, "", l)
		r.passWord(after, "", l)
	default:
		r.doubt(joined, last, l.number)
		r.passWord(last, "", l)
	}
}

// wordOf returns an entry without its aside and what is round it.
func wordOf(text string) string {
	word, _ := cutAside(text)
	return unwrapped(word)
}

// passWord passes on one entry, less what is round it. Its aside goes with its clue.
func (r *reader) passWord(text, clue string, l *line) {
	if !isBare(text) {
		text = tidy(unwrapped(text))
	}
	word, aside := cutAside(text)
	isHeldWhole := aside != "" && (l.form == single || isLong(aside)) && r.holds(text)
	if aside != "" && !isHeldWhole {
		text = unwrapped(word)
		clue = aside + " " + clue
	}
	for _, piece := range r.piecesOf(text, l) {
		r.passEntry(Entry{Text: piece, Clue: tidyClue(clue), Line: l.number}, l)
	}
}

// piecesOf returns the words of what looks like one entry. It is several if spaces part
// the list, or if the grid holds some of what stands between its commas and not all of it.
func (r *reader) piecesOf(text string, l *line) []string {
	if r.reading == spaced && !l.isQuoted {
		return strings.Fields(text)
	}
	if strings.ContainsAny(text, ",;|/") && !r.holds(text) {
		parts, _ := split(text, false)
		if slices.ContainsFunc(parts[:min(len(parts), sampleSize)], r.holds.finds) {
			return parts
		}
	}
	return []string{text}
}

// tidyClue returns a clue without a way to say the word, and without the brackets or quotes round all of it.
func tidyClue(clue string) string {
	clue, _ = unquoted(tidy(clue))
	if !isAside(clue) {
		return clue
	}
	closer := string(closerOf(clue[0]))
	inside, after, _ := strings.Cut(clue[1:], closer)
	isNested := strings.Contains(inside, clue[:1])
	switch {
	case (after == "" || isNested) && strings.HasSuffix(clue[1:], closer):
		return clue[1 : len(clue)-1]
	case closer == "/":
		return strings.TrimSpace(after)
	}
	return clue
}

// passEntry passes on an entry if it is a word, and notes what is odd about it.
func (r *reader) passEntry(e Entry, l *line) {
	if r.job != solving && letters.IsWord(e.Text) {
		r.doubtEntry(e, l)
	}
	r.passWhole(e)
}

// passWhole passes on an entry of which there is no doubt, and notes a clue that will not be printed.
func (r *reader) passWhole(e Entry) {
	e.Text = strings.TrimSpace(e.Text)
	if !letters.IsWord(e.Text) {
		return
	}
	losesClue := e.Clue != "" && r.job == hiding && !r.options.Clues
	if losesClue && r.shape.form == pair {
		r.tell(unusedClues, e.Clue, e.Line)
	} else if losesClue {
		r.tell(leftOut, e.Clue, e.Line)
	}
	r.hasEntries = true
	r.isDone = r.isDone || !r.visit(e)
}
