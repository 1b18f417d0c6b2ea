package maker

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"wordsearch/internal/letters"
)

// A script is the letters that a puzzle is written in.
type script struct {
	exact, turkish bool
	isGiven        bool // by Spec.Alphabet, so the words must make do with its letters
	alphabet       *letters.Alphabet
	texts          map[letters.Letter]string
	filler         []letters.Letter // each once
}

// fewLetters is the number of different letters below which the words alone make a poor filler.
const fewLetters = 8

// newScript returns the letters that a spec gives. If it gives none, they are the letters of the words
// and of the message, and the rest of the words' alphabet.
func newScript(spec Spec) (*script, error) {
	s := &script{exact: spec.Exact, isGiven: spec.Alphabet != ""}
	var own strings.Builder
	s.turkish = spec.Turkish || letters.IsTurkish(spec.Message+spec.Alphabet) || slices.ContainsFunc(spec.Words, letters.IsTurkish)
	for i, word := range spec.Words {
		written := s.written(word)
		if s.exact && strings.ReplaceAll(written, letters.Joiner, "") != word {
			return nil, &Note{i, word + " cannot stand in a grid exactly as typed; keep only its letters"}
		}
		own.WriteString(written)
	}
	if own.Len() == 0 {
		return nil, errors.New("no words to make a puzzle of")
	}
	if s.isGiven {
		s.learn(spec.Alphabet, "")
		return s, nil
	}
	message := s.written(spec.Message)
	rest := alphabetOf(own.String())
	s.learn(own.String()+rest, message)
	if rest == "" && len(s.filler) < fewLetters {
		s.learn(own.String()+neighboursOf(own.String()), message)
	}
	return s, nil
}

// learn sets the letters of s from two runs of cells. Only the first may serve as filler.
// They are read as a row of the finished grid will be, so the solver's own rules say which are the same.
func (s *script) learn(filler, others string) {
	row := filler + others
	g := letters.NewGrid(row+"\n", 1, letters.Count(row))
	s.alphabet = g.Alphabet(s.exact)
	s.texts = map[letters.Letter]string{}
	s.filler = nil
	fillerCells := letters.Count(filler)
	for i := range g.Cols {
		var cell string
		cell, row = letters.Cut(row)
		l := s.alphabet.Cells.At(i)
		if _, isSeen := s.texts[l]; isSeen {
			continue
		}
		s.texts[l] = cell
		if i < fillerCells {
			s.filler = append(s.filler, l)
		}
	}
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
// Of its punctuation, only some given signs count.
func (s *script) unwritten(text, signs string) (lost string) {
	written := s.written(text)
	for _, r := range text {
		isOmitted := unicode.IsSymbol(r) || strings.ContainsRune(signs, r) || unicode.IsLetter(r) && s.written(string(r)) == ""
		if isOmitted && !strings.ContainsRune(written+lost, r) {
			lost += string(r)
		}
	}
	return lost
}

// signsOfMessage returns the punctuation that a message would read wrongly without. Among digits that is more.
func signsOfMessage(message string) string {
	const always, amongDigits = "%&#*/@", "-–:"
	if strings.ContainsFunc(message, unicode.IsDigit) {
		return always + amongDigits
	}
	return always
}

// small returns text in the form in which two spellings of it are the same word.
func (s *script) small(text string) string {
	switch {
	case s.exact:
		return text
	case s.turkish:
		return strings.ToLowerSpecial(unicode.TurkishCase, text)
	}
	return strings.ToLower(text)
}

// spell returns the letters of the cells that text takes. It reports whether the script has them all.
func (s *script) spell(text string) (cells []letters.Letter, ok bool) {
	if !s.isGiven || s.exact {
		text = strings.ReplaceAll(s.written(text), letters.Joiner, "")
	}
	var spelled letters.Spelled
	s.alphabet.Spell(&spelled, text)
	cells = lettersOf(spelled.Sought.Run())
	isMissing := func(l letters.Letter) bool { return s.texts[l] == "" }
	return cells, !s.isGiven || !slices.ContainsFunc(cells, isMissing)
}

// lengths returns how many cells each word of a text takes.
func (s *script) lengths(text string) (lengths []int) {
	total := 0
	for _, word := range strings.Fields(text) {
		if spelled, _ := s.spell(word); letters.HasAlnum(word) {
			lengths = append(lengths, len(spelled))
			total += len(spelled)
		}
	}
	if whole, _ := s.spell(text); total != len(whole) { // it is emoji, or a conjunct joins two of its words
		return []int{len(whole)}
	}
	return lengths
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
		a.Spell(&spelled, word)
		if spelled.Length > 0 && !spelled.Absent {
			all = append(all, lettersOf(spelled.Sought.Run()))
		}
		if !spelled.Varies || s.turkish { // with the two i's merged, the letters are numbered otherwise
			break
		}
	}
	return all
}
