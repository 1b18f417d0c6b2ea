package wordlist

import (
	"slices"
	"strings"
	"unicode"

	"wordsearch/internal/ascii"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// A list is judged by its first lines. These bound them.
const (
	leastJudgedLines = 3
	mostJudgedLines  = 200
	mostJudgedBytes  = 16 << 10
)

// A scanner hands out the lines that say something. A copy of it reads on from the same place.
type scanner struct {
	parsed []line // the next lines
	text   string // what follows those
	number int    // of the first line of text

	habits      habits
	isInCode    bool // the line above is source code
	isInComment bool // it ends between /* and */
}

// newScanner returns a scanner that has parsed the lines by which a text is judged.
func newScanner(text string, number int) scanner {
	s := scanner{text: text, number: number}
	s.parseFirstLines()
	if h := habitsOf(s.parsed); h != (habits{}) {
		s = scanner{text: text, number: number, habits: h}
		s.parseFirstLines()
	}
	markHeadsOfSeries(s.parsed)
	return s
}

func (s *scanner) parseFirstLines() {
	judged := s.text[:min(len(s.text), mostJudgedBytes)]
	unjudged := len(s.text) - len(judged)
	s.parsed = make([]line, 0, min(mostJudgedLines, strings.Count(judged, "\n")))
	for s.text != "" && len(s.parsed) < mostJudgedLines {
		if len(s.text) <= unjudged && len(s.parsed) >= leastJudgedLines {
			break
		}
		s.parseLine()
	}
	s.parsed = slices.Clip(s.parsed) // so that the copies of s append to memory of their own
}

// countBare returns the number of lines in a short text that has one bare word on each, and otherwise 0.
func countBare(text string) (n int) {
	for ; text != ""; n++ {
		word, rest, _ := strings.Cut(text, "\n")
		if len(text) > mostJudgedBytes || !isBare(word) {
			return 0
		}
		text = rest
	}
	return n
}

// noLine is what follows the last line, and stands above the first.
var noLine = &line{}

// peek returns the next line.
func (s *scanner) peek() *line {
	if len(s.parsed) == 0 {
		s.parseLine()
	}
	if len(s.parsed) == 0 {
		return noLine
	}
	return &s.parsed[0]
}

// next returns the next line, and moves past it.
func (s *scanner) next() *line {
	l := s.peek()
	if l != noLine {
		s.parsed = s.parsed[1:]
	}
	return l
}

// skipTo moves past the lines above a place.
func (s *scanner) skipTo(p place) {
	for len(s.parsed) > 0 && s.parsed[0].number < p.number {
		s.parsed = s.parsed[1:]
	}
	if s.number < p.number {
		s.text = p.from
		s.number = p.number
	}
}

// parseLine parses the next line that says something, if there is one.
func (s *scanner) parseLine() {
	for gap := 0; s.text != ""; gap++ {
		l := line{number: s.number, from: s.text, gap: gap}
		l.raw, s.text, _ = strings.Cut(s.text, "\n")
		s.number++
		s.read(&l)
		if l.form != none {
			l.lookBelow(s.text)
			s.add(l)
			return
		}
	}
}

// read gives l its form, unless it says nothing.
func (s *scanner) read(l *line) {
	if s.isInCode && s.readCode(l) {
		return
	}
	if l.readBare() || s.readCode(l) {
		return
	}
	if saysSomething(l.raw) {
		l.parse(s.habits)
	}
}

// add appends l to the parsed lines. Each pair of "rojo - red; azul - blue" becomes a line of its own.
func (s *scanner) add(l line) {
	if s.habits.hasPairsInRows {
		if pairs := l.pairs(); pairs != nil {
			s.parsed = append(s.parsed, pairs...)
			return
		}
	}
	s.parsed = append(s.parsed, l)
}

// readCode reads l as source code, such as `words = ["cat", "dog"]`, and reports whether it is.
func (s *scanner) readCode(l *line) bool {
	text := l.raw
	if s.isInComment {
		text = "/*" + text
	}
	words, isCode := arrayOn(text, s.isInCode)
	s.isInCode = isCode
	s.isInComment = isCode && scan.EndsInComment(text)
	if isCode && len(words) > 0 {
		l.form = array
		l.parts = words
	}
	return isCode
}

// arrayOn returns the strings of a line of source code, and reports whether the line
// is one. A comment, a blank line or one quoted word is code only if it follows code.
func arrayOn(text string, followsCode bool) (words []string, ok bool) {
	if followsCode && scan.IsComment(text) {
		return nil, true
	}
	code, ok := scan.ReadCode(text, followsCode)
	if followsCode && code.Declaration != "" { // so that print("done") is no array
		code, ok = scan.ReadCode(text, false)
	}
	words = code.Strings
	isOneQuotedWord := len(words) == 1 && len(strings.TrimSpace(text)) == len(words[0])+len("''")
	return words, ok && (followsCode || !isOneQuotedWord)
}

// saysSomething reports whether a line has a letter, a digit or an emoji, and is not Excel's "sep=;".
func saysSomething(s string) bool {
	return strings.ContainsFunc(s, letters.IsAlnum) && !scan.IsExcelHint(s) || strings.ContainsFunc(s, isPicture)
}

// isPicture reports whether r is an emoji or the like. The signs that draw a box are none.
func isPicture(r rune) bool { return unicode.Is(unicode.So, r) && (r < '─' || r > '╿') }

// isBare reports whether a text is one word with nothing round it, as nearly every line of a dictionary is.
func isBare(s string) bool {
	for i := range len(s) {
		if !inWord[s[i]] {
			return false
		}
	}
	return letters.HasAlnum(s) && s[0] != '\''
}

// inWord has the letters, the digits, the apostrophe, and the bytes beyond ASCII that start no quote, dash, bullet or colon.
var inWord = func() (table [256]bool) {
	for c := range table {
		startsSign := byte(c) == "«"[0] || byte(c) == "—"[0] || byte(c) == scan.WideColon[0]
		table[c] = ascii.IsLetter(byte(c)) || '0' <= c && c <= '9' || c == '\'' || c >= 0x80 && !startsSign
	}
	return table
}()
