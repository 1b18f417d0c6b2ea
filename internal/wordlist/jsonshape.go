package wordlist

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/input"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// A jsonShape says where the words of some JSON are.
type jsonShape struct {
	kind   jsonKind
	depth  int  // of the keys, if the kind is keyedRecords
	isLong bool // there are enough of those for a dictionary
}

type jsonKind uint8

const (
	everyKey     jsonKind = iota // {"cat": 9, "word": 5}
	namedWords                   // {"words": ["cat"]} or [{"word": "cat"}]
	oneString                    // {"words": "cat, dog"}
	everyString                  // {"easy": ["cat"], "hard": ["dog"]}
	firstStrings                 // [{"name": "cat"}, {"name": "dog"}]
	innerKeys                    // {"pets": {"cat": "it purrs"}}
	outerKeys                    // {"cat": "it purrs"}
	keyedRecords                 // {"cat": {"clue": "it purrs"}, "dog": {"clue": "it barks"}}
)

// newJSONList returns the list that starts with a token, and moves past it. It reads as if it stood under "words".
func newJSONList(first input.Token, tokens *input.JSON) jsonList {
	j := jsonList{root: jsonValue{Token: first, key: input.Token{Text: "words"}}, tokens: *tokens, numbered: map[int]bool{}}
	j.findNumbered(first, tokens)
	var s survey
	surveyed := j // so that j stays at its start
	surveyed.walk(j.root, s.note)
	j.shape = s.shape()
	return j
}

// shape has a case for each row of the table in docs/lists.md, in the same order.
func (s *survey) shape() jsonShape {
	has := func(kind jsonKind) int { return len(s.words[kind]) }
	hasTextInside := has(everyString)+has(innerKeys) > 0
	isSeries := func(text string) bool {
		return strings.Contains(text, ",") && areTerse(strings.SplitN(text, ",", sampleSize+1))
	}
	areKeysShared := has(innerKeys) < 2 || s.words[innerKeys].repeats() > 0 // as the names of fields are, and words are not
	areRecords := has(firstStrings) == 1 || has(firstStrings) > 1 && areKeysShared
	depth, keyed := s.keyedLevel()
	underKeys := jsonShape{keyedRecords, depth, len(keyed.keys) >= longList}
	keysOfOtherText := has(innerKeys) + has(outerKeys) - keyed.clues // which could be words, with that text for their clues
	areKeysFields := s.words[innerKeys].recur() || keysOfOtherText < len(keyed.keys)
	switch {
	case has(everyKey) >= longList && !hasTextInside, has(everyKey) > 1 && !s.hasMoreThanNumbers:
		return jsonShape{kind: everyKey}
	case has(namedWords) > 0:
		return jsonShape{kind: namedWords}
	case slices.ContainsFunc(s.words[oneString], isSeries), has(oneString) > 0 && has(outerKeys) < 2 && !hasTextInside:
		return jsonShape{kind: oneString}
	case len(keyed.keys) > 1 && keyed.clues > 0:
		return underKeys
	case has(everyString) > 0:
		return jsonShape{kind: everyString}
	case areRecords && !underKeys.isLong:
		return jsonShape{kind: firstStrings}
	case len(keyed.keys) > 0 && areKeysFields:
		return underKeys
	case has(innerKeys) > 0:
		return jsonShape{kind: innerKeys}
	}
	return jsonShape{kind: outerKeys}
}

// A survey is what some JSON has that could be its words.
type survey struct {
	words              [keyedRecords]names // that each of the other kinds would give
	levels             []level             // by depth
	items              int                 // of the outermost array or object, which is judged by its first ones
	hasMoreThanNumbers bool
}

// A level is the objects that stand under keys at one depth.
type level struct {
	keys, fields names
	clues        int // how many of the fields name one
}

func (s *survey) note(v jsonValue) (more bool) {
	for kind := range keyedRecords {
		if e := v.entry(jsonShape{kind: kind}); letters.IsWord(e.Text) {
			s.words[kind].add(e.Text)
		}
	}
	s.hasMoreThanNumbers = s.hasMoreThanNumbers || v.depth > 0 && (v.IsString || v.Text == "")
	s.levels = append(s.levels, make([]level, max(0, v.depth+1-len(s.levels)))...)
	if v.isField && v.Bracket == '{' {
		s.levels[v.depth].keys.add(v.key.Text)
	}
	if v.isField && !v.isInRecord {
		l := &s.levels[v.depth-1]
		mayDescribeGroup := v.isUnder("description") && len(l.keys)+1 < longList // its own key is noted after it
		l.clues += count(english.NamesColumn(v.key.Text, english.OfClueColumn) && !mayDescribeGroup)
		l.fields.add(v.key.Text)
	}
	s.items += count(v.depth == 1)
	return s.items < mostJudgedLines && len(s.words[namedWords]) < mostJudgedLines
}

// keyedLevel returns the level whose objects share their fields and not their keys.
// Of several, it is the one with the most keys, and in a tie one with clues.
func (s *survey) keyedLevel() (depth int, best level) {
	for i, l := range s.levels {
		areRecords := (l.fields.recur() || l.clues >= len(l.keys)) && !l.keys.recur()
		if areRecords && cmp.Or(len(l.keys)-len(best.keys), l.clues-best.clues) > 0 {
			depth, best = i, l
		}
	}
	return depth, best
}

// findNumbered notes the objects whose keys count on from 0 or 1, in the value that starts with a token.
// The keys may be in any order, since some programs sort 10 before 2.
func (j *jsonList) findNumbered(t input.Token, tokens *input.JSON) {
	size, lowest, highest := 0, math.MaxInt, 0
	for ; t.Bracket != 0 && tokens.More(); size++ {
		n := -1
		if t.Bracket == '{' {
			if key := tokens.Next().Text; strings.Trim(key, scan.Digits) == "" {
				n, _ = strconv.Atoi(key)
			}
		}
		lowest, highest = min(lowest, n), max(highest, n)
		j.findNumbered(tokens.Next(), tokens)
	}
	if size > 1 && (lowest == 0 || lowest == 1) && highest == lowest+size-1 {
		j.numbered[t.FromEnd] = true
	}
}

// names are the first keys or words of some kind.
type names []string

func (n *names) add(name string) {
	if len(*n) < mostJudgedLines {
		*n = append(*n, name)
	}
}

// repeats returns how many of the names are the same as an earlier one.
func (n names) repeats() int {
	sorted := slices.Clone(n)
	slices.Sort(sorted)
	return len(n) - len(slices.Compact(sorted))
}

// recur reports whether names come back as those of fields do, and not as a word may by chance.
func (n names) recur() bool { return len(n) > 0 && 3*n.repeats() >= len(n) }
