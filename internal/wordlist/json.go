package wordlist

import (
	"encoding/json"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/input"
)

// A jsonReader finds the words in valid JSON: the strings of an array, or a field of each record.
//
//	["cat", "dog"]    {"title": "Pets", "words": [{"word": "cat", "clue": "it purrs"}]}
type jsonReader struct {
	*reader
	tokens *input.JSON
}

// wordsKey is the key under which an array is sure to be the words.
const wordsKey = "words"

// asJSON returns l as JSON, and reports whether it is that and has words. The arrays under other keys count only if it has no others.
func (l List) asJSON() (List, bool) {
	start := strings.TrimSpace(l.text)
	if !strings.HasPrefix(start, "[") && !strings.HasPrefix(start, "{") || !json.Valid([]byte(l.text)) {
		return l, false
	}
	l = l.readAs(jsonWords)
	if l.Empty() {
		l = l.readAs(jsonArrays)
	}
	return l, !l.Empty()
}

// ReadArray returns the words of the JSON array that a token has opened.
func ReadArray(tokens *input.JSON, opening input.Token) (entries []Entry) {
	r := Of("").newReader(func(e Entry) bool {
		entries = append(entries, e)
		return true
	})
	jsonReader{r, tokens}.value(opening, wordsKey)
	return entries
}

func (r *reader) takeJSON() {
	tokens := input.NewJSON(r.text, r.Line)
	jsonReader{r, tokens}.value(tokens.Next(), wordsKey)
}

// value reads the value that starts with a token, and stands under a key.
func (j jsonReader) value(t input.Token, key string) {
	isUnderWords := key == wordsKey || key == "missing" // as --format json has those that are not found
	switch {
	case t.Bracket == '[':
		for j.advance() {
			j.value(j.tokens.Next(), key)
		}
	case t.Bracket == '{':
		j.object()
	case isUnderWords, t.IsString && j.reading == jsonArrays:
		j.passWhole(Entry{Text: t.Text, Line: t.Line})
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
	var record Entry
	hasWordsInside := false
	for j.advance() {
		key := strings.ToLower(j.tokens.Next().Text)
		switch t := j.tokens.Next(); {
		case t.Bracket != 0:
			hasWordsInside = hasWordsInside || key == wordsKey
			j.value(t, key)
		case key == "title":
			j.takeTitle(tidy(t.Text), t.Line)
		case key == "word", record.Text == "" && english.Means(key, english.OfWordColumn):
			record.Text = t.Text
			record.Line = t.Line
		case record.Clue == "" && english.Means(key, english.OfClueColumn):
			record.Clue = tidy(t.Text)
		case t.IsString:
			j.tell(unusedFields, key, t.Line)
		}
	}
	if !hasWordsInside {
		j.passWhole(record)
	}
}
