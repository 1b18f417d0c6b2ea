package maker

import (
	"math/bits"
	"slices"

	"wordsearch/internal/compass"
)

// A style is what makes a spot good: these weights, and chance up to a limit.
type style struct {
	perNeighbour, perShared, chance int
	across                          *stretch // if not nil, what counts most is to cut this run of cells near its middle
}

var (
	roomy = style{perNeighbour: -64, perShared: 1000, chance: 2048} // words cross, but seldom lie side by side
	tight = style{perShared: 256, chance: 400}
)

// A candidate is a spot with its score.
type candidate struct {
	spot
	score int
}

// enoughSpots is how many spots in one direction are compared, however many a large grid has.
const enoughSpots = 200

// place lays w on the best spot in some directions that spells nothing else.
func (m *Maker) place(w *word, dirs []compass.Direction, s style) bool {
	m.candidates = m.candidates[:0]
	for _, dir := range dirs {
		m.addCandidates(w, dir, s)
	}
	for i := 0; s.across != nil && i < len(m.candidates); i++ {
		top := m.board.stretchOf(w, m.candidates[i].spot).first
		m.candidates[i].score += 2 * s.chance * max(0, min(top-s.across.first, s.across.last+1-top))
	}
	for left := m.candidates; len(left) > 0; left = left[1:] {
		for i := range left {
			if left[i].score > left[0].score {
				left[0], left[i] = left[i], left[0]
			}
		}
		m.board.steps += int64(len(left))
		if m.board.tryPut(w, left[0].spot) {
			return true
		}
	}
	return false
}

// addCandidates looks for spots in one direction, from a random cell on, or from where w reaches the run that it is to cut.
func (m *Maker) addCandidates(w *word, dir compass.Direction, s style) {
	step := m.board.stride.Step(dir)
	blocks := len(m.board.cells)/64 + 1
	enough := len(m.candidates) + enoughSpots
	first := m.rng.IntN(blocks)
	if s.across != nil {
		first = (s.across.first + max(0, -step)*(len(w.letters)-1)) / 64
	}
	for i := 0; i < blocks && len(m.candidates) < enough; i++ {
		from := (first + i) % blocks * 64
		for starts := m.board.starts(w, from, step); starts != 0; starts &= starts - 1 {
			start := from + bits.TrailingZeros64(starts)
			shared := m.board.sharing(w, start, step)
			leavesTooMuch := m.isFull && m.board.shared+shared > m.mustShare()
			if shared < 0 || shared == len(w.letters) || leavesTooMuch {
				continue
			}
			score := m.rng.IntN(s.chance) + s.perShared*shared
			if s.perNeighbour != 0 {
				score += s.perNeighbour * m.board.crowding(w, start, step)
			}
			m.candidates = append(m.candidates, candidate{spot{start, dir}, score})
		}
	}
}

// mustShare returns how many letters the words must share, to leave just the cells for the message.
// It is negative if they leave more even when they share none.
func (m *Maker) mustShare() int { return m.total - (m.spec.Rows*m.spec.Cols - len(m.message)) }

// spread tries roomy layouts. The directions take turns, and at first a word
// must take the one whose turn it is.
func (m *Maker) spread() bool {
	const tries, longList = 80, 100
	for try := 0; try < tries && m.board.steps < m.budget/4; try++ {
		choices := 1 << (4 * try / tries)
		if len(m.words) > longList { // there is no time to try again and again
			choices = len(m.spec.Dirs)
		}
		if m.spreadOnce(choices) && m.complete() {
			return true
		}
	}
	return false
}

func (m *Maker) spreadOnce(choices int) bool {
	m.clear()
	queue := slices.Clone(m.spec.Dirs)
	m.rng.Shuffle(len(queue), func(i, j int) { queue[i], queue[j] = queue[j], queue[i] })
	for _, w := range m.words {
		dirs := slices.DeleteFunc(slices.Clone(queue), func(d compass.Direction) bool { return !slices.Contains(w.dirs, d) })
		for i := 0; i < min(choices, len(dirs)) && m.board.steps < m.budget; i++ {
			if m.place(w, dirs[i:i+1], roomy) {
				queue = append(slices.DeleteFunc(queue, func(d compass.Direction) bool { return d == dirs[i] }), dirs[i])
				break
			}
		}
		if w.spot == (spot{}) {
			return false
		}
	}
	return true
}

// complete fills a layout that has all the words it must have. On a cramped
// sheet it first places as many of the words that lie inside others as still fit.
func (m *Maker) complete() bool {
	if m.message != nil {
		return m.board.shared >= m.mustShare() && m.fillBrokenUp()
	}
	var extra []*word
	for i := 0; m.isCramped && i < len(m.all); i++ {
		if w := m.all[i]; w.hosts != nil && !w.isTwin && m.place(w, w.dirs, tight) {
			extra = append(extra, w)
		}
	}
	if m.fill() {
		return true
	}
	for _, w := range extra {
		m.board.remove(w)
	}
	return extra != nil && m.fill()
}

func (m *Maker) clear() {
	for _, w := range m.words {
		if w.spot != (spot{}) {
			m.board.remove(w)
		}
	}
}

// pack lays the words out tightly. It lifts a few and puts them back elsewhere,
// until all have a place or the budget is spent.
func (m *Maker) pack() bool {
	m.clear()
	for m.board.steps < m.budget {
		before := m.cost()
		lifted := m.liftSome()
		waiting := m.waiting()
		m.shuffleRoughly(waiting)
		var placed []*word
		for _, w := range waiting {
			if m.board.steps < m.budget && m.place(w, w.dirs, tight) {
				placed = append(placed, w)
			}
		}
		if len(placed) == len(waiting) && m.complete() {
			return true
		}
		// A worse layout is kept now and then, or the search would stop at a local optimum.
		slack := 0
		for m.rng.IntN(10) < 8 {
			slack++
		}
		if m.cost() > before+slack {
			for _, w := range placed {
				m.board.remove(w)
			}
			for _, l := range lifted {
				m.board.put(l.word, l.from)
			}
		}
	}
	return false
}

// cost is 2 for each cell that words cover, and 3 for each letter of the words that wait.
func (m *Maker) cost() int { return 2*m.board.covered + 3*(m.total-m.board.covered-m.board.shared) }

// A lift is a word that was taken off the board.
type lift struct {
	word *word
	from spot
}

// liftSome takes up to ten random words off the board.
func (m *Maker) liftSome() (lifted []lift) {
	for range 1 + m.rng.IntN(10) {
		w := m.words[m.rng.IntN(len(m.words))]
		if from := w.spot; from != (spot{}) && m.board.tryLift(w) {
			lifted = append(lifted, lift{w, from})
		}
	}
	m.board.steps += 100
	return lifted
}

// shuffleRoughly disturbs the order of words that are longest first.
func (m *Maker) shuffleRoughly(words []*word) {
	for _, w := range words {
		w.rank = 4*len(w.letters) + m.rng.IntN(16)
	}
	slices.SortStableFunc(words, func(a, b *word) int { return b.rank - a.rank })
}
