package lesson

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"wordsearch/internal/input"
)

// A reading is written "[title] word=clue/word", then " ? " and the line of each warning. A refusal is its message.
func reading(text string, opt Options) string {
	l, err := Read("w", strings.NewReader(text), opt)
	if err != nil {
		return err.Error()
	}
	var entries []string
	for _, e := range l.Entries {
		entries = append(entries, strings.TrimSuffix(e.Word+"="+e.Clue, "="))
	}
	s := strings.Join(entries, "/")
	if l.Title != "" {
		s = "[" + l.Title + "] " + s
	}
	for _, warning := range l.Warnings {
		s += fmt.Sprint(" ? ", warning.(*input.Error).Line)
	}
	return s
}

func checkReadings(t *testing.T, opt Options, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		got := reading(text, opt)
		if isRefusal := strings.HasPrefix(want, "w:") && strings.HasPrefix(got, want); got != want && !isRefusal {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestWords(t *testing.T) {
	checkReadings(t, Options{}, map[string]string{
		"":                                      "",
		"ice cream\nwords":                      "ice cream/words",
		"words":                                 "words",
		"cat dog hen":                           "cat/dog/hen",
		`"ice cream"`:                           "ice cream",
		"cat, dog;hen\n\"hi, you\"  owl":        "cat/dog/hen/hi, you/owl",
		"Words: cat, dog":                       "cat/dog",
		"Answers: cat, dog":                     "cat/dog ? 1",
		"(a) cat\n2.dog\n- hen":                 "cat/dog/hen",
		"1 cat\n2 dog\n3rd":                     "cat/dog/3rd",
		"7 up\ncat":                             "7 up/cat",
		"2\ncat\ndog":                           "cat/dog",
		"2\n\nWords:\ncat dog":                  "cat/dog",
		"1\nice cream":                          "ice cream",
		"12\n34":                                "12/34",
		"12:30\n1:45":                           "12:30/1:45",
		"Word Bank\ncat":                        "cat",
		"Words\ncat\ndog":                       "cat/dog ? 1",
		"keywords\ncat":                         "keywords/cat",
		"cat\t1\ndog\t2":                        "cat/dog",
		"1984, cat":                             "1984/cat",
		"1984, cat\ndog":                        "1984/cat/dog",
		"elk, Re: Zero\ncat\ndog":               "elk/Re: Zero/cat/dog ? 1",
		"1 up\ncat":                             "1 up/cat",
		"cat\n2 up":                             "cat/2 up",
		"1 cat\n2 dog\nice cream\n1984":         "cat/dog/ice cream/1984",
		"Animals: cat dog hen":                  "cat/dog/hen ? 1",
		"big cat, dog (pets)\nhen, owl (birds)": "big cat/dog (pets)/hen/owl (birds) ? 1 ? 2",
		"Words: cat\nMore words: dog\nWord Bank: hen": "cat/dog/hen ? 2",
		"Martin Luther King Jr\ncat":                  "Martin Luther King Jr/cat",
		"Help!\ncat":                                  "Help!/cat",
		"cat, dog, hen, and so on.\nowl":              "cat/dog/hen/and so on./owl",
		"cat\n©\nsmile :)\ndog":                       "cat/smile :)/dog ? 2",
		"Pets: cat, dog\nBirds: hen, barn owl":        "cat/dog/hen/barn owl ? 1 ? 2",
		"Easy: cat\nHard: hen":                        "cat/hen ? 1 ? 2",
		"Week 1: cat\nWeek 2: hen":                    "cat/hen ? 1 ? 2",
		"cat\ndog\nA: hot dog\nB: ice cream":          "cat/dog/hot dog/ice cream ? 3 ? 4",
		"cat\n🐶\nSolution:\nhen":                      "cat ? 2 ? 3 ? 4",
		"cat\n* Words can go E\n──────\ndog":          "cat/dog ? 2",
		"w = [\n'cat',\n# pets\n'hot dog'\n]":         "cat/hot dog",
		"otter\theron\nnewt\tice cream":               "otter/heron/newt/ice cream",
		"cat (n), dog (n)\nhen (n), owl (n)":          "cat (n)/dog (n)/hen (n)/owl (n) ? 1 ? 1 ? 2 ? 2",
		"cat\ndog\nhen - a bird":                      "cat/dog/hen - a bird ? 3",
		"otter,a swimmer\nheron,a bird":               "otter/a swimmer/heron/a bird ? 1",
		"cat\nd\x1bog":                                "w:2: d\x1bog has a control character",
		"Title: \x1b[1m\ncat":                         `w: the title "\x1b[1m" has a control character`,
	})
}

func TestTitles(t *testing.T) {
	checkReadings(t, Options{}, map[string]string{
		"Pond life\n\notter\nheron":                             "[Pond life] otter/heron",
		"Pond life\n\notter, heron":                             "[Pond life] otter/heron",
		"Pond life\n\notter, heron\n\nnewt":                     "[Pond life] otter/heron/newt",
		"Pond life\n\notter heron newt":                         "[Pond life] otter/heron/newt",
		"Pond life\n=====\notter\nheron":                        "[Pond life] otter/heron",
		"# Pond life\n\n- otter\n- heron":                       "[Pond life] otter/heron",
		"Words: newt\n\notter\nheron":                           "newt/otter/heron",
		"Pond life:\n\notter\nheron":                            "[Pond life] otter/heron",
		"Pond life\n\nWords:\n\notter\nheron":                   "[Pond life] otter/heron",
		"Pond life\n\n\notter\n\nheron":                         "[Pond life] otter/heron",
		"\"Year 4, term 2\",\n,\notter,\nheron,":                "[Year 4, term 2] otter/heron",
		"Year 4, term 2\n\notter\nheron":                        "[Year 4, term 2] otter/heron",
		"Week 3: Pond life\n\notter\nheron":                     "[Week 3: Pond life] otter/heron",
		"Pond life\nWord,Clue\notter,it swims":                  "[Pond life] otter=it swims ? 3",
		"Pond\n\notter\nheron":                                  "[Pond] otter/heron ? 1",
		"Pond life\n\nFind these pond animals.\n\notter\nheron": "[Pond life] otter/heron ? 3",
		"Look before you leap.\nHaste makes for waste.":         "Look before you leap./Haste makes for waste.",
		"Pond life\notter: it swims\nnewt: it does":             "Pond life/otter=it swims/newt=it does ? 1 ? 2",
		"🐸 Pond life 🐸\n\n- otter\n- heron":                     "[🐸 Pond life 🐸] otter/heron",
		"1. water lily\n\n2. otter\n3. heron":                   "water lily/otter/heron",
		"a) water lily\n\nb) otter\nc) heron":                   "water lily/otter/heron",
		"Title: Pond\notter":                                    "[Pond] otter",
		"title: pond life\notter\nheron":                        "[pond life] otter/heron",
		"Title:,Pond life\notter,\nheron,":                      "[Pond life] otter/heron",
		"Title: Pond life\nOtter: Swims\nHeron: Wades":          "[Pond life] Otter=Swims/Heron=Wades ? 2",
		"Title: pond life\notter: it swims\nnewt: it does":      "[pond life] otter=it swims/newt=it does ? 2",
		"title: pond life\n\notter: it swims\nnewt: it does":    "[pond life] otter=it swims/newt=it does ? 3",
		"Title:\ncat\ndog":                                      "cat/dog ? 1",
		"Unit 3: Life in the pond\n\nEasy:\ncat":                "[Unit 3: Life in the pond] cat ? 3",
		"title: a name\nauthor: a writer":                       "title=a name/author=a writer ? 1",
		"Unit 3: Ponds\n\notter: it swims\nnewt: it does":       "[Unit 3: Ponds] otter=it swims/newt=it does ? 1 ? 3",
		"Pond life\n\notter: it swims\n\nnewt: it does":         "[Pond life] otter=it swims/newt=it does ? 3",

		"water lily\notter\n\nheron":                          "water lily/otter/heron",
		"water lily\n\notter\n\nheron":                        "water lily/otter/heron",
		"water lily\n\nice cream":                             "water lily/ice cream",
		"- water lily\n\n- otter\n- heron":                    "water lily/otter/heron",
		"cat, dog\n\nhen\nowl":                                "cat/dog/hen/owl",
		"cat, hot dog\n\nhen, owl":                            "cat/hot dog/hen/owl",
		"Word Bank\n\nhen\nowl":                               "hen/owl",
		"Pets:\n\ncat\ndog\nBirds:\nhen":                      "cat/dog/hen ? 1 ? 5",
		"Pets: cat, dog\n\nhen\nowl":                          "cat/dog/hen/owl ? 1",
		"otter: it swims\n\nheron: it wades\n\nnewt: it does": "otter=it swims/heron=it wades/newt=it does ? 1",
	})
}

func TestTables(t *testing.T) {
	checkReadings(t, Options{}, map[string]string{
		"No,Word\n1,cat\n2,dog":                           "cat/dog",
		"#\tTerm\n1\tcat\n2\thot  dog":                    "cat/hot dog",
		"Word,Word\ncat,dog\nhen,":                        "cat/dog/hen",
		"sep=;\nWord;Clue\ncat;it purrs, and more":        "cat=it purrs, and more ? 3",
		"Clue,Answer\nit purrs,cat":                       "cat=it purrs ? 2",
		"Word,Spanish\ndog,perro":                         "dog=perro ? 2",
		"Word,Type,Meaning\ncat,noun,it purrs":            "cat=it purrs ? 1 ? 2",
		"word, clue\ncat, \"small, and\nsoft\"\ndog,":     "cat=small, and soft/dog ? 2",
		"Word,Clue\ncat,small, and soft":                  "cat=small, and soft ? 2",
		"Word\tClue\nfrog\t\"Ribbit\", it says\nhen\tegg": `frog="Ribbit", it says/hen=egg ? 2`,
		"No\tWord\tClue\n\tcat\tit purrs\n2\t\tlost":      "cat=it purrs ? 3 ? 2",
		"| Word | Clue |\n|---|---|\n| cat | it purrs |":  "cat=it purrs ? 3",

		"Exported: May,\nClass 4B,\nWord,Clue\ncat,it purrs": "cat=it purrs ? 1 ? 2 ? 4",
		"noun, verb\nterm, meaning\nphrase, clause":          "noun/verb/term/meaning/phrase/clause",
		"Noun, Verb\nWord, Letter\nPhrase, Clause":           "Noun/Verb/Word/Letter/Phrase/Clause",
		"Word,Clue,Hint\ncat,it purrs,meow":                  "cat=it purrs ? 1 ? 2",
		"No,Word,Clue\n\n1,cat,it purrs\n2,dog\n3,,":         "cat=it purrs/dog ? 3",
		"Term, Year, Day\nWeek, Month":                       "Term/Year/Day/Week/Month",
		"Term,Type,Meaning\ncat,noun,it purrs":               "cat=it purrs ? 1 ? 2",
		"word, verb, meaning\nnoun, comma":                   "word/verb/meaning/noun/comma",
		"cat, words\ndog, hen":                               "cat/words/dog/hen",
		"word, meaning\nverb":                                "word/meaning/verb",
		"Word,\ncat,\ndog,":                                  "cat/dog ? 1",
	})
}

func TestClues(t *testing.T) {
	checkReadings(t, Options{}, map[string]string{
		"perro: dog\ngato: cat":                                          "perro=dog/gato=cat ? 1",
		"2\ncat: a pet\ndog: a pet":                                      "cat=a pet/dog=a pet ? 2",
		"otter: a swimmer\n\nheron: a bird":                              "otter=a swimmer/heron=a bird ? 1",
		"cat: a pet\ndog: a pet\nhen":                                    "cat=a pet/dog=a pet/hen ? 1",
		"1.cat: a pet.\n2)dog: it is a pet\n3.5 m: a length\n4x4: a car": "cat=a pet./dog=it is a pet/3.5 m=a length/4x4=a car ? 1",
		"otter: it swims and dives.\nheron: a bird":                      "otter=it swims and dives./heron=a bird ? 1",
		"Hard: not at all soft\nSoft: like a pillow":                     "Hard=not at all soft/Soft=like a pillow ? 1",
		"cat: 🐱\ndog: 🐶":                                                 "cat=🐱/dog=🐶 ? 1",
		"Pets:\ncat: a pet\ndog: a pet":                                  "cat=a pet/dog=a pet ? 1 ? 2",
		"1984\ncat: a pet\ndog: a pet":                                   "1984/cat=a pet/dog=a pet ? 1 ? 2",
		"cat (n): a pet\nrun (see: walk)":                                "cat=(n) a pet/run=see: walk ? 1",
		"\"Act: One\" - a play\n\"hen: a bird, as we know\"":             "Act: One=a play/hen=a bird, as we know ? 1",
		"cat: a pet\ndog: a pet\nBonus: hen, owl":                        "cat=a pet/dog=a pet/hen/owl ? 3 ? 1",
		"cat: a pet\ndog: a pet\nhen: fat, red":                          "cat=a pet/dog=a pet/hen=fat, red ? 1",
		"cat: a pet\ndog: a pet\nSolution:\ncat: (0, 0) east":            "cat=a pet/dog=a pet ? 3 ? 4 ? 1",
		"cat\thot dog\towl\nhen\tice cream\telk":                         "cat/hot dog/owl/hen/ice cream/elk",
	})
	checkReadings(t, Options{Clues: true}, map[string]string{
		"perro,dog\n2,gato,cat\nowl\tbird":     "perro=dog/gato=cat/owl=bird",
		"\"hi, you\",a greeting\n1984,a novel": "hi, you=a greeting/1984=a novel",
		"cat: a pet\n- : lost":                 "w:2: : lost has no clue",
		"Words:\nEasy: cat, dog":               "Easy=cat, dog",
		"cat: a pet\nhen\ndog: a pet":          "w:2: hen has no clue",
		"Word,Clue\ncat,a pet\nhen,":           "w:3: hen has no clue",
	})
}

// However a teacher writes the same lesson down, it has the same title, words and clues.
func TestRandomListsReadBack(t *testing.T) {
	words := []string{"otter", "water lily", "key", "solution", "answer", "Newt", "o'clock", "mother-in-law", "words", "niño"}
	clues := []string{"a swimmer", "it has a tail, and spots", `it says "hi"`, "a 5 m pole", "see: otter", "big - or not", "a bird (tall)"}
	for seed := range uint64(2000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		pick := func(from ...string) string { return from[rng.IntN(len(from))] }
		form := pick("W: C", "W - C", "W – C", "W = C", "W (C)", "W\tC", "N. W: C", "- W - C", "N\tW\tC", "N,W,Q")
		title := pick("", "Pond life\n\n", "Title: Pond life\n")
		text, want := title, ""
		if title != "" {
			want = "[Pond life] "
		}
		if form == "N,W,Q" {
			text += "No.,Word,Definition\n"
		}
		for i, w := range rng.Perm(len(words))[:2+rng.IntN(len(words)-1)] {
			clue := pick(clues...)
			quoted := `"` + strings.ReplaceAll(clue, `"`, `""`) + `"`
			text += strings.NewReplacer("N", fmt.Sprint(i+1), "W", words[w], "C", clue, "Q", quoted).Replace(form) + "\n"
			want += words[w] + "=" + clue + "/"
		}
		opt := Options{Clues: rng.IntN(2) == 0}
		got, _, _ := strings.Cut(reading(strings.ReplaceAll(text, "\n", pick("\n", "\r\n")), opt), " ? ")
		if got != strings.TrimSuffix(want, "/") {
			t.Fatalf("%+v:\n%s\nreads as %s", opt, text, got)
		}
	}
}
