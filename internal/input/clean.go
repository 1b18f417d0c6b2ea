package input

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/ascii"
	"wordsearch/internal/letters"
)

// endLines makes every line of b end in '\n', in place, and drops a DOS
// end-of-file mark.
func endLines(b []byte) []byte {
	b = bytes.TrimRight(b, endOfFile+"\r\n")
	if i := bytes.IndexByte(b, '\r'); i >= 0 {
		rest := b[i:]
		for b = b[:i]; len(rest) > 0; {
			var run []byte
			var cut bool
			run, rest, cut = bytes.Cut(rest, []byte("\r"))
			b = append(b, run...)
			if cut && !bytes.HasPrefix(rest, []byte("\n")) {
				b = append(b, '\n')
			}
		}
	}
	return append(b, '\n')
}

// mapLines applies change to every line. It copies text only if a line does change.
func mapLines(text string, change func(line string) string) string {
	var b strings.Builder
	copied := 0
	for at := 0; at < len(text); {
		line := text[at : at+strings.IndexByte(text[at:], '\n')]
		if changed := change(line); changed != line {
			b.WriteString(text[copied:at])
			b.WriteString(changed)
			copied = at + len(line)
		}
		at += len(line) + 1
	}
	return b.String() + text[copied:]
}

// Typed returns what a flag or a prompt gives as a clean line.
func Typed(s string) (string, error) {
	if !utf8.ValidString(s) {
		return "", fmt.Errorf("%q is not UTF-8; set the terminal to UTF-8", s)
	}
	return strings.TrimSpace(Narrowed(CleanLine(s))), nil
}

// CleanLine returns a line of UTF-8 with its bars in ASCII, and without the characters that cannot be seen.
// All that Unicode calls white space becomes a space, but for a tab and a new line. So every way to trim a line agrees.
func CleanLine(s string) string {
	if _, isOnlyLetters := letters.Survey(s); isOnlyLetters {
		return s
	}
	s = strings.TrimLeft(s, "\u200C\u200D") // a joiner with nothing to join
	return strings.Map(cleanRune, s)
}

// Narrowed returns a text with the commas and semicolons of other scripts in ASCII, for a reader that takes them for separators.
func Narrowed(text string) string {
	if ascii.Is(text) {
		return text
	}
	for _, comma := range []string{"，", "、", "،"} {
		text = strings.ReplaceAll(text, comma, ",")
	}
	return strings.ReplaceAll(text, "；", ";")
}

func cleanRune(r rune) rune {
	switch {
	case r == '\t', r == '\n', ' ' <= r && r < 0x80, 0xAE <= r && r < 0x600, 0x3002 <= r && r < 0xFE00: // most letters
		return r
	case r == '│', r == '║', r == '｜':
		return '|'
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Join_Control, r):
		return -1
	}
	return r
}
