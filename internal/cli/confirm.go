package cli

import (
	"errors"
	"slices"
	"strings"

	"wordsearch/internal/answer"
	"wordsearch/internal/maker"
	"wordsearch/internal/puzzle"
	"wordsearch/internal/review"
)

func readBack(text string) (puzzle.Puzzle, error) {
	return puzzle.Read("puzzle", strings.NewReader(text), puzzle.Options{ToEnd: true})
}

// confirmed returns the plainest text of a new puzzle that reads back as it was made.
func (c *command) confirmed(title string, made maker.Puzzle) (text string, err error) {
	for _, care := range []puzzle.Care{puzzle.Plain, puzzle.WithSize, puzzle.WithQuotes} {
		text = puzzle.Text(title, made.Grid, made.Words, care)
		if err = c.firstFault(text, made); err == nil {
			break
		}
	}
	return text, err
}

// firstFault returns the first way in which a text is not the puzzle that was made, or is not sound.
func (c *command) firstFault(text string, made maker.Puzzle) error {
	p, err := readBack(text)
	if err != nil {
		return err
	}
	if p.Grid.Rows != made.Grid.Rows || p.Grid.Cols != made.Grid.Cols {
		return errors.New("it reads back in another size")
	}
	if !slices.Equal(p.Own.Texts(), made.Words) {
		return errors.New("it reads back with other words")
	}
	r := review.Review{Puzzle: p, Query: answer.Query{Dirs: c.opt.dirs, Exact: c.opt.exact, Detail: answer.AllPlaces, Missing: true}}
	if r.Answer, err = answer.Solve(p.Grid, p.Lists, r.Query); err != nil {
		return err
	}
	own := r.Answer.OwnPlaces()
	for i := range r.Answer.Words {
		w := &r.Answer.Words[i]
		if mayRepeat := c.opt.isHTML() || slices.Contains(made.Repeated, w.Text); mayRepeat && len(own[i]) < 2 {
			w.Count = min(w.Count, 1) // its other places lie inside longer words
		}
	}
	if faults := slices.Concat(p.Warnings, r.Answer.Warnings, r.Faults(), r.Avoided(c.avoided)); len(faults) > 0 {
		return faults[0]
	}
	return nil
}
