package cli

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"wordsearch/internal/letters"
	"wordsearch/internal/maker"
	"wordsearch/internal/puzzle"
)

const pond = "otter\nheron\nfrog\nnewt\nreed\ncarp\n"

func TestEveryTitleReadsBack(t *testing.T) {
	titles := []string{"Pond life", "SPELLING", "3", "8x8", "Words: week 2", "Solution", "otter", "C A T", `"Pond"`, "one, two,", "g = ['a']", "---", "Title: x:", "חיות!"}
	for _, title := range titles {
		for _, words := range []string{pond, "123\n456\n"} {
			made := printed(t, words, "--make", "8", "--seed", "1", "--title", title)
			p, err := puzzle.Read("p", strings.NewReader(made), puzzle.Options{})
			if err != nil || p.Title != title || p.Grid.Rows != 8 {
				t.Errorf("%q reads back as %q, %v", title, p.Title, err)
			}
		}
	}
}

func TestMakingWithAFormatIsLikeAPipe(t *testing.T) {
	maker := []string{"--make", "9", "--seed", "3", "--dirs", "all", "--title", "Pond"}
	for _, format := range []string{"mask", "sheet", "html", "{puzzle} {word} {row}"} {
		want := printed(t, printed(t, pond, maker...), "--dirs", "all", "--format", format)
		if got := printed(t, pond, append(maker, "--format", format)...); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", format, got, want)
		}
	}
}

// pages returns the header and the letters of each page of some HTML.
func pages(html string) (headers, grids []string) {
	tags := regexp.MustCompile(`<[^>]*>|\s+`)
	for _, page := range regexp.MustCompile(`(?s)<header>(.*?)</header>.*?<figure(.*?)</figure>`).FindAllStringSubmatch(html, -1) {
		headers = append(headers, tags.ReplaceAllString(page[1], ""))
		grids = append(grids, tags.ReplaceAllString("<"+page[2], ""))
	}
	return headers, grids
}

// There are few ways to fill so small a grid, so the maker repeats itself.
func TestClassSetHasDifferentSheetsAndThenTheirKeys(t *testing.T) {
	const copies = 20
	args := []string{"--make", "1x4", "--seed", "1", "--copies", fmt.Sprint(copies), "--format", "html"}
	set := printed(t, "elk", args...)
	headers, grids := pages(set)
	if len(grids) != 2*copies || strings.Count(set, "<html ") != 1 || !strings.HasSuffix(set, "</html>\n") {
		t.Fatalf("%d pages in\n%s", len(grids), set)
	}
	for i, grid := range grids[:copies] {
		isPaired := headers[i] == fmt.Sprint("NameNo.", i+1) && headers[copies+i] == fmt.Sprint("AnswerkeyNo.", i+1) && grids[copies+i] == grid
		if !isPaired || slices.Index(grids, grid) != i {
			t.Errorf("sheet %d is %s %s, and its key %s %s", i+1, headers[i], grid, headers[copies+i], grids[copies+i])
		}
	}
	if printed(t, "elk", args...) != set {
		t.Error("the seed does not repeat the set")
	}
}

func TestHTMLTakesCasesAndFiles(t *testing.T) {
	goToTop(t)
	_, grids := pages(printed(t, "1 3\nCAT\ncat\n1 3\nOWL\nowl\n", "--format", "html", "--cases", "-", "testdata/sample.txt"))
	if len(grids) != 6 || grids[0] != "CAT" || grids[1] != "OWL" || !slices.Equal(grids[:3], grids[3:]) {
		t.Errorf("got %q", grids)
	}
}

func TestTeachersListBecomesTheSheet(t *testing.T) {
	const list = "Pond life\n\nwater lily: it floats\nStraße - a street\nwater lily: listed again\n"
	set := printed(t, list, "--make", "auto", "--list", "clues", "--message", "Gruß dir", "--copies", "2", "--format", "html")
	pages := strings.Split(set, "<section")[1:]
	for i, page := range pages {
		isKey := i >= 2
		hasAll := strings.Contains(page, ">Pond life<") && strings.Contains(page, "> (5, 4)<") && strings.Contains(page, "a street</bdi><bdi class=\"count\"> (7)")
		hasAnswers := strings.Contains(page, "water lily") || strings.Contains(page, "Gruß dir")
		if !hasAll || hasAnswers != isKey || !isKey && strings.Count(page, "<i></i>") != len("GRUSSDIR") {
			t.Errorf("page %d of %d: %s", i+1, len(pages), page)
		}
	}
	if len(pages) != 4 {
		t.Errorf("%d pages", len(pages))
	}
}

func TestSheetListsBothWordsWithTheSameLetters(t *testing.T) {
	page := printed(t, "were: it was so\nwe're: it is so\n", "--make", "5", "--list", "clues", "--format", "html")
	if strings.Count(page, "it was so") != 2 || strings.Count(page, "it is so") != 2 || strings.Count(page, "<rect x=") != 1 {
		t.Error(page)
	}
}

func TestOnlyASheetGivesAWordInsideAnotherItsOwnPlace(t *testing.T) {
	args := []string{"--make", "1x9", "--dirs", "right", "--seed", "1"}
	_, grids := pages(printed(t, "rain\ntrain\n", append(args, "--format", "html")...))
	if text := printed(t, "rain\ntrain\n", args...); strings.Count(grids[0], "RAIN") != 2 || strings.Count(text, "RAIN") != 1 {
		t.Errorf("the sheet has %s, and the text is\n%s", grids[0], text)
	}
}

