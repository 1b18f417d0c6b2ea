package wordlist

import (
	"strings"
	"unicode"

	"wordsearch/internal/input"
)

// ToAvoid returns l as a list of words to avoid. Since too much is safer than too little, its title and its remarks are words too.
func (l List) ToAvoid() List {
	l.job = avoiding
	return l.FitFile(holdsNothing)
}

// Options says what the caller wants of a list to hide.
type Options struct {
	Clues bool   // they are to be printed, so every word must have one
	Title string // that the puzzle has already; "" if none
}

// A Lesson is what a list to hide says.
type Lesson struct {
	List
	Title    string
	Entries  []Entry
	Warnings []error // of all that is left out, or may have been meant otherwise
}

// ToHide reads l as a list of words to hide. It refuses what cannot go onto a sheet.
func (l List) ToHide(opt Options) (Lesson, error) {
	l.job = hiding
	l.options = opt
	lesson := Lesson{List: l, Entries: make([]Entry, 0, strings.Count(l.text, "\n"))}
	r := l.FitFile(holdsNothing).newReader(func(e Entry) bool {
		lesson.Entries = append(lesson.Entries, e)
		return true
	}).run()
	lesson.Title = r.title
	lesson.Warnings = r.warnings()
	if strings.ContainsFunc(r.title, unicode.IsControl) {
		return Lesson{}, l.At(Entry{}).Errorf("the title %q has a control character; take it out", input.Clip(r.title))
	}
	for _, e := range lesson.Entries {
		switch {
		case strings.ContainsFunc(e.Text, unicode.IsControl):
			return Lesson{}, l.At(e).Errorf("%s has a control character; take it out", input.Clip(e.Text))
		case opt.Clues && e.Clue == "":
			return Lesson{}, l.At(e).Errorf("%s has no clue; --list clues needs one for every word, as in otter: a swimmer", input.Clip(e.Text))
		}
	}
	return lesson, nil
}
