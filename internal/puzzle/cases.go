package puzzle

import (
	"fmt"
	"io"

	"wordsearch/internal/input"
	"wordsearch/internal/wordlist"
)

// ReadCases reads a judge's series of puzzles from in, and hands each to visit.
// It stops at the first case that is broken.
func ReadCases(name string, in io.Reader, opt Options, visit func(Puzzle) error) error {
	raw, err := input.Load(name, in, nil)
	if err != nil {
		return err
	}
	s := &source{Options: opt, name: name, start: 1}
	if s.text, err = input.Decode(name, raw); err != nil {
		return err
	}
	all := s.series()
	for _, c := range all.cases {
		one := &source{Options: opt, name: name, text: c.text, start: c.start}
		p, err := one.puzzle()
		if p.Faults != nil {
			err = p.Faults[0] // with a wrong count, there is no telling where the next case starts
		}
		if err != nil {
			return err
		}
		if p.Line = c.start; opt.Strict {
			p.Faults = one.brokenRules(c.text)
		}
		if err := visit(p); err != nil {
			return err
		}
	}
	return all.err
}

// A series is the cases of an input, up to the first that cannot be told from the next.
type series struct {
	cases  []extent
	closed bool // by a 0
	err    error
}

// An extent is the text of one case.
type extent struct {
	text    string
	start   int // its first line
	numbers int // how many stand above its grid
}

// series splits s into cases. A first number counts them, unless it is part of the first size.
func (s *source) series() series {
	top := s.top()
	if top.form == end {
		return series{err: s.at(0).Errorf("input is empty")}
	}
	plain := s.casesFrom(top)
	n, ok := top.asCount()
	if !ok || top.next().form == end {
		return plain
	}
	counted := s.casesFrom(top.next())
	if counted.err == nil && len(counted.cases) == n.value {
		return counted
	}
	// With a wrong count of cases, the first case would have one number more than the second.
	isUniform := len(plain.cases) < 2 || plain.cases[0].numbers == plain.cases[1].numbers
	switch {
	case counted.err == nil && (plain.err != nil || !isUniform):
		counted.err = s.at(n.line).Errorf("count of cases is %s, but the input has %d", n.text, len(counted.cases))
		return counted
	case plain.err != nil && len(counted.cases) >= max(1, len(plain.cases)):
		return counted
	}
	return plain
}

func (s *source) casesFrom(l line) (all series) {
	for l.form != end {
		if all.closed = l.text == "0" && l.next().form == end && all.cases != nil; all.closed {
			break
		}
		next, numbers, ok := caseAt(l)
		if !ok {
			all.err = s.at(l.number).Errorf("case %d is neither a size with such a grid below it, nor a whole contest puzzle", len(all.cases)+1)
			break
		}
		all.cases = append(all.cases, extent{l.from[:len(l.from)-len(next.from)], l.number, numbers})
		l = next
	}
	return all
}

// caseAt returns the line after the case that starts at l, and how many numbers are above its grid.
func caseAt(l line) (next line, numbers int, ok bool) {
	if l.numbers() == nil {
		var c contest
		next = c.take(l)
		return next, 0, c.isDone()
	}
	best := noFit
	for stated := []number(nil); l.numbers() != nil && len(stated)+len(l.numbers()) <= 3; l = l.next() {
		stated = append(stated, l.numbers()...)
		for _, s := range sizes(stated) {
			b, fit := sizedAt(l.next(), s)
			// If "5" and "3" could be a size, or a side and a count, the rows decide.
			if hasCount := len(s.others) == 1 && s.others[0].value > 0; fit > best && (len(s.others) == 0 || hasCount) {
				next, numbers, best = pastWords(b, s.others), len(stated), fit
			}
		}
	}
	return next, numbers, best > noFit
}

// A fit is how well the lines below a size agree with it.
type fit uint8

const (
	noFit    fit = iota
	mistyped     // the first is a row; reading the case will name the one that is not
	runsOn       // all are rows, and so may the next line be
	exact
)

// sizedAt returns the lines from l that a size takes for its grid.
func sizedAt(l line, s size) (block, fit) {
	if s.rows == 0 || s.rows == 1 && s.cols == 1 {
		return block{}, noFit
	}
	if b, ok := folded(l, s); ok {
		return b, exact
	}
	if l = l.asRow(); !l.isRow() || !l.spans(s.cols) {
		return block{}, noFit
	}
	b := collect(l, false, s.rows)
	if _, hasMore := b.nextRow(); b.height == s.rows && hasMore {
		return b, runsOn
	} else if b.height == s.rows {
		return b, exact
	}
	for ; b.height < s.rows; b.height++ {
		if b.below.form == end || b.below.numbers() != nil {
			return b, noFit
		}
		b.last, b.below = b.below, b.below.next()
	}
	return b, mistyped
}

// pastWords returns the line after the words of a grid: the counted ones, or those up to the next line of numbers.
func pastWords(b block, counts []number) line {
	l := b.below
	if n, ok := l.asCount(); ok && len(counts) == 0 && l.next().form != end {
		counts, l = []number{n}, l.next()
	}
	numbersAreWords := len(counts) > 0 && hasDigit(b.last.cells)
	for taken := 0; l.form != end && (l.numbers() == nil || numbersAreWords); l = l.next() {
		if len(counts) > 0 && taken >= counts[0].value {
			break
		}
		taken += wordlist.New(input.Position{}, l.raw()+"\n").Len()
	}
	return l
}

// suggestCases adds to the outcome of reading s as one puzzle that it looks like a series, if it does.
func (s *source) suggestCases(p *Puzzle, err error) error {
	isNumber := func(word string) bool { return numbersIn(word, 0) != nil }
	if err == nil && p.Faults == nil && (s.top().numbers() == nil || p.Own.Count(isNumber) == 0) {
		return nil
	}
	if all := s.series(); len(all.cases) < 2 && !all.closed {
		return err
	}
	const advice = "the input looks like a series of puzzles, which --cases reads"
	if err != nil {
		return fmt.Errorf("%w; %s", err, advice)
	}
	p.Warnings = append(p.Warnings, s.at(0).Errorf(advice))
	return nil
}
