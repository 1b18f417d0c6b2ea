package maker

import "cmp"

// fillBrokenUp is fill for a layout with a message. It first moves a few words, until no more than half
// of the message stands together. If the message still stands whole, or the layout cannot be filled, it puts them back
// and gives up. Once there is no time to look for another layout, any that can be filled will do.
func (m *Maker) fillBrokenUp() bool {
	const tries, patience = 30, 100_000 // moves, and steps in which to look for a better layout
	var moved []lift
	_, longest := m.longestRun()
	for i := 0; i < tries && longest > max(1, len(m.message)/2); i++ {
		w := m.words[m.rng.IntN(len(m.words))]
		was := lift{w, w.spot}
		if !m.board.tryLift(w) {
			continue
		}
		run, _ := m.longestRun()
		s := roomy
		s.across = &run
		isPlaced := m.place(w, w.dirs, s)
		if _, now := m.longestRun(); isPlaced && now <= longest && m.board.shared >= m.mustShare() {
			longest = now
			moved = append(moved, was)
		} else {
			m.putBack(was)
		}
	}
	isWhole := longest > max(1, len(m.message)-1)
	hasTimeForOtherLayout := m.board.steps < patience
	isGoodEnough := !isWhole || !hasTimeForOtherLayout
	if isGoodEnough && m.fill() {
		return true
	}
	for i := len(moved) - 1; i >= 0; i-- {
		m.putBack(moved[i])
	}
	return moved != nil && !hasTimeForOtherLayout && m.fill()
}

// putBack returns a word to where it was lifted from.
func (m *Maker) putBack(l lift) {
	if l.word.spot != (spot{}) {
		m.board.remove(l.word)
	}
	m.board.put(l.word, l.from)
}

// longestRun returns the most cells of the message that would follow each other in reading order, if it were written now.
func (m *Maker) longestRun() (run stretch, longest int) {
	first, length := 0, 0
	for at, left := 0, len(m.message); left > 0 && at < len(m.board.cells); at++ {
		if m.board.isLetter(at) {
			first, length = 0, 0
		} else if m.board.cells[at] == blank {
			first = cmp.Or(first, at)
			length++
			left--
			if length > longest {
				run, longest = stretch{first, at, 1}, length
			}
		}
	}
	return run, longest
}
