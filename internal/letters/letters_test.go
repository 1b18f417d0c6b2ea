package letters

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestWordSpellsRow(t *testing.T) {
	for _, c := range []struct {
		row, word   string
		loose, same bool // without and with exact
	}{
		{"CAT", "CAT", true, true},
		{"CaT", "cAt", true, false},
		{"ICECREAM", "ice cream!", true, false},
		{"OCLOCK", "O’CLOCK", true, false},
		{"HAWAII", "HAWAIʻI", true, false},
		{"A-B", "A-B", false, true},
		{"A.B", "A.B", false, false},
		{"A#B", "A#B", false, false},
		{"1+1=2", "1+1=2", true, true},
		{"LEGO", "LEGO®", true, false},
		{"ΟΔΟΣ", "οδός", true, false},
		{"ЁЖ", "е\u0308ж", true, false},
		{"ЕЖ", "ёж", false, false},
		{"CREPE", "crêpe", true, false},
		{"CRÊPE", "CREPE", false, false},
		{"CAFÉ", "CAFE\u0301", true, true},
		{"CAFE\u0301", "CAFÉ", true, true},
		{"VIỆT", "viê\u0323t", true, false},
		{"FUSS", "Fuß", true, false},
		{"FUẞ", "fuß", true, false},
		{"OEUF", "œuf", true, false},
		{"LODZ", "Łódź", true, false},
		{"İZMİR", "izmir", true, false},
		{"I\u0307ZMIR", "İzmır", true, false},
		{"がパ", "か\u3099ハ\u309A", true, true},
		{"か", "が", false, false},
		{"한구", "\u1112\u1161\u11AB\u1100\u116E", true, true},
		{"A❤", "A❤\uFE0F", true, true},
	} {
		for exact, want := range map[bool]bool{false: c.loose, true: c.same} {
			a, cells := Read(c.row+"\n", exact)
			var row []Letter
			for i := range len(cells.Bytes) - 1 {
				row = append(row, cells.At(i))
			}
			if got := slices.Equal(row, a.Spell(c.word)); got != want {
				t.Errorf("%q spells %q with exact %v: got %v, want %v", c.word, c.row, exact, got, want)
			}
		}
	}
}

func TestAccentInGridIsNotWaived(t *testing.T) {
	a, _ := Read("AÑO\nANO\n", false)
	if slices.Equal(a.Spell("año"), a.Spell("ano")) {
		t.Error("año and ano are spelled alike, though the grid has Ñ")
	}
}

func TestManyLettersStayApart(t *testing.T) {
	var row []rune
	for r := range rune(70_000) {
		row = append(row, 0x20000+r)
	}
	_, cells := Read("A"+string(row)+"\n", false)
	seen := map[Letter]bool{}
	for i := range len(cells.Bytes) {
		seen[cells.At(i)] = true
	}
	if len(seen) != len(row)+2 || cells.At(0) != 'A' || strings.Contains(cells.Bytes, "#") {
		t.Errorf("%d letters, want %d, the first an A and none like a mark", len(seen), len(row)+2)
	}
}

func gathered(t *testing.T, l List, entries ...string) []string {
	l.Alphabet, _ = Read("X\n", false)
	for _, entry := range entries {
		if err := l.Add(entry); err != nil {
			t.Fatal(err)
		}
	}
	texts, _ := l.Words()
	return texts
}

func TestListShowsPlainestThenFirst(t *testing.T) {
	got := gathered(t, List{Min: 3}, "cat's", "Dog", "o-x", "cats", "dog", "CATS", "crêpe", "crepe", "cre\u0302pe")
	if want := []string{"cats", "Dog", "crêpe", "crepe"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestListAgainstMap(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	var entries, want []string
	seen := map[string]bool{}
	for range 20_000 {
		word := make([]byte, 1+rng.IntN(8))
		for i := range word {
			word[i] = "ABCD"[rng.IntN(4)]
		}
		if entries = append(entries, string(word)); !seen[string(word)] {
			want, seen[string(word)] = append(want, string(word)), true
		}
	}
	if got := gathered(t, List{}, entries...); !slices.Equal(got, want) {
		t.Errorf("got %d words, want %d in the order of their first entries", len(got), len(want))
	}
}

func TestWordLimit(t *testing.T) {
	var l List
	l.Alphabet, _ = Read("X\n", false)
	if err := l.Add(strings.Repeat("é-", MaxWord)); err != nil {
		t.Errorf("a word at the limit: %v", err)
	}
	if l.Add(strings.Repeat("a", MaxWord+1)) == nil {
		t.Error("a word past the limit is accepted")
	}
}
