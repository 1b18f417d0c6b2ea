package scan

import (
	"slices"
	"strings"

	"wordsearch/internal/english"
	"wordsearch/internal/letters"
)

// A puzzle that is pasted may come in wrapping, which Unwrapped takes off before any line is classified:
//
//	> C A T      grid = """CAT      | **C** | **A** | **T** |
//	> D O G      DOG"""             |---|---|---|
//	>                               | D | O | G |
//	> cat

// wrappers has each kind of wrapping: the signs of which it has one, and how to take it off some lines.
var wrappers = []struct {
	signs  []string
	unwrap func(lines []string)
}{
	{[]string{">"}, unquoteMail},
	{longQuotes, unquoteStrings},
	{[]string{"**"}, unboldCells},
}

var longQuotes = []string{`"""`, "'''", "`"}

// Unwrapped returns text without its wrapping, and with the same number of lines.
func Unwrapped(text string) string {
	const largestPasted = 1 << 20 // bytes; a program has written anything larger, and it is spared these passes
	for _, w := range wrappers {
		hasSign := func(sign string) bool { return strings.Contains(text, sign) }
		if len(text) <= largestPasted && slices.ContainsFunc(w.signs, hasSign) {
			lines := strings.Split(text, "\n")
			w.unwrap(lines)
			text = strings.Join(lines, "\n")
		}
	}
	return tabsAsSpaces(text)
}

// tabsAsSpaces returns text with spaces for its tabs, if they all stand at the ends of lines and so part no cells.
func tabsAsSpaces(text string) string {
	for _, rest, found := strings.Cut(text, "\t"); found; _, rest, found = strings.Cut(rest, "\t") {
		rest = strings.TrimLeft(rest, Spaces)
		if !strings.HasPrefix(rest, "\n") {
			return text
		}
	}
	return strings.ReplaceAll(text, "\t", " ")
}

// unquoteMail takes off the > in front of every line of a puzzle. Since that can also be a cell, the quote must have
// rows and words alike: it has a blank line in it, or else it is all of the text and no grid with a column of arrows.
func unquoteMail(lines []string) {
	first := slices.IndexFunc(lines, isQuoted)
	if first < 0 {
		return
	}
	end := first
	for end < len(lines) && (isQuoted(lines[end]) || isBlank(lines[end])) {
		end++
	}
	quote := lines[first:end]
	margin := marginOf(quote)
	isNotBlank := func(line string) bool { return !isBlank(line) }
	isAllOfText := !slices.ContainsFunc(lines[:first], isNotBlank) && end == len(lines)
	hasBlankLine := slices.ContainsFunc(quote, func(line string) bool { return strings.TrimSpace(line) == strings.TrimSpace(margin) })
	isSetOff := strings.HasSuffix(margin, " ") && slices.ContainsFunc(quote, letters.HasAlnum)
	hasWords := slices.ContainsFunc(quote, func(line string) bool { return isNotBlank(line) && letters.Count(line) != letters.Count(quote[0]) })
	if hasBlankLine || isAllOfText && (isSetOff || hasWords) {
		for i, line := range quote {
			quote[i] = line[min(len(margin), len(line)):]
		}
	}
}

func isQuoted(line string) bool { return strings.HasPrefix(line, ">") }
func isBlank(line string) bool  { return strings.TrimSpace(line) == "" }

// marginOf returns the > and the spaces that all the lines with more in them start with.
func marginOf(quote []string) string {
	margin := ""
	for _, line := range quote {
		own := line[:len(line)-len(strings.TrimLeft(line, "> "))]
		if own != line && (margin == "" || len(own) < len(margin)) {
			margin = own
		}
	}
	return margin
}

