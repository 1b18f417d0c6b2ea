package wordlist

import (
	"fmt"
	"strings"
	"testing"
)

func TestTables(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"No,Word\n1,cat\n2,dog":                                  "cat/dog",
		"#\tTerm\n1.\tcat\n2.\thot  dog":                         "cat/hot dog",
		"Word,Word\ncat,dog\nhen,":                               "cat/dog/hen",
		"Word,\ncat,\ndog,":                                      "cat/dog ! out 1",
		"sep=;\nWord;Clue\ncat;it purrs, and more":               "cat=it purrs, and more ! clues 3",
		"Clue,Answer\nit purrs,cat":                              "cat=it purrs ! clues 2",
		"Word,Spanish\ndog,perro":                                "dog=perro ! clues 2",
		"Term,Type,Meaning\ncat,noun,it purrs":                   "cat=it purrs ! column out 1 ! clues 2",
		"Word,Type,Example\ncat,noun,the cat purrs":              "cat=the cat purrs ! column out 1 ! clues 2",
		"Word,Clue,Hint\ncat,it purrs,meow":                      "cat=it purrs ! column out 1 ! clues 2",
		"word, clue\ncat, \"small, and\nsoft\"\ndog, pet":        "cat=small, and soft/dog=pet ! clues 2",
		"Clue,Word\nit purrs,\"cat\n\"\nit barks,dog":            "cat=it purrs/dog=it barks ! clues 2",
		"Word,Clue\ncat,small, and soft":                         "cat=small, and soft ! clues 2",
		"Word,Clue\nelk,\"big\nhen,\"red, fat\"":                 `elk="big/hen=red, fat ! clues 2`,
		"Word\tClue\nfrog\t\"Ribbit\", it says\nhen\tegg":        `frog="Ribbit", it says/hen=egg ! clues 2`,
		"No\tWord\tClue\n\tcat\tit purrs\n2\t\tlost":             "cat=it purrs ! out 3 ! clues 2",
		"No,Word,Clue\n\n1,cat,it purrs\n2,dog\n3,,":             "cat=it purrs/dog ! odd? 4 ! clues 3",
		"Word,Clue\ncat,a pet\n\nWord,Clue\nhen,a bird":          "cat=a pet/hen=a bird ! clues 2",
		"Word,Clue\ncat,a pet\n\nIf you want more, just ask me.": "cat=a pet ! out 4 ! clues 2",
		"Exported: May,\nKim,Room 2\nWord,Clue\ncat,a pet":       "cat=a pet ! out 1 ! clues 4",
		"A,B\nC,D\nE,F\nG,H\nI,J\nWord,Clue\ncat,a pet":          "cat=a pet ! out 1 ! clues 7",
		"| Word | Clue |\n|---|---|\n| **cat** | a pet |":        "cat=a pet ! clues 3",
		"| Word |\n|---|\n| cat |\n| dog |":                      "cat/dog",

		"| pet | sound |\n|:-:|:-:|\n| cat | purr |":           "cat=purr ! column? 1 ! clues 3",
		"English,Spanish\ndog,perro\ncat,gato":                 "dog=perro/cat=gato ! column? 1 ! clues 2",
		"Tier;Satz\nHund;Er bellt sehr laut":                   "Hund=Er bellt sehr laut ! column? 1 ! clues 2",
		"nr\tanimal\n1\tcat\n2\tdog":                           "cat/dog ! column? 1",
		"Fact,Animal\nit purrs a lot,cat\nit barks at us,dog":  "cat=it purrs a lot/dog=it barks at us ! column? 1 ! clues 2",
		"Week 1\tWeek 2\nCat\tHen\nDog\tOwl":                   "Cat/Hen/Dog/Owl ! heading? 1",
		"Word,Level\nCat,Easy":                                 "Cat=Easy ! clues 2",
		"no,term\nA,Cat":                                       "Cat ! heading? 1",
		"Word,Score\ncat,3":                                    "cat ! column out 1",
		"Word,Clue,\ncat,a pet,\ndog":                          "cat=a pet/dog ! odd? 3 ! clues 2",
		"Clue,Word\na pet,cat,Kim's":                           "cat=a pet ! column out 1 ! clues 2",
		"Word\tClue\ncat\ta pet\tp. 3":                         "cat=a pet ! column out 1 ! clues 2",
		"#,Animal\n1.,cat\n2.,dog":                             "cat/dog ! column? 1",
		"Cat, Dog, Elk\n\nhen, owl, yak\nemu, rat, bat":        "Cat/Dog/Elk/hen/owl/yak/emu/rat/bat",
		"cat | dog | elk\nhen | owl | yak":                     "cat/dog/elk/hen/owl/yak",
		"Animal,Type,Fact\ncat,pet,it purrs\ndog,pet,it barks": "cat=it purrs/dog=it barks ! column? 1 ! clues 2",
		"Week 1,Week 2\ncat,hen\ndog,owl\nelk":                 "cat/hen/dog/owl/elk ! heading? 1",
		"term,number\nsum,total":                               "sum=total ! heading? 1 ! clues 2",

		"1,cat\n2,dog":            "cat/dog",
		"12\t34\n56\t78":          "12/34/56/78 ! both? 1",
		"1,cat\n2,dog\n3,elk,yak": "cat/dog/elk/yak",
		"the cat\tit purrs a lot\nthe dog\tit barks at us":                        "the cat=it purrs a lot/the dog=it barks at us ! clues 1",
		"cat\tit purrs\tpets\ndog\tit barks\tpets":                                "cat=it purrs/dog=it barks ! column? 1 ! clues 1",
		"1.\tcat - it purrs\n2.\tdog - it barks":                                  "cat=it purrs/dog=it barks ! clues 1",
		"cat|a pet: it purrs\ndog|a pet: it barks":                                "cat=a pet: it purrs/dog=a pet: it barks ! column? 1 ! clues 1",
		"cat,\"it purrs, and\nsleeps, too\"\ndog,it barks at us":                  "cat=it purrs, and sleeps, too/dog=it barks at us ! column? 1 ! clues 1",
		"cat\thttps://example.org/a picture of it\ndog\ta dog at www.example.org": "cat=https://example.org/a picture of it/dog=a dog at www.example.org ! clues 1",
		"cat,7\ndog,8\nhen\nowl\nelk":                                             "cat/7/dog/8/hen/owl/elk ! odd? 1",
		"w = [\n'cat', 'a big pet',\n'dog', 'a big pet',\n]":                      "cat/a big pet/dog/a big pet",
		"Pond life,\n,\ncat,a pet\ndog,a pet":                                     "[Pond life] cat=a pet/dog=a pet ! column? 3 ! clues 3",
		"Word,Clue\nHen,\ncat,a pet":                                              "Hen/cat=a pet ! odd? 2 ! clues 3",
		"cat\t17\ndog\t5":                                                         "cat/dog",
		"1\tcat\t3\then\n2\tdog\t4\towl":                                          "cat/hen/dog/owl",
		"cat\tpet food\ndog\tbest friend\nhen\tbird":                              "cat=pet food/dog=best friend/hen=bird ! clues 1",
		"Act: One\ta play\nel perro, la perra\ta dog":                             "Act: One=a play/el perro, la perra=a dog ! odd? 1 ! comma? 2 ! clues 1",
		"1066\ta battle in England\n1492\ta voyage to the west":                   "1066=a battle in England/1492=a voyage to the west ! clues 1",
		"cat,a pet\ndog,a pet, and a friend":                                      "cat=a pet/dog=a pet, and a friend ! column? 1 ! clues 1",
		"cat\tnoun\tit purrs\ndog\tnoun\tit barks":                                "cat=it purrs/dog=it barks ! column? 1 ! clues 1",

		"1984, cat": "1984/cat ! odd? 1",
		"noun, verb, adverb\nterm, meaning\nphrase, clause, comma": "noun/verb/adverb/term/meaning/phrase/clause/comma",
		"Noun, Verb, Tense\nWord, Letter\nPhrase, Clause, Comma":   "Noun/Verb/Tense/Word/Letter/Phrase/Clause/Comma",
		"Term, Year, Day\nWeek, Month":                             "Term/Year/Day/Week/Month",
		"word, verb, meaning\nnoun, comma":                         "word/verb/meaning/noun/comma",
		"Cat, dog, elk\nhen, owl, yak":                             "Cat/dog/elk/hen/owl/yak",
		"word, meaning\nverb":                                      "word/meaning/verb",
	})
}

