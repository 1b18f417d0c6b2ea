package puzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A lookalike is a plain puzzle whose words, title and count look like its rows.
type lookalike struct {
	text, grid      string
	words           []string
	titleCouldBeRow bool
}

func newLookalike(rng *rand.Rand) (l lookalike) {
	pick := func(from ...string) string { return from[rng.IntN(len(from))] }
	capitals := func(n int) (word string) {
		for range n {
			word += string(rune('A' + rng.IntN(26)))
		}
		return word
	}
	titleCase := func(s string) string { return s[:1] + strings.ToLower(s[1:]) }
	side := 3 + rng.IntN(6)
	var rows []string
	for range side {
		rows = append(rows, capitals(side))
	}

	// At least one word is in the grid. Any number may be missing, and all may be as wide as it.
	shortest := []int{side, 3}[rng.IntN(2)]
	for range 1 + rng.IntN(6) {
		l.words = append(l.words, pick(rows...)[:shortest+rng.IntN(side-shortest+1)])
	}
	for range []int{0, 0, 1, 4, 100 - len(l.words)}[rng.IntN(5)] {
		l.words = append(l.words, capitals(side))
	}
	slices.Sort(l.words)
	inCase := []func(string) string{strings.ToUpper, strings.ToLower, titleCase}[rng.IntN(3)]
	for i, word := range l.words {
		l.words[i] = inCase(word)
	}

	name := pick(rows[0], capitals(side), capitals(3+rng.IntN(6)))
	title := pick("", "", "On the farm\n\n", name+"\n\n", titleCase(name)+"\n\n", strings.ToLower(name)+"\n\n")
	size, gap := pick("", "", fmt.Sprintln(side, side), fmt.Sprintln(side)), pick("", "", "", " ", ",")
	l.text = title + size
	for _, row := range rows {
		l.text += strings.Join(strings.Split(row, ""), gap) + "\n"
		l.grid += row + "\n"
	}
	l.text += pick("\n", "\n", fmt.Sprintln(len(l.words)), "\nWords:\n") + strings.Join(l.words, "\n") + "\n"
	l.titleCouldBeRow = title == name+"\n\n" && len(name) == side && size == "" && gap == ""
	return l
}

func TestPlainLayoutIsReadWhateverItsLetters(t *testing.T) {
	for seed := range uint64(10_000) {
		l := newLookalike(rand.New(rand.NewPCG(seed, 0)))
		p, err := Read("p", strings.NewReader(l.text), Options{GridOnly: seed%4 == 0, ToEnd: true})
		isRight := err == nil && typed(p.Grid) == l.grid && slices.Equal(entries(p.Own), l.words) && p.Faults == nil
		if l.titleCouldBeRow {
			isRight = err != nil && strings.HasPrefix(err.Error(), "p:1: ")
		}
		if !isRight {
			t.Fatalf("seed %d: %q\nreads as %s", seed, l.text, outcome(p, err))
		}
	}
}

func TestPlainLayouts(t *testing.T) {
	const list = "abed able aced ache acid acme acne acre acts adds aeon afar aged ages aide aids ails"
	checkLayouts(t, Options{}, []layout{
		{"capitals above small letters", "CAT\nDOG\nHEN\n\ncat\ndog\nhen\nowl\n", "CAT DOG HEN: cat,dog,hen,owl"},
		{"the same, though none is in the grid", "CAT\nDOG\n\nowl\nelk\n", "CAT DOG: owl,elk"},
		{"capitals that an equally wide grid holds", "PLANE\nRIVER\n\npwkzr\nlqwxi\navdqv\nnkkje\neqdir\n", "pwkzr lqwxi avdqv nkkje eqdir: PLANE,RIVER"},
		{"unless it holds only some of them", "PLANE\nRIVAL\n\npwkzr\nlqwxi\navdqv\nnkkje\neqdir\n", "PLANE RIVAL: pwkzr,lqwxi,avdqv,nkkje,eqdir"},
		{"capitals that are the words of a wider grid", "CAT\nDOG\n\ncatx\ndogx\n", "catx dogx: CAT,DOG"},
		{"small letters above capitals", "cats\ndogs\n\nCATS\nDOGS\nHENS\n", "CATS DOGS HENS: cats,dogs"},
		{"one case, and the upper holds one of the lower", "CAT\nDOG\n\nCAT\nDOG\nHEN\n", "CAT DOG: CAT,DOG,HEN ? p:6:"},
		{"one case, and it holds none", "CAT\nDOG\n\nCATX\nDOGX\n", "CATX DOGX: CAT,DOG"},
		{"a board above a long list", "qqqq\nzzzz\n\n" + strings.ToUpper(strings.ReplaceAll(list, " ", "\n")), "qqqq zzzz: " + strings.ToUpper(strings.ReplaceAll(list, " ", ","))},
		{"a title that is a word", "Cats\n\nCATS\nOXQZ\nWJKV\n\ncats\ncows\n", "CATS OXQZ WJKV: cats,cows"},
		{"a title of two lines in capitals", "POND\nLIFE\n\nCATXX\nDOGXX\ncat\ndog\n", "CATXX DOGXX: cat,dog"},
		{"words above numbered rows", "CAT\nDOG\n\n1 CATX\n2 DOGX\n", "CATX DOGX: CAT,DOG"},
		{"words above one column", "CAT\nTAC\n\nC\nA\nT\n", "C A T: CAT,TAC"},
		{"a size above one column", "2\n1\nO\nX\n\nox\n", "O X: ox"},
		{"small letters above small letters, none in the grid", "cat\ndog\n\ncdq\naoz\ntgx\n", "cdq aoz tgx: cat,dog"},
		{"a size above a title that could be a row", "PETS\n\n2 4\nCATX\nDOGX\n\ncat\n", "CATX DOGX: cat"},
		{"a size above rows like a title", "2\nOx\nAt\n\nOxen\nAtom\n", "Ox At: Oxen,Atom"},
		{"a count above words that hold the rows", "cat\ndog\n2\nCATX\nDOGX\n", "cat dog: CATX,DOGX"},
		{"separated cells are no title", "C A T\n\nCA\nAT\n\ncat\n", "CAT: CA,AT,cat"},
		{"nor is a wrong size", "4 4\n\nDOG\nHEN\n\ndog\n", `p:1: size "4 4"`},
		{"a number beside the size", "2 3 5\nDOG\nHEN\n\ndog\n", "DOG HEN: dog ! p:1: count is 5"},
		{"a row among the words", "DOGX\nHENX\n\ndog\nC A TT\n", `p:5: "C A TT" looks like a row`},
		{"words above a heading stay words", "cat, at\nMore words: pets\nC A T X\nP E T S\n", "CATX PETS: cat,at,pets"},
		{"and so do two lines", "cat\nat\nMore words: pets\nC A T X\nP E T S\n", "CATX PETS: cat,at,pets"},
		{"and one line above a heading without words", "cat\nWords:\n2 4\nC A T X\nP E T S\n", "CATX PETS: cat"},
		{"a size above digits and letters", "2 2\n0,7\nD,C\n\n7C\n", "07 DC: 7C"},
		{"a count, square words, a size, rows", "3\nOWL\nELK\nHEN\n4 4\nOWLH\nKLEI\nHENY\nOUXX\n", "OWLH KLEI HENY OUXX: OWL,ELK,HEN"},
		{"a title in the grid, above a heading", "Pets\nWORDS: CAT\nC A T X\nP E T S\n", "CATX PETS: CAT"},
		{"the same, with the words below the heading", "Pets\nWords:\ncat\nC A T X\nP E T S\n", "CATX PETS: cat"},
	})
}
