package maker

import "wordsearch/internal/letters"

// fill writes the message, and then filler, into the cells that the words leave.
// If that cannot be done without spelling a word, it leaves them blank.
func (m *Maker) fill() bool {
	var unused []int
	for at, l := range m.board.cells {
		if l == blank {
			unused = append(unused, at)
		}
	}
	m.board.steps += int64(len(m.board.cells))
	if m.writeMessage(unused) && m.writeFiller(unused[len(m.message):]) {
		return true
	}
	m.board.eraseAll(unused)
	m.unfilled = true
	return false
}

// writeMessage writes the message into the first of some blank cells.
func (m *Maker) writeMessage(cells []int) bool {
	first := 0 // of the cells of the message that stand side by side up to here
	for i, l := range m.message {
		at := cells[i]
		if i == 0 || cells[i-1] != at-1 {
			first = at
		}
		if !m.board.tryWrite(at, l, allowance{rude: stretch{first, at, 1}}) {
			return false
		}
	}
	return true
}

// writeFiller writes filler into some blank cells. With few letters, none may fit
// a cell. Then it takes back some of the last, which reach into the row above.
func (m *Maker) writeFiller(cells []int) bool {
	retries := len(cells)
	for done := 0; done < len(cells); {
		if m.tryFiller(cells[done]) {
			done++
			continue
		}
		retries--
		if retries == 0 || m.board.steps > m.budget {
			return false
		}
		kept := max(0, done-1-m.rng.IntN(m.spec.Cols+1))
		m.board.eraseAll(cells[kept:done])
		done = kept
	}
	return true
}

// tryFiller writes into a blank cell one of the letters that spell nothing there, each as likely as another.
func (m *Maker) tryFiller(at int) bool {
	for untried := m.filler; len(untried) > 0; untried = untried[1:] {
		i := m.rng.IntN(len(untried))
		untried[0], untried[i] = untried[i], untried[0]
		if m.board.tryWrite(at, untried[0], allowance{}) {
			return true
		}
	}
	return false
}

// eraseAll leaves some cells blank.
func (b *board) eraseAll(cells []int) {
	for _, at := range cells {
		if b.cells[at] != blank {
			b.erase(at)
		}
	}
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
