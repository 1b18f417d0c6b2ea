package wordlist

import (
	"fmt"
	"strings"
	"testing"

	"wordsearch/internal/input"
)

func listOf(text string) List {
	l, err := Read("w", strings.NewReader(text))
	if err != nil {
		panic(err)
	}
	return l
}

// kinds has a short name for each warning, by a piece of its text.
var kinds = [][2]string{
	{"to take another", "column?"}, {"a heading, and is left out", "heading?"}, {"columns not used", "column out"}, {"fields not used", "field out"},
	{"not used as words:", "out"}, {"every other line", "turns?"}, {"no clue is recognised", "no clue?"},
	{"taken for the title", "title?"}, {"if it is the title", "first?"}, {"unlike the others", "odd?"},
	{"if it is several", "comma?"}, {"put a colon", "clue?"}, {"for two words", "parted?"}, {"if it is two", "joined?"},
	{"both columns", "both?"}, {"for a numbering", "number?"}, {"nearly every entry", "phrases?"}, {"one phrase", "spaces?"}, {"inner arrays", "arrays?"}, {"for a dictionary", "counts?"}, {"--list clues prints", "clues"},
}

// summary returns " ! ", the kind and the line of each warning, in the order of the kinds.
func summary(warnings []error) (s string) {
	for _, kind := range kinds {
		for _, warning := range warnings {
			if strings.Contains(warning.Error(), kind[0]) {
				s += fmt.Sprint(" ! ", kind[1], " ", warning.(*input.Error).Line)
			}
		}
	}
	return s
}

// hidden returns "[title] word=clue/word" and the summary of the warnings, or else the refusal.
func hidden(text string, opt Options) string {
	l, err := listOf(text).ToHide(opt)
	if err != nil {
		return err.Error()
	}
	var entries []string
	for _, e := range l.Entries {
		entries = append(entries, strings.TrimSuffix(e.Text+"="+e.Clue, "="))
	}
	s := strings.Join(entries, "/")
	if l.Title != "" {
		s = "[" + l.Title + "] " + s
	}
	return s + summary(l.Warnings)
}

func checkHidden(t *testing.T, opt Options, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		got := hidden(text, opt)
		if isRefusal := strings.HasPrefix(want, "w:") && strings.HasPrefix(got, want); got != want && !isRefusal {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestNumberThatNoOtherLineHasIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"bjørn\nrådyr\n17. mai":                          "bjørn/rådyr/mai ! number? 3",
		"17. mai\nbjørn":                                 "mai/bjørn ! number? 1",
		"bjørn: et dyr\n17. mai: en fest\nrådyr: et dyr": "bjørn/mai/rådyr ! number? 2",
		"1. cat\n2. dog\nhen\nowl\nelk":                  "cat/dog/hen/owl/elk",
		"1. cat\nhen\n2. dog":                            "cat/hen/dog",
		"1. cat 2. dog\nhen":                             "cat/dog/hen",
		"1. cat":                                         "cat",
		"cat\n- dog\nhen":                                "cat/dog/hen",
	} {
		if got := readOut(listOf(text).FitFile(holdsNothing)); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
	checkHidden(t, Options{}, map[string]string{"bjørn\nrådyr\n17. mai": "bjørn/rådyr/mai ! number? 3"})
}

func TestPlainListIsSilent(t *testing.T) {
	for _, words := range []string{
		"",
		"words",
		"ice cream/cake/apple pie/jelly",
		"cake/words",
		"keywords/cat",
		"Word play/cat",
		"New York/Los Angeles/Chicago/Boston",
		"New York/Boston",
		"Mr. Fox/St. Louis/U.S.A./Martin Luther King Jr.",
		"J. K. Rowling/C. S. Lewis/A. A. Milne/E. B. White/E. Nesbit",
		"mother-in-law/o'clock/x-ray/'tis/we’re",
		"Deck the Halls/Do You Hear What I Hear?/Joy to the World!/Let it snow!/Away in a Manger",
		"Deck the Halls/Silent Night/We Wish You a Merry Christmas/Jingle Bells/Joy to the World/White Christmas/Away in a Manger",
		"It came upon the midnight clear/O come all ye faithful/Silent night/In the bleak midwinter",
		"Frozen/Mamma Mia!/Brave/Oliver!",
		"Look before you leap./Haste makes for waste.",
		"Look before you leap./If it hurts, stop doing it./Waste not, want not.",
		"Hello!/Thank you!/Good luck!",
		"Hello/Good morning/Thanks/Best friend",
		"Week 1/Week 2/Week 3",
		"week/unit/list/title/name/date/thanks/key/solution",
		"el perro/el gato/la vaca/el caballo",
		"ice cream/hot dog/apple pie",
		"1066/1492/1776",
		"12:30/1:45",
		"1 Kings/2 Kings/Ruth/Esther",
		"Ruth/1 John/2 John/3 John",
		"7 up/cat",
		"cat/2 up",
		"river/Paris/bridge/Notre Dame",
		"cat/jack of hearts/dog",
		"cake/fish and chips/pie/jam/tea/bread and butter/bun/egg/ham/cup of tea",
		"ねこ/いぬ/さる",
		"Monday/cat/Friday/dog/hen",
		"cat/Level crossing/1st prize/set TV/Day one",
		"cat/vocabulary/dog",
		"vocabulary/cat/dog",
		"-5/-3/12",
		"cats'/'n' roll/rock 'n' roll",
		"#metoo/#win",
		"Best friend/Thank you/Sure thing",
	} {
		if got := hidden(strings.ReplaceAll(words, "/", "\n"), Options{}); got != words {
			t.Errorf("got  %s\nwant %s", got, words)
		}
	}
}

func TestWhatComesOffAWord(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"(a) cat\n2.dog\n- hen\n[3] elk\n•yak\n-owl":        "cat/dog/hen/elk/yak/owl",
		"- [ ] cat\n- [x] dog\n☐ hen":                       "cat/dog/hen",
		"o\tcat\no\tdog":                                    "cat/dog",
		"🐱 cat\n🐶 dog":                                      "cat/dog",
		"i. cat\nii. dog\niii) hen":                         "cat/dog/hen",
		"A. cat\nB. dog\nC. hen":                            "cat/dog/hen",
		"A: hot dog\nB: ice cream":                          "hot dog/ice cream",
		"A - apple\nB - ball":                               "apple/ball",
		"1 cat\n2 dog":                                      "cat/dog",
		"1 - cat\n2 - dog":                                  "cat/dog",
		"11: cat\n12: dog\n13: hen":                         "cat/dog/hen",
		"1 cat\n2 dog\n3rd":                                 "cat/dog/3rd ! odd? 3",
		"1. 1 Kings\n2. 2 Samuel\n3. 3 John":                "1 Kings/2 Samuel/3 John",
		"- 1. cat\n- 2. dog":                                "cat/dog",
		"1. cat 2. hot dog 3.hen":                           "cat/hot dog/hen",
		"1.  cat   3. hen\n2.  dog":                         "cat/hen/dog",
		"a)\tcat;\nb)\tdog.":                                "cat/dog",
		"**1. cat**\n**2.** dog\n3. *hen*":                  "cat/dog/hen",
		"**cat**\n**dog**\n`hen`":                           "cat/dog/hen",
		"cat\n**dog**\nhen":                                 "cat/dog/hen",
		"- Cat\n- **Dog**\n- Hen":                           "Cat/Dog/Hen",
		"# cat\n# dog":                                      "cat/dog",
		"```text\ncat\ndog\n```":                            "cat/dog",
		"```cat, dog```":                                    "cat/dog",
		"> cat\n>\n>> dog":                                  "cat/dog",
		"“cat”, ‘dog’, 'hen', «elk», \"yak\"":               "cat/dog/hen/elk/yak",
		"“cat,” “dog,” “hen”":                               "cat/dog/hen",
		`"cat" "hot dog"`:                                   "cat/hot dog",
		"\"cat\ndog\"":                                      "cat/dog",
		"cat*\n*dog\nhen\n\n* = hard":                       "cat/dog/hen ! out 5",
		"1. cat ______\n2. dog ______":                      "cat/dog",
		"cat, dog, and hen.":                                "cat/dog/hen",
		"cat, dog,\nand hen.":                               "cat/dog/hen",
		"cat,\nDr. No,\nhen,":                               "cat/Dr. No/hen",
		"1 up\n2 down\ncat\ndog\nhen":                       "1 up/2 down/cat/dog/hen",
		"5 rings\n6 geese\ncat":                             "5 rings/6 geese/cat",
		"a cat\nb movie\nc major":                           "a cat/b movie/c major",
		"1\tcat\n2\tdog\n3\then":                            "cat/dog/hen",
		"“cat,” “dog”":                                      "cat/dog",
		"“cat”\n“dog”":                                      "cat/dog",
		"w = ['cat', '', ' ']":                              "cat",
		"w = ['cat']\ndog":                                  "cat/dog ! odd? 2",
		"'cat'\n'dog'":                                      "cat/dog",
		"Easy: ['cat', 'hi, you']":                          "cat/hi, you ! out 1 ! comma? 1",
		"Animals: ['a cat', 'the dog']":                     "a cat/the dog ! out 1",
		"cat\ndog - \nhen":                                  "cat/dog -/hen",
		"Cat\nDog\nHen (Gallus)":                            "Cat/Dog/Hen=Gallus ! out 3",
		"cat, dog, U.S.A.":                                  "cat/dog/U.S.A.",
		"and, or, but":                                      "and/or/but",
		"cat\ncrab (not the apple)\nhen":                    "cat/crab=not the apple/hen ! out 2",
		"cat (n), dog (n)":                                  "cat=n/dog=n ! out 1",
		"cat (small, soft), dog":                            "cat=small, soft/dog ! out 1",
		"w = [\n'cat',\n# pets\n'hot dog'\n]":               "cat/hot dog",
		"w = [\"cat\", /* \"eel\",\ntoo\nhard */\n\"dog\"]": "cat/dog",
		`{"words": ["cat", "hi, you"]}`:                     "cat/hi, you",
		"w = ['cat', 'dog']\nprint(w)":                      "cat/dog/print(w) ! odd? 2",
		"cat\nd\x1bog":                                      "w:2: d\x1bog has a control character",
		"Title: \x1b[1m\ncat":                               `w: the title "\x1b[1m" has a control character`,
	})
}