func TestColumnsLinedUpWithSpaces(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"cat     it purrs\notter   it swims, and dives":                                               "cat=it purrs/otter=it swims, and dives ! clues 1",
		"9.  cat    The cat is asleep.\n10. otter  An otter can swim.":                                "cat=The cat is asleep./otter=An otter can swim. ! clues 1",
		"Word    Meaning\ncat     it purrs\notter   it swims":                                         "cat=it purrs/otter=it swims ! clues 2",
		"cat:     it purrs\notter:   it swims":                                                        "cat=it purrs/otter=it swims ! clues 1",
		"cat     it purrs\notter   it swims\n\nLearn these.  We test them on Friday.":                 "cat=it purrs/otter=it swims ! out 4 ! clues 1",
		"Cat   Dog   Hen\nant   bee   elk\nowl   yak   eel":                                           "Cat/Dog/Hen/ant/bee/elk/owl/yak/eel",
		"1.  hot air balloon\n2.  ice cream cone\n3.  cat\n4.  dog":                                   "hot air balloon/ice cream cone/cat/dog",
		"Learn these.  We test them on Friday.\n\ncat\ndog\n\nWrite them out.  Then read them aloud.": "cat/dog ! out 1",
		"brave The girl was brave.\ncalm The sea was calm.":                                           "brave The girl was brave./calm The sea was calm. ! clue? 1",
	})
}

