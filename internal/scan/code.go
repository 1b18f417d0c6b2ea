package scan

import (
	"strconv"
	"strings"
	"unicode"
)

const (
	opening = "[{("
	closing = "]})"
	quotes  = `"'`
	// codePunctuation is all that may stand between the strings of an array.
	codePunctuation = opening + closing + ",;" + Spaces
)

// A Code is a line of source code that has all or part of an array of strings:
//
//	g = np.array([['C', 'A'], ['T', 'X'],  # two rows
//
// Here the declaration is "g = np.array", there are two groups of two strings, and two brackets stay open.
type Code struct {
	Declaration string // what stands before the brackets; "" if nothing does
	Strings     []string
	groups      [][]string // the same, grouped by their brackets
	opened      int        // the brackets that open, less the brackets that close
}

// ReadCode reads a line as source code. It reports whether it understands all of the line. Unless the
// line is in an array, it needs a bracket, a comment or a single quote: CSV has double quotes too.
func ReadCode(line string, isInArray bool) (code Code, ok bool) {
	const signs = "'#/" // without a bracket, only a single quote or a comment shows code
	couldBeStrings := strings.ContainsAny(line, signs) && strings.IndexAny(strings.TrimLeft(line, codePunctuation), quotes) == 0
	if !isInArray && !couldBeStrings && !strings.ContainsAny(line, opening+closing) {
		return Code{}, false
	}
	s, _ := withoutComments(line)
	hasComment := len(s) < len(line)
	code.Declaration = declarationOf(s, isInArray)
	code.opened = bracketsOpened(code.Declaration)
	s = s[len(code.Declaration):]

	hasBracket := false
	hasSingleQuote := false
	startsGroup := true
	code.Strings = make([]string, 0, (strings.Count(s, `"`)+strings.Count(s, "'"))/2)
	for {
		rest := strings.TrimLeft(s, codePunctuation)
		punctuation := s[:len(s)-len(rest)]
		if strings.ContainsAny(punctuation, opening+closing) {
			hasBracket = true
			startsGroup = true
			code.opened += bracketsOpened(punctuation)
		}
		if rest == "" {
			break
		}
		var text string
		text, s, ok = CutString(rest)
		if !ok {
			return Code{}, false
		}
		hasSingleQuote = hasSingleQuote || rest[0] == '\''
		if startsGroup {
			code.groups = append(code.groups, nil)
			startsGroup = false
		}
		code.Strings = append(code.Strings, text)
		last := &code.groups[len(code.groups)-1]
		*last = code.Strings[len(code.Strings)-len(*last)-1:]
	}
	hasString := code.groups != nil
	return code, hasBracket || hasSingleQuote || hasString && (hasComment || isInArray)
}

// IsComment reports whether a line of source code has nothing but a comment.
func IsComment(line string) bool {
	code, _ := withoutComments(line)
	return strings.TrimSpace(code) == ""
}

// EndsInComment reports whether a line of source code opens a comment with /* and does not close it.
func EndsInComment(line string) bool {
	_, isOpen := withoutComments(line)
	return isOpen
}

// declarationOf returns what stands before the brackets that open on the first string of s, or
// that end s. In an array that may be any call. Elsewhere it has an =, or the brackets have a brace.
func declarationOf(s string, isInArray bool) string {
	head := s
	firstQuote := strings.IndexAny(s, quotes)
	if firstQuote >= 0 {
		head = s[:firstQuote]
	}
	declaration := strings.TrimRight(head, opening+Spaces)
	brackets := head[len(declaration):]
	if !strings.ContainsAny(brackets, opening) || !HasLetter(declaration) || LooksLikeCells(declaration) {
		return ""
	}
	couldBeRow := firstQuote < 0 && !strings.ContainsAny(declaration, " [") // such as CAT{
	isTyped := strings.Contains(brackets, "{") && !couldBeRow
	if isInArray || strings.Contains(declaration, "=") || isTyped {
		return declaration
	}
	return ""
}

func bracketsOpened(s string) (n int) {
	for _, r := range s {
		if strings.ContainsRune(opening, r) {
			n++
		} else if strings.ContainsRune(closing, r) {
			n--
		}
	}
	return n
}

// CutString cuts a quoted string off the start of s. Its escapes must stand for characters that print.
func CutString(s string) (text, rest string, ok bool) {
	if s == "" || strings.IndexByte(quotes, s[0]) < 0 {
		return "", s, false
	}
	quote := s[0]
	if text, rest, ok = strings.Cut(s[1:], s[:1]); !strings.Contains(text, `\`) {
		return text, rest, ok
	}
	var b strings.Builder
	for rest = s[1:]; rest != "" && rest[0] != quote; {
		r, _, after, err := strconv.UnquoteChar(rest, quote)
		if err != nil || rest[0] == '\\' && !unicode.IsPrint(r) {
			return "", s, false
		}
		b.WriteRune(r)
		rest = after
	}
	rest, ok = strings.CutPrefix(rest, string(quote))
	return b.String(), rest, ok
}

// withoutComments returns a line less the comments that #, // or /* start outside its strings.
// It reports whether the last of them goes on in the next line.
func withoutComments(line string) (code string, isOpen bool) {
	if !strings.ContainsAny(line, "#/") {
		return line, false
	}
	var kept strings.Builder
	for line != "" {
		n := 1 // the bytes to keep
		switch {
		case line[0] == '#' || strings.HasPrefix(line, "//"):
			return kept.String(), false
		case strings.HasPrefix(line, "/*"):
			var isClosed bool
			_, line, isClosed = strings.Cut(line[2:], "*/")
			isOpen = !isClosed
			continue
		case strings.HasPrefix(line, "(#") || strings.HasPrefix(line, "[#"): // the # of "(#3) hen" numbers a word, and starts no comment
			n = 2
		case strings.IndexByte(quotes, line[0]) >= 0:
			n = len(line) // if the string is broken, all the rest
			if _, rest, ok := CutString(line); ok {
				n -= len(rest)
			}
		}
		kept.WriteString(line[:n])
		line = line[n:]
	}
	return kept.String(), isOpen
}
