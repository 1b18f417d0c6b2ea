package wordlist

import (
	"slices"
	"strings"
	"unicode/utf8"

	"wordsearch/internal/english"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
)

// signs may stand between a word and its clue. Of two that start alike, the longer comes first.
var signs = []string{":", scan.WideColon, " -> ", " => ", " → ", " -- ", " -", " –", "—", "- ", "– ", "=", " ~ ", "……", " … ", "....", " ... "}

const dots = ".…"

func isColon(sign string) bool { return sign == ":" || sign == scan.WideColon }

// isAside reports whether a sign opens brackets, or a way to say the word.
func isAside(sign string) bool { return sign != "" && closerOf(sign[0]) != 0 }

// cutLabel cuts a text round its first sign. Failing that, what is in brackets or between
// slashes starts the rest, as in "otter (a swimmer)" and "plead /pliːd/ to beg".
func cutLabel(text string) (label, sign, rest string) {
	c := cursor{text: text}
	c.skipQuoted()
	for c.at < len(text) && c.sign() == "" {
		c.advance()
	}
	if c.at < len(text) {
		label, rest = text[:c.at], text[c.at+len(c.sign()):]
		sign = strings.TrimSpace(c.sign())
		if strings.ContainsAny(sign, dots) {
			sign, rest = "…", strings.TrimLeft(rest, dots+" ")
		}
	} else {
		label, rest = cutAside(text)
		sign = rest[:min(1, len(rest))]
	}
	if !letters.IsWord(label) || !saysSomething(rest) {
		return "", "", ""
	}
	return strings.TrimSpace(label), sign, strings.Trim(rest, scan.Separators)
}

// cutAside cuts s before its first brackets, or a way to say it such as /pliːd/.
func cutAside(s string) (before, aside string) {
	for i := 1; i+1 < len(s); i++ {
		isOpening := s[i-1] == ' ' && s[i+1] != ' ' && closerOf(s[i]) != 0
		if !isOpening {
			continue
		}
		if isClosed := strings.IndexByte(s[i+1:], closerOf(s[i])) >= 0; isClosed {
			return strings.TrimSpace(s[:i]), s[i:]
		}
		break
	}
	return s, ""
}

func closerOf(opener byte) byte {
	if i := strings.IndexByte("([/", opener); i >= 0 {
		return ")]/"[i]
	}
	return 0
}

// cutFinalColon returns s without the colon that ends it, and reports whether one does.
func cutFinalColon(s string) (before string, ok bool) {
	for _, colon := range []string{":", scan.WideColon} {
		if before, ok = strings.CutSuffix(strings.TrimRight(s, `*" `), colon); ok {
			return before, true
		}
	}
	return s, false
}

// A separator is what parts the entries of a line.
type separator uint8

const (
	unparted separator = iota
	commas
	slashes
	dashes
	quotes // of the strings in an array
	others // those that no entry has inside it: a tab, a bar, a semicolon, two spaces, a bullet or the next number
)

// split returns the entries of a text without their marks, and the first separator between them.
func split(text string, isNumbered bool) (parts []string, first separator) {
	parts = make([]string, 0, 1+strings.Count(text, ","))
	c := cursor{text: text}
	for c.at < len(text) {
		_, rest := cutMark(strings.TrimLeft(text[c.at:], scan.Separators))
		start := len(text) - len(rest)
		c.at = start
		c.skipQuoted()
		for c.at < len(text) && c.separator(isNumbered) == unparted {
			c.advance()
		}
		if part := text[start:c.at]; letters.IsWord(part) {
			parts = append(parts, part)
		}
		if first == unparted && c.at < len(text) {
			first = c.separator(isNumbered)
		}
	}
	if len(parts) > 1 {
		return parts, first
	}
	dashed := strings.Split(strings.ReplaceAll(text, " – ", " - "), " - ")
	isClue := func(part string) bool { return countWords(part) > 2 || english.StartsClue(part) }
	if len(dashed) > 2 && !slices.ContainsFunc(dashed, isClue) {
		return dashed, dashes
	}
	slashed := strings.Split(text, "/")
	if len(slashed) > 1 && areTerse(slashed) && scan.HasLetter(text) {
		return slashed, slashes
	}
	return parts, unparted
}

// hasDelimiter reports whether something stronger than a slash or a dash parts a text.
func hasDelimiter(text string) bool {
	_, first := split(text, false)
	return first == commas || first == others
}

// A cursor goes through a text, and knows whether it is inside brackets.
type cursor struct {
	text      string
	at, depth int
}

func (c *cursor) advance() {
	switch b := c.text[c.at]; {
	case b == '(':
		c.depth++
	case b == ')' && c.depth > 0:
		c.depth--
	}
	c.at++
}

// skipQuoted moves past the quoted field that starts here, if one does.
func (c *cursor) skipQuoted() {
	_, rest, _ := scan.CutQuoted(c.text[c.at:])
	c.at = len(c.text) - len(rest)
}

// sign returns the sign that starts here, or "".
func (c *cursor) sign() string {
	rest := c.text[c.at:]
	if c.depth > 0 || inWord[rest[0]] {
		return ""
	}
	isInNumber := c.at > 0 && startsDigit(c.text[c.at-1:]) && startsDigit(rest[1:]) // John 3:16
	if isInNumber && rest[0] == ':' || strings.HasPrefix(rest, "://") {
		return ""
	}
	for _, sign := range signs {
		if strings.HasPrefix(rest, sign) {
			return sign
		}
	}
	return ""
}

// separator returns the separator that starts here.
func (c *cursor) separator(isNumbered bool) separator {
	switch b := c.text[c.at]; {
	case c.depth > 0:
		return unparted
	case b == ',':
		return commas
	case b == ' ' && c.isAtPartingSpace(isNumbered), b == '\t', b == ';', b == '|':
		return others
	}
	return unparted
}

// isAtPartingSpace reports whether the space here comes before another space, a bullet or a numbering, or stands between quotes.
func (c *cursor) isAtPartingSpace(isNumbered bool) bool {
	rest := c.text[c.at+1:]
	next, _ := utf8.DecodeRuneInString(rest)
	isBetweenQuotes := next == '"' && strings.HasSuffix(c.text[:c.at], `"`)
	if next == ' ' || isBetweenQuotes || strings.ContainsRune(bullets, next) {
		return true
	}
	if !isNumbered {
		return false
	}
	mark, _ := cutMark(rest)
	return mark == numbered
}
