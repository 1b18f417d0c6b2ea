package wordlist

import (
	"strings"
	"testing"
)

func TestWhichLinesAreAlike(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"cat\ndog\nhen\nI love you!":                                                "cat/dog/hen/I love you! ! odd? 4",
		"cat\ndog\nhen\nHave fun with these.":                                       "cat/dog/hen ! out 4",
		"Cat\nDog\nHen\nCould you make a puzzle of these?":                          "Cat/Dog/Hen ! out 4",
		"Hello!\ncat\ndog\nhen":                                                     "cat/dog/hen ! out 1",
		"Find these animals.\nCat\nDog\nHen":                                        "Cat/Dog/Hen ! out 1",
		"cat\ndog\n\nKind regards\nKim Lee\nHead of Science":                        "cat/dog ! out 4",
		"CAT\nDOG\nHEN\n\nKind regards\nKim Lee\nHead of Science":                   "CAT/DOG/HEN ! out 5",
		"- Cat\n- Dog\n- Hen\n\nKind regards\nKim Lee\nHead of Science":             "Cat/Dog/Hen ! out 5",
		"Hello!\nHow to Train Your Dragon Two\nUp\nCars\nBrave":                     "Hello!/How to Train Your Dragon Two/Up/Cars/Brave",
		"Pond Life\nWord Bank\nOtter\nHeron":                                        "[Pond Life] Otter/Heron ! out 2 ! title? 1",
		"maze\nsight words\nweek 3\nquiz":                                           "maze/sight words/week 3/quiz",
		"Queen\nBlur\nLevel 42":                                                     "Queen/Blur/Level 42",
		"Vocabulary\nGrammar\nSyntax":                                               "[Vocabulary] Grammar/Syntax ! title? 1",
		"Hello!\nYes, please!\nThank you!\nBye":                                     "Hello!/Yes, please!/Thank you!/Bye",
		"Ruler\nAnswer key\nPencil":                                                 "Ruler/Answer key/Pencil",
		"Sit down.\nHush\nListen\nStand up.\nWait\nOpen your book.":                 "Sit down./Hush/Listen/Stand up./Wait/Open your book.",
		"Hello\n\nHow are you?\n\nBye\n\nSee you soon!\n\nSorry":                    "Hello/How are you?/Bye/See you soon!/Sorry",
		"Hi\n\nSorry\n\nThank you!\n\nBye\n\nWelcome\n\nPlease\n\nYes\n\nHave fun!": "Hi/Sorry/Thank you!/Bye/Welcome/Please/Yes ! out 15",
		"UP\nCARS\nMISSION: IMPOSSIBLE":                                             "UP/CARS/MISSION: IMPOSSIBLE ! odd? 3",
		"Cat, Dog, Hen, Owl\n\nKind regards\nKim Lee\nHead of Science":              "Cat/Dog/Hen/Owl ! out 3",
		"Greetings\n\nHello!\nThank you!\nGood luck!":                               "[Greetings] Hello!/Thank you!/Good luck! ! title? 1",

		"Hey Jude\nLet It Be\nI want to hold your hand\nPlease learn these by Friday.": "Hey Jude/Let It Be/I want to hold your hand ! out 4",
		"Here are the words for this week\nLet It Be\nStand by Me\nHelp!":              "Let It Be/Stand by Me/Help! ! out 1",
		"Topic: Fruit\n\nFig: a fruit\nKiwi: a bird\nLime: a tree":                     "[Topic: Fruit] Fig=a fruit/Kiwi=a bird/Lime=a tree ! title? 1 ! clues 3",
		"Shy: a bit afraid\nEasy: simple; plain\nSly: a bit clever":                    "Shy=a bit afraid/Easy=simple; plain/Sly=a bit clever ! clues 1",
		"title: a name\n\nplot: a story\n\nhero: a person":                             "title=a name/plot=a story/hero=a person ! clues 1",
		"word\ta name for a thing\nverb\tit says what is done":                         "word=a name for a thing/verb=it says what is done ! clues 1",
		"Title: Pets\nEasy: cat, dog, hen\n\nNote: the test is soon.":                  "[Pets] cat/dog/hen ! out 2",
		"Note: a letter\nDate: a fruit\nName: a label":                                 "Note=a letter/Date=a fruit/Name=a label ! clues 1",
		"Fig: A fruit.\nDate: A sweet fruit.\nKiwi: A bird.":                           "Fig=A fruit./Date=A sweet fruit./Kiwi=A bird. ! clues 1",
		"Fig: a fruit\nKiwi: a bird\nLime: a tree\nNote: Learn these.":                 "Fig=a fruit/Kiwi=a bird/Lime=a tree ! out 4 ! clues 1",
		"cat: a pet\ndog: a pet\nelk: a deer\nBonus: hen, owl":                         "cat=a pet/dog=a pet/elk=a deer/hen/owl ! out 4 ! clues 1",
		"Shy: a bit afraid\nSly: a bit clever\nHard: not soft, not bent":               "Shy=a bit afraid/Sly=a bit clever/Hard=not soft, not bent ! clues 1",
		"From: Kim\nSent: Monday\nSubject: ponds\n\nOtter, Heron, Newt":                "Otter/Heron/Newt ! out 1",
		"From: Kim\nSent: Monday\nSubject: ponds\n\nRed: Otter, Heron, Newt":           "Otter/Heron/Newt ! out 1",
		"Red: Cat, Dog\nBlue: Hen, Owl\nGold: Elk":                                     "Cat/Dog/Hen/Owl/Elk ! out 1",
		"cat\nKey: it fits a lock\ndog":                                                "cat/Key=it fits a lock/dog ! out 2",
		"cat\ndog\n\nSolution: see the back of the sheet":                              "cat/dog ! out 4",
		"cat\ndog\n\nAnswers\nCAT 0 0\nDOG 1 0":                                        "cat/dog ! out 4",
		"Cat\nDog\nHen\n\nSolution\nC A T\nD O G":                                      "Cat/Dog/Hen ! out 5",
	})
}