func TestWhatPartsTheWords(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"cat, dog;hen\n\"hi, you\"  owl|elk":                 "cat/dog/hen/hi, you/owl/elk",
		"cat • dog · hen":                                    "cat/dog/hen",
		"cat dog hen":                                        "cat/dog/hen",
		"Cat dog hen owl elk":                                "Cat/dog/hen/owl/elk",
		"cake words plate":                                   "cake/words/plate",
		"Unit 3\n\ncat dog":                                  "[Unit 3] cat/dog",
		"cat dog hen\n\nHave fun!":                           "cat/dog/hen ! out 3",
		"Animals: cat dog hen owl":                           "cat/dog/hen/owl ! out 1",
		`"ice cream"`:                                        "ice cream",
		"ice cream,":                                         "ice cream",
		"- ice cream":                                        "ice cream",
		"cat - dog – hen":                                    "cat/dog/hen",
		"go - went - gone\nsee - saw - seen":                 "go/went/gone/see/saw/seen",
		"cat/dog\nhen/owl":                                   "cat/dog/hen/owl",
		"1/2\n3/4":                                           "1/2/3/4",
		"Queen\nAC/DC\nBlur":                                 "Queen/AC/DC/Blur ! odd? 2",
		"cat\ndog, hen\nowl":                                 "cat/dog/hen/owl",
		"Cat\nDog, Hen, Elk, Yak\nOwl":                       "Cat/Dog/Hen/Elk/Yak/Owl",
		"Cars\nMonsters, Inc.\nBrave":                        "Cars/Monsters, Inc./Brave ! comma? 2",
		"Cars\n\"Monsters, Inc.\"\nBrave":                    "Cars/Monsters, Inc./Brave",
		`"cat, dog, hen"`:                                    "cat, dog, hen ! comma? 1",
		"snow, hail, ice and frost":                          "snow/hail/ice/frost ! parted? 1",
		"ice cream, cake, fish and chips":                    "ice cream/cake/fish and chips ! joined? 1",
		"leaf leaves\nwolf wolves\nox oxen\nman men":         "leaf leaves/wolf wolves/ox oxen/man men ! spaces? 1",
		"cat dog hen\nowl elk yak":                           "cat dog hen/owl elk yak ! spaces? 1",
		"perro\tdog\ngato\tcat":                              "perro/dog/gato/cat ! both? 1",
		"cat\thot dog\towl\nhen\tice cream\telk":             "cat/hot dog/owl/hen/ice cream/elk",
		"Pets: cat, dog\nBirds: hen, barn owl":               "cat/dog/hen/barn owl ! out 1",
		"pets: cat, dog, rat\nbirds: hen, owl, emu":          "cat/dog/rat/hen/owl/emu ! out 1",
		"cat, dog,\nhen, owl,":                               "cat/dog/hen/owl",
		"1. cat, dog\n2. hen, owl":                           "cat/dog/hen/owl",
		"\"Rome, Italy\"\n\"Oslo, Norway\"\nNice, France":    "Rome, Italy/Oslo, Norway/Nice, France ! comma? 3",
		"cat\nhot dog, ham\nhen":                             "cat/hot dog, ham/hen ! comma? 2",
		"Cat; Dog, Hen\nOwl\nElk":                            "Cat/Dog/Hen/Owl/Elk",
		"cat / dog / hen":                                    "cat/dog/hen",
		"☐ cat ☐ dog":                                        "cat/dog",
		"Route 66. Inn\nHigh Street":                         "Route 66. Inn/High Street",
		"cat,\nfish and chips":                               "cat/fish and chips ! joined? 2",
		"cat, dog, this and":                                 "cat/dog/this and",
		"Our words are cat, dog and hen.":                    "Our words are cat, dog and hen. ! comma? 1",
		"Pets: Cat, Guinea pig\nBirds: Hen, Owl":             "Cat/Guinea pig/Hen/Owl ! out 1",
		"Pets: Cat, dog\nBirds: Hen, owl":                    "Cat/dog/Hen/owl ! out 1",
		"Pets: cat, hot dog, and hen\nBig: elk, yak, or emu": "cat/hot dog/hen/elk/yak/emu ! out 1",
		"Week 1: Cat, Dog\nWeek 2: Hen, Owl":                 "Cat/Dog/Hen/Owl ! out 1",
		"Words: the cat, the dog":                            "the cat/the dog",
		"cat\ndog\nPets: 🐶":                                  "cat/dog ! out 3",
		"Week 1 - cat, dog\nWeek 2 - hen, owl":               "cat/dog/hen/owl ! out 1",
		"yes, no, oh, wow!":                                  "yes/no/oh/wow!",
		"Bonus: hen\ncat\ndog":                               "hen/cat/dog ! out 1",
		"cat\ndog\nOtter: a swimmer":                         "cat/dog/Otter=a swimmer ! out 3",
		"cat\ndog\nOtter: small and very furry swimmer":      "cat/dog/Otter=small and very furry swimmer ! out 3",
		"Cat\nDog\nOtter - It swims very well.":              "Cat/Dog/Otter=It swims very well. ! out 3",
		"Pets: cat, dog\nFarm: cow\nZoo: emu, yak":           "cat/dog/cow/emu/yak ! out 1",
		"Easy: cat\nHard: hen":                               "cat/hen ! out 1",
		"Week 1: cat\nWeek 2: hen":                           "cat/hen ! out 1",
		"Party food - ice cream, cake, jam":                  "ice cream/cake/jam ! out 1",
		"Words: cat\nMore words: dog":                        "cat/dog ! out 2",
		"words:cat,dog":                                      "cat/dog",
		"ことば：ねこ、いぬ、さる":                                       "ねこ/いぬ/さる ! out 1",
		"Answers: cat, dog":                                  "cat/dog ! out 1",
		"Cars\nMission: Impossible\nBrave":                   "Cars/Mission: Impossible/Brave ! odd? 2",
		"elk, Re: Zero\ncat\ndog":                            "elk, Re: Zero/cat/dog ! comma? 1",
	})
}

