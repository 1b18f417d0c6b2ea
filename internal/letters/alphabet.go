package letters

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/ascii"
)

// An Alphabet numbers the letters of one grid and of the words sought in it,
// so that two cells have the same number when they match.
type Alphabet struct {
	Cells Run // the grid, with a '\n' after each row

	grid     *Grid
	exact    bool
	spelling spelling
	turkish  bool      // I and İ are two letters, with ı and i
	next     *Alphabet // once it has been asked for

	numbers   map[string]Letter // by canonical spelling, beyond ASCII
	absent    Letter            // the first number of a letter that the grid lacks
	accented  map[rune][]string // the grid's letters with marks, by their base
	longCells compounds         // the grid's cells of several letters
	ligatures compounds         // the grid's cells that are one character for several letters

	quick    *[256]byte      // by byte of a word; nil if even ASCII needs a closer look
	meanings *memo[*meaning] // by cell of a word
}

// A spelling is a way to turn a word into the letters of a grid. A word that is
// not found in one is tried in the next.
type spelling uint8

const (
	nearest    spelling = iota // in the longest cells, and the nearest letters, that the grid has
	plain                      // letter by letter, and with no accent on a letter that the grid lacks
	spelledOut                 // ä as ae, and ij as the grid's ĳ
)

func newAlphabet(g *Grid, exact bool, s spelling) *Alphabet {
	a := &Alphabet{grid: g, exact: exact, spelling: s, absent: utf8.RuneSelf}
	switch {
	case g.texts != nil:
		a.readCells()
	case exact:
		a.Cells = g.Typed
	default:
		a.Cells = Run{Bytes: ascii.Upper(g.Typed.Bytes)}
	}
	switch {
	case a.turkish || len(a.longCells) > 0 || len(a.ligatures) > 0:
	case exact:
		a.quick = exactBytes()
	default:
		a.quick = looseBytes()
	}
	return a
}

// Next returns the alphabet in which to try a word that is not found in a, or nil.
func (a *Alphabet) Next() *Alphabet {
	switch {
	case a.next != nil || a.spelling == spelledOut:
	case a.turkish: // the cells differ too, once the two i's are one
		a.next = newAlphabet(a.grid, a.exact, a.spelling+1)
	default:
		next := *a
		next.spelling = a.spelling + 1
		next.meanings = nil
		a.next = &next
	}
	return a.next
}

// readCells numbers the cells of a grid that is not all ASCII.
func (a *Alphabet) readCells() {
	g := a.grid
	a.turkish = !a.exact && a.spelling == nearest && slices.ContainsFunc(g.texts, IsTurkish)
	a.accented = map[rune][]string{}
	a.longCells = compounds{}
	a.ligatures = compounds{}

	table := make([]Letter, utf8.RuneSelf, utf8.RuneSelf+len(g.texts))
	for c := range table {
		table[c] = a.number(a.canonical(string(rune(c))))
	}
	for _, text := range g.texts {
		table = append(table, a.learn(text))
	}
	a.absent += Letter(len(a.numbers))
	a.Cells = g.Typed.translate(table)
}

// learn returns the Letter of a cell of the grid, and notes what words may make of it.
func (a *Alphabet) learn(text string) Letter {
	parts := a.canonicals(text)
	if len(parts) > 1 {
		l := a.number(strings.Join(parts, Joiner))
		a.longCells.add(a.numberAll(parts), l)
		return l
	}
	letter := parts[0]
	base, n := utf8.DecodeRuneInString(letter)
	if n < len(letter) {
		a.accented[base] = append(a.accented[base], letter)
	}
	if plain := a.untied(letter); plain != nil && !a.exact {
		a.ligatures.add(a.numberAll(plain), a.number(letter))
	}
	return a.number(letter)
}

// untied returns the letters that a ligature stands for, or nil.
func (a *Alphabet) untied(letter string) []string {
	base, n := utf8.DecodeRuneInString(letter)
	plain := plainer()[base]
	if known := others(letter[:n], ligature); known != nil {
		plain = known[0]
	}
	if plain == "" {
		return nil
	}
	return a.canonicals(plain + letter[n:])
}

const dottedI = "I\u0307"

// canonical spells a cell in the one way that all its equals share: decomposed
// and, unless a is exact, in the plain form of its capital.
func (a *Alphabet) canonical(cell string) string {
	if a.exact {
		return string(decompose(cell))
	}
	if base, n := utf8.DecodeRuneInString(cell); n > 1 && utf8.RuneCountInString(plainer()[base]) == 1 {
		cell = plainer()[base] + cell[n:]
	}
	runes := decompose(cell)
	if a.turkish && string(runes) == "i" {
		return dottedI
	}
	// Going by way of the small letter makes ς, ẞ and ı equal to Σ, ß and I.
	runes[0] = unicode.ToUpper(unicode.ToLower(runes[0]))
	if a.turkish {
		return string(runes)
	}
	return strings.Replace(string(runes), dottedI, "I", 1)
}

// Folded returns a text cell for cell in capitals, with one spelling for the same letter and for either apostrophe.
func Folded(text string) string {
	return strings.Join(new(Alphabet).canonicals(strings.ReplaceAll(text, "’", "'")), "")
}

// canonicals returns the canonical spelling of each cell of s.
func (a *Alphabet) canonicals(s string) (letters []string) {
	for cell, rest := Cut(s); cell != ""; cell, rest = Cut(rest) {
		letters = append(letters, a.canonical(cell))
	}
	return letters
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

func (a *Alphabet) numberAll(letters []string) (numbers []Letter) {
	for _, letter := range letters {
		numbers = append(numbers, a.number(letter))
	}
	return numbers
}

// inGrid reports whether a canonical letter is a cell of the grid or, beyond ASCII, part of one.
func (a *Alphabet) inGrid(letter string) bool {
	if len(letter) == 1 {
		return strings.Contains(a.Cells.Bytes, letter)
	}
	l := a.numbers[letter]
	return l != 0 && l < a.absent
}

// compounds are cells that stand for several letters, by their first letter, longest first.
type compounds map[Letter][]compound

type compound struct {
	parts []Letter
	cell  Letter
}

func (c compounds) add(parts []Letter, cell Letter) {
	alike := c[parts[0]]
	i, _ := slices.BinarySearchFunc(alike, len(parts), func(c compound, n int) int { return n - len(c.parts) })
	c[parts[0]] = slices.Insert(alike, i, compound{parts, cell})
}

// join replaces letters by the longest cells that stand for them, in place.
func (c compounds) join(letters []Letter) []Letter {
	joined := letters[:0]
	for len(letters) > 0 {
		next := compound{letters[:1], letters[0]}
		for _, long := range c[letters[0]] {
			if slices.Equal(long.parts, letters[:min(len(long.parts), len(letters))]) {
				next = long
				break
			}
		}
		joined = append(joined, next.cell)
		letters = letters[len(next.parts):]
	}
	return joined
}