// unquoteStrings takes off the code round each string that goes on over several lines.
func unquoteStrings(lines []string) {
	for opening := 0; opening < len(lines); opening++ {
		name, quote, first := cutLongQuote(lines[opening])
		if quote == "" || !opensString(name, quote, first) {
			continue
		}
		length := 1 + slices.IndexFunc(lines[opening+1:], func(line string) bool { return strings.Contains(line, quote) })
		if length == 0 {
			return
		}
		if english.Names(name, english.OfWords) {
			first = "Words: " + first
		}
		lines[opening] = strings.TrimSuffix(first, `\`)
		opening += length
		lines[opening], _, _ = strings.Cut(lines[opening], quote)
	}
}

// cutLongQuote cuts a line round its first quote, if that is of a kind that may close on a later line.
func cutLongQuote(line string) (before, quote, after string) {
	at := max(0, strings.IndexAny(line, quotes+"`"))
	for _, quote := range longQuotes {
		if after, ok := strings.CutPrefix(line[at:], quote); ok {
			return line[:at], quote, after
		}
	}
	return line, "", ""
}

// opensString reports whether a long quote follows an = or a bracket, and stays open. A backtick alone may be a cell.
func opensString(before, quote, after string) bool {
	before = strings.TrimRight(before, "rf"+Spaces) // r"""...""" is Python's raw string
	isAssigned := strings.HasSuffix(before, "=") || strings.HasSuffix(before, "(")
	isOpen := !strings.Contains(after, quote[:1])
	return isOpen && (isAssigned || before == "" && quote != "`")
}

// unboldCells takes the stars off each **cell** that has separators round it. Without those the stars are holes.
func unboldCells(lines []string) {
	for i, line := range lines {
		pieces := Pieces(line)
		bold := 0
		cells := 0
		for _, piece := range pieces {
			cell := strings.TrimSuffix(strings.TrimPrefix(piece, "**"), "**")
			if len(cell) == len(piece)-len("****") && letters.HasAlnum(cell) {
				bold++
			}
			if couldBeCell(cell) || IsNumerals(cell) {
				cells++
			}
		}
		if bold > 0 && cells == len(pieces) && cells > 1 && strings.Count(line, "**") == 2*bold {
			lines[i] = strings.ReplaceAll(line, "**", "")
		}
	}
}

// WrappedRow returns the letters of l that would be a row of b, if they stand in wrapping
// that is not known, as in <b>CATX</b> or "Row 1: C A T X". It returns "" if there are none.
func (b *Block) WrappedRow(l Line) string {
	isSign := func(r rune) bool { return !letters.IsAlnum(r) && !letters.IsMark(r) }
	var singles []string                                       // that follow one another
	text := WithoutTags(strings.ReplaceAll(l.Text, "<", " <")) // any tag may part two cells
	for _, run := range strings.FieldsFunc(text, isSign) {
		width := letters.Count(run)
		isAlike := SameCase(run, b.First.Cells)
		if isAlike && width == b.Width && isSetInSigns(run, l.Text) {
			return run
		}
		singles = append(singles, run)
		if width > 1 || !isAlike {
			singles = nil
		}
		if len(singles) == max(b.Width, 3) {
			return strings.Join(singles, "")
		}
	}
	return ""
}

// isSetInSigns reports whether a word of a text follows a sign that no title would put before it.
func isSetInSigns(word, text string) bool {
	before, _, _ := strings.Cut(text, word)
	before = strings.TrimRight(before, Spaces)
	return before != "" && strings.ContainsAny(before[len(before)-1:], quotes+opening+"`*_=>:")
}

var breakingTags = []string{"br", "hr", "div", "p", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "dl", "dt", "dd", "table", "tr", "th", "td"}

// WithoutTags returns text without its tags of HTML. One that breaks a line or parts two cells leaves a space.
func WithoutTags(text string) string {
	pieces := strings.Split(text, "<")
	for i, piece := range pieces[1:] {
		tag, after, isTag := strings.Cut(piece, ">")
		name, _, _ := strings.Cut(strings.ToLower(strings.Trim(tag, "/")), " ")
		switch {
		case !isTag:
			after = "<" + piece
		case slices.Contains(breakingTags, name):
			after = " " + after
		}
		pieces[i+1] = after
	}
	return strings.Join(pieces, "")
}
