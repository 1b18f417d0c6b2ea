package wordlist

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"wordsearch/internal/letters"
)

// gridOf stands for a grid that holds just some words.
func gridOf(words []string) Holds {
	return func(text string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return letters.Capitals(word, false) == letters.Capitals(text, false) })
	}
}

// checkEveryJob demands that a list give the same words to hide and to find, and at least those to avoid.
func checkEveryJob(t *testing.T, text string, words []string) Lesson {
	t.Helper()
	list := listOf(text)
	lesson, err := list.ToHide(Options{})
	if got := Of("", lesson.Entries...).Texts(); err != nil || !slices.Equal(got, words) {
		t.Fatalf("%s\nhides %q, %v", text, got, err)
	}
	if got := list.FitFile(gridOf(words)).Texts(); !slices.Equal(got, words) {
		t.Fatalf("%s\nfinds %q", text, got)
	}
	avoided := list.ToAvoid().Texts()
	if slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(avoided, word) }) {
		t.Fatalf("%s\navoids %q", text, avoided)
	}
	return lesson
}

func TestPastedLists(t *testing.T) {
	file, err := os.ReadFile("testdata/pasted.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, pasted := range strings.Split(string(file), "\n== ")[1:] {
		lines := strings.SplitN(pasted, "\n", 3)
		name, want, text := lines[0], lines[1], lines[2]
		t.Run(name, func(t *testing.T) {
			named, isAsked := strings.CutPrefix(want, "asks: ")
			if !isAsked {
				checkEveryJob(t, text, strings.Split(want, "/"))
				return
			}
			if lesson, _ := listOf(text).ToHide(Options{}); !strings.Contains(fmt.Sprint(lesson.Warnings), named) {
				t.Errorf("got %v", lesson.Warnings)
			}
		})
	}
}

// However a teacher writes the same lesson down, and whatever stands round it, it has the same title, words and clues.
func TestRandomListsReadBack(t *testing.T) {
	pool := []string{"otter", "water lily", "key", "solution", "answer", "Newt", "o'clock", "mother-in-law", "words", "niño", "title", "week"}
	clues := []string{"a swimmer", "it has a tail, and spots", `it says "hi"`, "a 5 m pole", "see: otter", "big - or not", "a bird (tall)"}
	for seed := range uint64(3000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		pick := func(from ...string) string { return from[rng.IntN(len(from))] }
		form := pick("W", "- W", "N. **W**", "N) W", "> W", "W: C", "W - C", "W—C", "W = C", "W (C)", "W\tC", "N. W: C", "- **W** – C", "N\tW\tC", "N,W,Q")
		title := pick("", "Pond life\n\n", "Title: Pond life\n", "# Pond life\n", "**Pond life**\n\n")
		text := pick("", "", "Name: ________\n\n", "Dear parents,\n\n") + title + pick("", "", "Please learn these by Friday.\n\n")
		if form == "N,W,Q" {
			text += "No.,Word,Definition\n"
		}
		var want []Entry
		for i, w := range rng.Perm(len(pool))[:4+rng.IntN(len(pool)-3)] {
			if i == 0 && pool[w] == "words" { // on top, that is a spreadsheet's heading
				continue
			}
			if i == 3 {
				text += pick("", "", "\nBonus words\n", "\n### Harder\n", "Harder ones:\n")
			}
			e := Entry{Text: pool[w], Line: 1 + strings.Count(text, "\n")}
			if strings.ContainsAny(form, "CQ") {
				e.Clue = pick(clues...)
			}
			quoted := `"` + strings.ReplaceAll(e.Clue, `"`, `""`) + `"`
			text += strings.NewReplacer("N", fmt.Sprint(i+1), "W", e.Text, "C", e.Clue, "Q", quoted).Replace(form) + "\n"
			want = append(want, e)
		}
		text += pick("", "", "\nHave fun with these!\n", "\nBest wishes,\nKim\n")
		lesson := checkEveryJob(t, strings.ReplaceAll(text, "\n", pick("\n", "\r\n")), Of("", want...).Texts())
		if !slices.Equal(lesson.Entries, want) || (lesson.Title == "Pond life") != (title != "") {
			t.Fatalf("%s\nreads as %q, %v", text, lesson.Title, lesson.Entries)
		}
	}
}

