package wordlist

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestJSON(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		`["AC\/DC", "caf\u00e9", "1. FC K\u00f6ln", " a b ", 1984, null]`:         "AC/DC/café/1. FC Köln/a b/1984",
		`{"words": ["cat"], "title": "Pets"}`:                                     "[Pets] cat",
		"{\"size\": [8, 8],\n\"easy\": [\"cat\"],\n\"hard\": [\"elk\"]}":          "cat/elk",
		"{\"term\": \"Autumn\", \"words\": [\"cat\"],\n\"bonus\": [\"elk\"]}":     "cat ! field out 2",
		`{"cards": [{"Answer": "cat", "Question": "a pet", "tags": ["x"]}]}`:      "cat=a pet ! field out 1 ! clues 1",
		`{"words": [{"word": "cat", "places": []}], "missing": ["elk"]}`:          "cat/elk",
		`[{"word": "cat", "spelling": "c-a-t", "clue": "a pet", "hint": "meow"}]`: "cat=a pet ! field out 1 ! clues 1",
		`[{"term": "noun", "word": "cat"}]`:                                       "cat",
		`[{"group": "pets", "words": ["cat"]}, {"words": ["elk"]}]`:               "cat/elk ! field out 1",
		"{\n\"cat\": \"it purrs\",\n\"dog\": \"it barks\"\n}":                     "cat=it purrs/dog=it barks ! clues 2",
	})
}

func TestStringsOfANamedArrayStayWhole(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		`{"words": ["cat", "dog", "salt and pepper"]}`: "cat/dog/salt and pepper",
		`{"words": ["cat", "dog", "Acme Inc."]}`:       "cat/dog/Acme Inc.",
	})
}

func TestRecords(t *testing.T) {
	const both = "cat=it purrs/dog=it barks, and bites"
	checkHidden(t, Options{Clues: true}, map[string]string{
		"Word: cat\nClue: it purrs\n\nWord: dog\nClue: it barks, and bites":                                                                                           both,
		"Title: Pets\n1. **Term:** cat\n- **Meaning:** it purrs\n2. **Term:** dog\n- **Meaning:** it barks, and bites":                                                "[Pets] " + both,
		"Question: it purrs\nAnswer: cat\nQuestion: it barks, and bites\nAnswer: dog":                                                                                 both,
		"Word: cat\nClue: it purrs\nHint: a pet\nWord: dog\nClue: it barks, and bites\nExample: A dog ran.":                                                           both + " ! out 3",
		`[{"id": 1, "word": "cat", "clue": "it purrs"}, {"id": 2, "word": "dog", "clue": "it barks, and bites"}]`:                                                     both,
		"{\n \"words\": [\n  {\n   \"word\": \"cat\",\n   \"clue\": \"it purrs\"\n  },\n  {\n   \"word\": \"dog\",\n   \"clue\": \"it barks, and bites\"\n  }\n ]\n}": both,
		"const list = [\n  {word: 'cat', hint: 'it purrs'},\n  {word: 'dog', hint: 'it barks, and bites'},\n];":                                                       both,
		"Topic: pets\nWord: cat\nKind: noun\nClue: it purrs\nWord: dog\nClue: it barks, and bites":                                                                    both + " ! out 1",
		"Clue: it purrs\nAnswer: cat\nAnswer: dog":                                                                                                                    "w:3: dog has no clue; --list clues needs one for every word, as in otter: a swimmer",
	})
	checkHidden(t, Options{}, map[string]string{
		`[{"word": "cat", "clue": "it purrs"}, {"word": "dog", "clue": "it barks"}]`: "cat=it purrs/dog=it barks ! clues 1",
		"Word: cat\nWord: dog":                      "cat/dog",
		"Spelling: cat, dog\nSpelling: hen, owl":    "cat/dog/hen/owl ! out 1",
		"word: a name\nterm: a word":                "word=a name/term=a word ! clues 1",
		"cat\ndog\nhen\n\nAnswer: cat\nAnswer: dog": "cat/dog/hen ! out 5",
	})
}

