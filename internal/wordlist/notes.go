package wordlist

import (
	"fmt"
	"strings"

	"wordsearch/internal/input"
	"wordsearch/internal/scan"
)

// notes are what a reader has found beside the words.
type notes struct {
	title   string
	isMixed bool // some line has more than its word, so that --lines would take too much

	leftOut        tally
	fields         tally // of JSON, with neither words nor clues
	clues          tally // of a list in which most words have one
	cluesBelow     tally // on lines of their own, so that they could be words
	doubtfulTitle  tally // taken for the title, though it could be a word
	doubtfulFirst  tally // the other way round
	odd            tally // taken for a word, though it is unlike the others
	withCommas     tally // taken for one entry
	runOn          tally // taken for one entry, though it may be a word and a sentence about it
	parted, joined tally // at an "and", or in spite of it
}

// A tally keeps the first few texts of a kind, and counts the rest.
type tally struct {
	first []Entry
	more  int
}

func (t *tally) add(text string, line int) {
	const mostNamed = 20
	if len(t.first) < mostNamed {
		t.first = append(t.first, Entry{Text: text, Line: line})
	} else {
		t.more++
	}
}

func (t tally) String() string {
	var names []string
	for _, e := range t.first {
		name := fmt.Sprintf("%q", input.Clip(e.Text))
		if e.Line != t.first[0].Line {
			name += fmt.Sprintf(" (line %d)", e.Line)
		}
		names = append(names, name)
	}
	if t.more > 0 {
		names = append(names, fmt.Sprintf("and %d more", t.more))
	}
	return strings.Join(names, ", ")
}

// leaveOut names a line that is no word. One that plainly says so is named only to the maker of a puzzle.
func (r *reader) leaveOut(l *line) {
	if !l.isBoilerplate() && (r.job == hiding || !l.endsInColon) {
		r.leftOut.add(l.shown(), l.number)
	}
}

func (r *reader) leaveOutLabel(l *line) {
	if r.job == hiding && !scan.IsListHeading(l.label) {
		r.leftOut.add(l.label, l.number)
	}
}

// leaveOutKey names the lines of an answer key, unless a puzzle is solved.
func (r *reader) leaveOutKey(first *line) {
	for l := first; r.job != solving && l != noLine; l = r.lines.next() {
		r.leftOut.add(l.shown(), l.number)
	}
}

// warnings returns a line for each kind of thing that is left out or in doubt. Beside a
// grid there is no need to ask: a doubtful word is found, or else it is named as missing.
func (r *reader) warnings() (lines []error) {
	tell := func(t tally, format string) {
		if t.first != nil {
			lines = append(lines, r.At(t.first[0]).Errorf(format, t))
		}
	}
	tellOfLine := func(line int, message string) {
		if line != 0 {
			lines = append(lines, r.At(Entry{Line: line}).Errorf("%s", message))
		}
	}
	cure := "--lines makes every line a word"
	if r.isMixed || r.shape.table != nil || r.shape.records != nil {
		cure = "to make a word of one, type it as the words are typed, between two of them"
	}
	if t := r.shape.table; t != nil {
		tellOfLine(t.doubt())
		tell(t.leftOutColumns(r.job), "columns not used as words or clues: %v")
	}
	tell(r.fields, "fields not used as words or clues: %v")
	tell(r.leftOut, "not used as words: %v; "+cure)
	if !r.options.Clues {
		tell(r.cluesBelow, "every other line is taken for the clue of the word above it: %v; if they are all words, use --lines")
	}
	if r.job == solving {
		return lines
	}
	tell(r.doubtfulTitle, "%v is taken for the title; if it is one, write Title: before it; if not, "+cure)
	tell(r.doubtfulFirst, "%v is taken for a word; if it is the title, write Title: before it")
	tell(r.odd, "taken for a word, though unlike the others: %v; delete any that is not one")
	tell(r.withCommas, "taken for one entry: %v; if it is several, give each a line; if one, put it in double quotes")
	tell(r.runOn, "taken for one entry: %v; if it is a word and its clue, put a colon between them")
	tell(r.parted, "taken for two words: %v; if it is one, give it a line of its own")
	tell(r.joined, "taken for one entry: %v; if it is two, put a comma between them")
	tellOfLine(r.doubtColumns())
	tellOfLine(r.doubtSpaces())
	if r.reading == withCounts && r.job == hiding {
		tellOfLine(r.Line, "the numbers are taken for counts, and are not hidden; if they are part of the words, use --lines")
	}
	if r.clues.first != nil {
		tellOfLine(r.clues.first[0].Line, "only the words are hidden, and their clues are left out; --list clues prints them, with --format html")
	}
	return lines
}
