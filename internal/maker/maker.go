// Package maker makes puzzles. In goes a [Spec]: a size, directions and words.
// Out of its [Maker] come grids that hold each word exactly once. For cat and cow in 3x3:
//
//	CAT
//	OQE
//	WZB
//
// No letter goes onto the [board] that would spell a word anywhere but in its own
// place, or a rude word anywhere but inside a listed one.
//
// For a sheet, a word inside a longer one is also placed by itself, so that a pupil has it to find.
//
// A roomy layout is tried first, which spreads the words and their directions. If
// they do not fit so, they are packed: a few are lifted and put back, over and over.
package maker

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"wordsearch/internal/compass"
	"wordsearch/internal/input"
	"wordsearch/internal/letters"
)

// A Spec says what to make. The same Spec gives the same grids on every machine.
type Spec struct {
	Rows, Cols  int // 0 for a square that suits the words
	Dirs        []compass.Direction
	Words       []string
	Exact       bool     // the words are written as they are, not in capitals
	Alphabet    string   // if not "", the only letters of the grid
	Message     string   // if not "", what the first unused cells spell
	Avoid       []string // words that are nowhere, in any direction
	Turkish     bool     // i and ı have different capitals, even if no word shows it
	IsForSheet  bool     // a word inside another gets a place of its own, and two with the same letters are both listed
	Seed        uint64
	IsOneOfMany bool // more copies will follow in the same size, so a chosen size must be easy to fill
}

// A Note says something about one of the words. As an error, it says why the word cannot be in the puzzle.
type Note struct {
	Word int // its index in Spec.Words
	Text string
}

func (n *Note) Error() string { return n.Text }

// A Maker makes one puzzle after another of the same words. It prepares them, and the words to avoid, once.
type Maker struct {
	spec      Spec // with the size, once that is chosen
	script    *script
	trie      trie
	all       []*word // the different words, longest first
	message   []letters.Letter
	common    Puzzle // what all the puzzles share
	copies    uint64 // made so far
	isCramped bool   // there is no room to give every word a place of its own

	attempt
}

// An attempt is one puzzle in the making.
type attempt struct {
	board  *board
	rng    *rand.Rand
	filler []letters.Letter // in the order in which it was last drawn
	words  []*word          // those that need a place of their own, longest first
	total  int              // their letters
	isFull bool             // the message is to fill all the unused cells
	budget int64            // of steps

	unfilled   bool        // a whole layout was found, but could not be filled
	candidates []candidate // kept to reuse its memory
}

// Steps that one puzzle may take. A step is about as long as looking at a cell.
const (
	baseBudget  = 250_000_000     // about a second
	quickBudget = baseBudget / 50 // for a size that is only tried
	wordBudget  = 50_000          // more for each word, so that a long list gets a whole layout
)

// A Puzzle is a grid that holds each of its words exactly once, but for the repeated ones.
type Puzzle struct {
	Grid     *letters.Grid
	Words    []string // the words of the Spec, less any with the letters of an earlier one
	Listed   []Listed // with IsForSheet, every spelling of those
	Repeated []string // the words that lie inside several others, as play does in played and playing
	Notes    []*Note

	Blanks    []int  // how many cells each word of the message takes
	LostSigns string // that the message has, and the grid has not
	Spare     int    // how many unused cells follow the message
}

// A Listed is a word as a sheet lists it.
type Listed struct {
	Word    int   // its index in Spec.Words
	Lengths []int // how many cells each of its words takes
}

// New returns the maker of a spec. It refuses a word that no grid could hold.
func New(spec Spec) (m *Maker, err error) {
	if err := checkLength(spec); err != nil {
		return nil, err
	}
	m = &Maker{spec: spec}
	if m.script, err = newScript(spec); err != nil {
		return nil, err
	}
	if spec.Message != "" {
		var ok bool
		m.message, ok = m.script.spell(spec.Message)
		if !ok {
			return nil, errors.New("the message has a letter that the alphabet lacks; add the letter, or reword the message")
		}
		m.common.Blanks = m.script.lengths(spec.Message)
		m.common.LostSigns = m.script.unwritten(spec.Message, signsOfMessage(spec.Message))
	}
	return m, m.learnWords()
}

// Next makes another puzzle, of the same size as those before.
func (m *Maker) Next() (made Puzzle, err error) {
	if m.spec.Rows == 0 {
		made, err = m.makeSquare()
	} else {
		made, err = m.makeAnyhow(baseBudget)
	}
	m.copies++
	return made, err
}

