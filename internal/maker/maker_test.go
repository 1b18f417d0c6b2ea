package maker

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
)

// naive returns the places of a word of single characters, a set of cells only once.
func naive(g *letters.Grid, word string, dirs []compass.Direction) (places []compass.Place) {
	want := []rune(strings.ToUpper(word))
	for i := range g.Rows * g.Cols {
		for _, dir := range dirs {
			p := compass.Place{Start: compass.Cell{Row: i / g.Cols, Col: i % g.Cols}, Dir: dir, Len: len(want)}
			end, n := p.End(), 0
			for 0 <= end.Row && end.Row < g.Rows && 0 <= end.Col && end.Col < g.Cols && n < p.Len && g.At(p.Cell(n)) == string(want[n]) {
				n++
			}
			isMirror := slices.ContainsFunc(places, func(q compass.Place) bool { return q.Start == end && q.End() == p.Start })
			if n == p.Len && !isMirror {
				places = append(places, p)
			}
		}
	}
	return places
}

func covers(outer, inner compass.Place) bool {
	var cells []compass.Cell
	for i := range outer.Len {
		cells = append(cells, outer.Cell(i))
	}
	return slices.Contains(cells, inner.Start) && slices.Contains(cells, inner.End())
}

func rude() (words []string) {
	for _, word := range strings.Fields(rot13(rudeWords)) {
		words = append(words, word, plural(word))
	}
	return words
}

// makeOne returns the first puzzle of a spec.
func makeOne(spec Spec) (Puzzle, error) {
	m, err := New(spec)
	if err != nil {
		return Puzzle{}, err
	}
	return m.Next()
}

// makeQuickly is makeOne for a list that may well not fit.
func makeQuickly(spec Spec) (Puzzle, error) {
	m, err := New(spec)
	if err != nil {
		return Puzzle{}, err
	}
	return m.makeAnyhow(baseBudget / 500)
}

// makeAndJudge makes a puzzle, and returns what is wrong with it or why there is none.
func makeAndJudge(spec Spec) (Puzzle, error) {
	made, err := makeOne(spec)
	if err != nil {
		return made, err
	}
	return made, judge(spec, made)
}

// judge returns what is wrong with a grid made to a spec.
func judge(spec Spec, made Puzzle) error {
	g := made.Grid
	used := map[compass.Cell]bool{}
	var listed []compass.Place
	for _, word := range spec.Words {
		places := naive(g, word, spec.Dirs)
		if len(places) != 1 && (len(places) == 0 || !slices.Contains(made.Repeated, word)) {
			return fmt.Errorf("%s is at %v", word, places)
		}
		listed = append(listed, places...)
		for i := range places[0].Len {
			used[places[0].Cell(i)] = true
		}
	}
	for _, word := range slices.Concat(made.Repeated, rude()) {
		isRepeated, dirs := slices.Contains(made.Repeated, word), compass.All()
		if isRepeated {
			dirs = spec.Dirs
		}
		for _, p := range naive(g, word, dirs) {
			isInside := slices.ContainsFunc(listed, func(q compass.Place) bool { return (q.Len > p.Len || !isRepeated) && covers(q, p) })
			isInMessage := !isRepeated && spec.Message != "" && p.Start.Row == p.End().Row && !used[p.Start] && !used[p.End()]
			if !isInside && !isInMessage {
				return fmt.Errorf("%s is at %v, inside no word", word, p)
			}
		}
	}
	for _, word := range spec.Avoid {
		if places := naive(g, word, compass.All()); places != nil {
			return fmt.Errorf("the avoided %s is at %v", word, places)
		}
	}
	left := ""
	for i := range g.Rows * g.Cols {
		if cell := (compass.Cell{Row: i / g.Cols, Col: i % g.Cols}); !used[cell] {
			left += g.At(cell)
		}
	}
	filler, hasMessage := strings.CutPrefix(left, strings.ToUpper(strings.ReplaceAll(spec.Message, " ", "")))
	if !hasMessage || spec.Message != "" && letters.Count(filler) != made.Spare {
		return fmt.Errorf("the unused cells spell %s", left)
	}
	return nil
}

