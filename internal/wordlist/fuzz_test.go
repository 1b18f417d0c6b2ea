package wordlist

import (
	"os"
	"strings"
	"testing"

	"wordsearch/internal/letters"
)

// FuzzList reads any text in every job. Each entry must be a word from a line of the text, and each warning short.
func FuzzList(f *testing.F) {
	pasted, err := os.ReadFile("testdata/pasted.txt")
	if err != nil {
		f.Fatal(err)
	}
	for _, text := range append(strings.Split(string(pasted), "\n== "),
		`{"title": "A", "words": [{"word": "c\u00e9", "clue": "b"}]}`, `{"a": "b", "c": {"d": [{"e": "f"}, {"g": 1}]}}`, "2\ncat/SM\ndog", "the 900\ncat 50", "    7 the\n    5 cat",
		"#separator:tab\n#html:true\n#tags column:3\na\tb\tc", "#separator:|\n#html:true\n<br>", "Word,Clue\n\"a\nb\",c", "- [cat](a)\n1\\. dog", "May 3 - A - cat, dog, hen. It is so.",
	) {
		f.Add(text, uint8(3))
	}
	f.Fuzz(func(t *testing.T, text string, count uint8) {
		list, err := Read("w", strings.NewReader(text))
		if err != nil {
			return
		}
		holds := func(word string) bool { return len(word)%3 == int(count)%4 }
		for _, l := range []List{list, list.AsTyped()} {
			for _, opt := range []Options{{}, {Clues: true}, {Title: "cat"}} {
				lesson, _ := l.ToHide(opt)
				checkSound(t, list, lesson.Entries, lesson.Warnings)
			}
			for _, fitted := range []List{l, l.ToAvoid(), l.FitFile(holds), l.Fit(holds, int(count))} {
				var entries []Entry
				warnings := fitted.EachWithWarnings(func(e Entry) bool {
					entries = append(entries, e)
					return true
				})
				checkSound(t, list, entries, warnings)
				if fitted.Len() != len(entries) || fitted.First(2).Len() != min(2, len(entries)) {
					t.Fatalf("%v are counted as %d, and the first two as %d", entries, fitted.Len(), fitted.First(2).Len())
				}
			}
			l.Fit(holds, Uncounted).StartsWithKey()
			l.IsProse()
		}
	})
}

func checkSound(t *testing.T, list List, entries []Entry, warnings []error) {
	const longestWarning = 10_000 // bytes: twenty names, in which a character may be spelled out
	for _, e := range entries {
		if !letters.IsWord(e.Text) || e.Text != strings.TrimSpace(e.Text) || e.Line < 1 || e.Line > strings.Count(list.text, "\n") {
			t.Fatalf("%q on line %d is no entry", e.Text, e.Line)
		}
	}
	for _, warning := range warnings {
		if len(warning.Error()) > longestWarning {
			t.Fatal(warning)
		}
	}
}
