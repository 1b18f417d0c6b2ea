// Package wordlist cuts the words out of a list as people type it. In goes text;
// out come its entries, each with its line. These all hold the same three:
//
//	otter       Words:             1. otter    Easy: otter, owl
//	owl         otter, owl;        2. owl      Hard: "hot dog"
//	hot dog     hot dog            3. hot dog  Solution: ...
//
// Where a line can be read in two ways, the grid decides: see [List.Fit].
package wordlist

import (
	"io"
	"math"
	"strings"

	"wordsearch/internal/ascii"
	"wordsearch/internal/input"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// A List is the text that holds some words. They are cut out as they are asked
// for, so that a dictionary costs no memory beyond its bytes.
type List struct {
	input.Position // of text

	text  string  // whole lines, from the first entry on
	uncut string  // the same with the heading of the first line, if it has one
	given []Entry // entries that need no cutting
	limit int     // on the number of entries

	followsCode bool // source code stands just above text

	holds    Holds
	spaced   bool // a single space parts two entries
	numbered bool // entries start with 1, 2, 3
	clued    bool // what follows a colon is as a rule a clue
}

const noLimit = math.MaxInt

// An Entry is a word or a phrase as it was typed.
type Entry struct {
	Text string
	Line int
}

// A Holds reports whether the grid holds a word.
type Holds func(word string) bool

// New returns the list in text, which starts at the given position.
func New(at input.Position, text string) List {
	l := List{Position: at, text: text, limit: noLimit, holds: func(string) bool { return false }}
	l.skipHeadings()
	return l
}

// Of returns the list of entries that a flag, a prompt or JSON has given one by one.
func Of(name string, entries ...Entry) List {
	l := New(input.Position{Name: name}, "")
	for _, e := range entries {
		e.Text = strings.TrimSpace(e.Text)
		if letters.IsWord(e.Text) {
			l.given = append(l.given, e)
		}
	}
	return l
}

// Read reads a list from in, which messages call name.
func Read(name string, in io.Reader) (List, error) {
	text, err := input.Read(name, in)
	return New(input.Position{Name: name, Line: 1}, text), err
}

// Each calls visit for every entry in turn, until it returns false.
func (l List) Each(visit func(Entry) bool) {
	if l.limit == 0 {
		return
	}
	take := visit
	if l.limit != noLimit {
		take = func(e Entry) bool {
			l.limit--
			return visit(e) && l.limit > 0
		}
	}
	for _, e := range l.given {
		if !take(e) {
			return
		}
	}
	l.walk(take, func(line Entry) bool { return l.eachOn(line, take) })
}

// eachOn calls visit for every entry on a line, until it returns false. It reports whether it came to the end.
func (l *List) eachOn(line Entry, visit func(Entry) bool) bool {
	rest := line.Text
	if hasLostHeading := line.Line == l.Line && len(l.text) < len(l.uncut); !hasLostHeading {
		rest, _ = l.heldPart(rest)
	}
	if words, ok := ArrayOn(rest, false); ok { // after a heading
		return eachOf(words, line.Line, visit)
	}
	for rest != "" {
		var text string
		text, rest = l.cut(rest)
		if letters.IsWord(text) && !visit(Entry{text, line.Line}) {
			return false
		}
	}
	return true
}

// EachOddLine calls visit for every line that is not plainly one word or an array of words, until it returns false.
func (l List) EachOddLine(visit func(line Entry) bool) {
	l.walk(func(Entry) bool { return true }, visit)
}

// walk passes to word each line that is plainly one word, and each string of an array. It passes any
// other line to other. It stops when one of them returns false, or an answer key starts.
func (l *List) walk(word, other func(Entry) bool) {
	afterCode := -1 // the line that follows the last line of source code
	if l.followsCode {
		afterCode = l.Line
	}
	text := l.text
	more := true
	for line := l.Line; more && text != ""; line++ {
		n := ascii.Letters(text)
		for inWord[text[n]] { // the newline that ends every line stops this
			n++
		}
		if text[n] == '\n' && (ascii.IsLetter(text[0]) || text[0] != '\'' && letters.IsWord(text[:n])) {
			more = word(Entry{text[:n], line})
			text = text[n+1:]
			continue
		}
		var odd string
		odd, text, _ = strings.Cut(text, "\n")
		words, isCode := ArrayOn(odd, line == afterCode)
		if isCode {
			afterCode = line + 1
		}
		switch {
		case isCode && !areCells(words):
			more = eachOf(words, line, word)
		case l.endsBefore(odd, text):
			return
		case !IsNote(odd):
			more = other(Entry{odd, line})
		}
	}
}

// inWord has the bytes that never part two entries and never start a mark or a
// heading: letters, the apostrophe, and all beyond ASCII but the first byte of
// the full-width colon.
var inWord = func() (table [256]bool) {
	for c := range table {
		table[c] = ascii.IsLetter(byte(c)) || c == '\'' || c >= 0x80 && byte(c) != scan.WideColon[0]
	}
	return table
}()

// At returns the position of one of the entries of l.
func (l List) At(e Entry) input.Position { return input.Position{Name: l.Name, Line: e.Line} }

// First returns the list of the first n entries of l.
func (l List) First(n int) List {
	l.limit = min(l.limit, n)
	return l
}

// Count returns how many entries pass a test.
func (l List) Count(test func(text string) bool) (n int) {
	l.Each(func(e Entry) bool {
		if test(e.Text) {
			n++
		}
		return true
	})
	return n
}

// Len returns the number of entries.
func (l List) Len() int { return l.Count(func(string) bool { return true }) }

// Empty reports whether l has no entries.
func (l List) Empty() bool { return l.First(1).Len() == 0 }

// Lines returns the number of lines in l: a quick guess at the number of entries.
func (l List) Lines() int { return len(l.given) + strings.Count(l.text, "\n") }

// Size returns the number of bytes in the lines of l.
func (l List) Size() int { return len(l.text) }