func TestClues(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"crib: A bed for a baby.\nbib: It catches food.":                              "crib=A bed for a baby./bib=It catches food. ! clues 1",
		"perro: dog\ngato: cat":                                                       "perro=dog/gato=cat ! clues 1",
		"perro=dog\ngato → cat":                                                       "perro=dog/gato=cat ! clues 1",
		"plead- to beg\nyell—to shout\nrun -to jog":                                   "plead=to beg/yell=to shout/run=to jog ! clues 1",
		"plead /pliːd/ to beg\nyell /jel/ - to shout":                                 "plead=to beg/yell=to shout ! clues 1",
		"cat (n): a pet\nrun (see: walk)\nowl (n.) a bird":                            "cat=(n) a pet/run=see: walk/owl=(n.) a bird ! clues 1",
		"heron (a bird (tall))\nnewt [it swims]":                                      "heron=a bird (tall)/newt=it swims ! clues 1",
		"otter: small, furry swimmer\nfrog: green, jumps":                             "otter=small, furry swimmer/frog=green, jumps ! clues 1",
		"Otter: Small, furry swimmer\nNewt: a swimmer, too":                           "Otter=Small, furry swimmer/Newt=a swimmer, too ! clues 1",
		"cat: a pet\ndog: a pet\nhen: fat, red, loud":                                 "cat=a pet/dog=a pet/hen=fat, red, loud ! clues 1",
		"cat - noun - a pet\ndog - noun - a pet":                                      "cat=noun - a pet/dog=noun - a pet ! clues 1",
		"1066: a battle\n1492: a voyage":                                              "1066=a battle/1492=a voyage ! clues 1",
		"1939: a war\n1940: a siege\n1941: a raid":                                    "1939=a war/1940=a siege/1941=a raid ! clues 1",
		"3.5 m: a length\n4x4: a car":                                                 "3.5 m=a length/4x4=a car ! clues 1",
		"Otter - small, furry\nHeron - tall, grey":                                    "Otter=small, furry/Heron=tall, grey ! clues 1",
		"otter: small, very furry, wet\nheron: tall, very thin, grey":                 "otter=small, very furry, wet/heron=tall, very thin, grey ! clues 1",
		"otter - small - it swims well\nheron - tall - stands very still indeed":      "otter=small - it swims well/heron=tall - stands very still indeed ! clues 1",
		"Easy - simple\nHard - tough":                                                 "Easy=simple/Hard=tough ! clues 1",
		"note: a short letter\ntip: an end":                                           "note=a short letter/tip=an end ! clues 1",
		"Note - a short letter\n\nTip - an end":                                       "Note=a short letter/Tip=an end ! clues 1",
		"Fig: a fruit\nKiwi: a bird\nDate: a sweet fruit":                             "Fig=a fruit/Kiwi=a bird/Date=a sweet fruit ! clues 1",
		"Fig - a fruit\nKiwi - a bird\nNote: learn these":                             "Fig=a fruit/Kiwi=a bird ! out 3 ! clues 1",
		"Note: learn these\n\nFig: a fruit\nKiwi: a bird":                             "Note=learn these/Fig=a fruit/Kiwi=a bird ! odd? 1 ! clues 1",
		"The Lord of the Rings - a book\nThe Wind in the Willows - a book":            "The Lord of the Rings=a book/The Wind in the Willows=a book ! clues 1",
		"1. Look before you leap - be careful\n2. Let the cat out - tell":             "Look before you leap=be careful/Let the cat out=tell ! odd? 1 ! clues 1",
		"web - see www.example.org\ncat - a ____":                                     "web=see www.example.org/cat=a ____ ! clues 1",
		"answer - see: reply\nsolution - see: mix\nkey - see: lock":                   "answer=see: reply/solution=see: mix/key=see: lock ! clues 1",
		"Title: a name\nAuthor: a writer":                                             "Title=a name/Author=a writer ! clues 1",
		"1. Title: A name\n2. Author: A writer":                                       "Title=A name/Author=A writer ! clues 1",
		"Pets:\ncat\nit purrs\ndog\nit barks\nhen\nit clucks\n\nHave fun with these!": "[Pets] cat=it purrs/dog=it barks/hen=it clucks ! out 9 ! turns? 3 ! clues 2",
		"cat\nit purrs\ndog\nit barks\nhen\nit clucks\nelk\n\nHave fun with these!":   "cat/it purrs/dog/it barks/hen/it clucks/elk ! out 9 ! no clue? 7",
		"1. cat\n2. bird of prey\n3. dog\n4. fish that swims":                         "cat/bird of prey/dog/fish that swims",
		"Acid\nit is sour\n\nSolution\na mixture of things\n\nBase\nit is bitter":     "Acid=it is sour/Solution=a mixture of things/Base=it is bitter ! turns? 2 ! clues 1",
		"cat: 🐱\ndog: 🐶":                                                              "cat=🐱/dog=🐶 ! clues 1",
		"\"Act: One\" - a play\n\"hen: a bird, we know\"":                             "Act: One=a play/hen=a bird, we know ! clues 1",
		"otter: a swimmer\n\nheron: a bird":                                           "otter=a swimmer/heron=a bird ! clues 1",
		"rojo - red; azul - blue":                                                     "rojo=red/azul=blue ! clues 1",
		"An animal that barks - dog\nAn animal that purrs - cat":                      "dog=An animal that barks/cat=An animal that purrs ! out 1",
		"otter: a swimmer":                                                            "otter=a swimmer ! out 1",
		"Hard: not at all soft\nSoft: like a pillow":                                  "Hard=not at all soft/Soft=like a pillow ! clues 1",
		"Fig: a fruit\nDate: a sweet fruit\nKiwi: a bird":                             "Fig=a fruit/Date=a sweet fruit/Kiwi=a bird ! clues 1",
		"Date: a sweet fruit\nFig: a fruit\nKiwi: a bird":                             "Date=a sweet fruit/Fig=a fruit/Kiwi=a bird ! clues 1",
		"Fig: a fruit\nKiwi: a bird\n\nNote: learn these":                             "Fig=a fruit/Kiwi=a bird/Note=learn these ! odd? 4 ! clues 1",
		"fig: a fruit\nkiwi: a bird\nNote: learn these":                               "fig=a fruit/kiwi=a bird/Note=learn these ! clues 1",
		"door: it opens\nkey: it fits\nsolution: a mix":                               "door=it opens/key=it fits/solution=a mix ! clues 1",
		"words: what we say\ncat: a pet":                                              "words=what we say/cat=a pet ! clues 1",
		"cat: a pet\ndog: a pet\nhen":                                                 "cat=a pet/dog=a pet/hen ! odd? 3 ! clues 1",
		"cat: a pet\ndog: a pet\nBonus: hen, owl":                                     "cat=a pet/dog=a pet/hen/owl ! out 3 ! clues 1",
		"cat\ndog\nhen - a bird":                                                      "cat/dog/hen=a bird ! out 3",
		"cat\ndog\nhen - bird":                                                        "cat/dog/hen - bird ! odd? 3",
		"cat: a pet\ndog: a pet\nSolution:\ncat: (0, 0)":                              "cat=a pet/dog=a pet ! out 3 ! clues 1",

		"cat\nit purrs\ndog\nit barks":                                "cat=it purrs/dog=it barks ! turns? 2 ! clues 1",
		"Pets\n\ncat\nit purrs\n\ndog\nit barks\n\nhen\nit clucks":    "[Pets] cat=it purrs/dog=it barks/hen=it clucks ! turns? 4 ! title? 1 ! clues 3",
		"1. Cat\n   It purrs a lot.\n2. Dog\n   It barks, and bites.": "Cat=It purrs a lot./Dog=It barks, and bites. ! turns? 2 ! clues 1",
		"cat\nit purrs\nelk\ndog\nit barks\nhen\nit clucks":           "cat/it purrs/elk/dog/it barks/hen/it clucks ! no clue? 3",
	})
	checkHidden(t, Options{Clues: true}, map[string]string{
		"perro,dog\ngato,cat":                               "perro=dog/gato=cat",
		"1,perro,dog\n2,gato,cat":                           "perro=dog/gato=cat",
		"perro,dog\n2,gato,cat\nowl\tbird":                  "perro=dog/gato=cat/owl=bird",
		"perro\tdog":                                        "perro=dog",
		"perro  dog\ngato   cat":                            "perro=dog/gato=cat",
		"\"hi, you\",a greeting\n1984,a novel":              "hi, you=a greeting/1984=a novel",
		"Words:\nEasy: cat, dog":                            "Easy=cat, dog",
		"Pets: cat, dog\nBirds: hen, owl":                   "Pets=cat, dog/Birds=hen, owl",
		"cat,a pet\ndog,a pet":                              "cat=a pet/dog=a pet",
		"cat,pet,small\ndog,pet,big":                        "cat=pet,small/dog=pet,big",
		"cat\nit purrs\nelk\ndog\nit barks\nhen\nit clucks": "w:3: elk has no clue",
		"cat: a pet\nhen\ndog: a pet":                       "w:2: hen has no clue",
		"Word,Clue\ncat,a pet\nhen,":                        "w:3: hen has no clue",
	})
}

