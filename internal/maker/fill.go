package maker

import "wordsearch/internal/letters"

// fill writes the message, or filler, into the cells that the words leave. If
// that cannot be done without spelling a word, it leaves them blank.
func (m *maker) fill() bool {
	if m.message != nil && m.board.shared != m.mustShare() {
		return false
	}
	var written []int
	m.board.steps += int64(len(m.board.cells))
	for at, l := range m.board.cells {
		if l != blank {
			continue
		}
		if !m.fillCell(at, len(written)) {
			for _, at := range written {
				m.board.erase(at)
			}
			m.unfilled = true
			return false
		}
		written = append(written, at)
	}
	return true
}

// fillCell writes into the blank cell that has so many before it.
func (m *maker) fillCell(at, before int) bool {
	if m.message != nil {
		first := at // of the letters of the message that stand side by side up to here
		for m.board.isLetter(first-1) && m.board.uses[first-1] == 0 {
			first--
		}
		return m.board.tryWrite(at, m.message[before], allowance{rude: stretch{first, at, 1}})
	}
	const randomTries = 20
	for range randomTries {
		if m.board.tryWrite(at, m.script.filler[m.rng.IntN(len(m.script.filler))], allowance{}) {
			return true
		}
	}
	for _, l := range m.script.reserve {
		if m.board.tryWrite(at, l, allowance{}) {
			return true
		}
	}
	return false
}

// tryWrite puts a letter into a blank cell, unless that spells something.
func (b *board) tryWrite(at int, l letters.Letter, allowed allowance) bool {
	b.write(at, l)
	if b.spellsThrough(at, allowed) {
		b.erase(at)
		return false
	}
	return true
}
