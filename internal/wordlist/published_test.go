package wordlist

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

var meanings = []string{"a light boat, open [n -S]", "to bend; to fold [v -ED] / a crease", "(Scots) small, of no weight [adj]", "BOAT, a vessel [n]", "<boat=n> [n]", "a word - or a term: any [n]"}

// dictionaryOf returns a line for each word. In its form, w and W are the word in either case, N is a number and @ a meaning.
func dictionaryOf(words []string, form string) string {
	var text strings.Builder
	for i, word := range words {
		fill := strings.NewReplacer("w", word, "W", strings.ToUpper(word), "N", fmt.Sprint(9000-i), "@", meanings[i%len(meanings)])
		text.WriteString(fill.Replace(form) + "\n")
	}
	return text.String()
}

// entriesOf returns the lines of dictionaryOf, as the entries that a file is to give.
func entriesOf(words []string, form string) []string {
	return strings.Split(strings.TrimSpace(dictionaryOf(words, form)), "\n")
}

// wordsForPhrases returns the words of a long file but for "words", since a phrase or a label with that is a heading.
func wordsForPhrases() []string {
	return slices.DeleteFunc(headwords(longFile+1), func(word string) bool { return word == "words" })
}

// checkDictionary demands that a file give just these words, in any case, to find and to avoid. It returns the warnings.
func checkDictionary(t *testing.T, text string, words []string) (warnings string) {
	t.Helper()
	for _, list := range []List{listOf(text).ToAvoid(), listOf(text).FitFile(gridOf([]string{"word", "boat"}))} {
		got := list.Texts()
		if !slices.EqualFunc(got, words, strings.EqualFold) {
			t.Errorf("%.60q: got %d of %d words, %.200q", text, len(got), len(words), strings.Join(got, "/"))
		}
		warnings = summary(list.EachWithWarnings(func(Entry) bool { return true }))
	}
	return warnings
}

func TestPublishedDictionariesGiveTheirWords(t *testing.T) {
	words := headwords(longFile)
	for _, form := range []string{
		"W @", "W\t@", "W - @", "W: @", "w S K IH1 F # a comment", "w AH", "N W", "N\tw", "0.N w", "w 5.Ne-03", "W 1,N",
		"w\t/bot/, /bat/", "w\t@", "w;N", "w,N,0.5", `w,"a light boat"`, "W  S K IH F", "W  AE T", "W  AH0", "w, N", "w\t-1.5\t[1, 2]", " W @ ", "W @\n",
	} {
		text := dictionaryOf(words, form)
		if got := checkDictionary(t, text, words); got != "" {
			t.Errorf("%q: got%s", form, got)
		}
		if got := checkDictionary(t, "The Big Book of Boats\n\n# SKIFF a boat; 2\n;;; by us  --  1.0\n"+text, words); got != " ! out 1" {
			t.Errorf("%q below a title: got%s", form, got)
		}
		checkDictionary(t, fmt.Sprintln(len(words))+text, words)
	}
}

func TestOddLinesOfADictionary(t *testing.T) {
	words := headwords(longFile)
	for _, c := range []struct{ form, line, word string }{
		{"W @", "ICE CREAM - a cold thing", "ice cream"},
		{"W @", "ICE CREAM: a cold thing", "ice cream"},
		{"W @", "ICE CREAM\tA cold thing", "ice cream"},
		{"W @", "ABLER ABLE [adj]", "abler"},
		{"W @", "ZZZ", "zzz"},
		{"W @", "End of the list", ""},
		{"w S K", "Paris P EH1", "paris"},
		{"w S K", "ice cream AY1 S", ""},
		{"w N", "ice cream 7", "ice cream"},
		{"N w", "7 ice cream", "ice cream"},
		{"N w", "skiff", "skiff"},
		{"N w", "End of the list", ""},
		{"w\tN", "rock, paper (n)\t7", "rock, paper (n)"},
		{"w,N", `"rock, paper",7`, "rock, paper"},
		{"w,N", "# the end", ""},
		{"W  S K", ";;; the end", ""},
	} {
		got := checkDictionary(t, dictionaryOf(words, c.form)+c.line, filled(append(slices.Clone(words), c.word)))
		if isNamed := got == " ! out 1001"; isNamed != (c.word == "") {
			t.Errorf("%q: got%s", c.line, got)
		}
	}
	checkDictionary(t, "AA\n"+dictionaryOf(words, "W @"), append([]string{"aa"}, words...))
	senses := slices.Concat(words, words, words)
	slices.Sort(senses)
	checkDictionary(t, dictionaryOf(senses, "W @"), senses)
	checkDictionary(t, "1000 common words\n"+dictionaryOf(words, "N w"), words)
	checkDictionary(t, "lemma;score\n"+dictionaryOf(words, "w;N"), words)
}

