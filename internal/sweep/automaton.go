package sweep

import "wordsearch/internal/letters"

// A pattern is a word, read forwards or backwards. The zero pattern is none.
type pattern int32

func (p pattern) word() int      { return int(p>>1) - 1 }
func (p pattern) reversed() bool { return p&1 != 0 }

// patterns are words, and the ways in which they are to be read.
type patterns struct {
	words             [][]letters.Letter
	forward, backward bool
}

// span returns the first pattern, the one past the last, and the distance between two.
func (ps patterns) span() (first, end, by pattern) {
	first, end, by = 2, pattern(2*len(ps.words)+2), 2
	if !ps.forward {
		first = 3
	} else if ps.backward {
		by = 1
	}
	return first, end, by
}

// A state is a node of an automaton.
type state int32

const root state = 0

// An automaton is Aho and Corasick's: a trie of the patterns in which each node
// also links to its longest proper suffix in the trie. It is built only as far
// as the grid leads into it, which for a dictionary is a small part.
//
// A node starts closed, with a list of the patterns that pass through it. With
// CAT, CATS and COW, the first C in the grid leaves it so:
//
//	root ─C─ open ─A─ closed [CAT CATS]
//	              └O─ closed [COW]
//
// An A then opens CA, which deals its list out to new closed children.
type automaton struct {
	words [][]letters.Letter
	nodes []node
	link  []pattern // by pattern: the next in the list that it is on
	edges []state   // every node but the root, hashed by parent and letter
	child []state   // by letter, while a node is being opened
}

type node struct {
	parent  state
	letter  letters.Letter
	suffix  state   // closed while the node is
	depth   int16   // letters.MaxWord, doubled by waivers, fits
	longest int16   // the length of the longest pattern that ends here
	list    pattern // once open: the patterns that end here, then the suffix's list
}

const closed state = -1

func newAutomaton(ps patterns) *automaton {
	first, end, by := ps.span()
	a := &automaton{words: ps.words, link: make([]pattern, end), edges: make([]state, 1<<10)}
	for p := first; p+by < end; p += by {
		a.link[p] = p + by
	}
	a.nodes = append(make([]node, 0, 4*len(ps.words)), node{list: first})
	a.open(root)
	return a
}

func (a *automaton) depth(s state) int   { return int(a.nodes[s].depth) }
func (a *automaton) longest(s state) int { return int(a.nodes[s].longest) }

// next returns the state that follows s on reading a letter.
func (a *automaton) next(s state, letter letters.Letter) state {
	for {
		if child := *a.edge(s, letter); child != root {
			if a.nodes[child].suffix == closed {
				a.open(child)
			}
			return child
		}
		if s == root {
			return root
		}
		s = a.nodes[s].suffix
	}
}

// matches visits the patterns that end at s, and forgets those not to be kept.
func (a *automaton) matches(s state, visit func(pattern) (keep bool)) {
	for p := &a.nodes[s].list; *p != 0; {
		if visit(*p) {
			p = &a.link[*p]
		} else {
			*p = a.link[*p]
		}
	}
}

// open links s to its suffix and makes its children.
func (a *automaton) open(s state) {
	n := a.nodes[s]
	p := n.list
	n.suffix, n.list = root, 0
	if n.parent != root {
		n.suffix = a.next(a.nodes[n.parent].suffix, n.letter)
		n.list, n.longest = a.nodes[n.suffix].list, a.nodes[n.suffix].longest
	}
	first, depth := state(len(a.nodes)), int(n.depth)
	for p != 0 {
		list := &n.list
		if word := a.words[p.word()]; len(word) == depth {
			n.longest = n.depth
		} else {
			letter := word[depth]
			if p.reversed() {
				letter = word[len(word)-1-depth]
			}
			for int(letter) >= len(a.child) {
				a.child = append(a.child, root)
			}
			if a.child[letter] < first {
				a.child[letter] = state(len(a.nodes))
				a.nodes = append(a.nodes, node{parent: s, letter: letter, suffix: closed, depth: n.depth + 1})
			}
			list = &a.nodes[a.child[letter]].list
		}
		p, a.link[p], *list = a.link[p], *list, p
	}
	a.nodes[s] = n

	if 2*len(a.nodes) > len(a.edges) {
		size := len(a.edges)
		for size < 4*len(a.nodes) {
			size *= 2
		}
		a.edges, first = make([]state, size), root+1
	}
	for c := first; int(c) < len(a.nodes); c++ {
		*a.edge(a.nodes[c].parent, a.nodes[c].letter) = c
	}
}

// edge returns the slot that holds a child, or the free one where it belongs.
func (a *automaton) edge(parent state, letter letters.Letter) *state {
	for i := uint32((uint64(parent)<<21 ^ uint64(letter)) * 0x9E3779B97F4A7C15 >> 32); ; i++ {
		slot := &a.edges[i&uint32(len(a.edges)-1)]
		if n := &a.nodes[*slot]; *slot == root || n.parent == parent && n.letter == letter {
			return slot
		}
	}
}