// english has letters about as often as English does.
const english = "eeeeeeeeeeettttttaaaaaaaaoooooooiiiiiiinnnnnnsssssssrrrrrrhhhllllldddddccccuuummmffppggwybbvkxjqz"

func randomWord(rng *rand.Rand, alphabet string, n int) string {
	from, word := []rune(alphabet), make([]rune, n)
	for i := range word {
		word[i] = from[rng.IntN(len(from))]
	}
	return string(word)
}

// classroom returns a spec of random words from a length up to 8, none inside another.
func classroom(seed uint64, side, words, shortest int) Spec {
	rng := rand.New(rand.NewPCG(seed, 1))
	spec := Spec{Rows: side, Cols: side, Dirs: compass.All(), Seed: seed}
	whole, parts := map[string]bool{}, map[string]bool{}
	for len(spec.Words) < words {
		word := randomWord(rng, english, shortest+len(spec.Words)%(9-shortest))
		backward := []byte(word)
		slices.Reverse(backward)
		var own []string
		for from := range word {
			for to := from + shortest; to <= len(word); to++ {
				own = append(own, word[from:to], string(backward[from:to]))
			}
		}
		if !parts[word] && !slices.ContainsFunc(own, func(part string) bool { return whole[part] }) {
			spec.Words, whole[word] = append(spec.Words, word), true
			for _, part := range own {
				parts[part] = true
			}
		}
	}
	return spec
}

// Few letters make palindromes, words inside words and accidents of every kind.
func TestWhatIsMadeIsRight(t *testing.T) {
	const lists = 600
	made := 0
	for seed := range uint64(lists) {
		rng := rand.New(rand.NewPCG(seed, 0))
		alphabet := []string{"ab", "abc", "abcde", "αβγδε", "astix", english}[rng.IntN(6)]
		spec := Spec{Rows: 1 + rng.IntN(9), Cols: 4 + rng.IntN(7), Seed: seed, Dirs: compass.All()}
		rng.Shuffle(8, func(i, j int) { spec.Dirs[i], spec.Dirs[j] = spec.Dirs[j], spec.Dirs[i] })
		spec.Dirs = spec.Dirs[:min(8, 2+rng.IntN(9))]
		total := 0
		for range 1 + rng.IntN(spec.Rows*spec.Cols/4) {
			spec.Words = append(spec.Words, randomWord(rng, alphabet, 3+rng.IntN(3)))
			total += len([]rune(spec.Words[len(spec.Words)-1]))
		}
		if rng.IntN(3) == 0 {
			spec.Avoid = []string{randomWord(rng, alphabet, 3), randomWord(rng, english, 2)}
		}
		if rng.IntN(4) == 0 {
			spec.Message = randomWord(rng, english, max(1, spec.Rows*spec.Cols-total+4-rng.IntN(12)))
		}
		g, err := makeQuickly(spec)
		if err != nil {
			continue
		}
		made++
		if judge(spec, g) != nil {
			t.Fatalf("seed %d, %+v: %v", seed, spec, judge(spec, g))
		}
	}
	if made < lists/2 {
		t.Errorf("only %d of %d lists were made", made, lists)
	}
}

