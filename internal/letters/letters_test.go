package letters

import (
	"strings"
	"testing"
	"unicode"

	"wordsearch/internal/compass"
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
		{"ЕЖ", "ёж", true, false},
		{"МОИ", "мой", false, false},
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
		{"U\u0308\u0304", "\u01D5", true, true},
		{"U\u0304\u0308", "\u01D5", true, false},
		{"A\u0323\u0302", "A\u0302\u0323", true, true},
		{"\u03A9", "\u2126", true, true},
		{"שלומ", "שָׁלוֹם", true, false},
		{"שלום", "שלומ", false, false},
		{"اسد", "أَسـد", true, false},
		{"مدرسه", "مدرسة", true, false},
		{"كيك", "کیک", true, false},
		{"کیک", "كيك", true, false},
		{"لا", "\uFEFB", true, false},
		{"キヨウト", "キョウト", true, false},
		{"キヨウト", "きょうと", true, false},
		{"キョウトヨ", "きょうとよ", true, false},
		{"がきよう", "ガキョウ", true, false},
		{"जरा", "ज़रा", true, false},
		{"कल", "किल", false, false},
		{"가", "각", false, false},
		{"ΠΡΩΤΕΪΝΗ", "πρωτεΐνη", true, false},
		{"VIÊT", "việt", true, false},
		{"VIETÊ", "việtê", true, false},
		{"VIÉT", "việt", false, false},
		{"OFFICE", "oﬃce", true, false},
		{"OﬀICE", "oﬃce", true, false},
		{"ĲS", "ijs", true, false},
		{"CŒUR", "coeur", true, false},
		{"MAßE", "masse", false, false},
		{"ＣＡＴ", "cat", true, false},
		{"CAT", "ｃａｔ", true, false},
		{"KAESE", "Käse", true, false},
		{"KASE", "Käse", true, false},
		{"BLAABAER", "blåbær", true, false},
		{"OEL", "øl", true, false},
		{"Q\x00uIT", "quit", true, false},
		{"Q\x00uIT", "QuIT", true, true},
		{"L\x00LAWD\x00D", "llawdd", true, false},
		{"L\x00LALL", "llall", false, false},
		{"S\x00C\x00HS\x00C", "schsc", true, false},
		{"नमस्\x00ते", "नमस्ते", true, true},
		{"👩\u200D\x00🚀🌍", "👩\u200D🚀🌍", true, true},
		{"🐶🐶", "🐶🐱🐶", false, false},
		{"A❤", "A❤\uFE0F", true, true},
	} {
		for exact, want := range map[bool]bool{false: c.loose, true: c.same} {
			if got := spells(c.row, c.word, exact); got != want {
				t.Errorf("%q spells %q with exact %v: got %v, want %v", c.word, c.row, exact, got, want)
			}
		}
	}
}

func TestAccentInGridIsNotWaived(t *testing.T) {
	a := read("AÑOANO", false)
	if sought(a, "año") == sought(a, "ano") {
		t.Error("año and ano are spelled alike, though the grid has Ñ")
	}
}

