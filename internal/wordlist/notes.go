package wordlist

import (
	"fmt"
	"slices"
	"strings"

	"wordsearch/internal/input"
)

// A message is one kind of warning. What it is about takes the place of {names}.
type message string

// cure mends any list.
const cure = "; if that is wrong, list just the words, one a line, and add --lines"

const (
	leftOut       message = "not used as words: {names}" + cure
	unusedColumns message = "columns not used as words or clues: {names}"
	unusedFields  message = "fields not used as words or clues: {names}"
	unusedClues   message = "only the words are hidden, and their clues are left out; --list clues prints them, with --format html"
	cutShort      message = "taken for a dictionary, so a count or what follows a slash comes off: {names}" + cure
	lostNumber    message = "taken for a numbering, so the start comes off: {names}" + cure
	innerArrays   message = `every string of the inner arrays is taken for a word; if they have clues, write each as {"word": "cat", "clue": "it purrs"}`
	cluesBelow    message = "every other line is taken for the clue of the word above it: {names}" + cure
	missingClue   message = "no clue is recognised below {names}, so no line is taken for a clue; if some are clues, put each on the line of its word, as in otter: a swimmer"
	doubtfulTitle message = "{names} is taken for the title" + cure
	doubtfulFirst message = "{names} is taken for a word; if it is the title, write Title: before it"
	odd           message = "taken for a word, though unlike the others: {names}; delete any that is not one"
	withCommas    message = "taken for one entry: {names}; if it is several, give each a line; if one, put it in double quotes"
	runOn         message = "taken for one entry: {names}; if it is a word and its clue, put a colon between them"
	parted        message = "taken for two words: {names}; if it is one, give it a line of its own"
	joined        message = "taken for one entry: {names}; if it is two, put a comma between them"
	onlyPhrases   message = `nearly every entry is a phrase, and the first entry is {names}; if each line starts with its word, cut that out first, with cut -d " " -f 1`
	withSpaces    message = "each line is taken for one phrase; if a space parts two words, put a comma there"
)

// A note has the first few texts that a message is about, and counts the rest.
type note struct {
	message message
	first   []Entry
	more    int
}

// tell adds a text to those that a message is about.
func (r *reader) tell(m message, text string, line int) {
	const mostNamed = 20
	i := slices.IndexFunc(r.notes, func(n note) bool { return n.message == m })
	if i < 0 {
		i = len(r.notes)
		r.notes = append(r.notes, note{message: m})
	}
	switch n := &r.notes[i]; {
	case m == unusedFields && slices.ContainsFunc(n.first, func(e Entry) bool { return e.Text == text }): // every record has it
	case len(n.first) < mostNamed:
		n.first = append(n.first, Entry{Text: text, Line: line})
	default:
		n.more++
	}
}

// doubt is tell for a word that may be wrong. Beside a grid there is no need: it is found, or else it is named as missing.
func (r *reader) doubt(m message, text string, line int) {
	if r.job != solving {
		r.tell(m, text, line)
		r.doubtedLine = line
	}
}

func (n note) names() string {
	var names []string
	for _, e := range n.first {
		name := fmt.Sprintf("%q", input.Clip(e.Text))
		if e.Line != n.first[0].Line {
			name += fmt.Sprintf(" (line %d)", e.Line)
		}
		names = append(names, name)
	}
	if n.more > 0 {
		names = append(names, fmt.Sprintf("and %d more", n.more))
	}
	return strings.Join(names, ", ")
}

// leaveOut names a line that is no word. One that plainly says so is named only to the maker of a puzzle.
func (r *reader) leaveOut(l *line) {
	if !l.isBoilerplate() && (r.job == hiding || !l.endsInColon) {
		r.tell(leftOut, l.shown(), l.number)
	}
}

// warnings returns a line for each kind of thing that is left out or in doubt.
func (r *reader) warnings() (lines []error) {
	r.doubtList()
	slices.SortStableFunc(r.notes, func(a, b note) int { return a.first[0].Line - b.first[0].Line })
	for _, n := range r.notes {
		text := strings.Replace(string(n.message), "{names}", n.names(), 1)
		lines = append(lines, r.At(n.first[0]).Errorf("%s", text))
	}
	return lines
}
