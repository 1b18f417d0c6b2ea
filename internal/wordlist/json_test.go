package wordlist

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// headwords returns n words, among them those that name a heading or a field.
func headwords(n int) []string {
	words := strings.Fields("a aa answer class clue missing note o'clock term title week word words x-ray")
	for i := 0; len(words) < n; i++ {
		words = append(words, fmt.Sprintf("%cel%ci%c", 'a'+i%26, 'a'+i/26%26, 'a'+i/26/26))
	}
	slices.Sort(words)
	return words
}

func TestDictionaryInJSONHasEveryKey(t *testing.T) {
	for _, value := range []string{
		`1`, `2.5e-7`, `true`, `"a boat, light; open [n]"`,
		`{"pos": "n", "rank": 3}`, `{"rank": 3}`, `{"pos": "n", "senses": [{"gloss": "a boat"}]}`, `{"noun": {"gloss": "a boat"}}`,
		`{"description": "a boat", "tags": ["sea"]}`, `{"meanings": ["a boat"], "title": "Dr"}`,
	} {
		for _, size := range []int{longList, longList + 1, 3 * mostJudgedLines} {
			words := headwords(size)
			members := map[string]json.RawMessage{}
			for _, word := range words {
				members[word] = json.RawMessage(value)
			}
			text, _ := json.Marshal(members)
			checkEveryJob(t, string(text), words)
			if got := readOut(listOf(string(text)).FitFile(holdsNothing)); strings.Contains(got, "!") {
				t.Errorf("%s: a warning, %s", value, got[strings.Index(got, "!"):])
			}
		}
	}
}

func TestKeysAboveRecordsAreWords(t *testing.T) {
	const both = "cat=it purrs/dog=it barks"
	checkHidden(t, Options{Clues: true}, map[string]string{
		`{"cat": {"clue": "it purrs"}, "dog": {"clue": "it barks"}}`:                                     both,
		`{"cat": {"clue": "it purrs"}}`:                                                                  "cat=it purrs",
		`[{"cat": {"clue": "it purrs"}}, {"dog": {"hint": "it barks"}}]`:                                 both,
		`{"title": "Pets", "words": {"cat": {"clue": "it purrs"}, "dog": {"clue": "it barks"}}}`:         "[Pets] " + both,
		`{"a": {"all": {"cat": {"clue": "it purrs"}}}, "b": {"all": {"dog": {"clue": "it barks"}}}}`:     both,
		`{"cat": {"clue": "it purrs", "tags": ["pet"]}, "dog": {"clue": "it barks", "title": "Mr Dog"}}`: both + " ! field out 1",
		`{"title": "Pets", "cat": {"clue": "it purrs"}, "dog": {"clue": "it barks"}}`:                    "[Pets] " + both,
		`{"sizes": [{"rows": 8}], "all": {"cat": {"clue": "it purrs"}, "dog": {"clue": "it barks"}}}`:    both,
		`{"cat": {"description": "it purrs"}, "dog": {"description": "it barks"}}`:                       both,
	})
	checkHidden(t, Options{}, map[string]string{
		`{"cat": {"pista": "maúlla", "tipo": "n"}, "dog": {"pista": "ladra", "tipo": "n"}}`: "cat/dog ! field out 1",
		`{"cat": {"rank": 1}, "dog": {"rank": 2}}`:                                          "cat/dog",
		`{"pets": {"cat": 1}, "birds": {"owl": 2}}`:                                         "",
		`[1066, 1492]`:                           "1066/1492",
		`[[{"word": "cat"}], [{"word": "dog"}]]`: "cat/dog",
		`{"title": "Pets", "all": [{"name": "cat", "title": "Dr"}, {"name": "dog"}]}`: "[Pets] cat/dog ! field out 1",
		`{"cat": 9, "dog": 5, "word": 1}`:                                             "cat=9/dog=5/word=1 ! clues 1",
	})
}

func TestFewRecordsUnderKeysNameTheirUnusedFieldsBesideAGrid(t *testing.T) {
	list := listOf(`{"cat": {"hint": "it purrs", "kin": ["lion"]}, "dog": {"hint": "it barks", "kin": ["wolf"]}}`)
	if got := readOut(list.FitFile(holdsNothing)); got != "cat/dog ! field out 1" {
		t.Errorf("got %s", got)
	}
}