func TestDictionaries(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"the 900\ncat 50":                                              "the/cat ! counts? 1",
		"      1 Paris\n     12 hot dog\n   3 a":                       "Paris/hot dog/a ! counts? 1",
		"word count\na 1\nb 5\nc 2\nd 9\ne 4\nf 3":                     "a/b/c/d/e/f ! out 1 ! counts? 2",
		"A 9\nB 8\nC 7\nD 6\nE 5\nF 4":                                 "A/B/C/D/E/F ! counts? 1",
		"1234567 the\n     12 cat":                                     "the/cat ! counts? 1",
		"Apollo 11\nArea 51\nRoute 66\nCatch 22\nPsalm 23\nLevel 4":    "Apollo 11/Area 51/Route 66/Catch 22/Psalm 23/Level 4",
		"cat\nroute 66\ncatch 22":                                      "cat/route 66/catch 22",
		"2\nParis/France\nWindows xp/NT":                               "Paris/France/Windows xp/NT",
		"Area 51\nPsalm 23\nApollo 11":                                 "Area 51/Psalm 23/Apollo 11",
		"apollo 11\npsalm 23\narea 51":                                 "apollo 11/psalm 23/area 51",
		"psalm 91\npsalm 23\npsalm 1":                                  "psalm 91/psalm 23/psalm 1",
		"9\n\ta comment\ncat/SM\nice age\nchat/S po:nom\nchien po:nom": "cat/ice age/chat/chien ! counts? 2",
		"3 # by a script\ncat/SM\nkm\\/h\na\\/b\\/c/S":                 "cat/km/h/a/b/c ! counts? 2",
		"2 #tags\ncat\ndog":                                            "2 #tags/cat/dog ! first? 1",
		"3\nQueen\nAC/DC\nand/or":                                      "Queen/AC/DC/and/or",
	})
	capitals := ""
	for i := range 50 {
		capitals += fmt.Sprintf("W%d %d\n", i, i%7)
	}
	if got := listOf(capitals).FitFile(holdsNothing).Texts(); got[1] != "W1" {
		t.Errorf("a long list in capitals, in any order, has %q", got[1])
	}
	large := listOf("1000\n" + strings.Repeat("Abra\n", 500) + strings.Repeat("ab/0,2\n", 499)).FitFile(holdsNothing)
	if n := large.Count(func(word string) bool { return word == "Abra" || word == "ab" }); n != 999 || large.Len() != n {
		t.Errorf("a dictionary whose flags are numbers has %d stems among %d words", n, large.Len())
	}
}

func TestPuzzlesOwnShortListIsNoDictionary(t *testing.T) {
	for _, c := range []struct {
		text       string
		count      int
		grid, want string
	}{
		{"route 66\ncatch 22", Uncounted, "route66/catch/cat", "route 66/catch 22"},
		{"route 66\ncatch 22", Uncounted, "route/catch", "route 66/catch 22"},
		{"Mac/PC\nTCP/IP\nmouse", 3, "mouse", "Mac/PC/TCP/IP/mouse"},
		{"Mac/PC\nTCP/IP\nmouse", 3, "mac/tcp/mouse", "Mac/PC/TCP/IP/mouse"},
		{"Mac/PC\nmouse: it clicks", 2, "mouse", "Mac/PC/mouse"},
	} {
		if got := readOut(listOf(c.text).Fit(gridOf(strings.Split(c.grid, "/")), c.count)); got != c.want {
			t.Errorf("%q in %s:\ngot  %s\nwant %s", c.text, c.grid, got, c.want)
		}
	}
}

func TestShortDictionarySaysWhatComesOffInEveryJob(t *testing.T) {
	for text, named := range map[string]string{
		"3\nMac/PC\nTCP/IP\nmouse":     `: "Mac/PC", "TCP/IP" (line 3);`,
		"iPhone 15\nGalaxy 9\nPixel 8": `: "iPhone 15", "Galaxy 9" (line 2), "Pixel 8" (line 3);`,
	} {
		list := listOf(text)
		lesson, _ := list.ToHide(Options{})
		all := func(Entry) bool { return true }
		solved := list.FitFile(gridOf([]string{"mouse", "pixel"})).EachWithWarnings(all)
		for _, warnings := range [][]error{lesson.Warnings, solved, list.ToAvoid().EachWithWarnings(all)} {
			if !strings.Contains(fmt.Sprint(warnings), named) {
				t.Errorf("%q: got %v", text, warnings)
			}
		}
	}
}

func TestFortyLinesAreADictionaryAnywhere(t *testing.T) {
	for form, top := range map[string]string{"w%d 7\n": "", "w%d/SM\n": "40\n"} {
		text := ""
		for n := 1; n <= 40; n++ {
			text += fmt.Sprintf(form, n)
			got := listOf(text).Fit(holdsNothing, 99).Texts()
			if isCut := got[len(got)-1] == fmt.Sprint("w", n); isCut != (n == 40) {
				t.Errorf("%d lines of %q have %q", n, form, got)
			}
		}
		file := listOf(top + text)
		if got := readOut(file.FitFile(gridOf([]string{"w97", "w9sm"}))); !strings.HasSuffix(got, "/w39/w40") {
			t.Errorf("%q: got %s", form, got)
		}
		if lesson, _ := file.ToHide(Options{}); !strings.Contains(fmt.Sprint(lesson.Warnings), "and 20 more") {
			t.Errorf("%q: got %v", form, lesson.Warnings)
		}
	}
}

