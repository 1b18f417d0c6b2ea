// Package maker makes puzzles. In goes a [Spec]: a size, directions and words.
// Out comes a grid that holds each word exactly once. For cat and cow in 3x3:
//
//	CAT
//	OQE
//	WZB
//
// No letter goes onto the [board] that would spell a word anywhere but in its own
// place. A roomy layout is tried first, which spreads the words and their
// directions. If they do not fit so, they are packed: a few are lifted and put
// back, over and over.
package maker

import (
	"fmt"
	"math/rand/v2"

	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
)

// MaxSide is the most rows, and the most columns, that a puzzle may have.
const MaxSide = 1000

// A Spec says what to make. The same Spec gives the same grid on every machine.
type Spec struct {
	Rows, Cols int
	Dirs       []compass.Direction
	Words      []string
	Exact      bool     // the words are written as they are, not in capitals
	Message    string   // if not "", what the unused cells spell
	Avoid      []string // words that are nowhere, in any direction
	Seed       uint64
}

// A Refusal says why one of the words cannot be in the puzzle.
type Refusal struct {
	Word   int // its index in Spec.Words
	Reason string
}

func (r *Refusal) Error() string { return r.Reason }

// A maker is a puzzle in the making.
type maker struct {
	spec     Spec
	script   *script
	board    *board
	rng      *rand.Rand
	distinct []string
	words    []*word // those that need a place of their own, longest first
	total    int     // their letters
	message  []letters.Letter
	budget   int64 // of steps

	unfilled   bool        // a whole layout was found, but could not be filled
	candidates []candidate // kept to reuse its memory
}

// Steps that one puzzle may take. A step is about as long as looking at a cell.
const (
	baseBudget = 250_000_000 // about a second
	wordBudget = 50_000      // more for each word, so that a long list gets a whole layout
)

// A Puzzle is a grid that holds each of its words exactly once.
type Puzzle struct {
	*letters.Grid
	Words []string // those of the Spec, less any with the letters of an earlier one
}

// Make makes a puzzle.
func Make(spec Spec) (Puzzle, error) { return makeWithin(spec, baseBudget) }

func makeWithin(spec Spec, budget int64) (Puzzle, error) {
	m := &maker{spec: spec, rng: rand.New(rand.NewPCG(spec.Seed, 0))}
	if err := m.prepare(); err != nil {
		return Puzzle{}, err
	}
	m.budget = budget + wordBudget*int64(min(len(m.words), m.spec.Rows*m.spec.Cols/8))
	if !m.spread() && !m.pack() {
		return Puzzle{}, m.failure()
	}
	return Puzzle{m.grid(), m.distinct}, nil
}

// prepare readies the words and the board, and refuses what plainly cannot be made.
func (m *maker) prepare() (err error) {
	if m.script, err = newScript(m.spec); err != nil {
		return err
	}
	m.board = newBoard(m.spec.Rows, m.spec.Cols)
	if err := m.listWords(); err != nil {
		return err
	}
	cells := m.spec.Rows * m.spec.Cols
	if axes := min(len(m.spec.Dirs), 4); m.total > (axes+1)*cells {
		return m.tooMany()
	}
	if m.spec.Message == "" {
		return nil
	}
	m.message = m.script.spell(m.script.written(m.spec.Message))
	if least := max(1, cells-m.total); len(m.message) < least {
		return fmt.Errorf("the message has %d letters, and needs %d or more to fill what the words leave of %dx%d; lengthen it, add words or make the grid smaller",
			len(m.message), least, m.spec.Rows, m.spec.Cols)
	}
	if most := cells - len(m.words[0].letters); len(m.message) > most {
		return m.longMessage()
	}
	return nil
}

// failure says what stood in the way when the budget ran out.
func (m *maker) failure() error {
	switch {
	case m.unfilled && m.message != nil:
		return fmt.Errorf("the message keeps spelling a word of the list, or an avoided one; reword it")
	case m.unfilled:
		return fmt.Errorf("every filler spells a word a second time, or an avoided one; leave out the shortest of those")
	case m.message != nil:
		return m.longMessage()
	}
	return m.tooMany()
}

func (m *maker) tooMany() error {
	name := m.words[0].text
	if waiting := m.waiting(); len(waiting) > 0 {
		name = waiting[0].text
	}
	return fmt.Errorf("no room is found for %s among %d letters of words in %dx%d; try a larger size, fewer words or more directions",
		name, m.total, m.spec.Rows, m.spec.Cols)
}

func (m *maker) longMessage() error {
	return fmt.Errorf("no layout of %d letters of words in %dx%d leaves %d cells for the message; shorten it, or try a larger size",
		m.total, m.spec.Rows, m.spec.Cols, len(m.message))
}

func (m *maker) grid() *letters.Grid {
	var packed []byte
	for row := range m.spec.Rows {
		for col := range m.spec.Cols {
			packed = append(packed, m.script.texts[m.board.cells[m.board.index(compass.Cell{Row: row, Col: col})]]...)
		}
		packed = append(packed, '\n')
	}
	return letters.NewGrid(string(packed), m.spec.Rows, m.spec.Cols)
}
