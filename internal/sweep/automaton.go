package sweep

import (
	"slices"

	"wordsearch/internal/letters"
)

// An automaton is Aho and Corasick's: a trie of the patterns in which each node
// also links to its longest proper suffix in the trie. It is built only as far
// as the grid leads into it.
//
// A node starts closed, with a list of the patterns that pass through it. With
// CAT, CATS and COW, the first C in the grid leaves it so:
//
//	root ─C─ open ─A─ closed [CAT CATS]
//	              └O─ closed [COW]
//
// An A then opens CA, which deals its list out to new closed children.
type automaton struct {
	words *letters.Words
	nodes []node
	link  []pattern // by pattern: the next in the list that it is on

	dealt    []pattern        // by letter: the lists of the children being made
	initials []letters.Letter // the letters that have a list in dealt
}

// A state is the index of a node.
type state int32

const (
	root   state = 0
	closed state = -1
)

type node struct {
	letter         letters.Letter
	suffix         state   // closed while the node is
	list           pattern // once open: the patterns that end here, then the suffix's list
	from, to       state   // the children, in the order of their letters
	depth, longest int32   // longest is the length of the first pattern that list ever had
}

func newAutomaton(ps *patterns) *automaton {
	a := &automaton{words: ps.words, link: make([]pattern, ps.bound()), nodes: make([]node, 1)}
	ps.each(func(p pattern, _, _ int) {
		a.link[p] = a.nodes[root].list
		a.nodes[root].list = p
	})
	a.open(root, root)
	return a
}

// next returns the state that follows s on reading a letter.
func (a *automaton) next(s state, letter letters.Letter) state {
	for ; ; s = a.nodes[s].suffix {
		child, end := a.nodes[s].from, a.nodes[s].to
		for n := end - child; n > 1; n -= n / 2 { // a binary search
			if a.nodes[child+n/2].letter <= letter {
				child += n / 2
			}
		}
		if child < end && a.nodes[child].letter == letter {
			if a.nodes[child].suffix == closed {
				a.open(child, s)
			}
			return child
		}
		if s == root {
			return root
		}
	}
}

// open links s to its suffix and makes its children.
func (a *automaton) open(s, parent state) {
	n := a.nodes[s]
	p := n.list
	n.suffix = root
	n.list = 0
	if parent != root {
		n.suffix = a.next(a.nodes[parent].suffix, n.letter)
		n.list = a.nodes[n.suffix].list
		n.longest = a.nodes[n.suffix].longest
	}
	a.initials = a.initials[:0]
	for p != 0 {
		list := &n.list
		if word := a.words.At(p.word()); word.Len() == int(n.depth) {
			n.longest = n.depth
		} else {
			letter := p.letter(&word, int(n.depth))
			for int(letter) >= len(a.dealt) {
				a.dealt = append(a.dealt, 0)
			}
			list = &a.dealt[letter]
			if *list == 0 {
				a.initials = append(a.initials, letter)
			}
		}
		next := a.link[p]
		a.link[p] = *list
		*list = p
		p = next
	}
	slices.Sort(a.initials)
	n.from = state(len(a.nodes))
	for _, letter := range a.initials {
		a.nodes = append(a.nodes, node{letter: letter, suffix: closed, list: a.dealt[letter], depth: n.depth + 1})
		a.dealt[letter] = 0
	}
	n.to = state(len(a.nodes))
	a.nodes[s] = n
}

// A line records how far the automaton has come along one line of an axis.
type line struct {
	next     int32 // the cell to read
	state    state
	from, to int32 // the cells last covered: from the first, up to the second
}

// follow reads on from each survivor for as long as a pattern may be under way
// that started there, or at one of the skipped cells before it. It reads no cell twice.
func (s *sweep) follow(a *axis, survivors []survivor) {
	if a.lines == nil {
		a.lines = make([]line, a.step)
	}
	if s.First && a.firstEnds == nil {
		a.firstEnds = make([]int32, len(s.automaton.link))
	}
	m := s.automaton
	for _, v := range survivors {
		l := &a.lines[v.at%int32(a.step)]
		before := int(v.at / int32(a.step))
		at, state := int(l.next), l.state
		if start := int(v.at) - min(s.index.skip-1, before)*a.step; at < start {
			at, state = start, root
		}
		for ; at < len(s.Cells.Bytes) && at-int(m.nodes[state].depth)*a.step <= int(v.at); at += a.step {
			state = m.next(state, s.Cells.At(at))
			n := &m.nodes[state]
			s.reportAll(a, n, at)
			if n.longest > 0 && s.Cover != nil {
				s.cover(a, l, at-int(n.longest-1)*a.step, at+a.step)
			}
		}
		l.next, l.state = int32(at), state
	}
}

// reportAll reports the patterns of a node, which all end at one cell. The longest come first.
func (s *sweep) reportAll(a *axis, n *node, end int) {
	list := &n.list
	for p := *list; p != 0; p = *list {
		if s.Longest && len(s.Words.Bytes(p.word())) < int(n.longest) {
			return
		}
		if s.First {
			if seen := int(a.firstEnds[p]); 0 < seen && seen <= end {
				return // the rest of the list are its suffixes, and ended there too
			}
			a.firstEnds[p] = int32(end + 1)
		}
		s.report(a, p, end)
		if s.done[p.word()] {
			*list = s.automaton.link[p] // never to be visited from here again
		} else {
			list = &s.automaton.link[p]
		}
	}
}

// cover passes on the cells from one index up to another, less the cells that the
// last match on the line has covered.
func (s *sweep) cover(a *axis, l *line, from, to int) {
	if int(l.from) <= from && from < int(l.to) {
		from = int(l.to)
	} else {
		l.from = int32(from)
	}
	l.to = int32(to)
	s.Cover(s.Stride.Place(from, a.dir, (to-from)/a.step))
}
