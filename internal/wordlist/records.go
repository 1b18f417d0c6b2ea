package wordlist

import (
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/scan"
)

// Records are a list whose parts are named again for every word. They are written as text, or as objects in source code:
//
//	Word: cat         {"word": "cat", "clue": "it purrs"},
//	Clue: it purrs
type records struct {
	word  string // the name of the field with the word
	first string // that of the word or that of the clue, whichever comes first in a record
}

// A field is a name, in small letters, and its value.
type field struct {
	name, value string
	line        *line
}

// findRecords returns the records that most of some lines make, or nil.
func findRecords(lines []line) *records {
	var found records
	inRecords := 0
	others := 0
	for i := range lines {
		l := &lines[i]
		if !l.hasFields() {
			others += count(l.isItem()) * max(1, len(l.parts))
			continue
		}
		for _, f := range l.fields() {
			if found.first == "" && english.Means(f.name, english.OfWordColumn|english.OfClueColumn) {
				found.first = f.name
			}
			if found.word == "" && english.Means(f.name, english.OfWordColumn) {
				found.word = f.name
			}
			inRecords += count(f.name == found.word && !strings.Contains(f.value, ","))
		}
	}
	if found.word == "" || inRecords <= max(1, others) {
		return nil
	}
	return &found
}

func (l *line) hasFields() bool { return strings.Contains(l.text, ":") }

// fields returns the one field of a line of text, or those of a line of source code whose values are strings.
func (l *line) fields() (fields []field) {
	name, rest, ok := strings.Cut(l.text, ":")
	isCode := strings.ContainsAny(l.text, "{}") || strings.ContainsAny(name, `"'`)
	if ok && !isCode {
		return []field{{strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(rest), l}}
	}
	for ; ok; name, rest, ok = strings.Cut(rest, ":") {
		name = strings.Trim(name[1+strings.LastIndexAny(name, "{,"):], `"' `)
		if value, after, isString := scan.CutString(strings.TrimSpace(rest)); isString {
			fields = append(fields, field{strings.ToLower(name), value, l})
			rest = after
		}
	}
	return fields
}

// takeRecords passes on the words of the records that start at l, and leaves out their other fields.
func (r *reader) takeRecords(l *line) {
	var word, clue field
	endRecord := func() {
		if word.line != nil {
			r.passWord(word.value, clue.value, word.line)
		}
		word = field{}
		clue = field{}
	}
	for ; ; l = r.lines.next() {
		for _, f := range l.fields() {
			isSecondWord := f.name == word.name
			if f.name == r.shape.records.first || isSecondWord {
				endRecord()
			}
			switch {
			case f.name == r.shape.records.word:
				word = f
			case clue.line == nil && english.Means(f.name, english.OfClueColumn):
				clue = f
			default:
				r.tell(leftOut, f.value, l.number)
			}
		}
		if r.isDone || !r.lines.peek().hasFields() {
			endRecord()
			return
		}
	}
}
