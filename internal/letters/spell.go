package letters

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/ascii"
)

// Spelled is a word as letters. Spelling another word into it reuses its memory.
type Spelled struct {
	Typed  Draft // entries that agree in these are one word
	Sought Draft // the cells to look for
	Length int   // how many letters the sought cells have
	Absent bool  // the grid is known to lack one of them
	Varies bool  // a later alphabet may spell it otherwise

	typed, sought []Letter // kept to reuse their memory
}

// What a byte of a word means, if it is not a letter.
const (
	dropped = 0    // it is not looked for
	unsure  = 0xFF // that depends on its neighbours or on the grid
)

var (
	looseBytes = sync.OnceValue(func() *[256]byte { return byteMeanings(false) })
	exactBytes = sync.OnceValue(func() *[256]byte { return byteMeanings(true) })
)

func byteMeanings(exact bool) *[256]byte {
	var table [256]byte
	for c := range Letter(len(table)) {
		switch {
		case c >= utf8.RuneSelf || unicode.IsSymbol(c) || exact && !IsAlnum(c):
			table[c] = unsure
		case exact:
			table[c] = byte(c)
		case IsAlnum(c):
			table[c] = byte(unicode.ToUpper(c))
		}
	}
	return &table
}

// Spell sets s to the letters of a word.
func (a *Alphabet) Spell(s *Spelled, word string) {
	if a.quick == nil {
		a.spellCells(s, word)
		return
	}
	letters := slices.Grow(s.Typed.Bytes[:0], len(word))[:len(word)]
	n := 0
	quick := a.quick
	for i := range len(word) {
		l := quick[word[i]]
		if l == unsure {
			a.spellCells(s, word)
			return
		}
		letters[n] = l
		if l != dropped {
			n++
		}
	}
	s.Typed = Draft{Bytes: letters[:n]}
	s.Sought = Draft{Bytes: append(s.Sought.Bytes[:0], letters[:n]...)}
	s.Length = n
	s.Absent = false
	s.Varies = false
}

// Opening returns the first four characters of a word, if every spelling starts
// with just these four, in any case, or else "". It is far quicker than Spell.
func (a *Alphabet) Opening(word string) string {
	if a.quick == nil || len(word) < 4 || len(word) > MaxWord {
		return ""
	}
	if mayHaveMark := len(word) > 4 && word[4] >= utf8.RuneSelf; mayHaveMark {
		return ""
	}
	if !ascii.IsLetter(word[0]) || !ascii.IsLetter(word[1]) || !ascii.IsLetter(word[2]) || !ascii.IsLetter(word[3]) {
		return ""
	}
	return word[:4]
}

// A meaning is what one cell of a word adds to its Spelled.
type meaning struct {
	typed, sought  []Letter
	absent, varies bool
}

func (a *Alphabet) spellCells(s *Spelled, word string) {
	if a.meanings == nil {
		a.meanings = newMemo(a.meaningOf)
	}
	typed, sought := s.typed[:0], s.sought[:0]
	s.Absent = false
	s.Varies = a.quick == nil
	for cell, rest := Cut(word); cell != ""; cell, rest = Cut(rest) {
		m := a.meanings.get(cell)
		if m.typed == nil && isPicture(cell) && !HasAlnum(word) {
			m = &meaning{typed: []Letter{a.number(cell)}, sought: []Letter{a.number(cell)}, absent: true} // a word of pictures needs them all
		}
		typed = append(typed, m.typed...)
		sought = append(sought, m.sought...)
		s.Absent = s.Absent || m.absent
		s.Varies = s.Varies || m.varies
	}
	s.typed = typed
	s.sought = sought
	s.Length = len(sought)
	if a.spelling != plain && len(a.longCells) > 0 {
		sought = a.longCells.join(sought)
	}
	if a.spelling == spelledOut && len(a.ligatures) > 0 {
		sought = a.ligatures.join(sought)
	}
	s.Typed.set(typed)
	s.Sought.set(sought)
}

func (a *Alphabet) meaningOf(cell string) *meaning {
	letter := a.canonical(cell)
	base, n := utf8.DecodeRuneInString(letter)
	sought := []string{letter}
	varies := false
	switch {
	case a.exact && len(letter) == 1 && strings.Contains(Holes+"\n", letter):
		letter = "no " + letter // equal to no cell: a word crosses neither holes nor edges
		sought[0] = letter
	case a.exact:
	case unicode.IsSymbol(base) && a.inGrid(letter): // the + of 1+1=2, in a grid of sums
	case !IsAlnum(base):
		return &meaning{}
	case n > 1 || n < len(letter):
		inFull := others(letter, spellOut)
		if a.spelling == spelledOut && inFull != nil {
			sought = a.canonicals(inFull[0])
		} else {
			sought = a.standIn(letter)
		}
		keepsAccent := len(sought) == 1 && sought[0] != letter && sought[0] != withoutAccents(sought[0])
		varies = inFull != nil || keepsAccent
	}
	m := &meaning{typed: []Letter{a.number(letter)}, sought: a.numberAll(sought), varies: varies}
	m.absent = slices.ContainsFunc(m.sought, func(l Letter) bool { return l >= a.absent })
	return m
}

// standIn returns what to look for in place of a canonical letter: itself if
// the grid has it, or else the nearest plain form that the grid has.
func (a *Alphabet) standIn(letter string) []string {
	if parts := a.untied(letter); parts != nil && !a.inGrid(letter) {
		var letters []string
		for _, part := range parts {
			letters = append(letters, a.standIn(part)...)
		}
		return letters
	}
	// Conventions lead on to one another: ョ to ょ, then to よ, then to ヨ.
	forms := []string{letter}
	for i := 0; i < len(forms); i++ {
		if found, ok := a.withFewerAccents(forms[i]); ok {
			return []string{found}
		}
		_, n := utf8.DecodeRuneInString(forms[i])
		for _, other := range others(forms[i][:n], twin, standIn) {
			if utf8.RuneCountInString(other) != 1 {
				return a.canonicals(other)
			}
			if form := other + forms[i][n:]; !slices.Contains(forms, form) {
				forms = append(forms, form)
			}
		}
	}
	return []string{withoutAccents(letter)}
}

// withFewerAccents returns the letter of the grid that is the given one with the fewest accents left out.
func (a *Alphabet) withFewerAccents(letter string) (found string, ok bool) {
	if a.inGrid(letter) {
		return letter, true
	}
	found = withoutAccents(letter)
	base, _ := utf8.DecodeRuneInString(letter)
	for _, other := range a.accented[base] {
		isExtra := func(r rune) bool { return strings.Count(other, string(r)) > strings.Count(letter, string(r)) }
		hasNoOtherMark := !strings.ContainsFunc(other, isExtra)
		isPlainer := hasNoOtherMark && withoutAccents(other) == withoutAccents(letter)
		if a.spelling == nearest && isPlainer && len(other) > len(found) {
			found = other
		}
	}
	return found, a.inGrid(found)
}

func withoutAccents(letter string) string {
	_, n := utf8.DecodeRuneInString(letter)
	return letter[:n] + strings.Map(func(mark rune) rune {
		if isAccent(mark, letter) {
			return -1
		}
		return mark
	}, letter[n:])
}
