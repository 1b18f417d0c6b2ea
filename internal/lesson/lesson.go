// Package lesson reads a list of words to hide, as a teacher keeps it. In goes text;
// out comes a [Lesson]: a title, the words with their clues, and what was left out.
// These all have the same title and words:
//
//	Pond life       Title: Pond life      Pond life
//	                1. otter: a swimmer   No.,Word,Definition
//	otter, heron    2. heron: a bird      1,otter,a swimmer
//	                                      2,heron,a bird
//
// There is no grid to ask which part of a line is the word, as package wordlist does.
// So the title is cut off first, and then the rest is read in one of three ways:
//
//	table.go  a spreadsheet, whose heading says which column is which
//	clue.go   a word and its clue on most lines
//	words.go  nothing but words
package lesson

import (
	"io"
	"strings"
	"unicode"

	"wordsearch/internal/input"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
)

// A Lesson is what a list to hide says.
type Lesson struct {
	Name     string // of its input
	Title    string
	Entries  []Entry
	Warnings []error // of all that is left out, or may have been meant otherwise
}

// An Entry is a word or a phrase to hide, as it was typed.
type Entry struct {
	Word string
	Clue string // "" if it has none
	Line int
}

// Options says what the caller wants of a list.
type Options struct {
	Clues bool // they are to be printed, so every word must have one
}

// At returns the position of a line of l.
func (l *Lesson) At(line int) input.Position { return input.Position{Name: l.Name, Line: line} }

// Read reads a list from in, which messages call name.
func Read(name string, in io.Reader, opt Options) (Lesson, error) {
	text, err := input.Read(name, in)
	if err != nil {
		return Lesson{}, err
	}
	r := reader{Options: opt, Lesson: Lesson{Name: name}}
	r.read(r.takeTitle(linesOf(text)))
	return r.finish()
}

// Of returns the lesson of one word that a flag gives. It is not cut, so it has no clue.
func Of(word string, opt Options) (Lesson, error) {
	r := reader{Options: opt}
	r.add(Entry{Word: word})
	return r.finish()
}

// A reader fills in a Lesson.
type reader struct {
	Options
	Lesson
}

// read takes the entries from the lines below the title.
func (r *reader) read(lines []line) {
	if t, above, ok := findTable(lines); ok {
		r.leaveOutAll(above)
		r.readTable(t)
		return
	}
	lines = r.withoutHeading(lines)
	if r.Clues || haveClues(lines) {
		r.readClues(lines)
	} else {
		r.readWords(lines)
	}
}

// add appends an entry, unless it has nothing to hide.
func (r *reader) add(e Entry) {
	if letters.IsWord(e.Word) {
		r.Entries = append(r.Entries, e)
	} else if hasPicture(e.Word) {
		r.leaveOut(e.Line, e.Word)
	}
}

func (r *reader) warn(line int, format string, args ...any) {
	r.Warnings = append(r.Warnings, r.At(line).Errorf(format, args...))
}

func (r *reader) leaveOut(line int, text string) {
	r.warn(line, "%q is not taken for a word, and is left out", strings.Trim(text, scan.Padding))
}

// finish returns the lesson, with a warning if it has clues that will not be printed.
// It refuses what cannot go onto a sheet.
func (r *reader) finish() (Lesson, error) {
	if strings.ContainsFunc(r.Title, unicode.IsControl) {
		return Lesson{}, r.At(0).Errorf("the title %q has a control character; take it out", r.Title)
	}
	firstClue := 0
	for _, e := range r.Entries {
		switch {
		case strings.ContainsFunc(e.Word, unicode.IsControl):
			return Lesson{}, r.At(e.Line).Errorf("%s has a control character; take it out", e.Word)
		case r.Clues && e.Clue == "":
			return Lesson{}, r.At(e.Line).Errorf("%s has no clue; --list clues needs one for every word, as in otter: a swimmer", e.Word)
		case e.Clue != "" && firstClue == 0:
			firstClue = e.Line
		}
	}
	if firstClue != 0 && !r.Clues {
		r.warn(firstClue, "only the words are hidden, and their clues are left out; --list clues prints them, with --format html")
	}
	return r.Lesson, nil
}

// A line is one that says something.
type line struct {
	text   string
	number int
	gap    int // the blank or ruled lines above it
}

// linesOf returns the lines of a text. Each string of an array in source code gets one of its own.
func linesOf(text string) []line {
	lines := make([]line, 0, strings.Count(text, "\n"))
	gap := 0
	followsCode := false
	for number := 1; text != ""; number++ {
		var s string
		s, text, _ = strings.Cut(text, "\n")
		words, isCode := wordlist.ArrayOn(s, followsCode)
		switch {
		case isCode:
			for _, word := range words {
				lines = append(lines, line{scan.Quoted(word), number, 0})
			}
		case scan.IsExcelHint(s):
		case saysSomething(s):
			lines = append(lines, line{s, number, gap})
			gap = 0
		default:
			gap++
		}
		followsCode = isCode
	}
	return lines
}

func saysSomething(s string) bool { return letters.HasAlnum(s) || hasPicture(s) }

// hasPicture reports whether s has an emoji or the like. The signs that draw a box are none.
func hasPicture(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.Is(unicode.So, r) && (r < '─' || r > '╿') })
}

// unquoted returns s without the empty cells round it, or the quotes that a spreadsheet has put round all of it.
func unquoted(s string) string {
	s = strings.Trim(s, scan.Separators)
	if field, rest, ok := scan.CutQuoted(s); ok && rest == "" {
		return field
	}
	return s
}

// tidy returns the text of a cell with single spaces, and none at its ends.
func tidy(s string) string { return strings.Join(strings.Fields(s), " ") }
