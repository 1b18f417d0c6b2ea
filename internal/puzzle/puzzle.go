// Package puzzle reads a puzzle as its owner typed or saved it. In goes an input;
// out comes a [Puzzle] with its warnings, or a refusal. These all hold the same
// grid and words:
//
//	CATX    2 4     My puzzle      CAT,DOG      0 1 2 3
//	DOGX    CATX    ---------      C,A,T,X    0 C A T X
//	2       DOGX    C A T X        D,O,G,X    1 D O G X
//	CAT     cat     D O G X
//	DOG     dog     Words: CAT DOG            1. CAT
//	                                          2. DOG
//
// Three layouts are known, and are tried first: contest.go, json.go and plain.go.
// Only what none of them takes is guessed at, in these stages:
//
//	guess.go      package scan finds the blocks of lines that could be a grid
//	candidate.go  a candidate takes a block for the grid, and gives every other line a part
//	checks.go     a table of checks finds the problems of a candidate
//	cut.go        of the ways to cut one block, that with the fewest problems is kept
//	proof.go      a grid that holds its list wins at once
//	choice.go     failing that, the first block wins, unless plain facts speak for a later one
//
// The problems of the winner are the refusal, or the warnings.
//
// A new way to write a row goes into package scan. A new layout gets a file beside
// plain.go, and is tried before the guess. A new warning or refusal is a function
// in warnings.go or refusals.go, and a line in the table of checks.
package puzzle

import (
	"encoding/json"
	"io"
	"math"

	"wordsearch/internal/english"
	"wordsearch/internal/input"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
)

// A Puzzle is a grid and the words to find in it.
type Puzzle struct {
	input.Position // its input, and its first line if the input is a series

	Title string
	Grid  *letters.Grid
	Own   wordlist.List   // the words that came with it
	Lists []wordlist.List // the words to look for: Own, unless the caller has others

	isCounted bool // a right count covers all the lines below it

	Faults   []error // a wrong count, and with Options.Strict the broken contest rules
	Warnings []error // the lines that may have been meant otherwise
}

// Options says what the caller wants of a puzzle.
type Options struct {
	GridOnly bool // the words come from elsewhere, so the input need have none
	ToEnd    bool // read on after the last counted word of a contest puzzle
	Strict   bool // hold the input to the contest rules
	Lines    bool // each line of its list is one word
}

// A source is the text of one puzzle.
type source struct {
	Options
	name   string
	text   string       // decoded
	blocks []scan.Block // in which the grid may lie
	start  int          // the number of its first line

	candidates []*candidate // by block; nil until it is asked for
}

func (s *source) at(line int) input.Position { return input.Position{Name: s.name, Line: line} }

// listIn returns the list in a text that starts on a line. Taken as typed, it starts below any heading such as "Words:".
func (s *source) listIn(text string, line int) wordlist.List {
	if !s.Lines {
		return wordlist.New(s.at(line), text)
	}
	if first := scan.First(text, line).PastRules(); first.IsBareHeading() && first.Names(english.OfWords) {
		text, line = first.Rest, first.Number+1
	}
	return wordlist.New(s.at(line), text).AsTyped()
}

// decode sets the text of s from the bytes of an input.
func (s *source) decode(raw []byte) error {
	text, err := input.Decode(s.name, raw)
	if narrowed := input.Narrowed(text); narrowed != text && !json.Valid([]byte(text)) {
		text = narrowed
	}
	s.text = scan.Unwrapped(text)
	return err
}

// top returns the first line that is not blank.
func (s *source) top() scan.Line { return scan.First(s.text, s.start) }

// Read reads a puzzle from in, which messages call name.
func Read(name string, in io.Reader, opt Options) (Puzzle, error) {
	var enough func(raw []byte) bool
	if !opt.ToEnd {
		enough = new(watcher).takeUntilWhole
	}
	raw, err := input.Load(name, in, enough)
	if err != nil {
		return Puzzle{}, err
	}
	s := &source{Options: opt, name: name, start: 1}
	var broken []error
	if opt.Strict {
		broken = s.brokenRules(string(raw))
	}
	if err := s.decode(raw); err != nil {
		return Puzzle{}, err
	}
	p, err := s.puzzle()
	err = s.suggestCases(&p, err)
	p.Faults = append(broken, p.Faults...)
	return p, err
}

func (s *source) puzzle() (p Puzzle, err error) {
	if contest, ok := s.contest(); ok {
		p = contest
	} else if isJSON(s.text) {
		p, err = s.json()
	} else {
		p, err = s.fromBlocks()
	}
	p.Name = s.name
	p.Lists = []wordlist.List{p.Own}
	return p, err
}

// fromBlocks reads text in which some block of lines is the grid.
func (s *source) fromBlocks() (Puzzle, error) {
	s.blocks = findBlocks(s.top())
	if c := s.plain(); c != nil {
		return c.puzzle()
	}
	if c := s.proven(); c != nil {
		return c.puzzle()
	}
	if c := s.guess(); c != nil {
		return c.puzzle()
	}
	if err := s.groupedRows(math.MaxInt); err != nil {
		return Puzzle{}, err
	}
	const way = "a puzzle has rows of one letter a cell with nothing beside them, such as CATX or C A T X"
	if l := s.top(); l.Form != scan.End {
		return Puzzle{}, s.at(l.Number).Errorf("no grid: neither %q nor any line below is a row; %s", input.Clip(l.Text), way)
	}
	return Puzzle{}, s.at(0).Errorf("input is empty; %s", way)
}
