package maker

import (
	"fmt"
	"slices"

	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
)

// A word is one that the puzzle must hold.
type word struct {
	text    string
	index   int // in Spec.Words
	letters []letters.Letter
	dirs    []compass.Direction // that it has room for
	host    *word               // the word that it lies inside, as RAIN in RAINBOW
	guests  []guest
	rank    int  // in the order in which pack puts words back
	spot    spot // the zero spot until it is placed
}

// A guest is the letters of a word, from one index up to another, that spell a word: itself, or one inside it.
type guest struct{ from, to int }

func (w *word) refusal(format string, args ...any) error {
	return &Refusal{w.index, w.text + " " + fmt.Sprintf(format, args...)}
}

// listWords teaches the board the words and the avoided ones, and lists those that need a place.
func (m *maker) listWords() error {
	var all []*word
	for i, text := range m.spec.Words {
		w := &word{text: text, index: i, letters: m.script.spell(m.script.written(text))}
		if w.dirs = m.roomFor(len(w.letters)); len(w.letters) == 0 {
			return w.refusal("has no letter")
		} else if w.dirs == nil {
			return w.refusal("has %d letters, too many for %dx%d in these directions; try a larger size", len(w.letters), m.spec.Rows, m.spec.Cols)
		}
		if m.board.trie.addWord(w, m.spec.Dirs) {
			all, m.distinct = append(all, w), append(m.distinct, text)
		}
	}
	for _, text := range m.spec.Avoid {
		for _, spelling := range m.script.spellings(text) {
			m.board.trie.addAvoided(text, spelling)
		}
	}
	slices.SortStableFunc(all, func(a, b *word) int { return len(b.letters) - len(a.letters) })
	for _, w := range all {
		if w.host != nil {
			continue
		}
		if err := m.takeInGuests(w); err != nil {
			return err
		}
		m.words, m.total = append(m.words, w), m.total+len(w.letters)
	}
	return nil
}

// roomFor returns the directions in which the grid has room for n letters.
func (m *maker) roomFor(n int) (dirs []compass.Direction) {
	for _, dir := range m.spec.Dirs {
		if rows, cols := dir.Delta(); (rows == 0 || n <= m.spec.Rows) && (cols == 0 || n <= m.spec.Cols) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// takeInGuests finds the words that host spells by itself. Their one place is inside it.
func (m *maker) takeInGuests(host *word) error {
	// A word that it spells backwards is there only if it runs where words may run both ways.
	bothWays := slices.DeleteFunc(slices.Clone(host.dirs), func(d compass.Direction) bool { return !slices.Contains(m.spec.Dirs, d.Opposite()) })
	for from := range host.letters {
		for n, i := &m.board.trie.root, from; i < len(host.letters); i++ {
			if n = n.child(host.letters[i]); n == nil {
				break
			}
			if n.avoided != "" {
				return host.refusal("spells %s, which is to be avoided; leave one of them out", n.avoided)
			}
			inside := []*word{n.forward}
			if n.backward != nil && n.backward != n.forward && len(bothWays) > 0 {
				inside, host.dirs = append(inside, n.backward), bothWays
			}
			for _, w := range inside {
				if err := host.takeIn(w, guest{from, i + 1}); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// takeIn records that some letters of w spell another word, unless that is nil.
func (w *word) takeIn(other *word, at guest) error {
	const way = "so it cannot be there just once; leave one of them out"
	switch {
	case other == nil:
		return nil
	case other.host == w:
		return other.refusal("is twice inside %s, %s", w.text, way)
	case other.host != nil:
		return other.refusal("is inside both %s and %s, %s", other.host.text, w.text, way)
	case other != w:
		other.host = w
	}
	w.guests = append(w.guests, at)
	return nil
}

// waiting returns the words that have no place yet, longest first.
func (m *maker) waiting() []*word {
	m.board.steps += int64(len(m.words))
	return slices.DeleteFunc(slices.Clone(m.words), func(w *word) bool { return w.spot != spot{} })
}
