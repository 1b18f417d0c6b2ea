package wordlist

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// shuffledWords returns n words in no order, among them those that name a heading or a field.
func shuffledWords(rng *rand.Rand, n int) []string {
	words := headwords(n)
	rng.Shuffle(n, func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words
}

func titled(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// singleWords returns, in small letters, the entries of the first lines of a list that are one word of letters alone.
func singleWords(l List, lines int) (words []string) {
	l.Each(func(e Entry) bool {
		if word := strings.ToLower(e.Text); e.Line <= lines && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" {
			words = append(words, word)
		}
		return e.Line <= lines
	})
	return words
}

// checkNoLoss demands that the first lines of a long file give every single word that they give in a short one.
func checkNoLoss(t *testing.T, lines []string, short int, fit func(List) List) {
	t.Helper()
	long := singleWords(fit(listOf(strings.Join(lines, "\n"))), short)
	for _, word := range singleWords(fit(listOf(strings.Join(lines[:short], "\n"))), short) {
		if !slices.Contains(long, word) {
			t.Errorf("%d lines such as %q lose %s", len(lines), lines[0], word)
			return
		}
	}
}

func toFind(l List) List { return l.FitFile(holdsNothing) }

// Only capitals, a space and a series may lose words, since they are a word and its meaning.
func TestNoFileLosesAWordByBeingLong(t *testing.T) {
	const short = 30 // lines
	signs := []string{"\t", ",", ", ", ";", "|", " | ", "  ", " - ", " – ", ": ", " = ", " ... ", " / ", " "}
	columns := []string{"N", "0.N", "2", "5", "2 3", "2, 3, 4", "5, 5X", "a kind of 2", "a kind of 2, which is small", "K AE T", "/2/"}
	frames := []string{"%s", "N_%s", "%s_7", "%s # a remark", "_%s", "_%s_"} // _ is the sign
	for seed, sign := range signs {
		t.Run(fmt.Sprintf("%q", sign), func(t *testing.T) {
			t.Parallel()
			rng := rand.New(rand.NewPCG(uint64(seed), 0))
			words := shuffledWords(rng, longFile+3)
			for c, inCase := range []func(string) string{strings.ToUpper, strings.ToLower, titled} {
				for _, column := range columns {
					if isMeaning := c == 0 && sign == " " && strings.Contains(column, ","); isMeaning {
						continue
					}
					for _, frame := range frames {
						pattern := strings.ReplaceAll(fmt.Sprintf(frame, "1_"+column), "_", sign)
						fit := []func(List) List{toFind, List.ToAvoid}[rng.IntN(2)]
						checkNoLoss(t, linesOf(pattern, words, inCase), short, fit)
					}
				}
			}
		})
	}
}

// linesOf returns a long file. In its pattern, 1 is the word, 2 to 4 are other words, 5 is one in capitals, and N is the line's number.
func linesOf(pattern string, words []string, inCase func(string) string) []string {
	lines := make([]string, longFile)
	for n := range lines {
		var line strings.Builder
		for _, r := range pattern {
			switch r {
			case '1':
				line.WriteString(inCase(words[n]))
			case '2', '3', '4':
				line.WriteString(words[n+int(r-'1')])
			case '5':
				line.WriteString(strings.ToUpper(words[n+1]))
			case 'N':
				fmt.Fprint(&line, n+1)
			default:
				line.WriteRune(r)
			}
		}
		lines[n] = line.String()
	}
	return lines
}

func TestLongFileGivesWhatAShortOneDoes(t *testing.T) {
	words := wordsForPhrases()
	for form, entries := range map[string]string{
		",w,N": "w", "| w | a light boat |": "w", "w - a boat, which is small": "w", "w cream - a boat, which is small": "w cream", "xN - a boat, which is small": "xN",
		"WO: w, ws, wy": "w\nws\nwy", "WO: hot w, hot ws": "hot w\nhot ws", "WO,w": "wo\nw", "WO | w": "wo\nw", "WO  w": "wo\nw", "WO  WOS, WOY, WOT": "wo\nwos\nwoy\nwot", "WO BAY,w": "wo bay\nw", "N WO/WS": "N wo\nws",
	} {
		checkDictionary(t, dictionaryOf(words, form), entriesOf(words, entries))
	}
}

// A short list takes what follows the comma of such a line for a word.
func TestCommaInAMeaningStartsNoWord(t *testing.T) {
	words := headwords(longFile)
	for _, form := range []string{"W boat, punt, dory", "W a kind of ws, and wy", "w  a kind of ws, and wy", "w WS", "w\t[CAT=v,G=f,ROOT=w]"} {
		checkDictionary(t, dictionaryOf(words, form), words)
	}
	inflected := "W a boat [n -S]\nWS W, wy [n]"
	checkDictionary(t, dictionaryOf(words, inflected), strings.Fields(dictionaryOf(words, "w ws")))
}

func TestOddLineOfADictionaryIsNotCutWrongly(t *testing.T) {
	words := headwords(longFile)
	checkDictionary(t, dictionaryOf(words, "N w")+"8700 cat # a pet\n1066", append(words, "cat", "1066"))
	checkDictionary(t, "NOTE: free to use\n"+dictionaryOf(words, "W @")+"MP3 a file of 1993\npH Measure of acidity", append(words, "mp3", "ph"))
	checkDictionary(t, dictionaryOf(words, "w 5.N # seen in 1999"), words)
	for line, form := range map[string]string{
		"Hot Dog 5.0e-03": "w 5.Ne-03", "HOT DOG 5.0e-03": "w 5.Ne-03", "Route 66 5.0e-03": "w 5.Ne-03", "Hot Dog HH AA1 T": "w S K", "- cat": "W @",
	} {
		if got := checkDictionary(t, dictionaryOf(words, form)+line, words); got != " ! out 1001" {
			t.Errorf("%q: got%s", line, got)
		}
	}
}

func TestHunspellComesBeforeAFormThatKeepsItsFlags(t *testing.T) {
	words := headwords(longFile)
	count := fmt.Sprintln(len(words))
	checkDictionary(t, "1005\n"+dictionaryOf(words, "w/p\t[CAT=nc,G=f]"), words)
	checkDictionary(t, count+dictionaryOf(words[:9], "w/SM\tN")+dictionaryOf(words[9:], "w\tN"), words)
	checkDictionary(t, "tcp/IP T IY S\n"+dictionaryOf(words, "w S K"), append([]string{"tcp/IP"}, words...))
	checkDictionary(t, count+"7 tcp/IP\n"+dictionaryOf(words[1:], "N w"), append([]string{"tcp/IP"}, words[1:]...))
	checkDictionary(t, count+dictionaryOf(words[1:], "W a boat / to row")+"AC/DC a band", append(words[1:], "AC/DC"))
}

func TestEndingsAtTheTopAreNoBullets(t *testing.T) {
	words := headwords(longFile)
	endings := words[:300]
	for _, form := range []string{"Xw", "Xw-bay"} {
		names := dictionaryOf(words, form)
		checkDictionary(t, dictionaryOf(endings, "-w")+names, slices.Concat(endings, strings.Fields(names)))
	}
}

func TestMarksAllTheWayDownStillSetOffAHeading(t *testing.T) {
	words := wordsForPhrases()
	for _, pattern := range []string{"- 1 bay", "N 1 bay"} {
		lines := slices.Insert(linesOf(pattern, words, strings.ToLower), longFile-10, "Boats")
		if got := toFind(listOf(strings.Join(lines, "\n"))).Texts(); !slices.Equal(got, linesOf("1 bay", words, strings.ToLower)) {
			t.Errorf("%q: got %d words, which end in %q", pattern, len(got), got[len(got)-12:])
		}
	}
}

func TestLineWithoutTheSignOfADictionaryGivesItsWords(t *testing.T) {
	words := headwords(longFile)
	for line, want := range map[string]string{
		"cat, dog": "cat/dog", "cat - a pet": "cat", "PETS: cat, dog, hen": "cat/dog/hen", "- cat": "cat", "cat (n)": "cat",
		"hot dog": "hot dog", "Monsters, Inc.": "Monsters, Inc.", "Mission: Impossible": "Mission: Impossible",
	} {
		for _, form := range []string{"w\tN", "N\tw", "w;N"} {
			checkDictionary(t, dictionaryOf(words, form)+line, slices.Concat(words, strings.Split(want, "/")))
		}
	}
	checkDictionary(t, dictionaryOf(words, "W @")+"AC/DC\ncat,dog", append(words, "AC/DC", "cat", "dog"))
}

func TestHeadingSaysWhichColumnOfALongFileHasTheWords(t *testing.T) {
	words := headwords(longFile)
	checkDictionary(t, "Topic,Word\n"+dictionaryOf(words, "WO,bag of w"), entriesOf(words, "bag of w"))
}
