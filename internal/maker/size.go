package maker

import (
	"fmt"
	"math"

	"wordsearch/internal/letters"
)

const (
	// MaxSide is the most rows, and the most columns, that a puzzle may have.
	MaxSide = 1000
	// maxChosenSide is the largest side that is chosen unasked. A list that needs more is likelier a mistake.
	maxChosenSide = 100
)

// checkLength refuses a list that is far too long for its grid, without reading all of it.
func checkLength(spec Spec) error {
	// Words cross, and some lie inside others, so a cell may serve a few letters.
	most := 3*spec.Rows*spec.Cols + 1000
	seen := map[string]bool{}
	total := 0
	for _, word := range spec.Words {
		if !seen[word] {
			seen[word] = true
			total += letters.CountAlnum(word)
		}
		if total > most {
			return fmt.Errorf("%d words are far too many for %dx%d; list fewer, or give a larger size", len(spec.Words), spec.Rows, spec.Cols)
		}
	}
	return nil
}

// makeSquare makes the puzzle in the smallest square in which the words go with ease.
func makeSquare(spec Spec) (Puzzle, error) {
	spec.Rows, spec.Cols = maxChosenSide, maxChosenSide
	m, err := newMaker(spec)
	if err != nil {
		return Puzzle{}, err
	}
	longest := len(m.words[0].letters)
	if m.message != nil {
		filled := int(math.Sqrt(float64(m.total + len(m.message))))
		if made, ok := makeFull(spec, max(longest, filled)); ok {
			return made, nil
		}
	}
	const cellsPerLetter, besideMessage, quickTries = 1.8, 1.3, 5
	cells := max(cellsPerLetter*float64(m.total), besideMessage*float64(m.total)+float64(len(m.message)))
	first := max(longest+1, int(math.Ceil(math.Sqrt(cells))))
	for side := min(first, maxChosenSide); ; side++ {
		spec.Rows, spec.Cols = side, side
		if side == min(first+quickTries, maxChosenSide) {
			return Make(spec)
		}
		if made, err := makeWithin(spec, baseBudget/50); err == nil {
			return made, nil
		}
	}
}

// makeFull tries for a square that the words and the message fill exactly.
func makeFull(spec Spec, side int) (made Puzzle, ok bool) {
	spec.Rows, spec.Cols = side, side
	m, err := newMaker(spec)
	if err != nil || !m.mayFill() {
		return Puzzle{}, false
	}
	budget := int64(baseBudget)
	if spec.IsOneOfMany {
		budget /= 500
	}
	made, err = m.layOut(budget, true)
	return made, err == nil
}
