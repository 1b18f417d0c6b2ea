package wordlist

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"wordsearch/internal/scan"
)

// This file has the lists that are one word a line:
//
//	--lines    Hunspell    with counts    from uniq -c
//	Week 3     2           the 900            900 the
//	cat (n)    cat/SM      cat 50              50 cat
//	           dog

// longList is the length from which a list that looks like a dictionary is sure to be one.
const longList = 40

func (l *List) isShort() bool { return len(l.lines.parsed) < longList }

// mayBeDictionary reports whether numbers or flags may come off the lines of l. In a short list they may as well belong
// to the words, as in Route 66 and Mac/PC. They do if it is a puzzle's own, or if the grid holds such a line whole.
func (l *List) mayBeDictionary() bool {
	isHeldWhole := func(its line) bool { return strings.ContainsAny(its.raw, scan.Digits+"/") && l.holds(its.raw) }
	return !l.isShort() || l.isFile && !slices.ContainsFunc(l.lines.parsed, isHeldWhole)
}

// takeLines passes on the word that cut finds on each line. A line that it does not understand is left out.
func (r *reader) takeLines(cut func(line string, number int) (e Entry, ok bool)) {
	namesWhatComesOff := r.reading != typed && (r.isShort() || r.job == hiding)
	for text, number := r.text, r.Line; text != "" && !r.isDone; number++ {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		if e, ok := cut(line, number); ok {
			e.Line = number
			r.passWhole(e)
			if namesWhatComesOff && tidy(line) != tidy(e.Text) {
				r.tell(cutShort, tidy(line), number)
			}
		} else if saysSomething(line) {
			r.tell(leftOut, line, number)
		}
	}
}

// cutTyped returns all of a line or, if clues are asked for, what stands round its first tab or else its first colon.
func (r *reader) cutTyped(line string, _ int) (e Entry, ok bool) {
	line = strings.TrimSpace(line)
	if !r.options.Clues {
		return Entry{Text: tidy(line)}, true
	}
	word, clue, hasTab := strings.Cut(line, "\t")
	if !hasTab {
		word, clue, _ = strings.Cut(line, ": ")
	}
	return Entry{Text: tidy(word), Clue: tidy(clue)}, true
}

// cutStem returns a line of a Hunspell dictionary without its flags and its fields, as in "chat/S po:nom".
// A comment starts with a tab or a slash, so nothing is left of it.
func cutStem(line string, _ int) (e Entry, ok bool) {
	stem, _, _ := strings.Cut(line, "/")
	if strings.HasSuffix(stem, `\`) { // as in km\/h, whose slash is part of the word
		stem, _, _ = strings.Cut(strings.ReplaceAll(line, `\/`, "\n"), "/")
		stem = strings.ReplaceAll(stem, "\n", "/")
	}
	stem, _, _ = strings.Cut(stem, "\t")
	if field := strings.IndexByte(stem, ':') - len(" po"); field > 0 && stem[field] == ' ' {
		stem = stem[:field]
	}
	return Entry{Text: stem}, true
}

// isHunspell reports whether the lines below a count are a Hunspell dictionary:
// some word has flags in capitals, as AC/DC and and/or have not, or a great many have a slash.
func (l *List) isHunspell(count int) bool {
	const large = 1000
	hasFlags := func(its line) bool {
		stem, flags, _ := strings.Cut(its.raw, "/")
		return isBare(stem) && scan.HasLower(stem) && isShouted(flags) && !l.holds(its.raw)
	}
	return slices.ContainsFunc(l.lines.parsed, hasFlags) || count >= large && strings.Count(l.text, "/") > count/10
}

// hasManyFlags reports whether a fifth of some lines have Hunspell's flags: numbers, or capitals that come back, unlike those of cat/GATO.
func (l *List) hasManyFlags(lines []line) bool {
	var found names
	for _, its := range lines {
		stem, flags, _ := strings.Cut(its.raw, "/")
		flags, _, _ = strings.Cut(flags, " ")
		hasFlags := isBare(stem) && startsLetter(stem) && !isShouted(stem) && (isShouted(flags) || isNumber(flags))
		if hasFlags && (found != nil || !l.holds(its.raw)) {
			found.add(strings.TrimLeft(flags, scan.Digits+","))
		}
	}
	return 5*len(found) >= len(lines) && found.recur()
}

// cutCounted returns a line without its count.
func cutCounted(line string, _ int) (e Entry, ok bool) {
	word, _, ok := cutCount(line)
	return Entry{Text: word}, ok
}

func cutCount(line string) (word string, count int, ok bool) {
	text := strings.TrimSpace(line)
	number, word, _ := strings.Cut(text, " ")
	if !startsWithCount(line) {
		space := strings.LastIndexByte(text, ' ')
		word, number = text[:max(0, space)], text[space+1:]
	}
	count, err := strconv.Atoi(number)
	return strings.TrimSpace(word), count, err == nil
}

// startsWithCount reports whether a line starts with a number that is set flush right, as uniq -c sets it.
func startsWithCount(line string) bool {
	const width = 7 // columns
	number, _, _ := strings.Cut(strings.TrimLeft(line, " "), " ")
	return isNumber(number) && (line[0] == ' ' || len(number) >= width)
}

// hasCounts reports whether each line is another word with its count, below any heading. A number may also
// belong to a name, as in Apollo 11. So the shorter the list is, the more it must look like a dictionary.
func (l *List) hasCounts() bool {
	const few = 6 // lines
	lines := l.lines.parsed
	var words []string
	isFalling := true
	last := math.MaxInt
	for i := range lines {
		word, count, ok := cutCount(lines[i].raw)
		if isHeading := i == 0 && len(lines) > few; !ok && !isHeading {
			return false
		}
		if isBare(word) && scan.HasLetter(word) && ok && !slices.Contains(words, word) {
			words = append(words, word)
			isFalling = isFalling && count <= last
			last = count
		}
	}
	if len(words) < 2 || 3*len(words) < 2*len(lines) || l.holds(lines[1].raw) {
		return false
	}
	isSmall := slices.ContainsFunc(words, startsSmall)
	isFlushRight := startsWithCount(lines[1].raw)
	return isFlushRight || !l.isShort() || len(lines) >= few && (isSmall || isFalling) || isSmall && isFalling
}