func TestWhatIsNoWord(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"Word Bank\ncat":                                                "cat",
		"Words to find:\ncat":                                           "cat",
		"Words\ncat\ndog":                                               "cat/dog ! out 1",
		"word\ncat\ndog":                                                "cat/dog ! out 1",
		"cat\ndog\n\nChallenge Words\nhen":                              "cat/dog/hen ! out 4",
		"cat\n2nd Grade\nhen\nList B\nowl":                              "cat/hen/owl ! out 2",
		"- cat\n- sight words\n- hen":                                   "cat/sight words/hen",
		"## Pets\ncat\n## Birds\nhen":                                   "cat/hen ! out 1",
		"Pets:\ncat\nBirds:\nhen":                                       "cat/hen ! out 1",
		"**Pets**\nCat\nDog\n**Birds**\nHen":                            "Cat/Dog/Hen ! out 1",
		"Week 1\ncat\n\nWeek 2\nhen":                                    "cat/hen ! out 1",
		"Pets\ncat\ndog\n\nBirds\nhen":                                  "cat/dog/hen ! out 1",
		"Pets\n----\ncat\n\nBirds\n-----\nhen\nowl":                     "cat/hen/owl ! out 1",
		"cat\ndog\n-----\nhen":                                          "cat/dog/hen",
		"cat\n---\ndog\n---\nhen":                                       "cat/dog/hen",
		"- cat\n- dog\nBirds\n- hen":                                    "cat/dog/hen ! out 3",
		"- cat\n- dog\n\nbirds\n- hen":                                  "cat/dog/hen ! out 4",
		"- cat\n- dog\nhen":                                             "cat/dog/hen ! odd? 3",
		"- cat\n- dog\nHen, Owl":                                        "cat/dog/Hen, Owl ! odd? 3 ! comma? 3",
		"**cat**\n**dog**\n\nKim":                                       "cat/dog ! out 4",
		"cat: a pet\nBirds\nhen: a bird":                                "cat=a pet/hen=a bird ! out 2 ! clues 1",
		"Cat: a pet\n\nBirds\nHen: a bird\nOwl: a bird":                 "Cat=a pet/Hen=a bird/Owl=a bird ! out 3 ! clues 1",
		"Chapter 1: Pets\ncat - a pet\nChapter 2 - Birds\nhen - a bird": "cat=a pet/hen=a bird ! out 1 ! clues 2",

		"Find these pond animals.\notter\nheron":                                      "otter/heron ! out 1",
		"Here are the words for this week\notter\nheron":                              "otter/heron ! out 1",
		"Here is what we learn this week - good luck\notter\nheron":                   "otter/heron ! out 1",
		"Here are six pond animals:\notter\nheron":                                    "otter/heron ! out 1",
		"Sure, here you go!\notter\nheron":                                            "otter/heron ! out 1",
		"otter\nheron\nyou can learn them at home.":                                   "otter/heron ! out 3",
		"We learn about ponds and about\nwhat lives in them all\nyear.\notter\nheron": "otter/heron ! out 1",
		"We learn these words at home\notter, heron, newt, frog":                      "otter/heron/newt/frog ! out 1",
		"1. otter\n2. heron\n3. Write each word three times.":                         "otter/heron ! out 3",
		"1. otter\n2. heron\n3. Have a rest.":                                         "otter/heron/Have a rest. ! odd? 3",
		"Hello,\notter\nheron\nThanks,\nKim\nYear 3 teacher":                          "otter/heron ! out 1",
		"Dear all:\nOtter\nHeron\n\nRegards\nKim":                                     "Otter/Heron ! out 1",
		"otter\nheron\n\nThanks, Kim":                                                 "otter/heron ! out 4",
		"otter\nheron\n\nUn saludo,\nKim":                                             "otter/heron ! out 4",
		"otter,\nheron,\n\nHappy Easter!":                                             "otter/heron ! out 4",
		"Otter,\nHeron,\n\nNewt,\nFrog,":                                              "Otter/Heron/Newt/Frog ! odd? 4",
		"otter\nheron\n\nTry these!\nnewt\nfrog":                                      "otter/heron/newt/frog ! out 4",
		"Subject: ponds\nFrom: Kim\n\notter":                                          "otter ! out 1",
		"Name: ______  Date: ___\notter\nheron":                                       "otter/heron ! out 1",
		"otter\nheron\nhttps://example.org/a\nwww.example.org\nkim@example.org":       "otter/heron ! out 3",
		"otter\nheron\n© 2024 Pond Press":                                             "otter/heron ! out 3",
		"Nouns (easy)\ncat\ndog\n\nNouns (hard)\nhen":                                 "cat/dog/hen ! out 1",
		"cat\n🐶\nSolution:\nhen":                                                      "cat ! out 2",
		"cat\n* Words can go E\n──────\ndog":                                          "cat/dog",

		"otter\nheron\n\nKim": "otter/heron/Kim ! odd? 4",
		"Week 1\ncat\nKim":    "[Week 1] cat/Kim",
		"Look before you leap.\nHaste makes for waste.\nStill waters run deep.\nKim":           "Look before you leap./Haste makes for waste./Still waters run deep./Kim ! odd? 4",
		"Find these words.\nDeck the Halls\nAway in a Manger\n\nPlease learn these by Friday.": "Deck the Halls/Away in a Manger ! out 1",
		"Here are the carols for this week\n\nDeck the Halls\nAway in a Manger":                "Deck the Halls/Away in a Manger ! out 1",
		"Subject: carols\nDeck the Halls\nAway in a Manger":                                    "Deck the Halls/Away in a Manger ! out 1",
		"Here are the words for this week\notter: it swims in rivers\nnewt: it does":           "otter=it swims in rivers/newt=it does ! out 1 ! clues 2",
		"Here are the words for this week\n- jack in the box\n- kite":                          "jack in the box/kite ! out 1 ! odd? 2",
		"Please learn all of these words.\njack in the box\nkite\nball":                        "jack in the box/kite/ball ! out 1 ! first? 2",
		"- Cat\n- Dog\n\n- Thanks\n- Hen":                                                      "Cat/Dog/Thanks/Hen",
		"Stop!\nGo!\n\nWait!\nRun!":                                                            "Stop!/Go!/Wait!/Run! ! odd? 4",
		"cat, dog, elk\n\nHen, Owl,\nyak, emu, rat":                                            "cat/dog/elk/Hen/Owl/yak/emu/rat",
		"cat\ndog\n\nParis\nhen":                                                               "cat/dog/Paris/hen ! odd? 4",
		"Pets\ncat\nRex\ndog\n\nBirds\nhen\nowl":                                               "cat/Rex/dog/hen/owl ! out 1",
		"cat\ndog\n\n**birds**\nhen":                                                           "cat/dog/hen ! out 4",
		"Cat\nDog\n---\nHen\nOwl":                                                              "Cat/Dog/Hen/Owl ! odd? 4",
		"- cat\n- dog\nBonus: hen":                                                             "cat/dog/hen ! out 3",
		"- cat\n- dog\n\nhen\nowl\n- elk\n- yak":                                               "cat/dog/hen/owl/elk/yak ! odd? 4",
		"- sight words\n- cat\n- dog\n- Week 3":                                                "sight words/cat/dog/Week 3",
		"Cat: a pet\nHen\nOwl: a bird":                                                         "Cat=a pet/Hen/Owl=a bird ! odd? 2 ! clues 1",
		"cat: a pet\ndog: a pet\n\nhen":                                                        "cat=a pet/dog=a pet/hen ! odd? 4 ! clues 1",
		"cat\ndog\n\nSolution:\nhen: (0, 0)\nowl: (1, 1)\nelk: (2, 2)":                         "cat/dog ! out 4",
		"cat dog hen\n\nAnswer key: a (0, 0)":                                                  "cat/dog/hen ! out 3",
		"Sure, go ahead!\notter\nheron":                                                        "otter/heron ! out 1",
		"cat\nDog, Hen\nowl\n\nLast, try these!":                                               "cat/Dog, Hen/owl ! out 5 ! comma? 2",
		"Words for the big test:\notter\nheron":                                                "otter/heron ! out 1",
		"Birds Of The High Alps:\nowl\neagle":                                                  "[Birds Of The High Alps] owl/eagle",
		"otter\nheron\nBravo!":                                                                 "otter/heron/Bravo! ! odd? 3",
		"otter\nheron\n\n* hard ones":                                                          "otter/heron/hard ones ! odd? 4",
		"otter\nheron\n\nsee you soon":                                                         "otter/heron/see you soon ! odd? 4",
		"otter\nheron\nlearn all of these\nnewt":                                               "otter/heron/learn all of these/newt",
		"OTTER\nHERON\nLEARN ALL OF THESE\nNEWT":                                               "OTTER/HERON/LEARN ALL OF THESE/NEWT",
		"Otter\nHeron\nLeave a comment":                                                        "Otter/Heron/Leave a comment ! odd? 3",
		"3\ncat\ndog":                                                                          "cat/dog ! out 1",
		"Pets\nCat\nDog\n\nBirds\nHen":                                                         "Pets/Cat/Dog/Birds/Hen ! odd? 5",
	})
}

