package wordlist

import (
	"math"
	"slices"

	"wordsearch/internal/ascii"
	"wordsearch/internal/letters"
)

// A reader is one pass through a list.
type reader struct {
	List
	lines  scanner // as far as it has come
	visit  func(Entry) bool
	onLine func(*line) // if not nil, it is told of the lines too
	isDone bool

	above      *line // the last line read
	aboveRole  role
	hasEntries bool // some have been read
	isAlike    bool // the line that is being read stands among lines like it

	title       string
	notes       []note
	doubtedLine int // the last
}

func (l List) newReader(visit func(Entry) bool) *reader {
	if l.shape == nil {
		l = l.readAs(byLooks)
	}
	r := &reader{List: l, lines: l.lines, visit: visit, above: noLine, isDone: l.limit == 0}
	if l.limit < math.MaxInt {
		r.visit = func(e Entry) bool {
			r.limit--
			return visit(e) && r.limit > 0
		}
	}
	return r
}

// EachOddLine calls visit for every line that is neither one word nor an array of words,
// until it returns false or an answer key starts.
func (l List) EachOddLine(visit func(line Entry) bool) {
	isCell := func(part string) bool { return letters.Count(part) == 1 }
	r := l.newReader(func(Entry) bool { return true })
	r.onLine = func(l *line) {
		isWords := l.isBare || l.form == array && !slices.ContainsFunc(l.parts, isCell)
		r.isDone = !isWords && !visit(Entry{Text: l.raw, Line: l.number})
	}
	r.run()
}

// run passes every entry to visit, and returns r with its notes.
func (r *reader) run() *reader {
	switch r.reading {
	case given:
		for i := 0; i < len(r.given) && !r.isDone; i++ {
			r.passWhole(r.given[i])
		}
	case typed:
		r.takeLines(r.cutTyped)
	case hunspell:
		r.takeLines(cutStem)
	case withCounts:
		r.takeLines(cutCounted)
	case published:
		r.takeLines(r.cutPublished)
	case fromJSON:
		r.json.walk(r.json.root, r.takeJSON)
	default:
		r.takeByLooks()
	}
	return r
}

func (r *reader) takeByLooks() {
	for !r.isDone {
		l := r.lines.next()
		if l == noLine {
			break
		}
		if r.onLine != nil {
			r.onLine(l)
		}
		r.take(l)
		r.passBareLines()
	}
}

// isInPlainList reports whether the last line was a word in a list of nothing but words. A bare word below it is then one too.
func (r *reader) isInPlainList() bool {
	return r.aboveRole == entries && r.shape.form == single && !r.shape.isMarked && !r.shape.isBold
}

// passBareLines is the quick way through a dictionary: it passes on the next lines without parsing them.
func (r *reader) passBareLines() {
	if !r.isInPlainList() || len(r.lines.parsed) > 0 || r.lines.isInCode {
		return
	}
	text := r.lines.text
	number := r.lines.number
	more := !r.isDone
	for ; more && text != ""; number++ {
		n := ascii.Letters(text)
		for inWord[text[n]] { // the newline that ends every line stops this
			n++
		}
		if text[n] != '\n' || !ascii.IsLetter(text[0]) && !isBare(text[:n]) {
			break
		}
		more = r.visit(Entry{Text: text[:n], Line: number})
		text = text[n+1:]
	}
	r.isDone = !more
	r.lines.text = text
	r.lines.number = number
}

// take passes on the words of a line, or notes that it has none.
func (r *reader) take(l *line) {
	role := entries
	r.isAlike = r.isAmongItsLike(l)
	switch {
	case r.isVerbatim(l):
		word, _ := unquoted(l.raw)
		r.passWhole(Entry{Text: word, Line: l.number})
	case r.shape.table != nil && r.shape.table.has(l):
		r.lines.skipTo(r.shape.table.eachRow(l, r.takeRow))
	case r.shape.records != nil && l.hasFields() && !r.isNamedTitle(l):
		r.takeRecords(l)
	case r.startsKey(l):
		r.leaveOutKey(l)
	case l.isBare && (r.reading.takesEveryLine() || r.isInPlainList() && !r.isSetOff(l)):
		r.passEntry(Entry{Text: l.text, Line: l.number}, l)
	default:
		l = r.fitted(l)
		role = r.roleOf(l)
		r.takeAs(role, l)
	}
	r.above = l
	r.aboveRole = role
}

func (r *reader) takeAs(role role, l *line) {
	switch role {
	case entries:
		r.doubtLine(l)
		r.takeEntries(l)
	case wholeEntry:
		r.passWord(l.text, "", l)
	case remark, signOff:
		r.leaveOut(l)
	case namedTitle:
		title, _ := unquoted(l.rest)
		r.takeTitle(title, l.number)
	default:
		r.takeHeading(l, role)
	}
}
