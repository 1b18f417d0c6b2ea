package wordlist

import (
	"slices"
	"strings"
	"testing"

	"wordsearch/internal/letters"
)

// holds stands for a grid with these words.
func holds(word string) bool {
	plain := strings.Map(func(r rune) rune {
		if !letters.IsAlnum(r) {
			return -1
		}
		return r
	}, strings.ToLower(word))
	return slices.Contains([]string{"cat", "dog", "hen", "hotdog", "hiyou", "missionimpossible", "impossible", "wordbox", "4x", "answeryes", "solutions", "words", "b", "hi"}, plain)
}

func TestEntries(t *testing.T) {
	for _, c := range []struct {
		text  string
		count int
		want  string
	}{
		{"2\ncat\ndog\n", Uncounted, "2/cat/dog"},
		{"12:30\nA B C\n'tis\n&\n'\n—\n", Uncounted, "12:30/A B C/'tis"},
		{"cat;dog|hen\tpig  cow", Uncounted, "cat/dog/hen/pig/cow"},
		{"cat,dog\nhen", 0, ""},

		{"cat dog", Uncounted, "cat/dog"},
		{"cat dog,", Uncounted, "cat/dog"},
		{"elk yak,", Uncounted, "elk yak"},
		{"elk yak", Uncounted, "elk/yak"},
		{"elk yak", 1, "elk yak"},
		{"elk yak\nowl emu", 4, "elk/yak/owl/emu"},
		{"elk yak\nowl emu", 3, "elk yak/owl emu"},
		{"cat dog\nhen elk", Uncounted, "cat/dog/hen/elk"},
		{"cat dog\nelk yak", Uncounted, "cat dog/elk yak"},
		{"cat dog\nhen", Uncounted, "cat dog/hen"},

		{"Words:\r\nhot dog\r\ncat", Uncounted, "hot dog/cat"},
		{"Words:cat,dog", Uncounted, "cat/dog"},
		{"**Words:** cat, dog", Uncounted, "cat/dog"},
		{"ことば：ねこ、いぬ", Uncounted, "ねこ/いぬ"},
		{"a:b\ncat", Uncounted, "a:b/cat"},
		{"1-0: 30\ncat", Uncounted, "1-0: 30/cat"},
		{"cat; note: dog", Uncounted, "cat/note: dog"},
		{"Word List\n\ncat", Uncounted, "cat"},
		{"## Find these words\ncat", Uncounted, "cat"},
		{"Word List\ncat", 2, "Word List/cat"},
		{"Word Box\ncat", Uncounted, "Word Box/cat"},
		{"Word play\ncat", Uncounted, "Word play/cat"},
		{"The list\ncat", Uncounted, "The list/cat"},
		{"word\ncat", Uncounted, "cat"},
		{"words", Uncounted, "words"},

		{"elk\nことば：cat", Uncounted, "elk/cat"},
		{"-\telk\n*,yak", Uncounted, "elk/yak"},
		{"* Words can go E\nWord List\ncat", Uncounted, "cat"},
		{"elk,\tyak\n-,emu", Uncounted, "elk/yak/emu"},
		{"1.\telk\n2.\tyak", Uncounted, "elk/yak"},
		{"Easy: cat, dog\nHard: hen, elk", Uncounted, "cat/dog/hen/elk"},
		{"Easy:\ncat\nHard:\nhen", Uncounted, "cat/hen"},
		{"cat\nHard: hi you", Uncounted, "cat/hi you"},
		{"cat\nMission: Impossible", Uncounted, "cat/Mission: Impossible"},
		{"cat\nRe: Zero", Uncounted, "cat/Re: Zero"},
		{"cat\nelk, Re: dog", Uncounted, "cat/elk/Re: dog"},
		{"Words: Re: dog, cat", Uncounted, "Re: dog/cat"},

		{"cat: it purrs\ndog: a friend", Uncounted, "cat/dog"},
		{"- cat: chases a hen sometimes\n- elk: big", Uncounted, "cat/elk"},
		{"Mission: Impossible\ncat", Uncounted, "Mission: Impossible/cat"},
		{"Word List\ncat: it purrs", Uncounted, "cat"},
		{"cat: dog, elk, yak", Uncounted, "dog/elk/yak"},
		{"pets: dog hen elk", Uncounted, "dog/hen/elk"},
		{"cat\nWords: elk\nb: yak", Uncounted, "cat/elk/b: yak"},
		{"Word box: elk", Uncounted, "elk"},
		{"cat\nHard: hen elk yak", Uncounted, "cat/hen elk yak"},
		{`"The ""Ox""",cat`, Uncounted, `The "Ox"/cat`},

		{"- cat\n12. dog\n(a) hen\n[3] elk\n•\tyak", Uncounted, "cat/dog/hen/elk/yak"},
		{"1 cat\n2 dog\n3rd", Uncounted, "cat/dog/3rd"},
		{"1 up\ncat", Uncounted, "1 up/cat"},
		{"cat\n2 up", Uncounted, "cat/2 up"},
		{"1.cat\n2)dog\n3.14\n.net", Uncounted, "cat/dog/3.14/.net"},
		{`"hi, you",cat`, Uncounted, "hi, you/cat"},
		{`"hot, dog",cat`, Uncounted, "hot, dog/cat"},
		{`"oh, no",cat`, Uncounted, "oh, no/cat"},
		{`"cat, dog"`, Uncounted, "cat/dog"},
		{`"- elk"`, Uncounted, "elk"},
		{`"oh, no`, Uncounted, "oh/no"},

		{`["cat", "hi, you"]`, Uncounted, "cat/hi, you"},
		{`words: list[str] = ['cat', 'don\'t', "caf\u00e9"]  # three`, Uncounted, "cat/don't/café"},
		{"w = [\n  // pets\n  \"caf\\u00e9\",\n\n  # more\n'dog'\n]\nprint('done')", Uncounted, "café/dog/print('done')"},
		{"Easy: ['cat']\nHard: ['dog', 'hen']", Uncounted, "cat/dog/hen"},
		{"]\n\n# the words\nWord Bank\ncat", Uncounted, "cat"},
		{"'cat'\n# dog\n(#3) hen", Uncounted, "cat/dog/hen"},

		{"cat: it purrs\nsolutions: mixtures\ndog: it barks", Uncounted, "cat/solutions/dog"},
		{"words: what we say\ncat: it purrs\ndog: it barks", Uncounted, "words/cat/dog"},
		{"cat: it purrs\ndog: it barks\nhen: scared of a fox, cat, or the like", Uncounted, "cat/dog/hen"},
		{"cat: it purrs\nkey: it fits a lock\ndog: it barks", Uncounted, "cat/key/dog"},
		{"cat: it purrs\ndog: it barks\nKey: cat (0, 0)\nhen", Uncounted, "cat/dog"},
		{"cat\nsolutions: mixtures\ndog", Uncounted, "cat/solutions/dog"},
		{"cat\nSolutions: cat (0, 0)\ndog", Uncounted, "cat"},
		{"cat\nsolutions: hi is one\ndog", Uncounted, "cat/solutions/dog"},
		{"pets: dog, elk\nbirds: hen, emu", Uncounted, "dog/elk/hen/emu"},
		{"cat: it purrs\ndog: it barks\nhen\nelk\nyak\nemu\nRe: Zero", Uncounted, "cat/dog/hen/elk/yak/emu/Re: Zero"},
		{`["cat", "", "?"]`, Uncounted, "cat"},
		{`"cat, dog",,`, Uncounted, "cat/dog"},
		{`['a\tb']`, Uncounted, `['a\tb']`},
		{`["a\qb"]`, Uncounted, `["a\qb"]`},
		{"cat\nSolutions: 4x (0, 0)\ndog", Uncounted, "cat"},
		{"[#1] cat", Uncounted, "cat"},
		{"Key\ncat", Uncounted, "Key/cat"},
		{"Swords\ncat", Uncounted, "Swords/cat"},
		{"words, list\ncat", Uncounted, "words/list/cat"},

		{"cat\n* Words can go E\ndog", Uncounted, "cat/dog"},
		{"* Words can go E\nWords:\ndog", Uncounted, "dog"},
		{"cat\nAnswer Key (*Secret Words): dog", Uncounted, "cat"},
		{"cat\nAnswer key\ndog", Uncounted, "cat"},
		{"cat\nPuzzle solution: here\ndog", Uncounted, "cat"},
		{"cat\nSolutions:\ndog", Uncounted, "cat"},
		{"cat\nKey:\ndog", Uncounted, "cat"},
		{"cat\nAnswer: yes\ndog", Uncounted, "cat/Answer: yes/dog"},
		{"Answers: cat, dog", Uncounted, "cat/dog"},
		{"Answer key: cat", Uncounted, ""},
		{"cat\n\nSolution\n\nC A T", Uncounted, "cat"},
		{"cat\n\nsolution\ndog", Uncounted, "cat/solution/dog"},
		{"cat\n\nsolutions\na, b, c", Uncounted, "cat/solutions/a/b/c"},
		{"cat\n\nno answer\na, b, c", Uncounted, "cat/no answer/a/b/c"},
		{"cat\n\ndoe\na, b, c", Uncounted, "cat/doe/a/b/c"},
	} {
		list, err := Read("w", strings.NewReader(c.text))
		list = list.Fit(holds, c.count)
		if c.count == 0 {
			list = list.First(0)
		}
		var got []string
		list.Each(func(e Entry) bool { got = append(got, e.Text); return true })
		if err != nil || strings.Join(got, "/") != c.want {
			t.Errorf("%q, count %d: got %q, %v; want %s", c.text, c.count, got, err, c.want)
		}
	}
}