func TestTitles(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"Pond life\n\notter\nheron":                        "[Pond life] otter/heron",
		"Pond life\n\notter, heron":                        "[Pond life] otter/heron",
		"Pond life\notter, heron\nnewt, frog, toad":        "[Pond life] otter/heron/newt/frog/toad",
		"Pond life\n\notter heron newt":                    "[Pond life] otter/heron/newt",
		"Pond life\n=====\nOtter\nHeron":                   "[Pond life] Otter/Heron",
		"# Pond life\notter\nheron":                        "[Pond life] otter/heron",
		"# Pond life\n## Big\notter\n## Small\nnewt":       "[Pond life] otter/newt ! out 2",
		"**Pond life**\nOtter\nHeron":                      "[Pond life] Otter/Heron",
		"Pond life:\notter\nheron":                         "[Pond life] otter/heron",
		"Pond life\nWords:\notter\nheron":                  "[Pond life] otter/heron",
		"Pond life\n\n\notter\n\nheron":                    "[Pond life] otter/heron",
		"Pond\n1. otter\n2. heron":                         "[Pond] otter/heron ! title? 1",
		"Pond\nLife\n\notter\nheron":                       "[Pond] otter/heron ! out 2 ! title? 1",
		"Spellings\nOtter\nHeron":                          "[Spellings] Otter/Heron ! title? 1",
		"Week 12 spellings\notter\nheron":                  "[Week 12 spellings] otter/heron",
		"Unit 2, Lesson 4\notter, heron, newt":             "[Unit 2, Lesson 4] otter/heron/newt",
		"\"Year 4, term 2\",\n,\notter,\nheron,":           "[Year 4, term 2] otter/heron",
		"Pond life,\n,\notter,\nheron,":                    "[Pond life] otter/heron",
		"Ponds, lakes and rivers\n\notter\nheron":          "[Ponds, lakes and rivers] otter/heron",
		"Week 3: Pond life\notter\nheron":                  "[Week 3: Pond life] otter/heron",
		"Ponds: A First Look\n\notter\nheron":              "[Ponds: A First Look] otter/heron",
		"Pond life\nWord,Clue\notter,it swims":             "[Pond life] otter=it swims ! clues 3",
		"Pond life\notter: it swims\nnewt: it does":        "[Pond life] otter=it swims/newt=it does ! clues 2",
		"Pond life\n\nFind these animals.\n\notter\nheron": "[Pond life] otter/heron ! out 3",
		"Name: ____\n\nPond life\n\notter\nheron":          "[Pond life] otter/heron ! out 1",
		"🐸 Pond life 🐸\n\n- otter\n- heron":                "[🐸 Pond life 🐸] otter/heron",
		"Unit 3\n\nEasy:\ncat\nHard:\ndog":                 "[Unit 3] cat/dog ! out 3",

		"Kings (old)\n1. Alfred (great)\n2. Cnut (a Dane)": "[Kings (old)] Alfred=great/Cnut=a Dane ! title? 1 ! clues 2",

		"Title: Pond\notter":                                 "[Pond] otter",
		"title: pond life\notter\nheron":                     "[pond life] otter/heron",
		"Title:,Pond life\notter,\nheron,":                   "[Pond life] otter/heron",
		"Title: \"Pond, lake\"\notter":                       "[Pond, lake] otter",
		"Title: Pond life\nOtter: Swims\nHeron: Wades":       "[Pond life] Otter=Swims/Heron=Wades ! clues 2",
		"Title: pond life\notter: it swims\nnewt: it does":   "[pond life] otter=it swims/newt=it does ! clues 2",
		"title: pond life\n\notter: it swims\nnewt: it does": "[pond life] otter=it swims/newt=it does ! clues 3",
		"title: a name\nauthor: a writer":                    "title=a name/author=a writer ! clues 1",
		"Author: a writer\nTitle: A name":                    "Author=a writer/Title=A name ! clues 1",

		"Pond\n\notter\nheron":                         "[Pond] otter/heron ! title? 1",
		"Pond Life\n\nOtter\nHeron":                    "[Pond Life] Otter/Heron ! title? 1",
		"ice cream\n\napple\npear":                     "[ice cream] apple/pear ! title? 1",
		"otter\n• heron\n• newt":                       "[otter] heron/newt ! title? 1",
		"Ocean Animals\nwhale\nsea lion\nPacific\ncod": "Ocean Animals/whale/sea lion/Pacific/cod ! first? 1",
		"**animals**\nwhale\nshark":                    "animals/whale/shark ! first? 1",
		"Animals\nwhale\nshark":                        "Animals/whale/shark ! first? 1",
		"ANIMALS\nWhale\nShark":                        "ANIMALS/Whale/Shark ! first? 1",
		"Ocean Animals\nWhale\nShark":                  "Ocean Animals/Whale/Shark ! first? 1",
		"Title: Sea\nsea lion\nwhale\nshark":           "[Sea] sea lion/whale/shark",

		"1. water lily\n\n2. otter\n3. heron":          "water lily/otter/heron",
		"- Water lily\n\n- otter\n- heron":             "Water lily/otter/heron",
		"otter\nnewt\n\nheron":                         "otter/newt/heron",
		"otter\n\nnewt\n\nheron":                       "otter/newt/heron",
		"water lily\n\nice cream":                      "water lily/ice cream",
		"cat, dog\n\nhen\nowl":                         "cat/dog/hen/owl",
		"cat, hot dog\n\nhen, owl, elk\nyak, emu, rat": "cat/hot dog/hen/owl/elk/yak/emu/rat",
		"Pets: cat, dog\n\nhen\nowl":                   "cat/dog/hen/owl ! out 1",
		"Week 1\ncat\n\nWeek 2\ndog\nhen":              "cat/dog/hen ! out 1",
		"Week 1\nCat\n\nWeek 2\nDog\nHen":              "Cat/Dog/Hen ! out 1",
		"1984\ncat: a pet\ndog: a pet":                 "1984/cat=a pet/dog=a pet ! odd? 1 ! clues 2",
	})
	checkHidden(t, Options{Title: "Pond Life"}, map[string]string{
		"Pond life\notter\nheron":    "otter/heron",
		"Title: Pond Life\notter":    "otter",
		"Pond Life\notter\nsea lion": "otter/sea lion",
		"Frogs\notter\nheron":        "Frogs/otter/heron ! first? 1",
		"Title: Farm\nsheep":         "sheep ! out 1",
		"pond life\nsea lion\notter": "pond life/sea lion/otter",
	})
}