func TestKeysAboveGroupsAreNoWords(t *testing.T) {
	for _, text := range []string{
		`{"easy": {"list": ["cat"]}, "hard": {"list": ["dog"]}}`,
		`{"easy": {"description": "short", "list": ["cat"]}, "hard": {"description": "long", "list": ["dog"]}}`,
		`{"easy": {"hint": "short", "cards": [{"word": "cat"}]}, "hard": {"hint": "long", "cards": [{"word": "dog"}]}}`,
		`{"easy": {"level": 1, "list": [{"name": "cat"}]}, "hard": {"level": 2, "list": [{"name": "dog"}]}}`,
		`{"easy": {"pets": {"cat": "it purrs"}}, "hard": {"pets": {"dog": "it barks"}}}`,
		`{"words": [""], "list": ["cat", "dog"]}`,
		`{"about": {"a": {}, "b": {}}, "list": [{"name": "cat", "hint": "it purrs"}, {"name": "dog", "hint": "it barks"}]}`,
		`{"x7": {"word": "cat"}, "k2": {"word": "dog"}}`,
		`[{"name": "cat", "more": {"hint": "it purrs"}}, {"name": "dog", "more": {"hint": "it barks"}}]`,
		`{"about": {"hint": "pets"}, "list": ["cat", "dog"]}`,
		`{"a": {}, "b": {}, "list": [{"name": "cat", "hint": "it purrs"}, {"name": "dog", "hint": "it barks"}]}`,
		`{"cat": "it purrs", "dog": "it barks", "least": {"rows": 8}, "most": {"rows": 9}}`,
		`{"words": ["cat", "dog"], ` + strings.Repeat(`"setting": 1, `, longList) + `"size": 8}`,
	} {
		checkEveryJob(t, text, []string{"cat", "dog"})
	}
	checkEveryJob(t, `{"a": {"cat": "it purrs", "dog": "it barks"}, "b": {"cat": "it purrs", "hen": "it lays"}}`, strings.Fields("cat dog cat hen"))
}

func TestWordsOfGroupsInAnArrayMayRepeat(t *testing.T) {
	checkEveryJob(t, `[{"set": {"cat": "it purrs"}}, {"set": {"cat": "it purrs", "dog": "it barks"}}]`, []string{"cat", "cat", "dog"})
}

func TestNumberedKeysAreAnArray(t *testing.T) {
	for text, want := range map[string]string{
		`{"1": "cat", "2": "dog"}`:                             "cat/dog",
		`{"1": "cat", "0": "dog"}`:                             "cat/dog",
		`{"0": {"name": "cat"}, "1": {"name": "dog"}}`:         "cat/dog",
		`{"size": 8, "words": {"1": "cat", "2": "dog"}}`:       "cat/dog",
		`{"1": {"cat": "it purrs", "dog": "it barks"}}`:        "cat/dog",
		`{"2": "a pair", "3": "a trio"}`:                       "2/3",
		`{"1": "a solo", "3": "a trio"}`:                       "1/3",
		`{"0": "a zero", "1": "a solo", "cat": "it purrs"}`:    "0/1/cat",
		`{"1": ["cat", "dog"], "2": ["hen"], "title": "Pets"}`: "cat/dog/hen",
	} {
		if got := strings.Join(listOf(text).Texts(), "/"); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestStringUnderWordsIsPartedAtCommas(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		`{"title": "Pets", "by": "Kim", "words": "cat, hot dog"}`: "[Pets] cat/hot dog ! field out 1",
		`{"words": "a stitch in time, the early bird"}`:           "a stitch in time/the early bird",
		`{"words": "cat"}`:                                          "cat",
		`{"words": "palabras", "cat": "gato"}`:                      "words=palabras/cat=gato ! clues 1",
		`{"words": "what we say, or write", "cat": "it purrs"}`:     "words=what we say, or write/cat=it purrs ! clues 1",
		`{"words": "all that we have", "list": ["cat", "hot dog"]}`: "cat/hot dog ! field out 1",
	})
}

func TestJSONLinesAreAnArray(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		"{\"id\": 1, \"name\": \"cat\"}\n\n {\"id\": 2, \"name\": \"d\\u006fg\"}": "cat/dog",
		"{\"word\": \"cat\"}\n\n{\"word\": \"dog\", \"clue\": \"it barks\"}":      "cat/dog=it barks ! clues 3",
		"{\"word\": \"cat\"},\n{\"word\": \"dog\"},":                              "cat/dog",
		"{\"word\": \"cat\"}\n{\"word\": \"dog\"}\n{\"wo":                         "cat/dog/{\"wo ! odd? 3",
		"[\"cat\"]\n[\"dog\"]": "cat/dog",
	})
}

func TestArrayUnderWordIsOneUnderWords(t *testing.T) {
	checkHidden(t, Options{}, map[string]string{
		`{"word": ["cat", "dog"], "clue": ["it purrs", "it barks"]}`:                     "cat/dog ! field out 1",
		`{"Word": {"0": "cat", "1": "dog"}, "clue": {"0": "it purrs", "1": "it barks"}}`: "cat/dog ! field out 1",
		`{"term": "Autumn", "word": ["cat", "dog"]}`:                                     "cat/dog",
		`[{"term": "cat", "word": {"letters": 3}}]`:                                      "cat",
	})
}

func TestObjectsAreRecordsIfAThirdOfTheirFieldsRepeat(t *testing.T) {
	checkEveryJob(t, `{"cat": {"pista": "maúlla", "tipo": "n"}, "dog": {"pista": "ladra"}}`, []string{"cat", "dog"})
}

func TestEmptyWordGivesWayToAnotherField(t *testing.T) {
	checkEveryJob(t, `[{"word": "", "term": "cat"}, {"word": "dog"}]`, []string{"cat", "dog"})
}

func TestLongDictionaryToHideNamesItsUnusedFields(t *testing.T) {
	records := dictionaryOf(headwords(longList), `"w": {"pos": "n"},`)
	if got := hidden("{"+strings.TrimSuffix(records, ",\n")+"}", Options{}); !strings.HasSuffix(got, " ! field out 1") {
		t.Errorf("got %s", got)
	}
}
