package wordlist

import (
	"cmp"
	"encoding/json"
	"math"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/input"
	"wordsearch/internal/scan"
)

// A jsonList is a list in valid JSON. It is walked once to decide its shape, and again whenever its words are wanted.
type jsonList struct {
	root     jsonValue
	tokens   input.JSON   // that follow its first token
	numbered map[int]bool // by Token.FromEnd, the objects such as {"1": "cat", "2": "dog"}, which are walked as arrays
	shape    jsonShape
}

// asJSON returns l as JSON, and reports whether it is valid JSON or JSON Lines.
func (l List) asJSON() (List, bool) {
	tokens := input.NewJSON(l.text, l.Line)
	switch text := strings.TrimSpace(l.text); {
	case !strings.HasPrefix(text, "[") && !strings.HasPrefix(text, "{"):
		return l, false
	case json.Valid([]byte(text)):
		l.json = newJSONList(tokens.Next(), tokens)
	case hasObjectOnEachLine(text):
		l.json = newJSONList(input.Token{Bracket: '['}, tokens)
	default:
		return l, false
	}
	return l.readAs(fromJSON), true
}

func hasObjectOnEachLine(text string) bool {
	for text != "" {
		line, rest, _ := strings.Cut(text, "\n")
		if line[0] != '{' || !json.Valid([]byte(line)) {
			return false
		}
		text = strings.TrimSpace(rest)
	}
	return true
}

// ReadJSON returns the words of the value that starts with a token, and moves past that value.
func ReadJSON(tokens *input.JSON, first input.Token) (entries []Entry) {
	l := List{json: newJSONList(first, tokens), limit: math.MaxInt}
	l.readAs(fromJSON).Each(func(e Entry) bool {
		entries = append(entries, e)
		return true
	})
	return entries
}

// Err refuses JSON that says something but has no words, such as {"size": 12}.
func (l List) Err() error {
	if l.reading == fromJSON && l.Empty() && scan.HasLetter(l.text) {
		return l.Errorf(`no words in the JSON; list them as ["cat", "dog"]`)
	}
	return nil
}

// A jsonValue is a string, a number, an array or an object, and where it stands.
type jsonValue struct {
	input.Token
	key        input.Token // under which it stands, or else the array round it does
	depth      int         // how many arrays and objects it stands in
	arrays     int         // how many of those are arrays inside the last object
	isField    bool        // of an object
	isInRecord bool        // it is a field of an object in an array

	isWordOrClue, isFirstString bool // of its object, if that is a record

	record         Entry // what its fields say, if it is an object
	hasWordField   bool  // and not just a first string
	hasWordsInside bool  // so that {"term": "Autumn", "words": ["cat"]} is no record
}

func (v *jsonValue) isUnder(key string) bool { return strings.EqualFold(v.key.Text, key) }

// takeField records what a field of an object says.
func (v *jsonValue) takeField(field *jsonValue) {
	switch name := field.key.Text; {
	case field.Bracket != 0:
		v.hasWordsInside = v.hasWordsInside || field.isUnder("words") || field.isUnder("word") && field.Bracket == '['
	case field.isUnder("word"), !v.hasWordField && english.Means(name, english.OfWordColumn):
		v.record.Text, v.record.Line = field.Text, field.Line
		v.hasWordField = field.Text != ""
		field.isWordOrClue = true
	case english.Means(name, english.OfClueColumn):
		field.isWordOrClue = v.record.Clue == ""
		v.record.Clue = cmp.Or(v.record.Clue, field.Text)
	case field.IsString && field.isInRecord && v.record.Line == 0:
		v.record.Text, v.record.Line = field.Text, field.Line
		field.isFirstString = true
	}
}

// walk visits v and every value in it, the inner ones first, until visit returns false.
func (j *jsonList) walk(v jsonValue, visit func(jsonValue) bool) (more bool) {
	isObject := v.Bracket == '{' && !j.numbered[v.FromEnd]
	for v.Bracket != 0 && j.tokens.More() {
		var key input.Token
		if v.Bracket == '{' {
			key = j.tokens.Next()
		}
		inner := jsonValue{Token: j.tokens.Next(), key: v.key, depth: v.depth + 1, arrays: v.arrays + 1}
		if isObject {
			inner = jsonValue{Token: inner.Token, key: key, depth: inner.depth, isField: true, isInRecord: v.arrays > 0}
			v.takeField(&inner)
		}
		if !j.walk(inner, visit) {
			return false
		}
	}
	return visit(v)
}