// Below the lines by which a list is judged, bare words are not parsed. Every other line must still be.
func TestLongListReadsAsAShortOne(t *testing.T) {
	lines := []string{"cat", "Hen", "niño", "'tis", "'elk'", "“yak”", "«owl»", "we’re", "hot dog", "- emu", "rat, bat", "", "Pets:", "Week 3", "ねこ：", "🐶", "['a b']", "#x"}
	for seed := range uint64(500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		tail := ""
		for range 6 {
			tail += lines[rng.IntN(len(lines))] + "\n"
		}
		const few, many = 20, mostJudgedLines + 20
		short := listOf(strings.Repeat("zoo\n", few) + tail).Texts()[few:]
		long := listOf(strings.Repeat("zoo\n", many) + tail).Texts()[many:]
		if !slices.Equal(short, long) {
			t.Fatalf("%q is %q in a short list, and %q in a long one", tail, short, long)
		}
	}
}

func TestAvoidingTakesTooMuchRatherThanTooLittle(t *testing.T) {
	for text, want := range map[string]string{
		"toad\n\nweed\nfrog":                "toad/weed/frog",
		"Toad Hall\n\nweed\nfrog":           "Toad Hall/weed/frog",
		"Title: Toad\nweed":                 "Toad/weed",
		"word\nweed":                        "word/weed",
		"Words:\nweed\nRude:\nfrog":         "weed/frog",
		"weed\nfrog\nwww.example.org":       "weed/frog ! out 3",
		"weed\nfrog\nGo away at once.":      "weed/frog/Go away at once. ! odd? 3",
		"2\nweed\nfrog":                     "weed/frog",
		"dog - it barks\nhen - it clucks":   "dog/hen",
		"Word,Clue\ntoad,frog":              "toad ! column out 1",
		"word,synonym\ntoad,frog":           "toad ! heading? 1 ! column out 1",
		"cat\nit purrs\ndog\nit barks":      "it purrs/cat/it barks/dog ! turns? 2",
		"toad\tweed\nfrog\tnewt":            "toad/weed/frog/newt",
		"Toad\nweed\nfrog\nSolution:\nnewt": "Toad/weed/frog ! out 4",
		"toad weed frog\nnewt carp reed":    "toad weed frog/newt carp reed ! spaces? 1",
	} {
		if got := readOut(listOf(text).ToAvoid()); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
}

// readOut returns the entries of a list, and the summary of its warnings.
func readOut(l List) string {
	return strings.Join(l.Texts(), "/") + summary(l.EachWithWarnings(func(Entry) bool { return true }))
}

func TestGridOverrulesLooks(t *testing.T) {
	for _, c := range []struct{ text, grid, want string }{
		{"Week 1\ncat\n\nHave a nice day!", "week1/cat/haveaniceday", "Week 1/cat/Have a nice day!"},
		{"Week 1\ncat\n\nHave a nice day!", "cat", "cat ! out 1"},
		{"Oceans\n1. whale\n2. shark", "oceans/whale", "Oceans/whale/shark"},
		{"Title: Pets\ncat", "cat", "cat"},
		{"ice cream\n\napple\npear", "apple", "ice cream/apple/pear"},
		{"Pets:\ncat\nHen:\nWords:\nA:\nowl", "pets/cat/hen/words/a", "cat/Hen/owl"},
		{"1 Kings\n2 Samuel", "1kings/2samuel", "1 Kings/2 Samuel"},
		{"a. cat\nb. dog", "acat/cat/dog", "cat/dog"},
		{"cat (n)\ndog (n)\nhen (n)", "catn/cat/dog/hen", "cat/dog/hen"},
		{"cat (n)\ndog (n)", "catn/dogn", "cat (n)/dog (n)"},
		{"cat (n), dog (big)", "catn/dogbig", "cat/dog (big)"},
		{"cat: a pet\nAct: One\ndog: a pet", "cat/actone/dog", "cat/Act: One/dog"},
		{"perro - dog\ngato - cat", "dog/cat", "dog/cat"},
		{"perro - dog\ngato - cat", "perro/gato/dog/cat", "perro/gato"},
		{"Otter: small, furry\nHeron: tall, grey", "otter/heron", "Otter/Heron"},
		{"cat\ndog\nhen - bird", "hen", "cat/dog/hen"},
		{"cat\ndog\nhen (a dog)", "dog", "cat/dog/hen"},
		{"An animal that barks - dog\nAn animal that purrs - cat", "dog/cat", "dog/cat"},
		{"Cars\nMonsters, Inc.\nBrave", "monstersinc/inc", "Cars/Monsters, Inc./Brave"},
		{"Cars\nUp, Frozen\nBrave", "frozen", "Cars/Up/Frozen/Brave"},
		{"and/or\nhe/she", "andor/he/she", "and/or/he/she"},
		{"go - went - gone\ncat", "gowentgone", "go - went - gone/cat"},
		{"cake, pie, fish and chips", "fishandchips", "cake/pie/fish and chips"},
		{"ice cream, fish and chips", "fish/chips", "ice cream/fish/chips"},
		{"cat\nthe old man\ndog\nthe red hen", "theoldman", "cat/the old man/dog/the red hen"},
		{"cat dog hen\nelk yak words", "cat/dog/hen/elk/yak/words", "cat/dog/hen/elk/yak/words"},
		{"English,Spanish\ndog,perro\ncat,gato", "perro/gato", "perro/gato ! heading? 1 ! column out 1"},
		{"cat\ndog\n\nKey:\nhen\nowl", "cat", "cat/dog"},
		{"title: a name", "title", "title"},
		{"and/or\nand/not", "andor/andnot", "and/or/and/not"},
		{"Cars\nHi, You: Go\nUp", "hiyougo", "Cars/Hi, You: Go/Up"},
		{"ice cream, fish and chips", "fish", "ice cream/fish and chips"},
		{"Find these words\ncat dog hen\nelk yak", "find/words/cat/dog/hen/elk/yak", "cat/dog/hen/elk/yak"},
		{"Easy: elk\ncat", "easy/cat", "elk/cat"},
		{"2\n\"1. cat\"\n\"Key:\"", "1cat/key", "1. cat/Key:"},
		{"\"- cat\"\n\"- dog\"", "cat/dog", "cat/dog"},
		{"1. 234\n2. 567", "1234/234/567", "234/567"},
		{"Cat,Dog\nhen,owl", "cat/dog", "Cat/Dog/hen/owl"},
		{"12,cat\n34,dog", "12/34", "12/cat/34/dog"},
		{"route 66\ncatch 22", "route66/catch22", "route 66/catch 22"},
		{"route 66\ncatch 22", "route66/catch", "route 66/catch 22"},
		{"3\nMac/PC\nTCP/IP\nmouse", "tcpip/mac", "Mac/PC/TCP/IP/mouse"},
		{"2\ncat/SM\ndog", "cat/dog", "cat/dog ! counts? 2"},
		{"cat\ndog\n\nSea lion, pig, elk. Good luck!", "cat/sealion", "cat/dog/Sea lion/pig/elk ! out 4"},
		{"2\ntcp/IP\ncat", "tcpip/cat", "tcp/IP/cat"},
		{"term,number\nsum,total", "term/number/sum/total", "term/number/sum/total"},
		{"Word,Spanish\ndog,perro", "dog", "dog ! column out 1"},
		{"Word,Clue\ndog,pet", "dog", "dog"},
		{"acid: sour\nsolution: acid in 2 parts of water\nbase: soapy", "acid/base", "acid/solution/base"},
		{"cat,a pet\ndog,a pet", "cat/dog", "cat/dog"},
		{"cat,a pet\ndog,a pet", "", "cat/dog ! column? 1"},
	} {
		if got := readOut(listOf(c.text).FitFile(gridOf(strings.Split(c.grid, "/")))); got != c.want {
			t.Errorf("%q in %s:\ngot  %s\nwant %s", c.text, c.grid, got, c.want)
		}
	}
}

func TestDictionaryIsCutWithoutAllocating(t *testing.T) {
	const words = 10_000
	for _, text := range []string{
		strings.Repeat("otter\n", words),
		`["heron"` + strings.Repeat(`, "otter"`, words-1) + "]",
	} {
		list := listOf(text).FitFile(holdsNothing)
		if n := testing.AllocsPerRun(1, func() { list.Len() }); n > words/10 || list.Len() != words {
			t.Errorf("%.20q: %d words, and %v allocations", text, list.Len(), n)
		}
	}
}
