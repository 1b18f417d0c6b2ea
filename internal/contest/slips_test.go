package main

import (
	"slices"
	"strings"
	"testing"
)

// A stop says when a solution looks no further for a word.
type stop string

const (
	never       stop = "never"
	atCell      stop = "at the first cell that matches"
	atDirection stop = "in the first direction that matches"
)

// A slip is a mistake that a solution makes in just one direction.
type slip struct {
	mistake
	direction
	stop
}

// allSlips returns each mistake in each direction in which it can change an answer.
func allSlips() (slips []slip) {
	for _, d := range directions {
		made := []mistake{backwards, ignoresFirstLetter, ignoresLastLetter, comparesThree, falseStart}
		if d.cols != 0 {
			made = append(made, runsIntoNextRow, wrapsColumn, endsAtSide)
		}
		if d.rows != 0 {
			made = append(made, wrapsRow, endsAtBottom)
		}
		for _, m := range made {
			slips = append(slips, slip{m, d, never}, slip{m, d, atCell})
			// A word's own place starts above any that runs over the bottom, and down-left is tried last.
			if isHarmless := d.cols < 0 && (m == wrapsRow || m == endsAtBottom); !isHarmless {
				slips = append(slips, slip{m, d, atDirection})
			}
		}
	}
	return slips
}

// solve returns what a solution with the slip prints for an input.
func (s slip) solve(input string) string {
	fields := strings.Fields(input)
	marked := []byte(strings.Join(fields[:side], "\n") + "\n")
	for _, word := range fields[side+1:] {
		for _, c := range slices.Concat(s.places(fields[:side], word)...) {
			marked[c.row*(side+1)+c.col] = '#'
		}
	}
	return string(marked)
}

func (s slip) places(rows []string, word string) (places [][]cell) {
	for _, d := range directions {
		loop := solution{only: &d}
		if d == s.direction {
			loop.mistake = s.mistake
		}
		for row := range rows {
			copy(loop.grid[row][:], rows[row])
		}
		loop.search(word)
		places = append(places, loop.places...)
	}
	if s.stop == atCell {
		slices.SortStableFunc(places, func(a, b []cell) int { return (a[0].row-b[0].row)*side + a[0].col - b[0].col })
	}
	if s.stop != never {
		places = places[:min(1, len(places))]
	}
	return places
}

func TestJudgesSetCatchesEverySlipInEachDirectionAlone(t *testing.T) {
	failed := func(s slip) (paths []string) {
		for _, path := range judgesInputs() {
			if s.solve(readFile(t, path)) != readFile(t, strings.TrimSuffix(path, ".in")+".out") {
				paths = append(paths, path)
			}
		}
		return paths
	}
	for _, stop := range []stop{never, atCell, atDirection} {
		if paths := failed(slip{stop: stop}); paths != nil {
			t.Errorf("%q fail a right solution that stops %s", paths, stop)
		}
	}
	for _, s := range allSlips() {
		isMadeForIt := func(path string) bool { return strings.Contains(path, "-going-") }
		if !slices.ContainsFunc(failed(s), isMadeForIt) {
			t.Errorf("nothing catches %s going %v, in a solution that stops %s", s.mistake, s.direction, s.stop)
		}
	}
}