func TestEntriesKeepTheirLines(t *testing.T) {
	list, _ := Read("w", strings.NewReader("Word List\n\ncat, dog\n\nhen\n"))
	var got []Entry
	list.Fit(holds, Uncounted).Each(func(e Entry) bool { got = append(got, e); return true })
	if want := []Entry{{"cat", "", 3}, {"dog", "", 3}, {"hen", "", 5}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestGivenEntriesAreNotCut(t *testing.T) {
	list := Of("", Entry{Text: " a, b "}, Entry{Text: "?!"}, Entry{Text: "c"})
	if list.Len() != 2 || list.First(1).Len() != 1 || list.Count(func(s string) bool { return s == "a, b" }) != 1 {
		t.Errorf("got %v", list.given)
	}
}

func TestEachStopsWhenTold(t *testing.T) {
	list, _ := Read("w", strings.NewReader("cat\ndog\n"))
	visits := 0
	list.Each(func(Entry) bool { visits++; return false })
	if visits != 1 {
		t.Errorf("%d visits", visits)
	}
}

func TestWordFileMayStartWithItsCount(t *testing.T) {
	for text, want := range map[string]int{"2\ncat\ndog": 2, "2,,\ncat dog": 2, "3\ncat\ndog": 2, "1\ncat": 2} {
		list, _ := Read("w", strings.NewReader(text))
		if got := list.FitFile(func(word string) bool { return word == "1" }).Len(); got != want {
			t.Errorf("%q: got %d words, want %d", text, got, want)
		}
	}
}

func TestEntriesKeepTheirLinesFarDownADictionary(t *testing.T) {
	text := strings.Repeat("cat\n", 2*mostJudgedLines) + "\nhot dog\nhen\n"
	lines := strings.Split(text, "\n")
	listOf(text).Each(func(e Entry) bool {
		if lines[e.Line-1] != e.Text {
			t.Fatalf("%s is said to be on line %d", e.Text, e.Line)
		}
		return true
	})
}
