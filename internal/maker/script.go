package maker

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/letters"
)

// A script is the letters that a puzzle is written in.
type script struct {
	exact, turkish bool
	alphabet       *letters.Alphabet
	texts          map[letters.Letter]string
	filler         []letters.Letter // each as often as it should come
	reserve        []letters.Letter // every letter of the words and of their alphabet, once
}

// fewLetters is the number of different letters below which the words alone make a poor filler.
const fewLetters = 8

func newScript(spec Spec) (*script, error) {
	s := &script{exact: spec.Exact, texts: map[letters.Letter]string{}}
	s.turkish = letters.IsTurkish(spec.Message) || slices.ContainsFunc(spec.Words, letters.IsTurkish)
	var own strings.Builder
	for i, word := range spec.Words {
		if s.exact && strings.ReplaceAll(s.written(word), letters.Joiner, "") != word {
			return nil, &Note{i, word + " cannot stand in a grid exactly as typed; keep only its letters"}
		}
		own.WriteString(s.written(word))
	}
	if own.Len() == 0 {
		return nil, fmt.Errorf("no words to make a puzzle of")
	}
	first, _ := utf8.DecodeRuneInString(own.String())
	rest := alphabetOf(first)

	// A row of all these is read as the finished grid will be, so the solver's own rules say which are the same.
	row := own.String() + rest + s.written(spec.Message)
	g := letters.NewGrid(row+"\n", 1, letters.Count(row))
	s.alphabet = g.Alphabet(s.exact)
	nOwn, nRest, distinct := letters.Count(own.String()), letters.Count(rest), 0
	for i := range g.Cols {
		var cell string
		cell, row = letters.Cut(row)
		l := s.alphabet.Cells.At(i)
		if _, seen := s.texts[l]; !seen {
			if s.texts[l] = cell; i < nOwn+nRest {
				s.reserve = append(s.reserve, l)
			}
		}
		if i < nOwn {
			s.filler, distinct = append(s.filler, l), len(s.reserve)
		}
	}
	if distinct < fewLetters {
		s.filler = s.reserve
	}
	return s, nil
}

// isUnfit reports whether r would be read as a hole, or as what parts cells.
func isUnfit(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || strings.ContainsRune(letters.Holes+`,;|:"`, r)
}

// written returns text as it goes into the grid, as packed cells.
func (s *script) written(text string) string {
	if !s.exact {
		return letters.BindClusters(letters.Capitals(text, s.turkish))
	}
	return letters.BindClusters(strings.Map(func(r rune) rune {
		if isUnfit(r) {
			return -1
		}
		return r
	}, strings.TrimLeftFunc(text, letters.IsMark)))
}

// unwritten returns the letters and symbols of text that do not go into the grid, as the + of C++.
func (s *script) unwritten(text string) (lost string) {
	written := s.written(text)
	for _, r := range text {
		isOmitted := unicode.IsSymbol(r) || unicode.IsLetter(r) && s.written(string(r)) == ""
		if isOmitted && !strings.ContainsRune(written+lost, r) {
			lost += string(r)
		}
	}
	return lost
}

// spell returns the letters of the cells that text takes.
func (s *script) spell(text string) []letters.Letter {
	var spelled letters.Spelled
	s.alphabet.Spell(&spelled, strings.ReplaceAll(s.written(text), letters.Joiner, ""))
	return lettersOf(spelled.Sought.Run())
}

func lettersOf(run letters.Run) []letters.Letter {
	all := make([]letters.Letter, run.Len())
	for i := range all {
		all[i] = run.At(i)
	}
	return all
}

// spellings returns every way in which the solver might find a word.
func (s *script) spellings(word string) (all [][]letters.Letter) {
	for a := s.alphabet; a != nil; a = a.Next() {
		var spelled letters.Spelled
		if a.Spell(&spelled, word); spelled.Length > 0 && !spelled.Absent {
			all = append(all, lettersOf(spelled.Sought.Run()))
		}
		if !spelled.Varies || s.turkish { // with the two i's merged, the letters are numbered otherwise
			break
		}
	}
	return all
}

var alphabets = []struct {
	script  *unicode.RangeTable
	letters string
}{
	{unicode.Latin, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
	{unicode.Digit, "0123456789"},
	{unicode.Greek, "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"},
	{unicode.Cyrillic, "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШ"},
	{unicode.Hebrew, "אבגדהוזחטיכלמנסעפצקרשת"},
	{unicode.Arabic, "ابتثجحخدذرزسشصضطظعغفقلمنهو"},
	{unicode.Hiragana, "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん"},
	{unicode.Katakana, "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン"},
}

// alphabetOf returns the plain letters that go with r. For a script that is not
// listed, they are those of its neighbours in Unicode that are like it.
func alphabetOf(r rune) string {
	for _, a := range alphabets {
		if unicode.Is(a.script, r) && unicode.IsLower(r) {
			return strings.ToLower(a.letters)
		} else if unicode.Is(a.script, r) {
			return a.letters
		}
	}
	var neighbours []rune
	for near := r - 16; near <= r+16; near++ {
		isLetter := unicode.IsLetter(r) && unicode.IsLetter(near) && unicode.IsLower(near) == unicode.IsLower(r)
		isSymbol := unicode.IsSymbol(r) && unicode.IsSymbol(near)
		if sameBlock := near>>7 == r>>7; sameBlock && (isLetter || isSymbol) && !isUnfit(near) && !letters.IsMark(near) {
			neighbours = append(neighbours, near)
		}
	}
	return string(neighbours)
}
