package report

import (
	"bufio"
	"regexp"
	"slices"
	"strings"
	"testing"

	"wordsearch/internal/answer"
	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
	"wordsearch/internal/wordlist"
)

// htmlPages returns the sheet and the key for a grid of one row.
func htmlPages(t *testing.T, row string, s Style, words ...string) (sheet, key string) {
	var entries []wordlist.Entry
	for _, word := range words {
		entries = append(entries, wordlist.Entry{Text: word})
	}
	q := answer.Query{Dirs: compass.Contest(), Detail: answer.AllPlaces, Missing: true}
	a, err := answer.Solve(letters.NewGrid(row+"\n", 1, letters.Count(row)), []wordlist.List{wordlist.Of("", entries...)}, q)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	w := bufio.NewWriter(&out)
	Named("html").Print(w, a, s)
	w.Flush()
	return out.String(), Named("html").Appendix(a, s)
}

// belowGrid returns the text that a page shows below its grid.
func belowGrid(page string) string {
	_, below, _ := strings.Cut(page, "</figure>")
	below = strings.ReplaceAll(below, "<i></i>", "_")
	return strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(below, " ")), " ")
}

func TestWhatStandsBelowTheGrid(t *testing.T) {
	listed := []Listed{clued("hot dog", "<b> & bun", 3, 3), clued("<cat>", "it purrs", 3)}
	for _, c := range []struct {
		style      Style
		sheet, key string
	}{
		{Style{}, "hot dog &lt;cat&gt;", "hot dog &lt;cat&gt;"},
		{Style{List: ListNone}, "Words to find: 2", "hot dog &lt;cat&gt;"},
		{Style{List: ListClues, Listed: listed},
			"1. &lt;b&gt; &amp; bun (3, 3) 2. it purrs (3)",
			"1. &lt;b&gt; &amp; bun (3, 3) hot dog 2. it purrs (3) &lt;cat&gt;"},
		{Style{List: ListNone, Message: Message{Text: "I <3 you", Blanks: []int{1, 1, 3}}},
			"Words to find: 2 The letters that are left over spell a hidden message. _ _ ___",
			"hot dog &lt;cat&gt; Hidden message: I &lt;3 you"},
		{Style{List: ListNone, Message: Message{Text: "hi", Blanks: []int{2}, HasFiller: true}},
			"Words to find: 2 The first letters that are left over spell a hidden message. __",
			"hot dog &lt;cat&gt; Hidden message: hi"},
	} {
		sheet, key := htmlPages(t, "HOTDOGCAT", c.style, "hot dog", "<cat>")
		if belowGrid(sheet) != c.sheet || belowGrid(key) != c.key {
			t.Errorf("%+v:\nsheet: %s\nkey: %s", c.style, belowGrid(sheet), belowGrid(key))
		}
	}
}

func TestPageRunsAsItsGridDoes(t *testing.T) {
	for row, want := range map[string]string{"CAT": "ltr", "כלב": "rtl"} {
		sheet, key := htmlPages(t, row, Style{})
		for _, page := range []string{sheet, key} {
			if !strings.HasPrefix(page, `<section dir="`+want+`">`) {
				t.Errorf("%s: got %.30s", row, page)
			}
		}
	}
}

func TestColumnsHaveRoomForTheirWords(t *testing.T) {
	times := func(n int, word string) (widths []float64) {
		for range n {
			widths = append(widths, ems(word))
		}
		return widths
	}
	const name = "WOLFGANG AMADEUS MOZART"
	for _, c := range []struct {
		name     string
		widths   []float64
		spanning int
	}{
		{"one word", times(1, "cat"), 0},
		{"small letters", times(20, "homework"), 0},
		{"capitals", times(20, "HOMEWORK"), 0},
		{"long names", times(12, name), 0},
		{"one long name among a few", slices.Concat(times(11, "cat"), times(1, name)), 0},
		{"and among many", slices.Concat(times(59, "HOMEWORK"), times(1, name)), 1},
	} {
		l, spanning := layOutWords(c.widths), 0
		for _, width := range c.widths {
			spanning += min(l.span(width)-1, 1)
		}
		down := (len(c.widths) + l.across - 1) / l.across
		if spanning != c.spanning || down > 15 || float64(l.across*l.points)*c.widths[0] > listWidth {
			t.Errorf("%s: %+v, and %d words take more than a column", c.name, l, spanning)
		}
	}
}

func TestCluesLoseTheirLinesBeforeTheGridShrinks(t *testing.T) {
	const answer = 8
	roomBesideTwentyRows := func(cell float64) float64 { return 590 - 20*cell*millimetre }
	for _, c := range []struct {
		clues int
		width float64
		want  clueLayout
		fits  bool
	}{
		{4, 10, clueLayout{14, 1, answer}, true},
		{12, 10, clueLayout{13, 2, answer}, true},
		{20, 15, clueLayout{13, 2, 0}, true},
		{20, 40, clueLayout{11, 1, 0}, true},
		{20, 80, clueLayout{11, 1, answer}, false},
	} {
		clues := make([]clue, c.clues)
		for i := range clues {
			clues[i].width = c.width
		}
		if got, fits := layOutClues(clues, answer, roomBesideTwentyRows); got != c.want || fits != c.fits {
			t.Errorf("%+v: got %+v, %v", c, got, fits)
		}
	}
}