// makeAnyhow is makeWithin, but lets a word lie inside another if there is no room for it elsewhere.
func (m *Maker) makeAnyhow(budget int64) (Puzzle, error) {
	made, err := m.makeWithin(budget)
	hasInnerWords := slices.ContainsFunc(m.words, func(w *word) bool { return w.inner != nil })
	if err != nil && m.keepsApart() && hasInnerWords {
		m.isCramped = true
		return m.makeWithin(budget)
	}
	return made, err
}

// keepsApart reports whether a word that lies inside another must have a place of its own too.
func (m *Maker) keepsApart() bool { return m.spec.IsForSheet && !m.isCramped }

// makeWithin makes a puzzle within a budget of steps. If the words can leave just the cells that the message needs, they do.
func (m *Maker) makeWithin(budget int64) (Puzzle, error) {
	if err := m.start(); err != nil {
		return Puzzle{}, err
	}
	if m.mayFill() {
		if made, err := m.layOut(budget, true); err == nil {
			return made, nil
		}
	}
	return m.layOut(budget, false)
}

// start begins an attempt on an empty board. It refuses a word that cannot be placed there.
func (m *Maker) start() error {
	m.attempt = attempt{
		board:  newBoard(m.spec.Rows, m.spec.Cols, &m.trie),
		rng:    rand.New(rand.NewPCG(m.spec.Seed, m.copies)),
		filler: slices.Clone(m.script.filler),
	}
	return m.listWords()
}

// layOut lays out the words and the message within a new budget, with or without the message filling the grid.
func (m *Maker) layOut(budget int64, isFull bool) (Puzzle, error) {
	if err := m.checkRoom(); err != nil {
		return Puzzle{}, err
	}
	m.isFull = isFull
	m.board.steps = 0
	m.budget = budget + wordBudget*int64(min(len(m.words), m.spec.Rows*m.spec.Cols/8))
	if !m.spread() && !m.pack() {
		return Puzzle{}, m.failure()
	}
	made := m.common
	made.Grid = m.grid()
	m.noteHosted(&made)
	if m.message != nil {
		made.Spare = m.board.shared - m.mustShare()
	}
	return made, nil
}

// mayFill reports whether there is a message, and it is long enough to fill the cells that the words leave.
func (m *Maker) mayFill() bool { return m.message != nil && m.mustShare() >= 0 }

// checkRoom refuses words and a message that plainly cannot fit.
func (m *Maker) checkRoom() error {
	cells := m.spec.Rows * m.spec.Cols
	switch {
	case m.total > (min(len(m.spec.Dirs), compass.Axes)+1)*cells:
		return m.tooMany()
	case len(m.message) > cells-len(m.words[0].letters):
		return m.longMessage()
	}
	return nil
}

// failure says what stood in the way when the budget ran out.
func (m *Maker) failure() error {
	switch {
	case m.unfilled && m.message != nil:
		return fmt.Errorf("the message keeps spelling a word of the list, an avoided one or a rude one; reword it")
	case m.unfilled && m.script.isGiven:
		return fmt.Errorf("every filler spells a word a second time, or an avoided or rude one; add letters to the alphabet, or try a smaller size")
	case m.unfilled:
		return fmt.Errorf("every filler spells a word a second time, or an avoided one; leave out the shortest of those")
	case m.message != nil:
		return m.longMessage()
	}
	return m.tooMany()
}

func (m *Maker) tooMany() error {
	name := m.words[0].text
	if waiting := m.waiting(); len(waiting) > 0 {
		name = waiting[0].text
	}
	return fmt.Errorf("no room is found for %s among %d letters of words in %dx%d; try a larger size, fewer words or more directions",
		input.Clip(name), m.total, m.spec.Rows, m.spec.Cols)
}

func (m *Maker) longMessage() error {
	return fmt.Errorf("no layout of %d letters of words in %dx%d leaves %d cells for the message; shorten it, or try a larger size",
		m.total, m.spec.Rows, m.spec.Cols, len(m.message))
}

func (m *Maker) grid() *letters.Grid {
	var packed []byte
	for row := range m.spec.Rows {
		for col := range m.spec.Cols {
			packed = append(packed, m.script.texts[m.board.cells[m.board.index(compass.Cell{Row: row, Col: col})]]...)
		}
		packed = append(packed, '\n')
	}
	return letters.NewGrid(string(packed), m.spec.Rows, m.spec.Cols)
}
