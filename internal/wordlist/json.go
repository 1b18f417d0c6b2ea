package wordlist

import (
	"encoding/json"
	"slices"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/input"
	"wordsearch/internal/scan"
)

// A jsonReader finds the words in valid JSON: the strings of an array, a field of each record, or the keys of an object.
//
//	["cat", "dog"]    {"title": "Pets", "words": [{"word": "cat", "clue": "it purrs"}]}
type jsonReader struct {
	*reader
	tokens  *input.JSON
	objects int // that the value stands in
	arrays  int // that it stands in, inside the last of those
}

// wordsKey is the key under which an array is sure to be the words.
const wordsKey = "words"

// asJSON returns l in the first reading of JSON that has words, and reports whether it is valid JSON.
func (l List) asJSON() (List, bool) {
	start := strings.TrimSpace(l.text)
	if !strings.HasPrefix(start, "[") && !strings.HasPrefix(start, "{") || !json.Valid([]byte(l.text)) {
		return l, false
	}
	for _, r := range []reading{jsonWords, jsonArrays, jsonRecords, jsonInnerKeys, jsonKeys} {
		l = l.readAs(r)
		if !l.Empty() && (r != jsonRecords || l.hasRecords()) {
			break
		}
	}
	return l, true
}

// hasRecords reports whether the keys of the objects in an array name fields. Those of several objects are words if they all differ.
func (l List) hasRecords() bool {
	keys := l.readAs(jsonInnerKeys).First(mostJudgedLines).Texts()
	slices.Sort(keys)
	return l.hasLen(1) || len(keys) < 2 || len(slices.Compact(keys)) < len(keys)
}

// Err refuses JSON that says something but has no words, such as {"size": 12}.
func (l List) Err() error {
	if l.reading == jsonKeys && l.Empty() && scan.HasLetter(l.text) {
		return l.Errorf(`no words in the JSON; list them as ["cat", "dog"]`)
	}
	return nil
}

// ReadArray returns the words of the JSON array that a token has opened.
func ReadArray(tokens *input.JSON, opening input.Token) (entries []Entry) {
	r := Of("").newReader(func(e Entry) bool {
		entries = append(entries, e)
		return true
	})
	jsonReader{reader: r, tokens: tokens}.value(opening, wordsKey)
	return entries
}

func (r *reader) takeJSON() {
	tokens := input.NewJSON(r.text, r.Line)
	jsonReader{reader: r, tokens: tokens}.value(tokens.Next(), wordsKey)
}

// value reads the value that starts with a token, and stands under a key.
func (j jsonReader) value(t input.Token, key string) {
	isUnderWords := key == wordsKey || key == "missing" // as --format json has those that are not found
	switch {
	case t.Bracket == '[':
		j.arrays++
		for j.advance() {
			j.value(j.tokens.Next(), key)
		}
	case t.Bracket == '{':
		j.object()
	case isUnderWords, t.IsString && j.reading == jsonArrays:
		j.passWhole(Entry{Text: t.Text, Line: t.Line})
		if j.arrays > 1 && j.job == hiding {
			j.tell(innerArrays, "", t.Line)
		}
	case t.IsString:
		j.tell(unusedFields, key, t.Line)
	}
}

// advance moves on to the next item of an array or an object, or else past its end. It reports whether there is an item to read.
func (j jsonReader) advance() bool {
	if !j.isDone && !j.tokens.More() {
		j.tokens.Next()
		return false
	}
	return !j.isDone
}

func (j jsonReader) object() {
	isRecord := j.reading == jsonRecords && j.arrays > 0
	hasWordsForKeys := j.reading == jsonKeys || j.reading == jsonInnerKeys && j.objects+j.arrays > 0
	hasCounts := j.reading == jsonKeys && j.objects+j.arrays == 0 && strings.Count(j.text, ":") >= longList // {"the": 900, ...
	j.objects++
	j.arrays = 0
	var record Entry
	hasWordsInside := false
	for j.advance() {
		name := j.tokens.Next()
		key := strings.ToLower(name.Text)
		switch t := j.tokens.Next(); {
		case t.Bracket != 0:
			hasWordsInside = hasWordsInside || key == wordsKey
			j.value(t, key)
		case hasWordsForKeys && t.IsString && key != "title", hasCounts && !t.IsString:
			j.passWhole(Entry{Text: name.Text, Clue: tidy(t.Text), Line: name.Line})
		case key == "title" && !isRecord:
			j.takeTitle(tidy(t.Text), t.Line)
		case key == "word", record.Text == "" && english.Means(key, english.OfWordColumn),
			isRecord && t.IsString && record.Line == 0 && !english.Means(key, english.OfClueColumn):
			record.Text = t.Text
			record.Line = t.Line
		case record.Clue == "" && english.Means(key, english.OfClueColumn):
			record.Clue = tidy(t.Text)
		case t.IsString, hasWordsForKeys:
			j.tell(unusedFields, key, t.Line)
		}
	}
	if !hasWordsInside {
		j.passWhole(record)
	}
}