func TestCountOnTop(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"2\ncat\ndog":                                   "cat/dog",
		"2,,\n\nWords:\ncat dog":                        "cat/dog",
		"1\nice cream":                                  "ice cream",
		"12\n34":                                        "12/34",
		"3\nWeek 1\nHave a nice day.\ncrab":             "Week 1/Have a nice day./crab",
		"2\nOcean Animals\n\nand/or":                    "Ocean Animals/and/or",
		"2\nMonsters, Inc.\nhi, you":                    "Monsters, Inc./hi, you",
		"2\n1. cat: a pet\n2. dog: a pet":               "cat=a pet/dog=a pet ! clues 2",
		"2\ncat\ta pet\ndog\ta pet":                     "cat=a pet/dog=a pet ! clues 2",
		"2\ncat/dog\nhen/owl":                           "cat/dog/hen/owl",
		"2\nHave a nice day.\nKim":                      "Have a nice day./Kim",
		"2\n- cat\nDog":                                 "cat/Dog",
		"4\nleaf leaves\nwolf wolves\nox oxen\nman men": "leaf leaves/wolf wolves/ox oxen/man men",
		"1\n```text\ncat\n```":                          "cat",
		"4\nParis,London\ncat,dog":                      "Paris/London/cat/dog",
		"4\ncat\nit purrs\ndog\nit barks":               "cat/it purrs/dog/it barks",
	})
}

