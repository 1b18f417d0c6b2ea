package wordlist

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// Uncounted is the count of a list whose input gives none.
const Uncounted = -1

// sampleSize is how many entries the grid is asked about, to judge a whole list.
const sampleSize = 16

// A Holds reports whether the grid holds a word.
type Holds func(word string) bool

func holdsNothing(string) bool { return false }

// finds reports whether the grid holds a word. A single letter proves nothing.
func (holds Holds) finds(word string) bool { return letters.CountAlnum(word) > 1 && holds(word) }

func (holds Holds) findsAll(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !holds.finds(word) })
}

// findsMost reports whether the grid holds most of the letters of a text, word by word.
// A clue's "a" or "it" is in any grid by chance.
func (holds Holds) findsMost(text string) bool {
	held := 0
	all := 0
	for _, word := range english.FirstWords(text) {
		all += letters.CountAlnum(word)
		if holds.finds(word) {
			held += letters.CountAlnum(word)
		}
	}
	return 2*held > all
}

// A reading is a way to take the lines of a list.
type reading uint8

const (
	byLooks    reading = iota
	spaced             // by looks, and a single space parts two words
	everyLine          // no line is left out for its looks
	wholeLines         // nor does a comma or a slash part any

	// These judge no line by itself. The first two are still a guess in a short list.
	hunspell
	withCounts
	published // in one of the lineForms
	given     // a flag or a prompt has given the entries
	typed     // each line is a word
	fromJSON
)

func (r reading) takesEveryLine() bool { return r >= everyLine }

// isSettled reports whether neither a grid nor a count can change a reading.
func (r reading) isSettled() bool { return r >= given }

// Fit returns l as it reads beside a grid, given how many words the input says it has.
func (l List) Fit(holds Holds, count int) List {
	l.holds = holds
	switch {
	case l.reading.isSettled():
		return l
	case count == l.bare && count > 0:
		return l.readAs(typed).withLen(count)
	case l.isFile && !l.isShort():
		if dictionary, ok := l.asDictionary(count); ok {
			return dictionary
		}
	}
	if count != Uncounted {
		readings := []reading{everyLine, byLooks, spaced, wholeLines}
		if l.isHunspell(count) {
			if l.mayBeDictionary() {
				return l.readAs(hunspell)
			}
			readings = append(readings, typed) // Mac/PC is one word, even in a grid that holds only Mac
		}
		for _, r := range readings {
			if counted := l.readAs(r); counted.hasLen(count) {
				return counted.withLen(count)
			}
		}
	}
	if l.hasCounts() && l.mayBeDictionary() {
		return l.readAs(withCounts)
	}
	l = l.readAs(byLooks)
	if l.isSpaced() {
		l.reading = spaced
	}
	return l
}

// FitFile is Fit for a file of words, which may start with their count.
func (l List) FitFile(holds Holds) List {
	l.isFile = true
	if l.reading.isSettled() {
		return l.Fit(holds, Uncounted)
	}
	first, below, _ := strings.Cut(l.text, "\n")
	number, _, hasComment := strings.Cut(first, "#") // which only Hunspell's count may have
	count, err := strconv.Atoi(strings.Trim(number, scan.Padding))
	if err == nil && count > 0 && !holds(first) {
		counted := New(l.At(Entry{Line: l.Line + 1}), below)
		counted.isFile, counted.job, counted.options = true, l.job, l.options
		if counted = counted.Fit(holds, count); counted.reading == hunspell || !hasComment && counted.hasLen(count) {
			return counted
		}
	}
	return l.Fit(holds, Uncounted)
}

// hasLen reports whether l has n entries. It stops counting at one more.
func (l List) hasLen(n int) bool { return n < math.MaxInt && l.First(n+1).Len() == n }

func (l List) readAs(r reading) List {
	l.reading = r
	l.length = 0
	l.shape = unjudged
	if r >= hunspell {
		return l
	}
	if l.lines.parsed == nil {
		l.lines = newScanner(l.text, l.Line)
	}
	l.shape = l.findShape()
	return l
}

// unjudged is the shape of a list whose looks do not matter. Its words may have clues.
var unjudged = &shape{form: pair}

// isSpaced reports whether single spaces part the words of l: it is one line, or the grid holds only the parts.
func (l List) isSpaced() bool {
	if l.Sample().Count(isPhrase) == 0 {
		return false
	}
	parts := l
	parts.reading = spaced
	return l.isOneLine() || l.Found() == 0 && parts.Share() > 0.5
}

// isOneLine reports whether l has one entry, on a line that has no mark, clue, delimiter or quote.
func (l List) isOneLine() bool {
	first := l.firstEntry()
	isPlain := func(its line) bool {
		isCell := strings.ContainsAny(strings.TrimSpace(its.raw), scan.Delimiters+`"`)
		return its.number == first.Line && its.mark == "" && !isCell
	}
	return l.First(2).Len() == 1 && first.Clue == "" && slices.ContainsFunc(l.lines.parsed, isPlain)
}

// Sample returns the first few entries of l, by which the whole list is judged.
func (l List) Sample() List { return l.First(sampleSize) }

// Found returns how many entries of the sample are found.
func (l List) Found() int { return l.Sample().Count(l.holds.finds) }

// AnyFound reports whether some entry is found, however far down the list.
func (l List) AnyFound() (found bool) {
	l.Each(func(e Entry) bool {
		found = l.holds.finds(e.Text)
		return !found
	})
	return found
}

// Share returns the part of the sample that is found, from 0 to 1.
func (l List) Share() float64 { return float64(l.Found()) / float64(max(1, l.Sample().Len())) }

// IsProse reports whether l has nothing but sentences or the name of a page, such as a remark below a puzzle.
func (l List) IsProse() bool { return l.findShape().form == prose || l.NamesPage() }

// NamesPage reports whether l is just a line such as "Page 7".
func (l List) NamesPage() bool {
	lines := l.lines.parsed
	return len(lines) == 1 && lines[0].form == heading && english.Names(lines[0].text, english.OfPage)
}
