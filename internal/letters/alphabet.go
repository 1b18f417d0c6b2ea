package letters

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/ascii"
	"wordsearch/internal/buffer"
)

// An Alphabet numbers the letters of one grid and of the words sought in it,
// so that two cells have the same number when they match.
type Alphabet struct {
	Cells Run // the grid, with a '\n' after each row

	exact    bool
	numbers  map[string]Letter // by canonical spelling, beyond ASCII
	absent   Letter            // the first of those that the grid lacks
	plain    *[256]Letter      // by byte of a word
	meanings *memo[*meaning]   // by cell of a word
}

// Spelled is a word as letters. Spelling another word into it reuses its memory.
type Spelled struct {
	Typed  []Letter // entries that agree in these are one word
	Sought []Letter // what to look for
	Absent bool     // the grid is known to lack one of those
}

// A meaning is what one cell of a word adds to its Spelled.
type meaning struct{ typed, sought []Letter }

func newAlphabet(g *Grid, exact bool) *Alphabet {
	a := &Alphabet{exact: exact, plain: looseBytes()}
	if exact {
		a.plain = exactBytes()
	}
	a.Cells = a.translate(g)
	a.absent = utf8.RuneSelf + Letter(len(a.numbers))
	return a
}

// translate returns the letters of g's cells. It copies only if it must.
func (a *Alphabet) translate(g *Grid) Run {
	if g.texts == nil && a.exact {
		return g.Typed
	} else if g.texts == nil {
		return Run{Bytes: ascii.Upper(g.Typed.Bytes)}
	}
	var table []Letter
	for c := range utf8.RuneSelf {
		table = append(table, a.number(canonical(string(rune(c)), a.exact)))
	}
	for _, text := range g.texts {
		table = append(table, a.number(canonical(text, a.exact)))
	}
	cells := builder{bytes: buffer.New(g.Typed.Len())}
	for i := range g.Typed.Len() {
		cells.add(table[g.Typed.At(i)])
	}
	return cells.run(0, g.Typed.Len())
}

// number returns the Letter for a canonical spelling.
func (a *Alphabet) number(letter string) Letter {
	if len(letter) == 1 {
		return Letter(letter[0])
	}
	if a.numbers == nil {
		a.numbers = map[string]Letter{}
	}
	if a.numbers[letter] == 0 {
		a.numbers[letter] = utf8.RuneSelf + Letter(len(a.numbers))
	}
	return a.numbers[letter]
}

func (a *Alphabet) inGrid(l Letter) bool {
	if l < utf8.RuneSelf {
		return strings.IndexByte(a.Cells.Bytes, byte(l)) >= 0
	}
	return l < a.absent
}

// What a byte of a word means, if it is not a letter.
const (
	dropped Letter = 0  // it is not looked for
	unsure  Letter = -1 // that depends on its neighbours or on the grid
)

var (
	looseBytes = sync.OnceValue(func() *[256]Letter { return byteMeanings(false) })
	exactBytes = sync.OnceValue(func() *[256]Letter { return byteMeanings(true) })
)

func byteMeanings(exact bool) *[256]Letter {
	var table [256]Letter
	for c := range Letter(len(table)) {
		switch {
		case c >= utf8.RuneSelf || unicode.IsSymbol(c) || exact && !IsAlnum(c):
			table[c] = unsure
		case exact:
			table[c] = c
		case IsAlnum(c):
			table[c] = unicode.ToUpper(c)
		}
	}
	return &table
}

// Spell sets s to the letters of a word.
func (a *Alphabet) Spell(s *Spelled, word string) {
	letters, n := slices.Grow(s.Typed[:0], len(word))[:len(word)], 0
	for i := range len(word) {
		if l := a.plain[word[i]]; l == unsure {
			a.spellCells(s, word)
			return
		} else if l != dropped {
			letters[n] = l
			n++
		}
	}
	s.Typed, s.Sought, s.Absent = letters[:n], letters[:n], false
}

func (a *Alphabet) spellCells(s *Spelled, word string) {
	if a.meanings == nil {
		a.meanings = newMemo(a.meaningOf)
	}
	s.Typed, s.Sought = s.Typed[:0], nil
	for cell, rest := Cut(word); cell != ""; cell, rest = Cut(rest) {
		m := a.meanings.get(cell)
		s.Typed, s.Sought = append(s.Typed, m.typed...), append(s.Sought, m.sought...)
	}
	s.Absent = slices.ContainsFunc(s.Sought, func(l Letter) bool { return l >= a.absent })
}

func (a *Alphabet) meaningOf(cell string) *meaning {
	letter := canonical(cell, a.exact)
	l := []Letter{a.number(letter)}
	base, _ := utf8.DecodeRuneInString(letter)
	switch {
	case a.exact && len(letter) == 1 && strings.Contains(Holes+"\n", letter):
		l[0] = a.number("no " + letter) // equal to no cell: a word crosses neither holes nor edges
	case a.exact:
	case unicode.IsSymbol(base) && a.inGrid(l[0]): // the + of 1+1=2, in a grid of sums
	case !IsAlnum(base):
		return &meaning{}
	case !a.inGrid(l[0]) && unaccented(letter) != letter:
		m := &meaning{typed: l}
		for _, r := range unaccented(letter) {
			m.sought = append(m.sought, a.number(string(r)))
		}
		return m
	}
	return &meaning{l, l}
}
