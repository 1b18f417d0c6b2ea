package maker

import (
	"slices"

	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
)

// A trie holds every run of letters that must not turn up by accident, as it
// reads from either end.
type trie struct {
	root    node
	longest int
}

type node struct {
	initials uint64 // a bit for each child, by its letter modulo 64
	letters  []letters.Letter
	children []*node

	word, reversed *word  // that end here, read from their start and from their end
	avoided        string // the avoided word that ends here
	isRude         bool   // a rude word ends here
	axes           uint8  // a bit for each forward direction along which ending here spells a word or an avoided one
}

func (n *node) child(l letters.Letter) *node {
	if n.initials>>(l&63)&1 != 0 {
		if i := slices.Index(n.letters, l); i >= 0 {
			return n.children[i]
		}
	}
	return nil
}

// ends returns the nodes at which a run ends, read forwards and backwards. It makes them if need be.
func (t *trie) ends(run []letters.Letter) (forward, backward *node) {
	t.longest = max(t.longest, len(run))
	forward, backward = &t.root, &t.root
	for i := range run {
		forward, backward = forward.grow(run[i]), backward.grow(run[len(run)-1-i])
	}
	return forward, backward
}

func (n *node) grow(l letters.Letter) *node {
	child := n.child(l)
	if child == nil {
		child = new(node)
		n.initials |= 1 << (l & 63)
		n.letters = append(n.letters, l)
		n.children = append(n.children, child)
	}
	return child
}

// addWord adds a word that counts in some directions, unless an earlier one has its letters. It returns the earlier word.
func (t *trie) addWord(w *word, dirs []compass.Direction) (earlier *word) {
	forward, backward := t.ends(w.letters)
	if forward.word != nil {
		return forward.word
	}
	if twin := forward.reversed; twin != nil {
		w.isTwin, twin.isTwin = true, true
	}
	forward.word, backward.reversed = w, w
	for _, dir := range dirs {
		if dir.Backward() {
			backward.axes |= 1 << dir.Opposite()
		} else {
			forward.axes |= 1 << dir
		}
	}
	return nil
}

func (t *trie) addAvoided(text string, run []letters.Letter) {
	const everyAxis = 1<<compass.Axes - 1
	forward, backward := t.ends(run)
	forward.avoided, backward.avoided = text, text
	forward.axes, backward.axes = everyAxis, everyAxis
}

func (t *trie) addRude(run []letters.Letter) {
	forward, backward := t.ends(run)
	forward.isRude, backward.isRude = true, true
}