func TestManyLettersStayApart(t *testing.T) {
	var row []rune
	for r := range rune(70_000) {
		row = append(row, 0xF0000+r)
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

func sought(a *Alphabet, word string) string {
	var s Spelled
	a.Spell(&s, word)
	return string(s.Sought.Bytes)
}

// spells reports whether word, in one of its spellings, is the whole of a row.
func spells(row, word string, exact bool) bool {
	var s Spelled
	for a := read(row, exact); a != nil; a = a.Next() {
		a.Spell(&s, word)
		sought := s.Sought.Run()
		same := sought.Len() == a.Cells.Len()-1
		for i := 0; same && i < sought.Len(); i++ {
			same = sought.At(i) == a.Cells.At(i)
		}
		if same || !s.Varies {
			return same && !s.Absent
		}
	}
	return false
}

func TestEveryDecompositionEqualsItsCharacter(t *testing.T) {
	if len(decomposed()) < 2000 {
		t.Fatalf("only %d decompositions", len(decomposed()))
	}
	for r, parts := range decomposed() {
		whole, apart := "x"+string(r)+"z", "x"+parts+"z"
		for _, exact := range []bool{false, true} {
			if isLetter := HasAlnum(parts) || IsMark(r); (isLetter || exact) && !(spells(whole, apart, exact) && spells(apart, whole, exact)) {
				t.Errorf("%+q and %+q differ, with exact %v", r, parts, exact)
			}
		}
	}
}

func TestEveryVariantMatchesItsPlainLetters(t *testing.T) {
	for r, plain := range plainer() {
		if IsAlnum(r) && !(spells(string(r), plain, false) && spells(plain, string(r), false)) {
			t.Errorf("%+q and %+q differ", r, plain)
		}
	}
}

func TestEveryConvention(t *testing.T) {
	for _, c := range conventions {
		for _, pair := range strings.Fields(c.pairs) {
			letter, other := Cut(pair)
			if c.kind == own {
				other = string(decompose(letter)[0])
			}
			if got := spells("X"+other, "X"+letter, false); got != (c.kind != own) {
				t.Errorf("%q spells %q: got %v", letter, other, got)
			}
		}
	}
}

func TestBind(t *testing.T) {
	const no, letters, cluster = 0, 1, 2
	for text, want := range map[string]int{
		"A": cluster, "é": cluster, "स्ते": cluster, "स्त्री": cluster, "🇳🇱": cluster, "👨\u200D👩\u200D👧\u200D👦": cluster,
		"Qu": letters, "SCH": letters, "नम": letters,
		"SCHW": no, "A1": no, "🇳🇱🇳🇱": no, "🐶🐱": no, "\u0301": no, "\u0301A": no, "\x1b": no, "A\x00B": no,
	} {
		cell, isCluster, ok := Bind(text)
		if ok != (want != no) || ok && (isCluster != (want == cluster) || Count(cell) != 1) {
			t.Errorf("%+q: got %+q, %v, %v", text, cell, isCluster, ok)
		}
	}
}

func TestColumns(t *testing.T) {
	for s, want := range map[string]int{
		"Qu": 2, "e\u0301": 1, "ね": 2, "Ａ": 2, "ｱ": 1, "पा": 2, "स्ते": 2, "\u1112\u1161\u11AB": 2,
		"❤": 1, "❤\uFE0F": 2, "🇳🇱": 2, "👍🏽": 2, "👩\u200D🚀": 2, "क्\u200Dष": 2,
	} {
		if got := Columns(s); got != want {
			t.Errorf("%+q: got %d, want %d", s, got, want)
		}
	}
}

func TestSurveyPassesOnlyPlainLetters(t *testing.T) {
	plain := 0
	for r := range rune(0x11000) {
		n, isPlain := Survey(strings.Repeat(string(r), 9))
		if isPlain {
			plain++
		}
		if n != 9 || isPlain && (IsMark(r) || unicode.In(r, unicode.Cc, unicode.Cf) || unicode.IsSpace(r) || strings.ContainsRune(",;|:，、،；│║｜：", r)) {
			t.Fatalf("%+q: got %d, %v", r, n, isPlain)
		}
	}
	if plain < 20_000 {
		t.Errorf("only %d characters are plain", plain)
	}
}

func TestGridNumbersEveryKindOfCell(t *testing.T) {
	for _, row := range []string{"AЖЯЖ", "Же\u0301Ж", "AねЖ", "Q\x00uЖ", strings.Repeat("Ж", 3) + string(runesFrom(0x100, 200))} {
		g, rest := NewGrid(row+"\n", 1, Count(row)), row
		for col := range g.Cols {
			var cell string
			cell, rest = Cut(rest)
			if g.At(compass.Cell{Col: col}) != strings.ReplaceAll(cell, Joiner, "") {
				t.Fatalf("%q: cell %d is %q", row, col, g.At(compass.Cell{Col: col}))
			}
		}
	}
}

func runesFrom(first rune, n int) (runes []rune) {
	for r := range rune(n) {
		runes = append(runes, first+r)
	}
	return runes
}

func TestCapitals(t *testing.T) {
	for word, want := range map[string]string{
		"ice-cream!": "ICECREAM", "año": "AÑO", "Fuß": "FUSS", "oﬃce": "OFFICE", "πρωτεΐνη": "ΠΡΩΤΕΙ\u0308ΝΗ", "γάτα": "ΓΑΤΑ",
		"שָׁלוֹם": "שלומ", "أَسـد": "أسد", "kırmızı inek": "KIRMIZIİNEK", "🐶 🐱": "🐶🐱", "cat 🐱": "CAT",
	} {
		if got := Capitals(word, IsTurkish(word)); got != want {
			t.Errorf("%s: got %s, want %s", word, got, want)
		}
	}
}

func TestMarksAreUnicodes(t *testing.T) {
	for r := range rune(0x20000) {
		isOurs := 0x1160 <= r && r < 0x1200 || 0x1F3FB <= r && r <= 0x1F3FF
		if want := unicode.In(r, unicode.Mark, unicode.Join_Control) || isOurs; IsMark(r) != want {
			t.Fatalf("%+q: got %v", r, !want)
		}
	}
}

func TestRunOutlivesTheNextSpelling(t *testing.T) {
	a, s := read("CATDOG", false), new(Spelled)
	a.Spell(s, "cat")
	cat := s.Sought.Run()
	a.Spell(s, "dog")
	if cat.Bytes != "CAT" {
		t.Errorf("got %s", cat.Bytes)
	}
}

func TestBindClusters(t *testing.T) {
	for word, want := range map[string]int{"CAT": 3, "नमस्ते": 3, "स्त्री": 1, "అమ్మ": 2, "அம்மா": 3, "🇳🇱🇧🇪": 2, "👩\u200D🚀🌍": 2} {
		if packed := BindClusters(word); Count(packed) != want || strings.ReplaceAll(packed, Joiner, "") != word {
			t.Errorf("%s: got %+q, want %d cells", word, packed, want)
		}
	}
}
