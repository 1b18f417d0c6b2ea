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
	if spec.Rows == 0 {
		spec.Rows, spec.Cols = maxChosenSide, maxChosenSide
	}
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
func (m *Maker) makeSquare() (Puzzle, error) {
	m.setSide(maxChosenSide)
	if err := m.start(); err != nil {
		return Puzzle{}, err
	}
	longest := len(m.words[0].letters)
	total := m.total
	if m.message != nil {
		m.setSide(max(longest, int(math.Sqrt(float64(total+len(m.message))))))
		if made, ok := m.makeFull(); ok {
			return made, nil
		}
	}
	const cellsPerLetter, besideMessage, quickTries = 1.8, 1.3, 5
	cells := max(cellsPerLetter*float64(total), besideMessage*float64(total)+float64(len(m.message)))
	first := max(longest+1, int(math.Ceil(math.Sqrt(cells))))
	last := min(first+quickTries, maxChosenSide)
	for side := first; side < last; side++ {
		m.setSide(side)
		if made, err := m.makeWithin(quickBudget); err == nil {
			return made, nil
		}
	}
	m.setSide(last)
	return m.makeAnyhow(baseBudget)
}

func (m *Maker) setSide(side int) { m.spec.Rows, m.spec.Cols = side, side }

// makeFull tries for a square that the words and the message fill exactly.
func (m *Maker) makeFull() (made Puzzle, ok bool) {
	if err := m.start(); err != nil || !m.mayFill() {
		return Puzzle{}, false
	}
	budget := int64(4 * quickBudget)
	if m.spec.IsOneOfMany {
		budget = quickBudget / 10
	}
	made, err := m.layOut(budget, true)
	return made, err == nil
}