func TestWordsAndCluesTakeTurnsOnlyAllTheWayDown(t *testing.T) {
	const turns = "cat/it purrs a lot/dog/it barks at us/hen/it lays eggs"
	for _, words := range []string{
		"pie/" + turns,
		turns + "/Thank you!",
		turns + "/pie/hot dog",
		turns + "//pie/jam/tea",
		"pie//jam//" + strings.ReplaceAll(turns, "/", "//"),
		"- soup/- fish and chips/- rice/- bread and butter",
		"raise your hand/close the door/open your book/turn the page",
	} {
		lesson, _ := listOf(strings.ReplaceAll(words, "/", "\n")).ToHide(Options{})
		if want := len(strings.FieldsFunc(words, func(r rune) bool { return r == '/' })); len(lesson.Entries) != want {
			t.Errorf("%s: got %v", words, lesson.Entries)
		}
	}
	checkHidden(t, Options{}, map[string]string{
		"Pets\nCat\nit purrs a lot\nDog\nit barks at us\nHen\nit lays eggs\nElk\nbig deer": "Pets/Cat=it purrs a lot/Dog=it barks at us/Hen=it lays eggs/Elk=big deer ! turns? 3 ! odd? 1 ! clues 2",
		"cat\nit purrs\ndog\nit barks\nhen\nit clucks\nelk\nbig, brown":                    "cat=it purrs/dog=it barks/hen=it clucks/elk=big, brown ! turns? 2 ! clues 1",
		"Cat\nIt purrs.\nDog\nIt barks.\nHen\nIt clucks.\nElk\nBig deer.":                  "Cat=It purrs./Dog=It barks./Hen=It clucks./Elk=Big deer. ! turns? 2 ! clues 1",
		"cat\nit purrs\n\ndog\nit barks\n\nhen\nit clucks\n\nelk\nbig deer":                "cat=it purrs/dog=it barks/hen=it clucks/elk=big deer ! turns? 2 ! clues 1",
		"- cat\n  it purrs\n- dog\n  it barks\n- hen\n  it clucks\n- elk\n  big deer":      "cat=it purrs/dog=it barks/hen=it clucks/elk=big deer ! turns? 2 ! clues 1",
		"- cat\n  - it purrs\n- dog\n  - it barks":                                         "cat=it purrs/dog=it barks ! turns? 2 ! clues 1",
		"cat\nit purrs\ndog\nit barks\nhen\nit clucks\nPlease learn these by Friday.":      "cat=it purrs/dog=it barks/hen=it clucks ! out 7 ! turns? 2 ! clues 1",
	})
	checkHidden(t, Options{Clues: true}, map[string]string{
		"cat\nit purrs\ndog\nit barks\nhen\nit clucks\nelk\nbig deer": "cat=it purrs/dog=it barks/hen=it clucks/elk=big deer",
	})
}

func TestWordThatLacksItsClueIsNamed(t *testing.T) {
	const turns = "cat/it purrs a lot/dog/it barks at us/hen/it lays eggs"
	for words, warning := range map[string]string{
		"pie/" + turns:                        " ! no clue? 1",
		turns + "/pie/elk/a big deer":         " ! no clue? 7",
		"pie/" + turns + "/jam":               "",
		turns + "/pie/jam/elk/a big deer":     "",
		"cat/it purrs a lot/pie/dog/it barks": "",
	} {
		checkHidden(t, Options{}, map[string]string{strings.ReplaceAll(words, "/", "\n"): words + warning})
	}
}

func TestAmongLinesThatAreAlikeOnlyALongFirstOrLastIsOdd(t *testing.T) {
	for words, warning := range map[string]string{
		"Pumpkin/ghost/witch/Trick or treat/bat":          "",
		"Braga/Porto/Faro/Beja/Viana do Castelo":          "",
		"pen/ruler/pair of rubber gloves/glue/tape":       "",
		"pen/ruler/glue/learn all of these":               " ! odd? 4",
		"pen/ruler/glue//learn all of these/tape/ink/pad": " ! odd? 5",
		"pen/ruler/glue/learn all of these//tape/ink/pad": " ! odd? 4",
		"learn all of these/pen/ink pad/glue/tape":        " ! odd? 1",
		"pen/ruler/now learn all of these too/glue/tape":  " ! odd? 3",
	} {
		checkHidden(t, Options{}, map[string]string{strings.ReplaceAll(words, "/", "\n"): strings.ReplaceAll(words, "//", "/") + warning})
	}
	checkHidden(t, Options{}, map[string]string{"- pen\n- ink\n\n- learn all of these\n- tape\n- pad": "pen/ink/learn all of these/tape/pad ! odd? 4"})
}
