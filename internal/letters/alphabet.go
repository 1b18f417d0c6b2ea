package letters

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/ascii"
	"wordsearch/internal/buffer"
)

// A Letter is the number that an Alphabet gives to all the cells that match
// each other. An ASCII letter keeps its code; the others are numbered from 128
// as they turn up, those of the grid first.
type Letter = int32

const (
	dropped Letter = 0  // a character of a word that is not looked for
	unsure  Letter = -1 // a byte whose meaning depends on its neighbours or on the grid
)

// Cells holds the letters of a grid, row after row, with a '\n' after each row.
type Cells struct {
	// Bytes has a byte for each cell. Letters from 256 up share the bytes from
	// 128 up, and keep their low seven bits.
	Bytes string
	// Wide has the letters in full. It is nil when Bytes tells them all apart.
	Wide []Letter
}

// At returns the letter at index i.
func (c *Cells) At(i int) Letter {
	if c.Wide != nil {
		return c.Wide[i]
	}
	return Letter(c.Bytes[i])
}

// An Alphabet numbers the letters of one grid and of the words sought in it.
type Alphabet struct {
	exact   bool
	grid    string              // Cells.Bytes
	absent  Letter              // the first letter beyond ASCII that the grid lacks
	numbers map[string]Letter   // by canonical spelling
	plain   map[Letter][]Letter // what each accented letter that the grid lacks stands for
	quick   [256]Letter         // by byte of a word, or unsure
	inWords memo
}

// A memo remembers the letters of the cells that have been seen.
type memo struct {
	all    map[string]Letter
	recent [256]struct { // by last byte, since the map is slow
		cell   string
		letter Letter
	}
}

func (m *memo) get(cell string, find func(string) Letter) Letter {
	recent := &m.recent[cell[len(cell)-1]]
	if recent.cell != cell {
		l, ok := m.all[cell]
		if !ok {
			l = find(cell)
			m.all[cell] = l
		}
		recent.cell, recent.letter = cell, l
	}
	return recent.letter
}

// Read returns the alphabet and the cells of a grid whose rows each end in '\n'.
// If exact is set, case counts, nothing is dropped and no accent is waived.
func Read(grid string, exact bool) (*Alphabet, Cells) {
	a := &Alphabet{exact: exact, numbers: map[string]Letter{}, plain: map[Letter][]Letter{}, inWords: memo{all: map[string]Letter{}}}
	for c := range Letter(len(a.quick)) {
		switch {
		case c >= utf8.RuneSelf || unicode.IsSymbol(c) || exact && !IsAlnum(c):
			a.quick[c] = unsure
		case exact:
			a.quick[c] = c
		case IsAlnum(c):
			a.quick[c] = unicode.ToUpper(c)
		}
	}
	cells := a.cells(grid)
	a.grid, a.absent = cells.Bytes, utf8.RuneSelf+Letter(len(a.numbers))
	return a, cells
}

func (a *Alphabet) cells(grid string) Cells {
	if a.exact && ascii.Is(grid) {
		return Cells{Bytes: grid}
	}
	if upper, ok := ascii.Upper(grid); ok {
		return Cells{Bytes: upper}
	}
	var wide []Letter
	bytes, seen := buffer.New(len(grid)), memo{all: map[string]Letter{}}
	for cell, rest := Cut(grid); cell != ""; cell, rest = Cut(rest) {
		l := seen.get(cell, func(cell string) Letter { return a.number(canonical(cell, a.exact)) })
		if l > 0xFF && wide == nil {
			wide = make([]Letter, len(bytes), len(bytes)+1+utf8.RuneCountInString(rest))
			for i, b := range bytes {
				wide[i] = Letter(b)
			}
		}
		if wide != nil {
			wide = append(wide, l)
		}
		bytes = append(bytes, byte(min(l, l&0x7F|0x80)))
	}
	return Cells{buffer.Freeze(bytes), wide}
}

// number returns the Letter for a canonical spelling.
func (a *Alphabet) number(letter string) Letter {
	if len(letter) == 1 {
		return Letter(letter[0])
	}
	if a.numbers[letter] == 0 {
		a.numbers[letter] = utf8.RuneSelf + Letter(len(a.numbers))
	}
	return a.numbers[letter]
}

// Spell returns the letters to look for in the grid in order to find word.
func (a *Alphabet) Spell(word string) []Letter {
	return a.waive(a.appendLetters(nil, word))
}

// appendLetters appends the letters of word, with no accent waived yet.
func (a *Alphabet) appendLetters(letters []Letter, word string) []Letter {
	room, n := slices.Grow(letters, len(word))[:len(letters)+len(word)], len(letters)
	for i := range len(word) {
		if l := a.quick[word[i]]; l > 0 {
			room[n] = l
			n++
		} else if l == unsure {
			return a.appendCells(letters, word)
		}
	}
	return room[:n]
}

func (a *Alphabet) appendCells(letters []Letter, word string) []Letter {
	for cell, rest := Cut(word); cell != ""; cell, rest = Cut(rest) {
		if l := a.inWords.get(cell, a.inWord); l != dropped {
			letters = append(letters, l)
		}
	}
	return letters
}

// inWord returns the Letter that a cell of a word asks for.
func (a *Alphabet) inWord(cell string) Letter {
	letter := canonical(cell, a.exact)
	l := a.number(letter)
	base, _ := utf8.DecodeRuneInString(letter)
	switch {
	case a.exact && len(letter) == 1 && strings.Contains(Holes+"\n", letter):
		return a.number("no " + letter) // equal to no cell: a word crosses neither holes nor edges
	case a.exact:
		return l
	case unicode.IsSymbol(base) && a.inGrid(l):
		return l // the + of 1+1=2, in a grid of sums
	case !IsAlnum(base):
		return dropped
	}
	if plain := unaccented(letter); plain != letter && !a.inGrid(l) {
		a.plain[l] = a.appendLetters(nil, plain)
	}
	return l
}

func (a *Alphabet) inGrid(l Letter) bool {
	if l < utf8.RuneSelf {
		return strings.IndexByte(a.grid, byte(l)) >= 0
	}
	return l < a.absent
}

// waive returns letters with those that the grid lacks spelled plainly.
// It is kept apart from respell to be inlined, since every word comes through it.
func (a *Alphabet) waive(letters []Letter) []Letter {
	if len(a.plain) == 0 {
		return letters
	}
	return a.respell(letters)
}

func (a *Alphabet) respell(letters []Letter) []Letter {
	if len(letters) == 0 || slices.Max(letters) < a.absent {
		return letters
	}
	var waived []Letter
	for _, l := range letters {
		if plain, ok := a.plain[l]; ok {
			waived = append(waived, plain...)
		} else {
			waived = append(waived, l)
		}
	}
	return waived
}
