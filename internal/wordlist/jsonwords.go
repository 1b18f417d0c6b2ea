package wordlist

import (
	"strings"

	"wordsearch/internal/input"
)

// entry returns the word that v is in a shape. It has no text if v is none.
func (v *jsonValue) entry(shape jsonShape) Entry {
	isItem := !v.isField && v.depth > 0
	isListed := isItem && (v.isUnder("words") || v.isUnder("word") || v.isUnder("missing")) // --format json has the last, for words not found
	switch kind := shape.kind; {
	case kind == everyKey && v.isField && v.depth == 1 && v.Bracket == 0,
		v.hasWordForKey(kind) && v.IsString && !v.isUnder("title"):
		return Entry{Text: v.key.Text, Clue: v.Text, Line: v.key.Line}
	case kind == keyedRecords && v.isField && v.depth == shape.depth && v.Bracket == '{':
		return Entry{Text: v.key.Text, Clue: v.record.Clue, Line: v.key.Line}
	case (kind == namedWords && v.hasWordField || kind == firstStrings) && !v.hasWordsInside:
		return v.record
	case kind == namedWords && isListed, kind == everyString && isItem && v.IsString,
		kind == oneString && v.IsString && v.isUnder("words"):
		return Entry{Text: v.Text, Line: v.Line}
	}
	return Entry{}
}

func (v *jsonValue) hasWordForKey(kind jsonKind) bool {
	return v.isField && (kind == outerKeys && v.depth == 1 || kind == innerKeys && v.depth > 1)
}

// takeJSON passes on the words that a value has, or notes that its text is left out. It reports whether more are wanted.
func (r *reader) takeJSON(v jsonValue) (more bool) {
	shape := r.json.shape
	isInKeyedRecord := shape.kind == keyedRecords && v.depth > shape.depth
	isInPlainRecord := shape.kind == firstStrings && v.isInRecord
	switch e := v.entry(shape); {
	case shape.kind == oneString && e.Text != "":
		for word, rest := "", input.Narrowed(e.Text); rest != ""; {
			word, rest, _ = strings.Cut(rest, ",")
			r.passWhole(Entry{Text: word, Line: e.Line})
		}
	case e.Text != "":
		e.Clue = tidy(e.Clue)
		r.passWhole(e)
		if v.Bracket == 0 && v.arrays > 1 && r.job == hiding {
			r.tell(innerArrays, "", v.Line)
		}
	case v.Bracket != 0, v.isWordOrClue, v.isFirstString && isInPlainRecord: // nothing is lost
	case isInKeyedRecord && shape.isLong && r.job == solving: // a dictionary says much about each word
	case v.isField && v.isUnder("title") && !isInKeyedRecord && !isInPlainRecord:
		r.takeTitle(tidy(v.Text), v.Line)
	case v.IsString, v.hasWordForKey(shape.kind):
		r.tell(unusedFields, strings.ToLower(v.key.Text), v.Line)
	}
	return !r.isDone
}