func TestTableWhoseCluesAreNotFilledIn(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"Word,Clue\notter,\nheron,\nnewt,":                "otter/heron/newt",
		"Word\tClue\notter\t\nheron\t\nnewt\t":            "otter/heron/newt",
		"Word,Clue\notter,it swims\nheron,\nnewt,\nfrog,": "otter=it swims/heron/newt/frog ! odd? 3 ! clues 2",
	})
}

func TestColumnOfWordsMayHaveNumbers(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"Emma\ta comedy\n1984\ta warning": "Emma=a comedy/1984=a warning ! clues 1",
	})
}

func TestCellsUnderANamedHeadingAreWhole(t *testing.T) {
	checkHidden(t, Options{Clues: true}, map[string]string{
		"Word,Definition\nbrave,bold; not afraid\nswift,quick; fast":                        "brave=bold; not afraid/swift=quick; fast",
		"word\tclue\tpage\n1. FC Köln\t(a club)\t3\ncat (n)\tyes | no\t4":                   "1. FC Köln=(a club)/cat (n)=yes | no ! column out 1",
		"Clue,Word\n\"two\nlines\",cat\ncows give ____,milk":                                "cat=two lines/milk=cows give ____",
		"term,Spanish\nDog,Perro\nCat,Gato":                                                 "Dog=Perro/Cat=Gato",
		"Word,Clue\n\nBrave,He is not afraid of it.\n\nShy,He is afraid.":                   "Brave=He is not afraid of it./Shy=He is afraid.",
		"Word,Clue\n1. cat,a pet\n2. hen,a bird":                                            "cat=a pet/hen=a bird",
		"Word,Clue\nOtter, It swims in rivers.\nHen, It lays eggs.":                         "Otter=It swims in rivers./Hen=It lays eggs.",
		"Word,Clue\ncat,a pet\nLet me know if you want more, and I will.":                   "cat=a pet ! out 3",
		"Word,Clue\ncat,a pet\nWeek 2,\nhen,a bird\n\nBest wishes,":                         "cat=a pet/hen=a bird ! out 3",
		"Word,Clue\n\nShy,\"He hides, and runs.\"\n\nIf \"shy\" is too hard, just tell me.": "Shy=He hides, and runs. ! out 5",
		"Word,Clue\ncat,a pet\nThank you!,":                                                 "w:3: Thank you! has no clue",
	})
	checkHidden(t, Options{}, map[string]string{
		"island\tanswer\tcastle\nlisten\thonest\tknife": "island/answer/castle/listen/honest/knife",
	})
}

