package wordlist

import (
	"strconv"
	"strings"

	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// Uncounted is the count of a list whose input gives none.
const Uncounted = -1

// sampleSize is how many entries the grid is asked about, to judge a whole list.
const sampleSize = 16

// Fit returns l as it reads beside a grid, given how many words the input says
// it has. What the grid holds is a word; what it does not may be a heading, a
// numbering or several words.
func (l List) Fit(holds Holds, count int) List {
	l.holds = holds
	l.fitFirstLine()
	if first, _, _ := strings.Cut(l.text, "\n"); scan.IsListHeading(first) && !holds(first) {
		if below := l.withoutFirstLine(); !below.Empty() && l.Len() != count {
			l = below
		}
	}
	l.numbered = l.isNumbered()
	l.spaced = l.isSpaced(count)
	return l
}

// FitFile is Fit for a file of words, which may start with their count.
func (l List) FitFile(holds Holds) List {
	first, _, _ := strings.Cut(l.text, "\n")
	if count, err := strconv.Atoi(strings.Trim(first, scan.Padding)); err == nil && !holds(first) {
		if below := l.withoutFirstLine().Fit(holds, count); below.Len() == count {
			return below
		}
	}
	return l.Fit(holds, Uncounted)
}

func (l List) withoutFirstLine() List {
	_, l.text, _ = strings.Cut(l.text, "\n")
	l.Line++
	l.uncut = ""
	l.skipHeadings()
	l.fitFirstLine()
	return l
}

// isFound reports whether the grid holds a word. A single letter proves nothing.
func (l *List) isFound(word string) bool { return letters.CountAlnum(word) > 1 && l.holds(word) }

// Sample returns the first few entries of l, by which the whole list is judged.
func (l List) Sample() List { return l.First(sampleSize) }

// Found returns how many entries of the sample are found.
func (l List) Found() int { return l.Sample().Count(l.isFound) }

// AnyFound reports whether some entry is found, however far down the list.
func (l List) AnyFound() (found bool) {
	l.Each(func(e Entry) bool {
		found = l.isFound(e.Text)
		return !found
	})
	return found
}

// Share returns the part of the sample that is found, from 0 to 1.
func (l List) Share() float64 { return float64(l.Found()) / float64(max(1, l.Sample().Len())) }

// isNumbered reports whether l starts as "1 cat" and "2 dog" do.
func (l List) isNumbered() bool {
	var starts []string
	l.First(2).Each(func(e Entry) bool { starts = append(starts, e.Text); return true })
	return len(starts) == 2 && strings.HasPrefix(starts[0], "1 ") && strings.HasPrefix(starts[1], "2 ")
}

// isSpaced reports whether single spaces part the words of l, rather than join phrases.
func (l List) isSpaced(count int) bool {
	parts := l
	parts.spaced = true
	if count != Uncounted {
		if l.First(count).Len() == count {
			return false
		} else if parts.Len() == count {
			return true
		}
	}
	first, _, _ := strings.Cut(l.text, "\n")
	isOneLine := l.First(2).Len() == 1 && !strings.ContainsAny(strings.Trim(first, scan.Spaces), scan.Delimiters+`"`)
	hasPhrases := l.Sample().Count(func(s string) bool { return strings.Contains(s, " ") }) > 0
	return hasPhrases && (isOneLine || l.Share() == 0 && parts.Share() > 0.5)
}
