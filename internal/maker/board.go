package maker

import (
	"slices"

	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
)

// A board is a grid being filled, on which no word is ever spelled by accident.
//
// It is flat, with a wall after each row and a row of walls above and below.
// Beside the cells it keeps sets of them, a bit a cell, so that 64 starts for a
// word can be tried at once.
type board struct {
	stride compass.Stride
	cells  []letters.Letter
	uses   []uint16 // by cell: the words that run through it
	empty  bitset
	having [32]bitset // by letter modulo 32
	trie   *trie

	covered, shared int   // the cells that words use, and the times that one is used again
	steps           int64 // of work done
}

const (
	blank letters.Letter = 0
	wall  letters.Letter = '\n'
)

// A spot is where a word lies on a board.
type spot struct {
	start int
	dir   compass.Direction
}

func newBoard(rows, cols int, t *trie) *board {
	b := &board{stride: compass.Stride(cols + 1), trie: t}
	size := (rows+2)*(cols+1) + 2
	b.cells = make([]letters.Letter, size)
	b.uses = make([]uint16, size)
	b.empty = newBitset(size)
	for i := range b.having {
		b.having[i] = newBitset(size)
	}
	for at := range b.cells {
		b.cells[at] = wall
	}
	for row := range rows {
		for col := range cols {
			at := b.index(compass.Cell{Row: row, Col: col})
			b.cells[at] = blank
			b.empty.flip(at)
		}
	}
	return b
}

func (b *board) index(c compass.Cell) int { return b.stride.Index(c) + int(b.stride) + 1 }

// write puts a letter into a blank cell.
func (b *board) write(at int, l letters.Letter) {
	b.cells[at] = l
	b.empty.flip(at)
	b.having[l&31].flip(at)
}

func (b *board) erase(at int) {
	b.empty.flip(at)
	b.having[b.cells[at]&31].flip(at)
	b.cells[at] = blank
}

// put lays w on a spot where its letters fit, whatever else that spells.
func (b *board) put(w *word, s spot) {
	w.spot = s
	for i, l := range w.letters {
		at := s.start + i*b.stride.Step(s.dir)
		b.uses[at]++
		if b.uses[at] == 1 {
			b.write(at, l)
			b.covered++
		} else {
			b.shared++
		}
	}
	b.steps += 4 * int64(len(w.letters))
}

// remove takes w off the board, whatever that leaves spelled.
func (b *board) remove(w *word) {
	for i := range w.letters {
		at := w.spot.start + i*b.stride.Step(w.spot.dir)
		b.uses[at]--
		if b.uses[at] == 0 {
			b.erase(at)
			b.covered--
		} else {
			b.shared--
		}
	}
	w.spot = spot{}
}

// tryPut lays w on a spot, unless that spells something outside its own cells, or swallows the place of a word inside it.
func (b *board) tryPut(w *word, s spot) bool {
	own := b.stretchOf(w, s)
	isSwallowed := func(inner *word) bool { return inner.spot != spot{} && own.holds(b.stretchOf(inner, inner.spot)) }
	if slices.ContainsFunc(w.inner, isSwallowed) {
		return false
	}
	b.put(w, s)
	step := b.stride.Step(s.dir)
	for i := range w.letters {
		if at := s.start + i*step; b.uses[at] == 1 && b.spellsThrough(at, allowance{own, own}) {
			b.remove(w)
			return false
		}
	}
	return true
}

// tryLift takes w off the board, unless the words that cross it would still spell it, or a word inside it.
func (b *board) tryLift(w *word) bool {
	s := w.spot
	b.remove(w)
	isFilled := func(g guest) bool {
		for i := g.from; i < g.to; i++ {
			if b.cells[s.start+i*b.stride.Step(s.dir)] == blank {
				return false
			}
		}
		return true
	}
	if slices.ContainsFunc(w.guests, isFilled) {
		b.put(w, s)
		return false
	}
	return true
}

// A stretch is the cells from one to another, a positive step apart.
type stretch struct{ first, last, step int }

func (b *board) stretchOf(w *word, s spot) stretch {
	step := b.stride.Step(s.dir)
	end := s.start + (len(w.letters)-1)*step
	return stretch{min(s.start, end), max(s.start, end), max(step, -step)}
}

func (s stretch) holds(t stretch) bool {
	isAligned := s.step == t.step || t.first == t.last
	return isAligned && s.first <= t.first && t.last <= s.last
}

// An allowance says in which cells a word, and a rude word, may be spelled: inside the text that is being written.
type allowance struct{ words, rude stretch }

// spellsThrough reports whether a run of the trie goes through a cell, other than where it is allowed.
func (b *board) spellsThrough(at int, allowed allowance) bool {
	for axis := compass.Right; axis < compass.Axes; axis++ {
		if b.spellsAlong(at, axis, allowed) {
			return true
		}
	}
	return false
}

func (b *board) spellsAlong(at int, axis compass.Direction, allowed allowance) bool {
	step := b.stride.Step(axis)
	for first := at; b.isLetter(first) && at-first < b.trie.longest*step; first -= step {
		for n, last := &b.trie.root, first; b.isLetter(last); last += step {
			n = n.child(b.cells[last])
			b.steps += 4
			if n == nil {
				break
			}
			run := stretch{first, last, step}
			isWord := n.axes>>axis&1 != 0
			isBanned := isWord && !allowed.words.holds(run) || n.isRude && !allowed.rude.holds(run)
			if last >= at && isBanned {
				return true
			}
		}
	}
	return false
}

func (b *board) isLetter(at int) bool { return b.cells[at] != blank && b.cells[at] != wall }

// starts returns a bit for each of the 64 cells from an index at which w may
// fit. Two letters that are equal modulo 32 can fool it.
func (b *board) starts(w *word, from, step int) uint64 {
	bits := ^uint64(0)
	for i := 0; i < len(w.letters) && bits != 0; i++ {
		bits &= b.empty.from(from+i*step) | b.having[w.letters[i]&31].from(from+i*step)
		b.steps += 2
	}
	return bits
}

// sharing returns how many of w's letters are on a spot already, or -1 if another letter is in the way.
func (b *board) sharing(w *word, start, step int) (n int) {
	b.steps += int64(len(w.letters))
	for i, l := range w.letters {
		if cell := b.cells[start+i*step]; cell == l {
			n++
		} else if cell != blank {
			return -1
		}
	}
	return n
}

// crowding returns how many letters lie beside the cells of a spot.
func (b *board) crowding(w *word, start, step int) (n int) {
	b.steps += 2 * int64(len(w.letters))
	for i := range w.letters {
		at := start + i*step
		for _, beside := range [...]int{at - 1, at + 1, at - int(b.stride), at + int(b.stride)} {
			n += int(min(b.uses[beside], 1))
		}
	}
	return n
}

type bitset []uint64

func newBitset(size int) bitset { return make(bitset, size/64+2) }

func (s bitset) flip(i int) { s[i/64] ^= 1 << (i % 64) }

// from returns the 64 bits from an index, which may lie outside the set.
func (s bitset) from(i int) uint64 {
	word := i >> 6
	shift := uint(i & 63)
	switch {
	case word == -1:
		return s[0] << (64 - shift)
	case word < 0 || word >= len(s)-1:
		return 0
	}
	return s[word]>>shift | s[word+1]<<(64-shift)
}