func TestWordsThatLookLikeNoneAreKeptOrNamed(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"maze\nword search\ncrossword":                      "maze/word search/crossword",
		"maze\nword list\ncrossword":                        "maze/crossword ! out 2",
		"Title: Manners\nPlease\n\nThank you\n\nSorry":      "[Manners] Please/Thank you/Sorry",
		"Title: Pets\nCat, Dog, Hen\nOwl":                   "[Pets] Cat/Dog/Hen/Owl",
		"Kite, Polar bear, Rocket\nHot air balloon, Sun":    "Kite/Polar bear/Rocket/Hot air balloon/Sun ! odd? 2",
		"Polar bear, Hot air balloon, Ice cream\nSun, Moon": "Polar bear/Hot air balloon/Ice cream/Sun/Moon ! odd? 1",
		"Maze\nWord search\nSudoku":                         "Maze/Word search/Sudoku",
		"WORD SEARCH\nMAZE\nSUDOKU":                         "MAZE/SUDOKU ! out 1",
	})
}

func TestNameBelowARemarkIsAskedAbout(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"cat\ndog\n\nThe test will be on Friday.\n\nMrs Patel": "cat/dog/Mrs Patel ! out 4 ! odd? 6",
		"cat\ndog\n\nThe next ones are harder.\n\notter":       "cat/dog/otter ! out 4",
		"Please learn these for Friday.\n\nPeru\nChile":        "Peru/Chile ! out 1",
	})
}

func TestAllThatIsLeftOutIsNamedTogether(t *testing.T) {
	l, _ := listOf("Hi Alex,\n\notter\nheron\n\nMany thanks!\nKim\n").ToHide(Options{})
	want := `[w:1: not used as words: "Hi Alex", "Many thanks!" (line 6), "Kim" (line 7); if that is wrong, list just the words, one a line, and add --lines]`
	if got := fmt.Sprint(l.Warnings); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	l, _ = listOf(strings.Repeat("otter\nPets:\n", 23)).ToHide(Options{})
	if got := fmt.Sprint(l.Warnings); !strings.Contains(got, "(line 40), and 3 more;") {
		t.Errorf("got %s", got)
	}
}

func TestMoreSignsBeforeAClue(t *testing.T) {
	const both = "cat=it purrs/dog=it barks, and bites ! clues 1"
	for _, sign := range []string{" ~ ", "–", "……… ", " … ", " ...... ", "......", " ... "} {
		checkHidden(t, Options{}, map[string]string{"cat" + sign + "it purrs\ndog" + sign + "it barks, and bites": both})
	}
	checkHidden(t, Options{}, map[string]string{
		"supply\ncost–benefit analysis\ndemand":            "supply/cost–benefit analysis/demand",
		"cost–benefit, supply, demand":                     "cost–benefit/supply/demand",
		"1914–1918\n1939–1945":                             "1914–1918/1939–1945",
		"cat–a pet: it purrs\ndog–a pet\nhen–a bird":       "cat=a pet: it purrs/dog=a pet/hen=a bird ! clues 1",
		"Help!\nOops!... I Did It Again\nYesterday":        "Help!/Oops!... I Did It Again/Yesterday",
		"hen – a bird; note – it lays eggs\ncow – it moos": "hen=a bird; note – it lays eggs/cow=it moos ! clues 1",
		"a - x; b - y; c - z\nd - w":                       "a=x/b=y/c=z/d=w ! clues 1",
	})
}

func TestMarkdownLinksAndBackslashes(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"- [cat](https://example.org/Cat_(pet))\n- [hot dog](x)": "cat/hot dog",
		"[cat](a), [dog](b)":                         "cat/dog",
		"cat\ndog\n![a pond](https://example.org/a)": "cat/dog ! out 3",
		"1\\. cat\n2\\. x\\-ray":                     "cat/x-ray",
		"| Word | Clue |\n|-|-|\n| [cat](a) | pet |": "cat=pet ! clues 3",
	})
}

func TestSeriesHasTheWordsWhateverStandsRoundIt(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"Oct. 3 - Unit 2 - cow, pig, hen, goat":                          "cow/pig/hen/goat ! out 1",
		"Oct. 3 - Farm - cow, pig, hen\nOct. 9 - Zoo - emu, yak, elk":    "cow/pig/hen/emu/yak/elk ! out 1",
		"May 3 - Sky - hot air balloon, kite, jet":                       "hot air balloon/kite/jet ! out 1",
		"Monday, 3 May: cow, pig, hen":                                   "cow/pig/hen ! out 1",
		"Farm - Cow, Pig, Hen":                                           "Cow/Pig/Hen ! out 1",
		"farm - cow, pig, hen":                                           "cow/pig/hen ! out 1",
		"Farm - cow, pig, hen, goat\nZoo - emu, yak, elk, gnu":           "cow/pig/hen/goat/emu/yak/elk/gnu ! out 1",
		"Mots : vache – porc – poule":                                    "vache/porc/poule ! out 1",
		"cow, pig, and hen. The quiz is on Monday.":                      "cow/pig/hen ! out 1",
		"Words: Cow, Pig, Hen.  Good luck, all of you!":                  "Cow/Pig/Hen ! out 1",
		"cow, pig, hen. Good luck!":                                      "cow/pig/hen ! out 1",
		"Topic: Farms\nWords: cow, pig, hen":                             "[Topic: Farms] cow/pig/hen",
		"cat: a pet\ndog: a pet\nhen, owl, emu":                          "cat=a pet/dog=a pet/hen/owl/emu ! odd? 3 ! clues 1",
		"To: Ann, Bob, Cy, Di\n\ncow\npig":                               "cow/pig ! out 1",
		"cat - noun - soft, small, warm\ndog - noun - big, loud, wet":    "cat=noun - soft, small, warm/dog=noun - big, loud, wet ! clues 1",
		"Oslo, Rome, St. Louis, Lima.":                                   "Oslo/Rome/St. Louis/Lima",
		"Week Two - Animals that live on a farm\ncow, pig, hen, goat":    "[Week Two - Animals that live on a farm] cow/pig/hen/goat",
		"Week One - Farm\ncow, pig, hen\nWeek Two - Zoo\nemu, yak, elk":  "cow/pig/hen/emu/yak/elk ! out 1",
		"Jeudi : la ferme\n3 mots : vache – porc – poule":                "[Jeudi : la ferme] vache/porc/poule ! out 2",
		"Pets: guinea pig\nFarm: cow, pig, hen":                          "guinea pig/cow/pig/hen ! out 1",
		"Pets: cat,\ndog, rat, hen":                                      "cat/dog/rat/hen ! out 1",
		"cat: a pet\ndog: a pet\nhen: fat, red, loud. It lays big eggs.": "cat=a pet/dog=a pet/hen=fat, red, loud. It lays big eggs. ! clues 1",
		"Big - large, huge, vast\nSmall - tiny, wee, little":             "Big=large, huge, vast/Small=tiny, wee, little ! clues 1",
	})
}