func TestValidJSONIsOnlyReadAsJSON(t *testing.T) {
	const both = "cat=it purrs/dog=it barks"
	checkHidden(t, Options{}, map[string]string{
		`{"cat": "it purrs", "dog": "it barks"}`:                                                  both + " ! clues 1",
		`{"Ni\u00f1o": "a \"small\" boy", "Hint": "a help"}`:                                      `Niño=a "small" boy/Hint=a help ! clues 1`,
		`{"title": "Pets", "cat": "it purrs", "dog": "it barks", "size": 8}`:                      "[Pets] " + both + " ! field out 1 ! clues 1",
		`{"title": "Pets", "source": "Kim", "week 3": {"cat": "it purrs", "dog": "it barks"}}`:    "[Pets] " + both + " ! field out 1 ! clues 1",
		`[{"cat": "it purrs"}, {"dog": "it barks"}]`:                                              both + " ! clues 1",
		`{"source": "Kim", "pets": [{"id": 1, "cat": "it purrs"}, {"id": 2, "dog": "it barks"}]}`: both + " ! field out 1 ! clues 1",
		`[{"id": 1, "palabra": "gato", "pista": "maúlla"}]`:                                       "gato ! field out 1",
		`[{"palabra": "gato", "pista": "maúlla"}, {"palabra": "", "pista": "ladra"}]`:             "gato ! field out 1",
		`{"source": "Kim", "pets": [{"name": "cat", "size": {"unit": "cm"}}, {"name": "dog"}]}`:   "cat/dog ! field out 1",
		`[{"hint": "it purrs", "name": "cat"}, {"hint": "it barks", "name": "dog"}]`:              both + " ! clues 1",
		`[{"title": "Emma", "year": 1815}, {"title": "Dune", "year": 1965}]`:                      "Emma/Dune",
		`[["cat", "a pet"], ["dog", "a friend"]]`:                                                 "cat/a pet/dog/a friend ! arrays? 1",
		`{"source": "Kim", "pets": [{"cat": "it purrs", "dog": "it barks"}, {"hen": "it lays"}]}`: both + "/hen=it lays ! field out 1 ! clues 1",
		`[{"words": ["cat"]}, {"words": ["dog"]}]`:                                                "cat/dog",
	})
	if got := readOut(listOf(`[["cat"], ["dog"]]`).FitFile(holdsNothing)); got != "cat/dog" {
		t.Errorf("inner arrays to look for: got %s", got)
	}
}

func TestJSONWithNoStringIsRefusedUnlessItHasCounts(t *testing.T) {
	counts := func(n int) string {
		var members []string
		for i := range n {
			members = append(members, fmt.Sprintf(`"w%d": 1`, i))
		}
		return "{" + strings.Join(members, ",\n") + "}"
	}
	for _, c := range []struct {
		text      string
		words     int
		isRefused bool
	}{
		{`{"size": 12, "diagonal": true}`, 0, true},
		{`{"title": "Pets"}`, 0, true},
		{"[" + counts(40) + "]", 0, true},
		{counts(1), 0, true},
		{counts(2), 2, false},
		{counts(39), 39, false},
		{counts(40), 40, false},
		{strings.Replace(counts(40), "w7", "title", 1), 40, false},
		{`{"cat": "it purrs"}`, 1, false},
		{"[123, 456]", 2, false},
		{"Words:", 0, false},
		{"[]", 0, false}, // as a list to avoid may well be
	} {
		if list := listOf(c.text); list.Len() != c.words || (list.Err() != nil) != c.isRefused {
			t.Errorf("%.40q: got %q, %v", c.text, list.Texts(), list.Err())
		}
	}
}

func TestLongListThatTheGridHoldsWholeIsNoDictionary(t *testing.T) {
	for form, count := range map[string]int{"route%d 66": Uncounted, "mac%d/PC": 40} {
		var words []string
		for n := range 40 {
			words = append(words, fmt.Sprintf(form, n))
		}
		if got := listOf(strings.Join(words, "\n")).Fit(gridOf(words), count).Texts(); !slices.Equal(got, words) {
			t.Errorf("got %q", got)
		}
	}
}
