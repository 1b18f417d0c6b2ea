package puzzle

import (
	"math"
	"slices"

	"wordsearch/internal/wordlist"
)

// Bounds that keep the time linear, however many blocks there are.
const (
	firstBlocks   = 6    // are always tried
	largestBlocks = 5    // of the others are tried
	longestList   = 1000 // lines below a block that ends clearly are searched for another
)

// choose returns the puzzle by the best reading of s.
func (s *source) choose() (Puzzle, error) {
	var best *reading
	for _, b := range s.blocks() {
		if best != nil && best.isSettled() {
			break
		}
		if best != nil && !b.rivals(best) {
			continue
		}
		if r := s.leastDoubtful(b); best == nil || r.displaces(best) {
			best = r
		}
	}
	if best == nil {
		const way = "a puzzle has rows of one letter a cell with nothing beside them, such as CATX or C A T X"
		if l := s.top(); l.form != end {
			return Puzzle{}, s.at(l.number).Errorf("no grid: neither %q nor any line below is a row; %s", clip(l.text), way)
		}
		return Puzzle{}, s.at(0).Errorf("input is empty; %s", way)
	}
	p := Puzzle{Title: best.title(), Own: best.list}
	for _, d := range best.doubts {
		switch err := s.at(d.line).Errorf("%s", d.message); d.weight {
		case refusal:
			return Puzzle{}, err
		case fault:
			p.Faults = append(p.Faults, err)
		case warning:
			p.Warnings = append(p.Warnings, err)
		}
	}
	p.Grid = best.grid()
	return p, nil
}

// blocks returns, in order, the blocks in which the grid may lie.
func (s *source) blocks() (blocks []block) {
	var before line
	var stated []number
	hasRows, lastLine := false, math.MaxInt
	for l := s.top(); l.form != end && l.number <= lastLine && !(hasRows && wordlist.IsKey(l.text)); {
		b, ok := blockAt(l, before, stated)
		if ok {
			blocks = keep(blocks, &b)
		} else {
			b.first, b.last, b.below = l, l, l.next()
		}
		endsClearly := b.below.gap > 0 || b.below.endsParagraph() || b.first.form == separated || stated != nil
		if b.height > 1 && endsClearly {
			lastLine = min(lastLine, b.below.number+longestList)
		}
		hasRows, stated = hasRows || b.height > 1, statedBy(&b, stated)
		before, l = b.last, b.below
	}
	return blocks
}

// keep appends b, so that blocks has the first few, the largest few and the last of several rows.
func keep(blocks []block, b *block) []block {
	if len(blocks) == firstBlocks+largestBlocks {
		smallest := firstBlocks
		for i := smallest; i < len(blocks); i++ {
			if blocks[i].cells() < blocks[smallest].cells() {
				smallest = i
			}
		}
		if b.height == 1 && b.cells() <= blocks[smallest].cells() {
			return blocks
		}
		blocks = slices.Delete(blocks, smallest, smallest+1)
	}
	return append(blocks, *b)
}

// statedBy returns the numbers that stand just above the line below b, given those just above b.
func statedBy(b *block, stated []number) []number {
	const most = 4 // a count of cases, a size and a count of words
	if b.height > most {
		return nil
	}
	for l := b.first; ; l = l.next() {
		_, labelled := l.labelledNumbers()
		n := append(l.numbers(), labelled...)
		if n == nil && l.form != ruled && l.form != heading {
			return nil
		}
		if stated = append(stated[max(0, len(stated)+len(n)-most):], n...); l.number == b.last.number {
			return stated
		}
	}
}