func TestSmallNumberOnTopIsNeverHidden(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"3\ncat\nkey: it fits a lock\ndog": "cat/key=it fits a lock/dog ! out 3",
		"5\ncat\ndog\nhen":                 "cat/dog/hen ! out 1",
		"Title: Pets\n3\ncat\ndog\nhen":    "[Pets] cat/dog/hen ! out 2",
		"1984\nEmma\nDune":                 "1984/Emma/Dune ! odd? 1",
		"2\n5\ncat\ndog":                   "2/5/cat/dog ! odd? 1",
		"ox\ncat\n5\ndog":                  "ox/cat/5/dog ! odd? 3",
		"7\n8\n9":                          "7/8/9",
	})
}

func TestSentencesBelowTheWordsAreNoSeries(t *testing.T) {
	const sentences = "Please read, write, and spell them. Thank you!"
	checkHidden(t, Options{}, map[string]string{
		"cat\ndog\nhen\n\n" + sentences:                                           "cat/dog/hen ! out 5",
		"1. cat\n2. dog\n\nWords may run across, down, or up. Do you want a key?": "cat/dog ! out 4",
		"cat: a pet\ndog: a pet\n\n" + sentences:                                  "cat=a pet/dog=a pet ! out 4 ! clues 1",

		"cat\ndog\nhen\n\nCow, pig, and elk. Good luck!":              "cat/dog/hen/Cow/pig/elk ! out 5",
		"cat\ndog\nhen\n\nsea lion, pig, elk. Good luck!":             "cat/dog/hen/sea lion/pig/elk ! out 5",
		"cat\ndog\nhen\n\nSea lion, pig, elk, yak":                    "cat/dog/hen/Sea lion/pig/elk/yak",
		"cat\ndog\nhen\nSea lion, pig, elk. Good luck!":               "cat/dog/hen/Sea lion/pig/elk ! out 4",
		"cat\ndog\nhen\n\nBonus: Sea lion, pig, elk. Good luck!":      "cat/dog/hen/Sea lion/pig/elk ! out 5",
		"Title: Zoo\n\nSea lion, pig, elk. Good luck!\ncat\ndog\nhen": "[Zoo] Sea lion/pig/elk/cat/dog/hen ! out 3",

		"cat, dog, ant\nhen, owl, bee, fox\nyak, emu, rat\n\nSea lion, pig, elk. Good luck!": "cat/dog/ant/hen/owl/bee/fox/yak/emu/rat/Sea lion/pig/elk ! out 5",
	})
}

func TestFullStopForACommaIsNamed(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"otter, heron, newt. toad, frog":                            "otter/heron/newt. toad/frog ! joined? 1",
		"Bank\nDept. Store\nSchool":                                 "Bank/Dept. Store/School",
		"Words: CAT. DOG, HEN, OWL":                                 "CAT. DOG/HEN/OWL ! joined? 1",
		"Boston, St. Louis, Port St. Lucie, U.S.A. Today, Mrs. Fox": "Boston/St. Louis/Port St. Lucie/U.S.A. Today/Mrs. Fox",
	})
}

func TestDatedTitleIsNoGroup(t *testing.T) {
	words := []string{"believe", "bicycle", "caught"}
	const plain, numbered = "believe\nbicycle\ncaught", "1. believe\n2. bicycle\n3. caught"
	for _, body := range []string{"\n" + plain, numbered, "\nbelieve: to trust\nbicycle: a bike\ncaught: got hold of"} {
		for _, title := range []string{
			"Spelling List: Unit 2, Week 3", "Year 4 Spellings – Spring 1, Week 3", "Spelling Words - Monday, January 18th",
			"Homework: Unit 2, Week 3", "Spelling List: Week 3", "Spellings: Room 4, Monday, January 18",
		} {
			if got := checkEveryJob(t, title+"\n"+body, words).Title; got != title {
				t.Errorf("%s: the title is %q", title, got)
			}
		}
	}
	for _, group := range []string{
		"Missions: Apollo 11, Apollo 13", "Words: Apollo 11, Apollo 13", "Week 1: B12, B6", "Week 1: 10, 20", "Week 1: Mars, Venus, Apollo 11", "Week 1: rocket, Apollo 11", "Week 1: 7 Up, 3 Musketeers",
	} {
		_, entries, _ := strings.Cut(group, ": ")
		checkHiddenWords(t, group+"\n\n"+plain, entries+", believe, bicycle, caught")
	}
	const missions = "Week 1: Apollo 11, Apollo 13\n"
	checkHiddenWords(t, missions+plain, "Apollo 11, Apollo 13, believe, bicycle, caught")
	checkHiddenWords(t, missions+"\nWeek 2: moon, sun\nWeek 3: star, sky", "Apollo 11, Apollo 13, moon, sun, star, sky")
	checkHiddenWords(t, "Title: Space\n"+missions+"\n"+plain, "Apollo 11, Apollo 13, believe, bicycle, caught")
	if got := readOut(listOf(missions + "\n" + plain).FitFile(gridOf([]string{"Apollo 13"}))); got != "Apollo 11/Apollo 13/believe/bicycle/caught" {
		t.Errorf("beside a grid that holds one: got %s", got)
	}
}

// checkHiddenWords demands the words of a list to hide, whatever its title and its warnings.
func checkHiddenWords(t *testing.T, text, want string) {
	t.Helper()
	lesson, err := listOf(text).ToHide(Options{})
	if got := strings.Join(Of("", lesson.Entries...).Texts(), ", "); got != want {
		t.Errorf("%q: got %s, %v", text, got, err)
	}
}
