package maker

import (
	"fmt"
	"slices"

	"wordsearch/internal/compass"
	"wordsearch/internal/input"
	"wordsearch/internal/letters"
)

// A word is one that the puzzle must hold.
type word struct {
	text    string
	index   int // in Spec.Words
	letters []letters.Letter
	isTwin  bool // another word is its letters backwards, as rats is for star

	placing
}

// A placing is all that one attempt knows of a word.
type placing struct {
	dirs   []compass.Direction // that it has room for
	hosts  []string            // the word round each of its places, if it lies inside others, as RAIN does in RAINBOW
	guests []guest
	inner  []*word // the shorter words that it spells from either end, if they are kept apart from it
	rank   int     // in the order in which pack puts words back
	spot   spot    // the zero spot until it is placed
}

// A guest is a stretch of a word's letters that spells the word itself, another
// listed word or a rude one. In RAINBOW, RAIN is the guest from 0 up to 4.
type guest struct{ from, to int }

func (w *word) note(format string, args ...any) *Note {
	return &Note{w.index, input.Clip(w.text) + " " + fmt.Sprintf(format, args...)}
}

// learnWords teaches the trie the words, the avoided and the rude ones.
func (m *Maker) learnWords() error {
	times := map[string]int{}
	for i, text := range m.spec.Words {
		spelling := m.script.small(text)
		times[spelling]++
		if times[spelling] == 2 {
			m.addNote(&word{text: text, index: i}, "is listed twice, and hidden once")
		}
		if times[spelling] > 1 {
			continue
		}
		if err := m.learnWord(&word{text: text, index: i}); err != nil {
			return err
		}
	}
	slices.SortStableFunc(m.all, func(a, b *word) int { return len(b.letters) - len(a.letters) })
	for _, text := range m.spec.Avoid {
		for _, spelling := range m.script.spellings(text) {
			m.trie.addAvoided(text, spelling)
		}
	}
	for _, run := range m.script.rudeRuns() {
		m.trie.addRude(run)
	}
	return nil
}

// learnWord spells a word and adds it to the others, unless it has the letters of an earlier one.
func (m *Maker) learnWord(w *word) error {
	var ok bool
	w.letters, ok = m.script.spell(w.text)
	switch {
	case !ok:
		return w.note("has a letter that the alphabet lacks; add the letter, or leave the word out")
	case len(w.letters) == 0:
		return w.note("has no letter")
	}
	earlier := m.trie.addWord(w, m.spec.Dirs)
	if earlier == nil {
		m.all = append(m.all, w)
		m.common.Words = append(m.common.Words, w.text)
	} else if !m.spec.IsForSheet {
		m.addNote(w, "is left out, since it has the letters of %s", input.Clip(earlier.text))
		return nil
	}
	if m.spec.IsForSheet {
		m.common.Listed = append(m.common.Listed, Listed{w.index, m.script.lengths(w.text)})
	}
	if lost := m.script.unwritten(w.text, "#"); lost != "" {
		m.addNote(w, "is hidden without %s, which cannot stand in the grid", input.Clip(lost))
	}
	return nil
}

func (m *Maker) addNote(w *word, format string, args ...any) {
	m.common.Notes = append(m.common.Notes, w.note(format, args...))
}

// listWords lists the words that need a place on the board, with the directions that each has room for.
func (m *Maker) listWords() error {
	for _, w := range m.all {
		w.placing = placing{dirs: m.roomFor(len(w.letters))}
		if w.dirs == nil {
			return w.note("has %d letters, too many for %dx%d in these directions; try a larger size", len(w.letters), m.spec.Rows, m.spec.Cols)
		}
	}
	for _, w := range m.all {
		if w.hosts != nil {
			continue
		}
		if err := m.takeInGuests(w); err != nil {
			return err
		}
		m.words = append(m.words, w)
		m.total += len(w.letters)
	}
	return nil
}

// noteHosted records in a puzzle which of its words lie only inside others.
func (m *Maker) noteHosted(made *Puzzle) {
	made.Notes = slices.Clip(made.Notes)
	for _, w := range m.all {
		if len(w.hosts) > 1 {
			made.Repeated = append(made.Repeated, w.text)
		}
		if w.spot == (spot{}) {
			made.Notes = append(made.Notes, w.note("has no place of its own, since it lies inside %s", input.Clip(w.hosts[0])))
		}
	}
}

// roomFor returns the directions in which the grid has room for n letters.
func (m *Maker) roomFor(n int) (dirs []compass.Direction) {
	for _, dir := range m.spec.Dirs {
		rows, cols := dir.Delta()
		fitsDown := rows == 0 || n <= m.spec.Rows
		fitsAcross := cols == 0 || n <= m.spec.Cols
		if fitsDown && fitsAcross {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// takeInGuests finds the words that host spells by itself. They get no place of their own, unless the words are kept apart.
func (m *Maker) takeInGuests(host *word) error {
	// A word that it spells backwards is there only if it runs where words may run both ways.
	isOneWay := func(d compass.Direction) bool { return !slices.Contains(m.spec.Dirs, d.Opposite()) }
	bothWays := slices.DeleteFunc(slices.Clone(host.dirs), isOneWay)
	for from := range host.letters {
		for n, i := &m.trie.root, from; i < len(host.letters); i++ {
			n = n.child(host.letters[i])
			if n == nil {
				break
			}
			if n.avoided != "" {
				return host.note("spells %s, which is to be avoided; leave one of them out", input.Clip(n.avoided))
			}
			if n.word != nil || n.reversed != nil || n.isRude {
				host.guests = append(host.guests, guest{from, i + 1})
			}
			if isShorter := from > 0 || i < len(host.letters)-1; isShorter && m.keepsApart() {
				host.addInner(n.word, n.reversed)
				continue
			}
			host.takeIn(n.word)
			if n.reversed != nil && n.reversed != n.word && len(bothWays) > 0 {
				host.takeIn(n.reversed)
				host.dirs = bothWays
			}
		}
	}
	return nil
}

func (w *word) addInner(words ...*word) {
	for _, other := range words {
		if other != nil {
			w.inner = append(w.inner, other)
		}
	}
}

// takeIn records that another word lies inside w, unless other is nil.
func (w *word) takeIn(other *word) {
	if other != nil && other != w {
		other.hosts = append(other.hosts, w.text)
	}
}

// waiting returns the words that have no place yet, longest first.
func (m *Maker) waiting() []*word {
	m.board.steps += int64(len(m.words))
	return slices.DeleteFunc(slices.Clone(m.words), func(w *word) bool { return w.spot != spot{} })
}
