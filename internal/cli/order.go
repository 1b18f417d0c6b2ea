package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"wordsearch/internal/input"
	"wordsearch/internal/maker"
	"wordsearch/internal/wordlist"
)

// An order is what the maker is asked for, and where each of its words was typed.
type order struct {
	spec    maker.Spec
	lists   []wordlist.List
	entries [][]wordlist.Entry // by list; together they are spec.Words
}

func (c *command) newOrder() (*order, error) {
	o := &order{spec: c.opt.spec, lists: c.words}
	o.spec.Dirs, o.spec.Exact = c.opt.dirs, c.opt.exact
	for _, list := range c.words {
		entries := list.ToHide()
		o.entries = append(o.entries, entries)
		o.spec.Words = slices.Grow(o.spec.Words, len(entries))
		for _, e := range entries {
			if strings.ContainsFunc(e.Text, unicode.IsControl) {
				return nil, list.At(e).Errorf("%s has a control character; take it out", e.Text)
			}
			o.spec.Words = append(o.spec.Words, e.Text)
		}
	}
	for _, list := range c.avoided {
		list.Each(func(e wordlist.Entry) bool {
			o.spec.Avoid = append(o.spec.Avoid, e.Text)
			return true
		})
	}
	return o, nil
}

// next makes another puzzle, of the same size as those before.
func (o *order) next() (maker.Puzzle, error) {
	made, err := maker.Make(o.spec)
	if note := new(maker.Note); errors.As(err, &note) {
		return made, o.located(note)
	} else if err != nil {
		return made, err
	}
	o.spec.Rows, o.spec.Cols = made.Grid.Rows, made.Grid.Cols
	o.spec.Copy++
	return made, nil
}

// located returns a note with the position of its word.
func (o *order) located(note *maker.Note) error {
	list, word := 0, note.Word
	for ; word >= len(o.entries[list]); list++ {
		word -= len(o.entries[list])
	}
	return o.lists[list].At(o.entries[list][word]).Errorf("%w", note)
}

// warnings names all that the lists have and a puzzle lacks.
func (o *order) warnings(made maker.Puzzle) (lines []error) {
	for i, list := range o.lists {
		for _, e := range list.LeftOut(o.entries[i]) {
			lines = append(lines, list.At(e).Errorf("%q is not taken for a word, and is left out", e.Text))
		}
	}
	for _, note := range made.Notes {
		lines = append(lines, o.located(note))
	}
	if more := len(lines) - input.MostNamed; more > 0 {
		lines = append(lines[:input.MostNamed], fmt.Errorf("and %d more such warnings", more))
	}
	return lines
}
