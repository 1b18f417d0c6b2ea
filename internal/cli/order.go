package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"wordsearch/internal/input"
	"wordsearch/internal/maker"
	"wordsearch/internal/report"
	"wordsearch/internal/wordlist"
)

// An order is what the maker is asked for, and the lists that it comes from.
type order struct {
	spec    maker.Spec
	maker   *maker.Maker
	title   string
	lessons []wordlist.Lesson // their entries together are spec.Words
}

func (c *command) newOrder() (*order, error) {
	o := &order{spec: c.opt.spec, title: c.opt.title}
	o.spec.Dirs = c.opt.dirs
	o.spec.Exact = c.opt.exact
	o.spec.IsForSheet = c.opt.isHTML()
	o.spec.Turkish = c.opt.language != nil && c.opt.language.Code == "tr"
	o.spec.IsOneOfMany = c.opt.copies > 1
	lists, err := c.readLists(c.opt.sources)
	if err != nil {
		return nil, err
	}
	for _, list := range lists {
		l, err := list.ToHide(wordlist.Options{Clues: c.opt.list == report.ListClues, Title: o.title})
		if err != nil {
			return nil, err
		}
		o.lessons = append(o.lessons, l)
		o.title = cmp.Or(o.title, l.Title)
		o.spec.Words = slices.Grow(o.spec.Words, len(l.Entries))
		for _, e := range l.Entries {
			o.spec.Words = append(o.spec.Words, input.Narrowed(e.Text)) // as a puzzle's text reads back
		}
	}
	if len(o.spec.Words) == 0 {
		return nil, c.noWords()
	}
	for _, list := range c.avoided {
		o.spec.Avoid = append(o.spec.Avoid, list.Texts()...)
	}
	o.maker, err = maker.New(o.spec)
	return o, o.located(err)
}

// listed returns the words of a puzzle with their clues, as a sheet lists them.
func (o *order) listed(made maker.Puzzle) (words []report.Listed) {
	for _, l := range made.Listed {
		_, e := o.entry(l.Word)
		words = append(words, report.Listed{Text: e.Text, Clue: e.Clue, Blanked: report.WithBlanks(e.Clue, e.Text), Lengths: l.Lengths})
	}
	return words
}

// located returns what the maker says, with the position of the word if it is about one.
func (o *order) located(err error) error {
	var note *maker.Note
	if !errors.As(err, &note) {
		return err
	}
	lesson, entry := o.entry(note.Word)
	return lesson.At(entry).Errorf("%w", note)
}

// entry returns the entry with an index in spec.Words, and the lesson that has it.
func (o *order) entry(word int) (*wordlist.Lesson, wordlist.Entry) {
	lessons := o.lessons
	for word >= len(lessons[0].Entries) {
		word -= len(lessons[0].Entries)
		lessons = lessons[1:]
	}
	return &lessons[0], lessons[0].Entries[word]
}

// warnings names all that the lists have and the puzzles lack.
func (o *order) warnings(b *batch) (lines []error) {
	made := b.first
	for _, l := range o.lessons {
		lines = append(lines, l.Warnings...)
	}
	for _, note := range b.notes {
		lines = append(lines, o.located(note))
	}
	if made.LostSigns != "" {
		lines = append(lines, fmt.Errorf("the message is hidden without %s, which cannot stand in the grid; spell it out", made.LostSigns))
	}
	if made.Spare > 0 {
		lines = append(lines, fmt.Errorf("filler follows the message; %d more letters in it would fill the grid", made.Spare))
	}
	if more := len(lines) - input.MostNamed; more > 0 {
		lines = append(lines[:input.MostNamed], fmt.Errorf("and %d more such warnings", more))
	}
	return lines
}