func TestColumnThatRepeatsItselfIsNotTheWords(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"rank,pos,lemma\n1,noun,cat\n2,noun,dog\n3,verb,run": "cat/dog/run ! column? 1",
		"cat,noun\ndog,noun\nrun,verb":                       "cat/dog/run ! column out 1",
		"1,cat\n2,cat\n3,dog":                                "cat/cat/dog",
	})
}

func TestAnki(t *testing.T) {
	checkHidden(t, Options{Clues: true}, map[string]string{
		"#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nFarm\t<b>perro</b>&nbsp;\tdog &amp; pup\tweek1": "perro=dog & pup ! column out 4",
		"#separator:Semicolon\n#html:false\n\"R&amp;B\";\"a; b\"\nSoul;c":                                            "R&amp;B=a; b/Soul=c",
		"#separator:|\n#guid column:1\nx7|cat|a pet|more":                                                            "cat=a pet ! column out 2",
	})
	checkHidden(t, Options{}, map[string]string{"#separator:tab\notter\nheron": "otter/heron"})
}

func TestAnkiTagsAndSounds(t *testing.T) {
	checkHidden(t, Options{Clues: true}, map[string]string{
		"#html:true\n<b>un</b>happy\tsad\nwalk<u>ed</u>[sound:w.mp3]\twent[sound:1.mp3] on[sound:2.mp3] foot": "unhappy=sad/walked=went on foot",
		"#html:true\nsea<BR/>lion\t<div class=\"a\">a</div>seal<p>with<br />ears":                             "sea lion=a seal with ears",
		"#html:true\nless\t1<2": "less=1<2",
	})
}

func TestAnkiHeadersAsTyped(t *testing.T) {
	const rows = "cat\ta pet\notter\ta swimmer"
	for _, text := range []string{
		"#separator: tab\n" + rows,
		"#separator:tab \n" + rows,
		"#separator:tab\t\t\n" + rows,
		"#html:false\n# my deck\n#if matches:keep\n" + rows,
		"# my deck\n#separator:tab\n" + rows,
		"#html: true \n#guid column: 1\nx\t<b>cat</b>\ta pet\ny\totter\ta swimmer",
		"#separator:Tab\n#HTML:True\n<b>cat</b>\ta pet\notter\ta swimmer",
		"#Separator:Comma\ncat,a pet\n# by the river, mostly\notter,a swimmer",
		"#separator:comma,\n" + rows,
		"#columns:Front\tBack\n" + rows,
		"#columns:ID,Hint,Word,Level\n#separator:comma\n1,a pet,cat,easy\n2,a swimmer,otter,hard",
		"#columns:Term\tAnswer\n" + rows,
		"#separator: ; \ncat;a pet\notter;a swimmer",
		"#separator: \ncat \"a pet\"\notter \"a swimmer\"",
	} {
		checkKept(t, text, []string{"cat", "otter"})
		checkClues(t, text, []string{"a pet", "a swimmer"})
	}
}

