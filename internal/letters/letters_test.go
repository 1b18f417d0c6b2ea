package letters

import (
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
			a := read(c.row, exact)
			cells := a.Cells
			var row []Letter
			for i := range len(cells.Bytes) - 1 {
				row = append(row, cells.At(i))
			}
			if got := slices.Equal(row, sought(a, c.word)); got != want {
				t.Errorf("%q spells %q with exact %v: got %v, want %v", c.word, c.row, exact, got, want)
			}
		}
	}
}

func TestAccentInGridIsNotWaived(t *testing.T) {
	a := read("AÑOANO", false)
	if slices.Equal(sought(a, "año"), sought(a, "ano")) {
		t.Error("año and ano are spelled alike, though the grid has Ñ")
	}
}

func TestManyLettersStayApart(t *testing.T) {
	var row []rune
	for r := range rune(70_000) {
		row = append(row, 0x20000+r)
	}
	cells := read("A"+string(row), false).Cells
	seen := map[Letter]bool{}
	for i := range len(cells.Bytes) {
		seen[cells.At(i)] = true
	}
	if len(seen) != len(row)+2 || cells.At(0) != 'A' || strings.Contains(cells.Bytes, "#") {
		t.Errorf("%d letters, want %d, the first an A and none like a mark", len(seen), len(row)+2)
	}
}

// read returns the alphabet of a grid of one row.
func read(row string, exact bool) *Alphabet {
	return NewGrid(row+"\n", 1, Count(row)).Alphabet(exact)
}

func sought(a *Alphabet, word string) []Letter {
	var s Spelled
	a.Spell(&s, word)
	return s.Sought
}