func TestLongListsOfOtherKindsKeepTheirWords(t *testing.T) {
	words := wordsForPhrases()
	for form, entries := range map[string]string{
		"w cream": "w cream", "W CREAM": "w cream", "W CREAM - a cold thing": "w cream", "W CREAM = a cold thing": "w cream", "W CREAM (a cold thing)": "w cream",
		"w cream\t/krim/": "w cream", "w Cream": "w cream", "w UK cream": "w uk cream", "w - W": "w", "N w street": "N w street",
		"A w": "a w", "w, ws": "w\nws", "w\tN\tws": "w\nws", "w  hot ws": "w\nhot ws",
		"- W: a vessel": "w", "w (n)\tN": "w", "N. w": "w", "N. w (n)": "w", "N\tw\ta light boat": "w", "XN\tw": "XN\nw",
	} {
		checkDictionary(t, dictionaryOf(words, form), entriesOf(words, entries))
	}
	checkDictionary(t, "Code,Word\n"+dictionaryOf(words, "WX,w"), words)
	checkDictionary(t, dictionaryOf(words, "N. w")+"1. skiff (n)", append(words, "skiff"))
}

func TestOnlyALongFileToSearchForIsPublished(t *testing.T) {
	text := dictionaryOf(headwords(longFile), "W a boat")
	_, shorter, _ := strings.Cut(text, "\n")
	lesson, _ := listOf(text).ToHide(Options{})
	for _, list := range []List{listOf(shorter).FitFile(holdsNothing), listOf(text).Fit(holdsNothing, Uncounted), Of("", lesson.Entries...)} {
		if last := list.Texts()[list.Len()-1]; !strings.HasSuffix(last, " a boat") {
			t.Errorf("got %q", last)
		}
	}
}

func TestNineLinesInTenMustHaveTheForm(t *testing.T) {
	for oneIn, want := range map[int]string{10: "A", 8: "A a boat"} {
		lines := strings.SplitAfter(dictionaryOf(headwords(longFile), "W a boat"), "\n")
		for i := 1; i < len(lines); i += oneIn {
			lines[i] = "skiff\n"
		}
		if got := listOf(strings.Join(lines, "")).ToAvoid().Texts()[0]; got != want {
			t.Errorf("with one bare line in %d: got %q", oneIn, got)
		}
	}
}

func TestLongFileOfPhrasesGetsOneWarning(t *testing.T) {
	list := listOf(dictionaryOf(headwords(longFile), "w of no size"))
	all := func(Entry) bool { return true }
	for _, fitted := range []List{list.FitFile(holdsNothing), list.ToAvoid()} {
		if got := fmt.Sprint(fitted.EachWithWarnings(all)); strings.Count(got, "phrase") != 1 || !strings.Contains(got, `"a of no size"`) {
			t.Errorf("got %s", got)
		}
	}
	for _, quiet := range []List{list.AsTyped(), listOf(strings.Repeat("---\n", longFile)), listOf(dictionaryOf(headwords(longFile), "w\nw cream"))} {
		if got := fmt.Sprint(quiet.ToAvoid().EachWithWarnings(all)); strings.Contains(got, "nearly every") {
			t.Errorf("got %s", got)
		}
	}
}

func TestHunspellNeedsNoCountFromFortyLines(t *testing.T) {
	words := headwords(longList)
	half := longList / 2
	for _, form := range []string{"w/SM", "w/N,7", "w/S po:nom"} {
		text := dictionaryOf(words[:half], form) + dictionaryOf(words[half:30], "w") + dictionaryOf(words[30:], form)
		checkDictionary(t, text, words)
		checkDictionary(t, "45\n"+text, words)
	}
	for text, want := range map[string]string{
		dictionaryOf(words[1:], "w/SM"):                   "SM",
		dictionaryOf(words, "w/WO"):                       "X-RAYO",
		dictionaryOf(words, "w/es"):                       "es",
		dictionaryOf(words, "W/DC"):                       "DC",
		dictionaryOf(words, "w") + "Mac/PC\nMac/PC\n":     "Mac/PC",
		dictionaryOf(words, "N/11"):                       "/11",
		dictionaryOf(words, "w: a boat, or a skiff/SM x"): "x-ray",
	} {
		if got := strings.Join(listOf(text).ToAvoid().Texts(), " "); !strings.Contains(got, want) || strings.Contains(got, "skiff") {
			t.Errorf("%.30q: got %.100q", text, got)
		}
	}
	if own := listOf(dictionaryOf(words, "w/SM")).Fit(holdsNothing, Uncounted); !slices.Contains(own.Texts(), "SM") {
		t.Errorf("a puzzle's own list has %q", own.Texts())
	}
	held := strings.Fields(dictionaryOf(words, "w/PC"))
	if got := listOf(strings.Join(held, "\n")).FitFile(gridOf(held)).Texts(); !slices.Equal(got, held) {
		t.Errorf("a grid that holds the lines whole: got %q", got)
	}
}
