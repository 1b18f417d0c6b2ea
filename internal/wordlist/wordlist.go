// Package wordlist reads a list of words as people paste it, for every job. In goes
// text; out come its entries, and warnings of all that is left out or in doubt.
// These hold the same two words:
//
//	otter      Pond life               No.,Word,Clue     Hi Alex,
//	heron      1. **otter**: it swims  1,otter,it swims
//	           2. **heron**: it wades  2,heron,it wades  otter, and heron.
//
// What is sure is read first:
//
//	dictionary.go  one word a line: as typed or, in a long list, with Hunspell's flags or a count
//	published.go   one word a line, in a very long file, with a meaning, sounds or figures
//	json.go        valid JSON; jsonshape.go says where its words are, and jsonwords.go reads them
//
// Any other text is read in stages. Two more sure cases come first in theirs:
// a table whose heading names the words, and lines that are alike.
//
//	scanner.go   cuts the text into lines
//	line.go      parses one line, with mark.go, split.go and series.go; form.go says what it looks like
//	shape.go     says what most of the first lines are; table.go and records.go, which parts they have
//	alike.go     keeps a line that is like its neighbours from the guesses of the next two stages
//	clues.go     sets a line against the shape: with labelled.go, it says which part is a clue
//	sort.go      says whether the line is words, a heading or a remark; title.go, whether it is the title
//	entries.go   cuts the words out of a line, and doubts.go warns of the odd ones
package wordlist

import (
	"cmp"
	"io"
	"math"
	"strings"

	"wordsearch/internal/input"
)

// A List is the text that holds some words. They are cut out as they are asked
// for, so that a dictionary costs no memory beyond its bytes.
type List struct {
	input.Position // of its first line

	text       string
	unnarrowed string  // the text of a file
	lines      scanner // with the first lines parsed, unless they are all bare
	bare       int     // how many lines it has, if they are few and each is a bare word
	given      []Entry // entries that need no cutting
	json       jsonList
	length     int // the number of entries, if that is known
	limit      int // on the number of entries

	isFile  bool // and not a puzzle's own list
	job     job
	options Options // of the job hiding
	holds   Holds
	reading reading
	shape   *shape   // nil until it is fitted
	form    lineForm // of a published dictionary
	sign    string   // that parts its lines
}

// A job is what the words are wanted for.
type job uint8

const (
	solving job = iota
	hiding
	avoiding
)

// An Entry is a word or a phrase as it was typed, less its marks.
type Entry struct {
	Text string
	Clue string // "" if it has none
	Line int
}

// New returns the list in text, which starts at the given position.
func New(at input.Position, text string) List {
	l := List{Position: at, text: text, bare: countBare(text), limit: math.MaxInt, holds: holdsNothing}
	switch {
	case l.bare == 1:
		return l.readAs(typed).withLen(1)
	case l.bare > 1: // a right count may yet spare the parsing
		return l
	}
	if json, ok := l.asJSON(); ok {
		return json
	}
	l.lines = newScanner(text, at.Line)
	return l
}

// newFile is New for a text in which signs such as ， are as typed. They stay so if it is JSON, or a table under a heading.
func newFile(at input.Position, text string) List {
	l := New(at, text)
	if narrowed := input.Narrowed(text); narrowed != text && l.reading != fromJSON && l.headedTable(l.lines.parsed) == nil {
		l = New(at, narrowed)
	}
	l.unnarrowed = text
	return l
}

// AsTyped returns l with each of its lines as one word.
func (l List) AsTyped() List {
	l.text = cmp.Or(l.unnarrowed, l.text)
	return l.readAs(typed)
}

// Of returns the list of entries that a flag, a prompt or JSON has given one by one.
func Of(name string, entries ...Entry) List {
	return List{Position: input.Position{Name: name}, given: entries, limit: math.MaxInt}.readAs(given)
}

// Read reads a list from in, which messages call name.
func Read(name string, in io.Reader) (List, error) {
	text, err := input.Read(name, in)
	return newFile(input.Position{Name: name, Line: 1}, text), err
}

// Each calls visit for every entry in turn, until it returns false.
func (l List) Each(visit func(Entry) bool) { l.newReader(visit).run() }

// EachWithWarnings is Each for the pass that the user is told of. It returns what is left out, and what is in doubt.
func (l List) EachWithWarnings(visit func(Entry) bool) []error {
	return l.newReader(visit).run().warnings()
}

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

// Texts returns the text of every entry.
func (l List) Texts() (texts []string) {
	l.Each(func(e Entry) bool {
		texts = append(texts, e.Text)
		return true
	})
	return texts
}

// Len returns the number of entries.
func (l List) Len() int {
	if l.length > 0 {
		return min(l.length, l.limit)
	}
	return l.Count(func(string) bool { return true })
}

func (l List) withLen(n int) List {
	l.length = n
	return l
}

// Empty reports whether l has no entries.
func (l List) Empty() bool { return l.First(1).Len() == 0 }

// Start returns the line of the first entry, or 0 if there is none.
func (l List) Start() int { return l.firstEntry().Line }

func (l List) firstEntry() (first Entry) {
	l.First(1).Each(func(e Entry) bool {
		first = e
		return true
	})
	return first
}

// RoughLen returns a quick guess at the number of entries: one a line, and more on the first lines.
func (l List) RoughLen() int {
	if l.reading == fromJSON {
		return max(strings.Count(l.text, ",")+1, strings.Count(l.text, "\n"))
	}
	n := len(l.given) + strings.Count(l.text, "\n")
	for i := range l.lines.parsed {
		n += max(0, len(l.lines.parsed[i].parts)-1)
	}
	return n
}

// Size returns the number of bytes in the lines of l.
func (l List) Size() int { return len(l.text) }
