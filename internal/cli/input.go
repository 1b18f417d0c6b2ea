package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"wordsearch/internal/puzzle"
)

// A System is what a command reads from and writes to.
type System struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Open           func(name string) (fs.File, error)
}

// Read returns the puzzle that the options name, and the lists of words to look for.
func (s System) Read(o Options) (p puzzle.Puzzle, lists []puzzle.List, err error) {
	err = s.with(o.Puzzle, func(name string, in io.Reader) (err error) {
		p, err = puzzle.Read(name, in, puzzle.Options{GridOnly: o.Ask || len(o.Sources) > 0, ToEnd: o.Check, Strict: o.Strict})
		return err
	})
	if err != nil || len(o.Sources) == 0 {
		return p, []puzzle.List{p.Words}, err
	}
	for _, source := range o.Sources {
		list := puzzle.Word(source.Text)
		if source.IsFile {
			err = s.with(source.Text, func(name string, in io.Reader) (err error) {
				list, err = puzzle.ReadWords(name, in)
				return err
			})
		}
		if err != nil {
			return p, nil, err
		}
		lists = append(lists, list)
	}
	if !slices.ContainsFunc(lists, func(l puzzle.List) bool { return !l.Empty() }) {
		err = errors.New("no words to look for: --words and --find gave none with a letter or a digit")
	}
	return p, lists, err
}

// with hands the file at path, or stdin, to read.
func (s System) with(path string, read func(name string, in io.Reader) error) error {
	if path == stdin {
		return read("stdin", s.Stdin)
	}
	f, err := s.Open(path)
	if err != nil {
		return puzzle.FileError(cmp.Or(path, `""`), err)
	}
	defer f.Close()
	return read(path, f)
}

// Ask prompts for words until the input ends, and hands each to answer at once.
func (s System) Ask(answer func(puzzle.List) error) error {
	lines := bufio.NewScanner(s.Stdin)
	lines.Buffer(nil, puzzle.MaxBytes)
	for {
		fmt.Fprint(s.Stderr, "Enter the word you want to search in the grid : ")
		if !lines.Scan() {
			fmt.Fprintln(s.Stderr)
			return puzzle.FileError("stdin", lines.Err())
		}
		if err := answer(puzzle.Word(lines.Text())); err != nil {
			return err
		}
	}
}
