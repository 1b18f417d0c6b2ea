package wordlist

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A draw makes the random choices of one test case.
type draw struct{ *rand.Rand }

func newDraw(seed uint64) draw { return draw{rand.New(rand.NewPCG(seed, 0))} }

func (d draw) one(from ...string) string { return from[d.IntN(len(from))] }

// some returns at least so many of the texts that bars part, in one case and any order.
func (d draw) some(least int, pool string) []string {
	cases := []func(string) string{strings.Clone, strings.Clone, strings.ToLower, strings.ToUpper}
	all := strings.Split(cases[d.IntN(len(cases))](pool), "|")
	d.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all[:least+d.IntN(len(all)-least+1)]
}

// checkKept demands that every job have just these words, whether the grid holds all of them, some or none.
func checkKept(t *testing.T, text string, words []string) Lesson {
	t.Helper()
	for _, held := range [][]string{words[:1], words[1:], nil} {
		if got := listOf(text).Fit(gridOf(held), Uncounted).Texts(); !slices.Equal(got, words) {
			t.Fatalf("%s\nin a grid of %q finds %q", text, held, got)
		}
	}
	return checkEveryJob(t, text, words)
}

func TestLinesThatAreAlikeKeepEveryEntry(t *testing.T) {
	pools := []string{
		"Hi!|Hello there|Thanks a lot!|Best regards|Dear diary|Good luck!|Who is it?|Sure|Yours sincerely|Cheers!|Have a good trip|Enjoy your meal|Bye",
		"Hands up!|Is it raining?|Pack your bag|Wait|Can I help you?|Listen|Tidy the room|Hush!|Come in|What time is it?",
		"Hey Jude|Help!|Let it be|Thank You|Dear Prudence|Hello|Stand by me|Imagine|Best of You|Is this love?",
		"Isaiah 40:31|Job|Micah 6:8|Psalm 100|The lost sheep|James 1:5|Esther|Jonah",
		"Solution|Answers|Key|Note|Date|Title|Term|Total|Subject|Hint|Bonus|Level|Question",
	}
	for seed := range uint64(400) {
		d := newDraw(seed)
		words := d.some(3, d.one(pools...))
		form := d.one("W", "W", "W", "- W", "N. W", "**W**", `"W"`, "W,")
		text := ""
		for i, word := range words {
			if i%3 == 0 && 0 < i && i+3 <= len(words) {
				text += d.one("", "", "\n")
			}
			text += strings.NewReplacer("N", fmt.Sprint(i+1), "W", word).Replace(form) + "\n"
		}
		if lesson, _ := listOf(text).ToHide(Options{}); !isEveryOtherLineLong(words) || !strings.Contains(summary(lesson.Warnings), "turns?") {
			checkKept(t, text, words)
		}
	}
}

// isEveryOtherLineLong reports whether some entries could as well be words and their clues, below any title.
func isEveryOtherLineLong(words []string) bool {
	for i := len(words) - 1; i > 0; i -= 2 {
		if strings.Count(words[i], " ") < 2 {
			return false
		}
	}
	return true
}

func TestLongListOfPhrasesKeepsEveryEntry(t *testing.T) {
	paragraph := []string{"Thanks a lot!", "Hi", "Who is it?", "Sure", "Bye"}
	var words []string
	for len(words) < 2*mostJudgedLines {
		words = append(words, paragraph...)
	}
	checkKept(t, strings.Repeat(strings.Join(paragraph, "\n")+"\n\n", len(words)/len(paragraph)), words)
}

func TestTermsThatAreAlikeKeepEveryEntry(t *testing.T) {
	const terms = "Note|Date|Key|From|Subject|Answer|Solution|Sugar solution|Answer sheet|Hard|Week|Unit|Word|Total|Magnet|Toad in the hole"
	meanings := []string{"it is in the glossary", "a thing to learn", "what is left at the end", "bold, and not at all afraid", "plain"}
	for seed := range uint64(400) {
		d := newDraw(seed)
		form := d.one("", "", "- ") + "%s" + d.one(": ", ": ", " - ", " = ", " ~ ", "—") + "%s\n"
		gaps := [][]string{{""}, {"\n"}, {"", "\n"}}[d.IntN(3)]
		words := d.some(3, terms)
		text := ""
		for _, word := range words {
			text += fmt.Sprintf(form, word, d.one(meanings...)) + d.one(gaps...)
		}
		checkKept(t, text, words)
	}
}

// written returns some words and clues that are full of signs.
func written(d draw) (words, clues []string) {
	words = d.some(2, `heron|crème brûlée|and/or|Hello, Dolly!|Acts 2:4|Good luck!|solution|key: a lock|1. FC Köln|hen (f)|"Ox"|a;b|R&B|Week 3|#1|it's`)
	for range words {
		clues = append(clues, d.one("plain", "slow; late", "tall, thin; it wades", `6" long`, "hens lay ____", "this | that", "tip: ask",
			"(see above)", "a - b", "www.example.org", "on\ntwo lines", "It is said when leaving.", "🐸"))
	}
	return words, clues
}