func TestDenseListsArePacked(t *testing.T) {
	for seed := range uint64(5) {
		if _, err := makeAndJudge(classroom(seed, 15, 52, 3)); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestEasyListsUseEveryDirectionAndQuarter(t *testing.T) {
	dirs, quarters := map[compass.Direction]int{}, map[compass.Cell]int{}
	for seed := range uint64(20) {
		spec := classroom(seed, 16, 16, 3)
		g, err := makeOne(spec)
		if err != nil {
			t.Fatal(err)
		}
		for _, word := range spec.Words {
			p := naive(g.Grid, word, spec.Dirs)[0]
			dirs[p.Dir]++
			quarters[compass.Cell{Row: p.Cell(p.Len/2).Row / 8, Col: p.Cell(p.Len/2).Col / 8}]++
		}
	}
	for _, dir := range compass.All() {
		if quarter := (compass.Cell{Row: int(dir) % 2, Col: int(dir) / 4}); dirs[dir] < 35 || quarters[quarter] < 60 {
			t.Fatalf("of 320 words, %v run each way and %v are in each quarter", dirs, quarters)
		}
	}
}

func TestRefusals(t *testing.T) {
	const plenty = "abcd efgh ijkl mnop qrst uvwx yzaf"
	for _, c := range []struct {
		words, message, avoid string
		exact                 bool
		want                  string
	}{
		{"elk zebra", "", "", false, "zebra has 5 letters, too many for 4x4"},
		{"star", "", "rat", false, "star spells rat, which is to be avoided"},
		{"a.b", "", "", true, "a.b cannot stand in a grid exactly as typed"},
		{"\u0301a", "", "", true, "cannot stand in a grid"},
		{"elk ـ", "", "", false, "ـ has no letter"},
		{"", "", "", false, "no words"},
		{plenty, "", "", false, "no room is found for"},
		{strings.Repeat("abc ", 400) + "zebra", "", "", false, "zebra has 5 letters"},
		{strings.Join(classroom(1, 4, 300, 4).Words, " "), "", "", false, "300 words are far too many for 4x4"},
		{"elk", strings.Repeat("a", 14), "", false, "leaves 14 cells for the message"},
		{"elk fox", strings.Repeat("a", 11), "", false, "leaves 11 cells for the message"},
		{"elk", strings.Repeat("a", 13), "aa", false, "the message keeps spelling"},
		{"1", "", "0 2 3 4 5 6 7 8 9", false, "every filler spells"},
	} {
		spec := Spec{Rows: 4, Cols: 4, Dirs: compass.Contest(), Words: strings.Fields(c.words), Message: c.message, Avoid: strings.Fields(c.avoid), Exact: c.exact}
		if _, err := makeQuickly(spec); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestFillerIsOfTheWordsScript(t *testing.T) {
	for word, span := range map[string][2]string{
		"cat": {"A", "Z"}, "γάτα": {"Α", "Ω"}, "кот": {"А", "Я"}, "שלום": {"א", "ת"}, "ねこ": {"あ", "ん"}, "ネコ": {"ア", "ン"},
		"123": {"0", "9"}, "١٢٣": {"٠", "٩"}, "४२": {"०", "९"}, "猫咪": {"一", "鿿"}, "🐶🐱": {"🐀", "👿"}, "აბგდევზთ": {"Ა", "Თ"},
	} {
		g, err := makeOne(Spec{Rows: 9, Cols: 9, Dirs: compass.All(), Words: []string{word}})
		if err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		for i := range 81 {
			cell := g.Grid.At(compass.Cell{Row: i / 9, Col: i % 9})
			seen[cell] = true
			if cell < span[0] || cell > span[1] {
				t.Errorf("%s has the filler %s", word, cell)
			}
		}
		if len(seen) < fewLetters {
			t.Errorf("%s has a grid of %d letters", word, len(seen))
		}
	}
}

func BenchmarkMake(b *testing.B) {
	for _, c := range []struct{ side, words, shortest int }{{15, 20, 3}, {15, 50, 3}, {300, 10_000, 4}} {
		spec := classroom(1, c.side, c.words, c.shortest)
		b.Run(fmt.Sprintf("%d words in %dx%[2]d", c.words, c.side), func(b *testing.B) {
			for i := range b.N {
				spec.Seed = uint64(i)
				if _, err := makeOne(spec); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestRudeWordsMayLieInsideAWordOrTheMessage(t *testing.T) {
	for _, spec := range []Spec{
		{Rows: 9, Cols: 9, Words: strings.Fields("class grass peacock hoarse title")},
		{Rows: 2, Cols: 5, Words: []string{"otter"}, Message: "class"},
	} {
		for spec.Seed = range 20 {
			spec.Dirs = compass.All()
			if _, err := makeAndJudge(spec); err != nil {
				t.Errorf("%+v: %v", spec, err)
			}
		}
	}
}

func TestRudeWordsAreKeptOutInAnyCase(t *testing.T) {
	for seed := range uint64(20) {
		made, err := makeOne(Spec{Rows: 20, Cols: 20, Dirs: compass.All(), Words: strings.Fields("SAlt seat TIle Exit"), Exact: true, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		capitals := letters.NewGrid(strings.ToUpper(made.Grid.Typed.Bytes), 20, 20)
		for _, word := range rude() {
			if places := naive(capitals, word, compass.All()); places != nil {
				t.Errorf("seed %d: %s is at %v", seed, rot13(word), places)
			}
		}
	}
}

func TestMostWordsCross(t *testing.T) {
	crossing := 0
	for seed := range uint64(20) {
		spec := classroom(seed, 15, 20, 3)
		made, err := makeOne(spec)
		if err != nil {
			t.Fatal(err)
		}
		through := map[compass.Cell][]string{}
		for _, word := range spec.Words {
			p := naive(made.Grid, word, spec.Dirs)[0]
			for i := range p.Len {
				through[p.Cell(i)] = append(through[p.Cell(i)], word)
			}
		}
		crosses := map[string]bool{}
		for _, words := range through {
			for i := 0; len(words) > 1 && i < len(words); i++ {
				crosses[words[i]] = true
			}
		}
		crossing += len(crosses)
	}
	if crossing < 280 {
		t.Errorf("only %d of 400 words cross another", crossing)
	}
}

func TestChosenSquareSuitsTheList(t *testing.T) {
	for _, words := range []int{1, 6, 20, 60, 300} {
		spec := classroom(1, 0, words, 4)
		made, err := makeAndJudge(spec)
		if err != nil {
			t.Fatalf("%d words: %v", words, err)
		}
		if side, total := made.Grid.Rows, len(strings.Join(spec.Words, "")); side != made.Grid.Cols || side > 9 && side*side > 2*total {
			t.Errorf("%d letters get %dx%d", total, side, made.Grid.Cols)
		}
	}
	spec := Spec{Dirs: compass.All(), Words: strings.Fields("otter heron newt"), Message: "life in the pond"}
	if made, err := makeOne(spec); err != nil || made.Grid.Rows != 5 {
		t.Errorf("with a message: %v", err)
	}
}

func TestFillerIsEvenOverTheAlphabetAndTheWordsOtherLetters(t *testing.T) {
	made, err := makeOne(Spec{Rows: 100, Cols: 100, Dirs: compass.All(), Words: strings.Fields("1111 niños seaside teeth assess"), Message: "é"})
	if err != nil {
		t.Fatal(err)
	}
	times := map[string]int{}
	for row := range made.Grid.Rows {
		for _, cell := range made.Grid.Row(row) {
			times[cell]++
		}
	}
	for _, r := range "ABCDEFGHIJKLMNOPQRSTUVWXYZÑ1" {
		if n := times[string(r)]; n < 280 || n > 440 { // 357 is even
			t.Errorf("%c is there %d times", r, n)
		}
	}
	if len(times) != 29 || times["É"] != 1 {
		t.Errorf("got %v", times)
	}
}

// Read backwards from its third letter, "title" starts with a rude word that an S would make plural.
func TestFillerMakesNoPluralOfARudeWordInsideAListedOne(t *testing.T) {
	for seed := range uint64(100) {
		made, err := makeOne(Spec{Rows: 1, Cols: 7, Dirs: compass.Contest(), Words: []string{"title"}, Alphabet: "TILES", Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		if row := made.Grid.Typed.Bytes; strings.Contains(row, "STITLE") {
			t.Fatalf("seed %d: %s", seed, row)
		}
	}
}

func TestMessageOfAnyLengthFits(t *testing.T) {
	const message = "read a good book every single day of the year"
	for n := 1; n <= len(message); n += 4 {
		for _, side := range []int{0, 12} {
			spec := Spec{Rows: side, Cols: side, Dirs: compass.All(), Message: message[:n], IsOneOfMany: true}
			spec.Words = strings.Fields("because friend people school every house water again")
			if _, err := makeAndJudge(spec); err != nil {
				t.Errorf("%q in %d: %v", spec.Message, side, err)
			}
		}
	}
}

// longestRun returns how many letters of the message stand together in reading order.
func longestRun(spec Spec, made Puzzle) (longest int) {
	cells := []byte(strings.Repeat(".", made.Grid.Rows*made.Grid.Cols))
	for _, word := range spec.Words {
		for p, i := naive(made.Grid, word, spec.Dirs)[0], 0; i < p.Len; i++ {
			cells[p.Cell(i).Row*made.Grid.Cols+p.Cell(i).Col] = ' '
		}
	}
	left := letters.CountAlnum(spec.Message)
	for _, run := range strings.Fields(string(cells)) {
		longest = max(longest, min(len(run), left))
		left -= len(run)
	}
	return longest
}

func TestWordsBreakUpTheMessage(t *testing.T) {
	const seeds = 20
	winter := strings.Fields("snow ice sled mittens scarf boots snowman")
	for _, spec := range []Spec{
		{Dirs: compass.Contest(), Words: winter, Message: "stay warm"},
		{Rows: 15, Cols: 15, Dirs: compass.Contest(), Words: winter, Message: "stay warm"},
		{Rows: 40, Cols: 40, Dirs: compass.All(), Words: winter, Message: "the quick brown fox jumps over the lazy dog and runs"},
		{Rows: 40, Cols: 40, Dirs: []compass.Direction{compass.Up}, Words: winter, Message: "stay warm"},
		{Rows: 15, Cols: 15, Dirs: []compass.Direction{compass.Right}, Words: winter, Message: "stay warm"},
		{Rows: 5, Cols: 5, Dirs: compass.All(), Words: []string{"cat", "dog"}, Message: "hi"},
	} {
		n, overHalf := letters.CountAlnum(spec.Message), 0
		for spec.Seed = range seeds {
			made, err := makeAndJudge(spec)
			if err != nil || longestRun(spec, made) == n {
				t.Fatalf("%v: the message stands whole, or %v", spec, err)
			}
			if 2*longestRun(spec, made) > n {
				overHalf++
			}
		}
		if overHalf > seeds/4 {
			t.Errorf("%v: over half stands together in %d of %d", spec, overHalf, seeds)
		}
	}
}

// laidOut returns a maker whose words have their places, and which has no time left to look for another layout.
func laidOut(t *testing.T, spec Spec) *Maker {
	t.Helper()
	m, err := New(spec)
	if err != nil || m.start() != nil {
		t.Fatal(spec, err)
	}
	m.budget = baseBudget
	for !m.spreadOnce(len(spec.Dirs)) {
	}
	m.board.steps = baseBudget / 2
	return m
}

func TestMovingWordsNeverLeavesMoreOfTheMessageTogether(t *testing.T) {
	spec := Spec{Rows: 5, Cols: 5, Dirs: []compass.Direction{compass.Right}, Words: strings.Fields("otter newt heron"), Message: "well done"}
	for spec.Seed = range 200 {
		m := laidOut(t, spec)
		_, before := m.longestRun()
		if !m.fillBrokenUp() || longestRun(spec, Puzzle{Grid: m.grid()}) > before {
			t.Fatalf("seed %d: %d letters stood together, and now the grid is %q", spec.Seed, before, m.grid().Typed.Bytes)
		}
	}
}

// The message spells a word of the list, unless some word lies across that.
func TestMovingWordsSpoilsNoLayoutThatCouldBeFilled(t *testing.T) {
	spec := Spec{Rows: 5, Cols: 5, Dirs: compass.Contest(), Words: strings.Fields("otter newt heron"), Message: "a newt is"}
	fillable := 0
	for spec.Seed = range 200 {
		if laidOut(t, spec).fill() {
			fillable++
			if !laidOut(t, spec).fillBrokenUp() {
				t.Errorf("seed %d: the layout is given up", spec.Seed)
			}
		}
	}
	if fillable == 0 {
		t.Error("no layout could be filled")
	}
}

func TestMessageThatCanFillTheGridDoes(t *testing.T) {
	for seed := range uint64(20) {
		made, err := makeAndJudge(Spec{Rows: 5, Cols: 5, Dirs: compass.All(), Words: strings.Fields("otter heron newt"), Message: "in the ponds a", Seed: seed})
		if err != nil || made.Spare != 0 || !slices.Equal(made.Blanks, []int{2, 3, 5, 1}) {
			t.Errorf("seed %d: %d cells to spare, blanks %v, %v", seed, made.Spare, made.Blanks, err)
		}
	}
}

func TestAlphabet(t *testing.T) {
	for _, c := range []struct{ alphabet, word, want string }{
		{"a-z", "Don't go", "dontgo"},
		{"A-Z", "élève œuf", "ELEVEOEUF"},
		{"A-ZÑ", "pingüiño", "PINGUIÑO"},
		{"a-zß", "Straße", "straße"},
		{"a-z", "Straße", "strasse"},
		{"A-ZÇĞİÖŞÜ", "ışık iz", "IŞIKİZ"},
		{"а-я", "Ёлка", "елка"},
		{"α-ω", "Οδός", "οδοσ"},
		{"Α-Ω", "Οδός", "ΟΔΟΣ"},
		{"s, a, t, p", "tap", "tap"},
	} {
		alphabet, err := ParseAlphabet(c.alphabet)
		if err != nil {
			t.Fatal(err)
		}
		made, err := makeOne(Spec{Rows: 1, Cols: 30, Dirs: compass.Contest(), Words: []string{c.word}, Alphabet: alphabet})
		if err != nil {
			t.Fatal(err)
		}
		row := strings.Join(made.Grid.Row(0), "")
		if strings.Count(row, c.want) != 1 || strings.Trim(row, alphabet) != "" {
			t.Errorf("%+v: got %s", c, row)
		}
	}
	for text, want := range map[string]int{"א-ת": 22, "α-ω": 24, "ء-ي": 36, "Ö-Ø": 2, "ט-ך": 3} {
		if alphabet, err := ParseAlphabet(text); letters.Count(alphabet) != want {
			t.Errorf("%s is taken for %s, %v", text, alphabet, err)
		}
	}
	for _, text := range []string{"", ", ", "z-a", "A-z", "a-", "-a", "ab.", "e\u0301-z"} {
		if alphabet, err := ParseAlphabet(text); err == nil {
			t.Errorf("%q is taken for %s", text, alphabet)
		}
	}
}

// So few letters make so many accidents that some cells take no filler at first.
func TestFewLettersFillALargeGrid(t *testing.T) {
	words := strings.Fields("sat pin tap sit pat tin sip pan nap ant spin pant snap")
	for seed := range uint64(5) {
		if _, err := makeAndJudge(Spec{Rows: 30, Cols: 30, Dirs: compass.All(), Words: words, Alphabet: "SATPIN", Seed: seed}); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestPluralsOfRudeWords(t *testing.T) {
	for word, want := range map[string]string{"cat": "cats", "bus": "buses", "fox": "foxes", "quiz": "quizes", "witch": "witches"} {
		if got := plural(word); got != want {
			t.Errorf("%s: got %s", word, got)
		}
	}
}

// A square that takes long to fill exactly will do for one puzzle, but not for a class.
func TestManyCopiesGetASizeThatIsEasyToFill(t *testing.T) {
	exact := map[bool]int{}
	for seed := range uint64(12) {
		for _, isOneOfMany := range []bool{false, true} {
			spec := classroom(seed, 0, 8+int(seed), 4)
			spec.Message = "hi"
			spec.IsOneOfMany = isOneOfMany
			made, err := makeAndJudge(spec)
			if err != nil {
				t.Fatal(err)
			}
			if made.Spare == 0 {
				exact[isOneOfMany]++
			}
		}
	}
	if exact[true] >= exact[false] {
		t.Errorf("of 12 lists, %d fill a square for one copy, and %d for many", exact[false], exact[true])
	}
}

// ownPlaces returns how many places of a word lie inside no longer word's.
func ownPlaces(g *letters.Grid, word string, spec Spec) (n int) {
	var longer []compass.Place
	for _, other := range spec.Words {
		if len(other) > len(word) {
			longer = append(longer, naive(g, other, spec.Dirs)...)
		}
	}
	for _, p := range naive(g, word, spec.Dirs) {
		if !slices.ContainsFunc(longer, func(q compass.Place) bool { return covers(q, p) }) {
			n++
		}
	}
	return n
}

// Few letters put most words inside others, and small grids leave some of them no room.
func TestOnASheetEveryWordHasOnePlaceOfItsOwnOrIsNamed(t *testing.T) {
	const lists = 400
	fair := 0
	for seed := range uint64(lists) {
		rng := rand.New(rand.NewPCG(seed, 0))
		spec := Spec{Rows: 3 + rng.IntN(6), Cols: 6, Seed: seed, Dirs: compass.All()[:2+rng.IntN(7)], IsForSheet: true}
		for range 1 + rng.IntN(3) {
			word := randomWord(rng, "abcde", 4+rng.IntN(3))
			spec.Words = append(spec.Words, word, word[1:], word[rng.IntN(2):][:1+rng.IntN(3)])
		}
		made, err := makeQuickly(spec)
		if err != nil {
			continue
		}
		isFair := true
		for _, word := range made.Words {
			isNamed := slices.ContainsFunc(made.Notes, func(n *Note) bool { return strings.HasPrefix(n.Text, word+" has no place") })
			isFair = isFair && !isNamed
			if own := ownPlaces(made.Grid, word, spec); own > 1 || own == 0 && !isNamed || naive(made.Grid, word, spec.Dirs) == nil {
				t.Fatalf("seed %d: %s has %d places of its own in\n%s%+v", seed, word, own, made.Grid.Typed.Bytes, spec)
			}
		}
		if isFair {
			fair++
		}
	}
	if fair < lists/2 {
		t.Errorf("only %d of %d sheets give every word a place", fair, lists)
	}
}

func TestOnlyTheWordsWithNoRoomLieInsideOthers(t *testing.T) {
	made, err := makeQuickly(Spec{Rows: 2, Cols: 5, Dirs: compass.Contest(), Words: strings.Fields("bowls bowl owl"), IsForSheet: true})
	if err != nil || len(made.Notes) != 1 || !strings.HasPrefix(made.Notes[0].Text, "owl has no place") {
		t.Errorf("got %v, %v", made.Notes, err)
	}
}

func TestSignsThatAMessageLoses(t *testing.T) {
	for message, want := range map[string]string{"2+2=4": "+=", "5-1 is 4": "-", "you & me": "&", "Well-done, it's over!": ""} {
		made, err := makeOne(Spec{Rows: 9, Cols: 9, Dirs: compass.All(), Words: []string{"otter"}, Message: message})
		if err != nil || made.LostSigns != want {
			t.Errorf("%s: got %q, %v", message, made.LostSigns, err)
		}
	}
}

func TestEverySpellingOfAWordIsAvoided(t *testing.T) {
	for _, word := range []string{"kase", "kaese"} {
		_, err := makeQuickly(Spec{Rows: 6, Cols: 6, Dirs: compass.Contest(), Words: []string{word}, Avoid: []string{"Käse"}})
		if want := word + " spells Käse, which is to be avoided"; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestChosenSquareLetsWordsLieInsideOthersIfEvenTheLargestIsCramped(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	spec := Spec{Dirs: compass.Contest()[:1], IsForSheet: true}
	for range 20 {
		long := randomWord(rng, "bcdfghjklmnpqrvwz", 50)
		for n := 10; n <= len(long); n++ {
			spec.Words = append(spec.Words, long[:n])
		}
	}
	made, err := makeOne(spec)
	if err != nil || made.Grid.Rows != maxChosenSide || len(made.Notes) == 0 {
		t.Errorf("got %d notes, %v", len(made.Notes), err)
	}
}

func TestShortSlursAreKeptOutOfTheFiller(t *testing.T) {
	for _, slur := range strings.Fields(rot13("lvq tbl nob")) {
		made, err := makeOne(Spec{Rows: 12, Cols: 12, Dirs: compass.Contest(), Words: []string{"nnn"}, Alphabet: strings.ToUpper(slur + "n")})
		if err != nil {
			t.Fatal(err)
		}
		if places := naive(made.Grid, slur, compass.All()); places != nil {
			t.Errorf("%s is at %v", rot13(slur), places)
		}
	}
}
