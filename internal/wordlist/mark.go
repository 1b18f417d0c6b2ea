package wordlist

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/ascii"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// numbered is the mark of every line that has a number or a letter in front.
const numbered = "1."

// bullets need no space after them, and part the entries of a line.
const bullets = "•·◦‣▪●○■□☐☑✓✔\uF0B7" // the last is Word's

// A style is how Markdown sets a line off.
type style uint8

const (
	plain style = iota
	bold
	hashed // ## Pets
)

// takeMarks takes the marks off the text of l, and records them.
func (l *line) takeMarks() {
	text := strings.TrimLeft(l.text, ">"+scan.Spaces) // the margin of a mail
	for {
		if strings.HasPrefix(text, "**") {
			l.style = max(l.style, bold)
		}
		mark, rest := cutMark(strings.TrimPrefix(text, "**"))
		switch {
		case mark == "":
			l.text = strings.TrimSpace(strings.ReplaceAll(text, "**", ""))
			return
		case strings.Trim(mark, "#") == "":
			l.style = hashed
		case l.mark == "":
			l.mark = mark
		}
		text = rest
	}
}

// withoutMarkup returns a line of Markdown with just the text of its links, and no backslash before a sign.
func withoutMarkup(s string) string {
	var text strings.Builder
	for {
		before, after, _ := strings.Cut(s, "](")
		opening := strings.LastIndexByte(before, '[')
		address := cursor{text: after, depth: 1}
		for address.at < len(after) && address.depth > 0 {
			address.advance()
		}
		if isLink := opening >= 0 && address.depth == 0 && !strings.HasSuffix(before[:opening], "!"); !isLink {
			return backslashes.Replace(text.String() + s)
		}
		text.WriteString(before[:opening] + before[opening+1:])
		s = after[address.at:]
	}
}

var backslashes = strings.NewReplacer(`\.`, ".", `\-`, "-", `\*`, "*", `\_`, "_", `\#`, "#", `\!`, "!", `\+`, "+", `\=`, "=",
	`\(`, "(", `\)`, ")", `\[`, "[", `\]`, "]", `\<`, "<", `\>`, ">", `\~`, "~", `\&`, "&")

// takeOrdinal records the number of "2 dog" or the letter of "b. dog". It takes that off if the lines are counted so.
func (l *line) takeOrdinal(isCounting bool) {
	if l.mark == numbered {
		return
	}
	var rest string
	l.ordinal, rest = cutOrdinal(l.text)
	if isCounting && l.ordinal != 0 {
		l.mark = numbered
		l.text = rest
	}
}

// cutMark cuts a bullet, a tick box or a numbering off the start of s, if it can be nothing else.
func cutMark(s string) (mark, rest string) {
	mark, rest = cutTightMark(s)
	if mark != "" {
		return mark, strings.TrimLeft(rest, scan.Spaces)
	}
	rest = scan.Unmarked(s)
	mark = strings.TrimSpace(strings.TrimSuffix(s, rest))
	switch {
	case mark == "":
		return cutRoman(s)
	case !letters.HasAlnum(mark):
		return mark, rest
	case strings.HasSuffix(mark, ":"): // 1066: a battle
		return "", s
	}
	return numbered, rest
}

// cutTightMark cuts a mark that needs no space after it off the start of s, such as that of "-cat" or "2.dog".
func cutTightMark(s string) (mark, rest string) {
	first, size := utf8.DecodeRuneInString(s)
	isWordsBullet := strings.HasPrefix(s, "o\t") // as Word gives its second level
	if strings.ContainsRune(bullets, first) || first == '-' && startsLetter(s[size:]) || isWordsBullet {
		return s[:size], s[size:]
	}
	if scan.StartsWith(s, "[x]") {
		return "[", s[strings.IndexByte(s, ']')+1:]
	}
	after := strings.TrimLeft(s, scan.Digits)
	isNumber := after != s && (strings.HasPrefix(after, ".") || strings.HasPrefix(after, ")"))
	if isNumber && (startsLetter(after[1:]) || strings.HasPrefix(after[1:], "**")) {
		return numbered, after[1:]
	}
	return "", s
}

// cutRoman cuts a numbering such as "iv." off the start of s.
func cutRoman(s string) (mark, rest string) {
	after := strings.TrimLeft(s, "ivx")
	if after == s || !strings.HasPrefix(after, ". ") && !strings.HasPrefix(after, ") ") {
		return "", s
	}
	return numbered, strings.TrimLeft(after[1:], scan.Spaces)
}

// cutOrdinal cuts "2 " or "b. " off the start of s, or either with a colon or a dash.
// It returns what that counts, or 0 if s starts otherwise.
func cutOrdinal(s string) (ordinal int, rest string) {
	end := strings.IndexAny(s, scan.Spaces)
	if end < 0 {
		return 0, s
	}
	token := strings.TrimSuffix(s[:end], ":")
	mark, rest := cutMark(strings.TrimLeft(s[end:], scan.Spaces))
	letter := strings.TrimSuffix(token, ".")
	isSetOff := len(letter) < end || mark == "-"
	if len(letter) == 1 && ascii.IsLetter(letter[0]) && isSetOff {
		return int(unicode.ToLower(rune(letter[0]))-'a') + 1, rest
	}
	ordinal, err := strconv.Atoi(token)
	if isColumn := s[end] == '\t'; err != nil || isColumn {
		return 0, s
	}
	return ordinal, rest
}

// unquoted returns s without the empty cells round it, or the quotes that a spreadsheet has put round all of it.
func unquoted(s string) (text string, isQuoted bool) {
	s = strings.Trim(s, scan.Separators)
	if field, rest, ok := scan.CutQuoted(s); ok && rest == "" {
		return field, true
	}
	return s, false
}

// wrappers are the other pairs that may stand round an entry.
var wrappers = [][2]string{{"“", "”"}, {"„", "“"}, {"«", "»"}, {"‘", "’"}, {"'", "'"}}

// unwrapped returns an entry without the quotes, the stars or the blanks to fill that stand round it.
func unwrapped(s string) string {
	const around = scan.Separators + "*`_†"
	s, _ = unquoted(strings.Trim(s, around))
	for _, pair := range wrappers {
		inside, isOpened := strings.CutPrefix(s, pair[0])
		inside, isClosed := strings.CutSuffix(inside, pair[1])
		if isOpened && isClosed {
			s = inside
		}
	}
	hasLoneQuote := strings.Count(s, `"`)%2 == 1 || strings.Index(s, "”") < strings.Index(s, "“") || strings.HasPrefix(s, "”")
	if hasLoneQuote {
		s = strings.Trim(s, `"“” `)
	}
	return strings.Trim(s, around)
}