func checkClues(t *testing.T, text string, clues []string) {
	t.Helper()
	lesson, err := listOf(text).ToHide(Options{Clues: true})
	hasClue := func(e Entry, clue string) bool { return e.Clue == strings.ReplaceAll(clue, "\n", " ") }
	if err != nil || !slices.EqualFunc(lesson.Entries, clues, hasClue) {
		t.Fatalf("%s\nhas %v, %v", text, lesson.Entries, err)
	}
}

func TestWhatCSVWriterWritesReadsBack(t *testing.T) {
	for seed := range uint64(400) {
		d := newDraw(seed)
		words, clues := written(d)
		rows := [][]string{{d.one("Word", "word", "Term", "ANSWER"), d.one("Clue", "meaning", "Definitions"), "Page"}}
		for i := range words {
			rows = append(rows, []string{words[i], clues[i], fmt.Sprint(d.IntN(99))})
		}
		var text strings.Builder
		out := csv.NewWriter(&text)
		out.Comma = rune(d.one(",", ";", "\t")[0])
		out.UseCRLF = d.IntN(2) == 0
		order := d.Perm(2 + d.IntN(2))
		for _, row := range rows {
			var cells []string
			for _, column := range order {
				cells = append(cells, row[column])
			}
			out.Write(cells)
		}
		out.Flush()
		text.WriteString(d.one("", "", "\nIf you want more, just ask me.\n"))
		checkKept(t, text.String(), words)
		checkClues(t, text.String(), clues)
	}
}

func TestWhatJSONMarshalWritesReadsBack(t *testing.T) {
	type object = map[string]any
	for seed := range uint64(400) {
		d := newDraw(seed)
		words, clues := written(d)
		var records []object
		wordKey, clueKey := d.one("word", "Term", "answer"), d.one("clue", "hint")
		for i := range words {
			records = append(records, object{"id": i, wordKey: words[i], clueKey: clues[i]})
		}
		hasClues := d.IntN(2) == 0
		value := map[bool]any{false: words, true: records}[hasClues]
		title := ""
		if key := d.one("", "words", "animals"); key != "" {
			title = d.one("", "Odds & ends")
			value = object{key: value, "title": title, "size": []int{8, 8}}
		}
		text, _ := json.Marshal(value)
		if d.IntN(2) == 0 {
			text, _ = json.MarshalIndent(value, "", "\t")
		}
		for _, held := range [][]string{words, nil} {
			if got := listOf(string(text)).FitFile(gridOf(held)).Texts(); !slices.Equal(got, words) {
				t.Fatalf("%s\nfinds %q", text, got)
			}
		}
		if lesson := checkEveryJob(t, string(text), words); lesson.Title != title {
			t.Fatalf("%s\nhas the title %q", text, lesson.Title)
		}
		if hasClues {
			checkClues(t, string(text), clues)
		}
	}
}

func TestListTakenAsTypedKeepsEveryLine(t *testing.T) {
	words := []string{"3", "Title: none", "Week 3", "- cat, dog", "Have fun with these!", "Solution:", `["hen"]`, "the 900"}
	list := listOf(strings.Join(words, " \n\n")).AsTyped()
	lesson, err := list.ToHide(Options{})
	for _, got := range []List{Of("", lesson.Entries...), list.ToAvoid(), list.FitFile(gridOf([]string{"cat"}))} {
		if !slices.Equal(got.Texts(), words) || err != nil || lesson.Warnings != nil {
			t.Errorf("got %q, %v, %v", got.Texts(), err, lesson.Warnings)
		}
	}
	lesson, err = listOf("Week 3: a time: long\n\nAct: One\ta play").AsTyped().ToHide(Options{Clues: true})
	if want := []Entry{{"Week 3", "a time: long", 1}, {"Act: One", "a play", 3}}; !slices.Equal(lesson.Entries, want) || lesson.Warnings != nil {
		t.Errorf("got %v, %v, %v", lesson.Entries, err, lesson.Warnings)
	}
}

func TestAdvisedHeadingWorks(t *testing.T) {
	for delimiter, advice := range map[string]string{",": "the line Word,Clue", ";": "the line Word;Clue", "|": "the line Word|Clue", "\t": "Word, a tab and Clue", "  ": "Word, two spaces and Clue"} {
		rows := strings.ReplaceAll("gato/cat\nperro/dog\nvaca/cow\n", "/", delimiter)
		if lesson, _ := listOf(rows).ToHide(Options{}); !strings.Contains(fmt.Sprint(lesson.Warnings), advice) {
			t.Errorf("%q: got %v", rows, lesson.Warnings)
		}
		checkEveryJob(t, "Word"+delimiter+"Clue\n"+rows, []string{"gato", "perro", "vaca"})
		checkEveryJob(t, "Clue"+delimiter+"Word\n"+rows, []string{"cat", "dog", "cow"})
	}
}
