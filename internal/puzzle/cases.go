package puzzle

import (
	"fmt"
	"io"

	"wordsearch/internal/input"
	"wordsearch/internal/scan"
)

// ReadCases reads a judge's series of puzzles from in, and hands each to visit.
// It stops at the first case that is broken.
func ReadCases(name string, in io.Reader, opt Options, visit func(Puzzle) error) error {
	raw, err := input.Load(name, in, nil)
	if err != nil {
		return err
	}
	s := &source{Options: opt, name: name, start: 1}
	if err := s.decode(raw); err != nil {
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
		p.Line = c.start
		if opt.Strict {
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
	if top.Form == scan.End {
		return series{err: s.at(0).Errorf("input is empty")}
	}
	plain := s.casesFrom(top)
	n, ok := top.AsCount()
	if !ok || top.Next().Form == scan.End {
		return plain
	}
	counted := s.casesFrom(top.Next())
	if counted.err == nil && len(counted.cases) == n.Value {
		return counted
	}
	// With a wrong count of cases, the first case would have one number more than the second.
	isUniform := len(plain.cases) < 2 || plain.cases[0].numbers == plain.cases[1].numbers
	switch {
	case counted.err == nil && (plain.err != nil || !isUniform):
		counted.err = s.at(n.Line).Errorf("count of cases is %s, but the input has %d", n.Text, len(counted.cases))
		return counted
	case plain.err != nil && len(counted.cases) >= max(1, len(plain.cases)):
		return counted
	}
	return plain
}

func (s *source) casesFrom(l scan.Line) (all series) {
	scanner := scan.NewScanner(l)
	for l.Form != scan.End {
		all.closed = l.Text == "0" && l.Next().Form == scan.End && all.cases != nil
		if all.closed {
			break
		}
		next, numbers, ok := s.caseAt(scanner, l)
		if !ok {
			all.err = s.at(l.Number).Errorf("case %d is neither a size with such a grid below it, nor a whole contest puzzle", len(all.cases)+1)
			break
		}
		all.cases = append(all.cases, extent{l.From[:len(l.From)-len(next.From)], l.Number, numbers})
		l = next
	}
	return all
}

// caseAt returns the line after the case that starts at l, and how many numbers are above its grid.
func (s *source) caseAt(scanner *scan.Scanner, l scan.Line) (next scan.Line, numbers int, ok bool) {
	if l.Numerals() == nil {
		var c contest
		next = c.take(l)
		return next, 0, c.isDone()
	}
	var rows scan.Block
	var counts []scan.Numeral
	best := scan.Disagrees
	for stated := []scan.Numeral(nil); l.Numerals() != nil && len(stated)+len(l.Numerals()) <= 3; l = l.Next() {
		stated = append(stated, l.Numerals()...)
		for _, size := range scan.Sizes(stated) {
			hasCount := len(size.Others) == 1 && size.Others[0].Value > 0
			if best == scan.Exact || len(size.Others) > 0 && !hasCount {
				continue
			}
			// If "5" and "3" could be a size, or a side and a count, the rows decide.
			if b, agreement := scanner.SizedAt(l.Next(), size); agreement > best {
				rows = b
				counts = size.Others
				numbers = len(stated)
				best = agreement
			}
		}
	}
	return s.pastWords(rows, counts), numbers, best > scan.Disagrees
}

// pastWords returns the line after the words of a grid: the counted words, or all up to the next line of numbers.
func (s *source) pastWords(b scan.Block, counts []scan.Numeral) scan.Line {
	l := b.Below
	if n, ok := l.AsCount(); ok && len(counts) == 0 && l.Next().Form != scan.End {
		counts = []scan.Numeral{n}
		l = l.Next()
	}
	numbersAreWords := len(counts) > 0 && scan.HasDigit(b.Last.Cells)
	for taken := 0; l.Form != scan.End && (l.Numerals() == nil || numbersAreWords); l = l.Next() {
		if len(counts) > 0 && taken >= counts[0].Value {
			break
		}
		taken += s.listIn(l.Raw()+"\n", l.Number).Len()
	}
	return l
}

// suggestCases adds to the outcome of reading s as one puzzle that it looks like a series, if it does.
func (s *source) suggestCases(p *Puzzle, err error) error {
	isSound := err == nil && p.Faults == nil
	if isSound && (p.isCounted || s.top().Numerals() == nil || p.Own.Count(scan.IsNumerals) == 0) {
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
