package puzzle

import (
	"math"
	"strings"

	"wordsearch/internal/input"
	"wordsearch/internal/letters"
)

// A List is the text that holds some words. They are cut out as they are asked
// for, so that a dictionary costs no memory beyond its bytes.
type List struct {
	name     string
	text     string // from the first entry on
	line     int    // on which text starts
	limit    int    // on the number of entries
	spaced   bool   // a single space parts two entries
	numbered bool   // entries start with a bare 1, 2, 3
	whole    bool   // text is one entry, whatever it holds
}

// An Entry is a word or a phrase as it was typed.
type Entry struct {
	Text string
	Line int
}

// Word returns the list that holds only word, which a flag or a prompt gave.
func Word(word string) List {
	return List{text: strings.TrimSpace(input.CleanLine(word)), limit: 1, whole: true}
}

// newList returns the words in text, which starts on the given line of the named input.
func newList(name, text string, line int) List {
	for ; text != ""; line++ {
		first, rest, _ := strings.Cut(text, "\n")
		if n := headingEnd(first); !isAnswerKey(first) {
			first, text = first[n:], text[n:]
		}
		if letters.HasAlnum(first) && !isNote(first) {
			break
		}
		text = rest
	}
	first := firstLine(text)
	numbered := strings.HasPrefix(first.text, "1 ") && strings.HasPrefix(first.next().text, "2 ")
	return List{name: name, text: text, line: line, limit: math.MaxInt, numbered: numbered}
}

// Each calls visit for every entry in turn. If visit fails, Each stops and
// returns that error with the entry's place.
func (l List) Each(visit func(Entry) error) (err error) {
	take := func(text string, line int) bool {
		if failure := visit(Entry{text, line}); failure != nil {
			err = &input.Error{Position: input.Position{Name: l.name, Line: line}, Err: failure}
			return false
		}
		l.limit--
		return l.limit > 0
	}
	if l.whole && letters.HasAlnum(l.text) {
		take(l.text, 0)
	} else if !l.whole && l.limit > 0 {
		eachLine(l.text, l.line, take, func(text string, line int) bool {
			for entry, rest := l.cut(text); entry != "" || rest != ""; entry, rest = l.cut(rest) {
				if letters.HasAlnum(entry) && !take(entry, line) {
					return false
				}
			}
			return true
		})
	}
	return err
}

// eachLine passes the lines of a list to word, if they are plainly one word, or
// else to other, until one of them returns false or an answer key starts.
func eachLine(text string, line int, word, other func(text string, line int) bool) {
	for more := true; more && text != ""; line++ {
		n := 0
		for isBare(text[n]) || n > 0 && text[n] == '\'' {
			n++
		}
		if n > 0 && text[n] == '\n' {
			more = word(text[:n], line)
		} else {
			n += strings.IndexByte(text[n:], '\n')
			more = !isAnswerKey(text[:n]) && (isNote(text[:n]) || other(text[:n], line))
		}
		text = text[n+1:]
	}
}

func isBare(c byte) bool { return c|0x20-'a' < 26 }

// cut returns the first entry of a line, without its bullet or quotes, and the rest of the line.
func (l List) cut(s string) (entry, rest string) {
	s = unmarked(strings.TrimLeft(s, separators+`"`))
	if after := strings.TrimLeft(s, digits); l.numbered && strings.HasPrefix(after, " ") {
		s = strings.TrimLeft(after, " ")
	}
	n := 0
	for n < len(s) && !strings.Contains(delimiters, s[n:n+1]) && !(s[n] == ' ' && (l.spaced || strings.HasPrefix(s[n:], "  "))) {
		n++
	}
	return strings.TrimRight(s[:n], spaces+`"`), s[n:]
}

// unmarked returns s without a bullet or a numbering, such as - or 12. or (a).
func unmarked(s string) string {
	n := strings.IndexAny(s, separators)
	if n <= 0 || !strings.Contains(" \t", s[n:n+1]) {
		return s
	}
	mark := strings.TrimLeft(s[:n], "([#")
	ending := strings.TrimLeft(mark, digits)
	if !letters.HasAlnum(mark) || len(ending) == 1 && strings.Contains(".):]", ending) || len(mark) == 2 && mark[1] == ')' {
		return strings.TrimLeft(s[n:], spaces)
	}
	return s
}

// headingEnd returns the length of the heading that s starts with, or 0.
func headingEnd(s string) int {
	title, rest, found := strings.Cut(s, ":")
	if !found {
		title, rest, found = strings.Cut(s, "：")
	}
	apart := rest == "" || strings.Contains(separators+`"*`, rest[:1]) || strings.Contains(rest, ",") || s[len(title)] != ':'
	if !found || !apart || !hasLetter(title) || strings.ContainsAny(strings.TrimLeft(title, separators), "\t;|") {
		return 0
	}
	return len(s) - len(rest)
}

func isAnswerKey(s string) bool { return startsWith(s, "answer key:") }

// isNote recognises the note that a popular generator prints below its words.
func isNote(s string) bool { return startsWith(s, "* words can go") }

func startsWith(s, prefix string) bool {
	s = strings.TrimLeft(s, spaces+`"`)
	return strings.EqualFold(s[:min(len(s), len(prefix))], prefix)
}

// first returns the list of the first n entries of l.
func (l List) first(n int) List {
	l.limit = min(l.limit, n)
	return l
}

// tally returns how many entries pass the test.
func (l List) tally(test func(Entry) bool) (n int) {
	l.Each(func(e Entry) error {
		if test(e) {
			n++
		}
		return nil
	})
	return n
}

func (l List) size() int { return l.tally(func(Entry) bool { return true }) }

// Empty reports whether l has no entries.
func (l List) Empty() bool { return l.first(1).size() == 0 }

// Lines returns the number of lines in l: a quick guess at the number of entries.
func (l List) Lines() int { return strings.Count(l.text, "\n") }

// isOneLine reports whether l is a single line with no separator but single spaces.
func (l List) isOneLine() bool {
	first, _, _ := strings.Cut(l.text, "\n")
	return l.first(2).size() == 1 && !strings.ContainsAny(strings.Trim(first, spaces), delimiters+`"`)
}

func (l List) mostlyOfWidth(width int) bool {
	return 2*l.tally(func(e Entry) bool { return letters.Count(e.Text) == width }) > l.size()
}

// Name returns the name of the input that l is from.
func (l List) Name() string { return l.name }