func TestTurkishSheetHasTurkishCapitals(t *testing.T) {
	if _, grids := pages(printed(t, "kedi\n", "--make", "1x4", "--lang", "tr", "--format", "html")); grids[0] != "KEDİ" {
		t.Error(grids[0])
	}
}

// Any character device passes for a terminal.
func TestTerminalIsToldWhatWasMade(t *testing.T) {
	device, err := os.OpenFile("/dev/zero", os.O_WRONLY, 0)
	if err != nil {
		t.Skip(err)
	}
	defer device.Close()
	for _, c := range []struct {
		sys  System
		want bool
	}{
		{System{Stdout: io.Discard, Stderr: device}, true},
		{System{Stdout: device, Stderr: device}, false},
		{System{Stdout: io.Discard, Stderr: io.Discard}, false},
	} {
		if c.sys.showsOnlyStderr() != c.want {
			t.Errorf("%+v", c)
		}
	}

	var stderr strings.Builder
	opt, _ := parse([]string{"--make", "9x12", "--copies", "2", "--format", "html"})
	c := &command{opt: opt, stdin: strings.NewReader("Pond life\n\n" + pond), out: newOutput(io.Discard, &stderr), tellsWhatIsMade: true}
	const want = "wordsearch: made 9x12 in 2 copies with the title \"Pond life\" and 6 words: otter, heron, frog, newt, reed, carp\n"
	if err := c.run(); err != nil || stderr.String() != want {
		t.Errorf("got %q, %v", &stderr, err)
	}
}

func TestSummaryOfALongListIsCutShort(t *testing.T) {
	b := batch{first: maker.Puzzle{Grid: letters.NewGrid("A\n", 1, 1), Words: strings.Fields(strings.Repeat("hedgehog ", 100))}}
	got := b.summary("")
	if shown := strings.Count(got, "hedgehog"); len(got) > 300 || !strings.HasSuffix(got, fmt.Sprintf(", and %d more", 100-shown)) {
		t.Error(got)
	}
}

// The solver confirms whatever list the maker accepts.
func TestAnyListThatIsReadMakesAPuzzleThatReadsBack(t *testing.T) {
	pieces := strings.Fields(`otter newt Rowling J K A B to Z 1 2 12 4x4 3.5 Week words Words key Answer Solution Title and C++ #3 (n) [x] a) 1. iv. sep= www.x.org cat/SM [a](b)`)
	betweens := []string{" ", " ", " ", "", ": ", ":", " - ", ", ", "/", "; ", "|", "=", "  ", `"`, "'", "`", "*", `\`, " # ", " ~ ", "–", "...."}
	wrappings := []string{"%s", "%s", "%s", "%s", `"%s"`, "'%s'", "“%s”", "%s:", "%s.", "- %s", "> %s", "# %s", "**%s**", "[%s]", `["%s"]`, `"""%s`}
	made := 0
	const lists = 1500
	for seed := range uint64(lists) {
		rng := rand.New(rand.NewPCG(seed, 0))
		pick := func(from []string) string { return from[rng.IntN(len(from))] }
		args := []string{"--make", pick([]string{"auto", "auto", "8", "30"}), "--seed", fmt.Sprint(seed), "-"}
		if seed%4 == 0 {
			args = append(args, "--lines")
		}
		list := ""
		for range 1 + rng.IntN(5) {
			entry := pick(pieces)
			for range rng.IntN(4) {
				entry += pick(betweens) + pick(pieces)
			}
			entry = fmt.Sprintf(pick(wrappings), entry)
			if isFromFlag := rng.IntN(3) == 0; isFromFlag {
				args = append(args, "--find="+entry)
			} else {
				list += entry + "\n"
			}
		}
		var stdout, stderr strings.Builder
		status := Run(args, System{strings.NewReader(list), &stdout, &stderr})
		if strings.Contains(stderr.String(), "does not confirm") {
			t.Errorf("%q, %q: %s", args, list, &stderr)
		}
		if status == Answered {
			made++
			printed(t, stdout.String(), "--format", "words")
		}
	}
	if made < lists*3/4 {
		t.Errorf("only %d of %d lists were made", made, lists)
	}
}

func TestOnlyTheKeyHasAWordInItsOwnClue(t *testing.T) {
	page := printed(t, "volcano: Volcanoes are hot.\n", "--make", "8", "--list", "clues", "--format", "html")
	sheet, key, hasBlank := strings.Cut(page, "____es are hot.")
	if !hasBlank || strings.Contains(sheet, "Volcanoes") || !strings.Contains(key, "Volcanoes are hot.") {
		t.Errorf("got %s", page)
	}
}

func TestSheetHasWideCommasAsTyped(t *testing.T) {
	const list = "Word,Clue\n你好，世界,大、快\n再见,好\n"
	page := printed(t, list, "--make", "auto", "--list", "clues", "--format", "html")
	if !strings.Contains(page, "你好，世界") || !strings.Contains(page, "大、快") {
		t.Errorf("got %s", page)
	}
	if got := printed(t, printed(t, list, "--make", "auto"), "--check", "--format", "words"); got != "你好,世界\n再见\n" {
		t.Errorf("the puzzle reads back as %q", got)
	}
}

func TestSharpThatAWordLosesIsNamed(t *testing.T) {
	var stderr strings.Builder
	Run([]string{"--make", "6"}, System{strings.NewReader("Go\nF#\n"), &strings.Builder{}, &stderr})
	if !strings.Contains(stderr.String(), "stdin:2: F# is hidden without #") {
		t.Errorf("got %q", &stderr)
	}
}