func TestLongCluesGoOnToPagesWithTheTitleAndTheNumber(t *testing.T) {
	for clues, pages := range map[int]int{2: 1, 22: 2, 40: 5} {
		s := Style{List: ListClues, Title: "Beasts", Note: strings.Repeat("Read this. ", 50), Number: 7, IsNumbered: true}
		for range clues {
			s.Listed = append(s.Listed, clued("cat", strings.Repeat("it goes on and on ", 9), 3))
		}
		sheet, _ := htmlPages(t, "CATXX", s, "cat")
		counts := []int{strings.Count(sheet, "<section"), strings.Count(sheet, ">Beasts<"), strings.Count(sheet, "No. 7")}
		if !slices.Equal(counts, []int{pages, pages, pages}) || strings.Count(sheet, "<li") != clues {
			t.Errorf("%d clues: %v pages, titles and numbers", clues, counts)
		}
	}
}

func TestKeyRingsTheWordsOwnPlace(t *testing.T) {
	for row, want := range map[string][]string{"TRAINXRAIN": {"5", "197"}, "TRAIN": {"5", "37"}} {
		_, key := htmlPages(t, row, Style{}, "train", "rain")
		var got []string
		for _, ring := range regexp.MustCompile(`<rect x="(\d+)"`).FindAllStringSubmatch(key, -1) {
			got = append(got, ring[1])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the rings start at %v", row, got)
		}
	}
}

func TestNoteIsTextAndOnTheSheetAlone(t *testing.T) {
	sheet, key := htmlPages(t, "CAT", Style{Note: "Find <b>one</b>"}, "cat")
	if !strings.Contains(sheet, "Find &lt;b&gt;one&lt;/b&gt;") || strings.Contains(key, "Find") {
		t.Errorf("%s\n%s", sheet, key)
	}
}

func TestPageHasNoEnglishInAnotherLanguage(t *testing.T) {
	english := regexp.MustCompile(`(?i)\b(answer|key|words?|hidden|left|find|found|search|right|down)\b|%!|%d`)
	for i := range Languages[1:] {
		for _, hasFiller := range []bool{false, true} {
			l := &Languages[1+i]
			s := Style{Language: l, List: ListNone, Number: 1, IsNumbered: true, Dirs: compass.All(), Message: Message{"hi", []int{2}, hasFiller}}
			sheet, key := htmlPages(t, "CAT", s, "cat", "elk")
			head, body, _ := strings.Cut(sheet+key, "</style>")
			if !strings.Contains(head, `lang="`+l.Code+`"`) || english.MatchString(body) {
				t.Errorf("%s: %q in\n%s", l.Code, english.FindString(body), body)
			}
		}
	}
}

func TestOnlyWideCellsAreMadeToFit(t *testing.T) {
	for cell, want := range map[string]string{
		"W":    "",
		"स्ते": "",
		"க":    ` font-size="16.0"`,
		"கோ":   ` font-size="16.0" textLength="26" lengthAdjust="spacingAndGlyphs"`,
		"ணௌ":   ` font-size="10.4" textLength="26" lengthAdjust="spacingAndGlyphs"`,
		"ച്ച":  ` font-size="11.3"`,
	} {
		if got := fitAnyCell(cell); got != want {
			t.Errorf("%s: got %s", cell, got)
		}
	}
}

func TestSheetHasABlankWhereAClueHasItsWord(t *testing.T) {
	for _, c := range []struct{ word, clue, want string }{
		{"crib", "A crib is a bed.", "A ____ is a bed."},
		{"study", "Study hard; STUDY with us!", "____ hard; ____ with us!"},
		{"ice cream", "Ice cream melts", "____ melts"},
		{"art", "the start of an artist", "the start of an artist"},
		{"été", "Été, pas répété", "____, pas répété"},
		{"Hello!", "Say hello to all", "Say ____ to all"},
		{"volcano", "Volcanoes are hills of fire.", "____es are hills of fire."},
		{"erupt", "It ERUPTS", "It ____S"},
		{"plan", "a plant, a planet, planer, plansman, planesman, plane", "a plant, a planet, planer, plansman, planesman, plane"},
		{"art", "a cart, two carts", "a cart, two carts"},
		{"don't", "I don’t know.", "I ____ know."},
		{"o’clock", "at six o'clock", "at six ____"},
		{"café", "the cafe\u0301 or the cafe", "the ____ or the cafe"},
		{"cafe\u0301", "two cafés", "two ____s"},
		{"ha ha ho", "ha ha ha ho ho", "ha ____ ho"},
		{"ha ha", "aha ha ha ha", "aha ____ ha"},
		{"猫", "这只猫很小", "这只____很小"},
	} {
		s := Style{List: ListClues, Listed: []Listed{clued(c.word, c.clue, 3)}}
		sheet, key := htmlPages(t, "CATXX", s, "cat")
		if belowGrid(sheet) != "1. "+c.want+" (3)" || belowGrid(key) != "1. "+c.clue+" (3) "+c.word {
			t.Errorf("the sheet has %q, and the key %q", belowGrid(sheet), belowGrid(key))
		}
	}
}

func TestMessageTakesRoomFromTheClues(t *testing.T) {
	s := Style{List: ListClues}
	for range 45 {
		s.Listed = append(s.Listed, clued("cat", strings.Repeat("it goes on ", 5), 3))
	}
	without, _ := htmlPages(t, "CATXX", s, "cat")
	s.Message = Message{Text: strings.Repeat("wonderful ", 12), Blanks: []int{9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9}}
	with, _ := htmlPages(t, "CATXX", s, "cat")
	if before, after := strings.Count(without, "<section"), strings.Count(with, "<section"); before != 1 || after != 2 {
		t.Errorf("%d pages without the message, and %d with it; want 1 and 2", before, after)
	}
}

func clued(word, clue string, lengths ...int) Listed {
	return Listed{word, clue, WithBlanks(clue, word), lengths}
}