func TestAnkiHeaderHasAColon(t *testing.T) {
	checkEveryJob(t, "#deck\n#sail\nmast\nhull", []string{"#deck", "#sail", "mast", "hull"})
	checkEveryJob(t, "mast, hull\nkeel, sail\n#tags:", []string{"mast", "hull", "keel", "sail"})
}

func TestWordAboveSentencesIsAHeading(t *testing.T) {
	checkHidden(t, Options{Clues: true}, map[string]string{
		"word, sentence\notter, \"It dives deep.\"\nheron, \"It wades by.\"": "otter=It dives deep./heron=It wades by. ! heading? 1",
		"word, a name\notter, \"It dives deep.\"\nheron, \"It wades by.\"":   "word=a name/otter=It dives deep./heron=It wades by.",
		"newt, small\notter, \"It dives deep.\"\nheron, \"It wades by.\"":    "newt=small/otter=It dives deep./heron=It wades by.",
		"word, palabra\notter, nutria\nheron, garza":                         "word=palabra/otter=nutria/heron=garza",
	})
}

func TestCommasOfOtherScriptsAreTextInASureList(t *testing.T) {
	const both = "你好，世界=大、快；好/قطة=صغير، يموء"
	checkHidden(t, Options{Clues: true}, map[string]string{
		"Clue,Word\n大、快；好,你好，世界\nصغير، يموء,قطة":        both,
		"Word\tClue\n你好，世界\t大、快；好\nقطة\tصغير، يموء":     both,
		"#separator:comma\n你好，世界,大、快；好\nقطة,صغير، يموء": both,
		`{"你好\uff0c世界": "大、快；好", "قطة": "صغير، يموء"}`:  both,
		"Word，Clue\n小猫，会叫\n小狗，会跑":                       "小猫=会叫/小狗=会跑",
		"Word,Clue\n小猫，会叫\n小狗，会跑":                       "小猫=会叫/小狗=会跑",
	})
	for _, text := range []string{"猫，狗、鸟；鱼", "猫、狗\n鸟،鱼", `["猫"，"狗"，"鸟"，"鱼"]`, `{"words": "猫，狗、鸟, 鱼"}`} {
		checkEveryJob(t, text, []string{"猫", "狗", "鸟", "鱼"})
	}
	if got := readOut(listOf("你好，世界\n再见").AsTyped()); got != "你好，世界/再见" {
		t.Errorf("as typed: got %s", got)
	}
}

func TestColumnsAreCountedAsAReaderCountsThem(t *testing.T) {
	const rows = "| cat | it purrs a lot |\n| dog | it barks a lot |\n"
	for _, c := range []struct{ text, want string }{
		{"| Name | Fact |\n|---|---|\n" + rows, "only column 1 is taken"},
		{"Name | Fact\n---|---\ncat | it purrs a lot\ndog | it barks a lot", "only column 1 is taken"},
		{",Name,Fact\n,cat,it purrs a lot\n,dog,it barks a lot", "only column 2 is taken"},
		{"| Clue | Word | |\n|---|---|---|\n| a pet | cat | soft |\n| a pal | dog | loud |", `"column 3"`},
		{rows, "for column 2, put the line |Clue|Word above"},
	} {
		if lesson, _ := listOf(c.text).ToHide(Options{}); !strings.Contains(fmt.Sprint(lesson.Warnings), c.want) {
			t.Errorf("%q: got %v", c.text, lesson.Warnings)
		}
	}
	checkEveryJob(t, "|Clue|Word\n"+rows, []string{"it purrs a lot", "it barks a lot"})
}

func TestTableLongerThanTheJudgedLinesHasEachWordOnce(t *testing.T) {
	var words []string
	text := "Word,Clue\n"
	for i := range mostJudgedLines + 100 {
		words = append(words, fmt.Sprint("w", i))
		text += words[i] + ",a clue\n"
	}
	checkEveryJob(t, text, words)
}
