package input

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"wordsearch/internal/ascii"
	"wordsearch/internal/buffer"
	"wordsearch/internal/letters"
)

// Decode returns raw as UTF-8, with '\n' after every line. It takes raw over,
// so that ASCII is never copied.
func Decode(name string, raw []byte) (string, error) {
	if order := byteOrder(raw); order != nil {
		if raw = bytes.TrimSuffix(raw, []byte("\x1a")[:len(raw)%2]); len(raw)%2 != 0 {
			return "", Position{Name: name}.Errorf("UTF-16 text ends in the middle of a character")
		}
		units := make([]uint16, len(raw)/2)
		for i := range units {
			units[i] = order.Uint16(raw[2*i:])
		}
		raw = []byte(string(utf16.Decode(units)))
	}
	text := buffer.Freeze(endLines(bytes.TrimPrefix(raw, []byte("\uFEFF"))))
	if i := strings.IndexByte(text, 0); i >= 0 {
		return "", Position{name, 1 + strings.Count(text[:i], "\n")}.Errorf("binary data, not text; save the file as UTF-8 text or CSV")
	}
	if ascii.Is(text) || isPlainAlphabetic(text) {
		return text, nil
	}
	isUTF8 := utf8.ValidString(text)
	if !isUTF8 {
		if line := foreignLine(text); line > 0 {
			return "", Position{name, line}.Errorf("text is neither UTF-8 nor Windows-1252; save the file as UTF-8")
		}
	}
	return cleanLines(text, isUTF8), nil
}

// isPlainAlphabetic is a quick proof that text needs no cleaning. It holds for
// most UTF-8 in Latin, Greek, Cyrillic or Hebrew letters, which take two bytes.
func isPlainAlphabetic(text string) bool {
	const high = 0x8080_8080_8080_8080
	var owed uint64 // a second byte, by the last of the eight before
	rest := text
	for ; rest != ""; rest = rest[min(8, len(rest)):] {
		if len(rest) < 8 {
			rest += "        "[len(rest):]
		}
		x := ascii.Load(rest)
		firsts, seconds, longer := x&(x<<1)&high, x&^(x<<1)&high, x&(x<<1)&(x<<2)&high
		if longer != 0 || seconds != firsts<<8|owed {
			return false
		}
		owed = firsts >> 56
	}
	// C0 and C1 are not UTF-8. The others start the spaces, commas and invisible characters of two bytes.
	return !slices.ContainsFunc([]byte("\xC0\xC1\xC2\xD8\xDB\xDC"), func(first byte) bool { return strings.IndexByte(text, first) >= 0 })
}

// cleanLines applies CleanLine to every line. It copies text only if that changes one.
func cleanLines(text string, isUTF8 bool) string {
	var clean []byte
	copied := 0
	for at := 0; at < len(text); {
		line := text[at : at+strings.IndexByte(text[at:], '\n')]
		if _, isPlain := letters.Survey(line); !isPlain || !isUTF8 {
			if cleaned := CleanLine(line); cleaned != line {
				if clean == nil {
					clean = buffer.New(len(text))
				}
				clean, copied = append(append(clean, text[copied:at]...), cleaned...), at+len(line)
			}
		}
		at += len(line) + 1
	}
	if clean == nil {
		return text
	}
	return buffer.Freeze(append(clean, text[copied:]...))
}

// byteOrder returns the order of UTF-16 text that starts with a mark, or nil.
func byteOrder(raw []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(raw, []byte("\xff\xfe")):
		return binary.LittleEndian
	case bytes.HasPrefix(raw, []byte("\xfe\xff")):
		return binary.BigEndian
	}
	return nil
}

// endLines makes every line of b end in '\n', in place, and drops a DOS
// end-of-file mark.
func endLines(b []byte) []byte {
	b = bytes.TrimRight(b, "\x1a\r\n")
	if i := bytes.IndexByte(b, '\r'); i >= 0 {
		rest := b[i:]
		for b = b[:i]; len(rest) > 0; {
			var run []byte
			var cut bool
			run, rest, cut = bytes.Cut(rest, []byte("\r"))
			if b = append(b, run...); cut && !bytes.HasPrefix(rest, []byte("\n")) {
				b = append(b, '\n')
			}
		}
	}
	return append(b, '\n')
}

// foreignLine returns the first line that is not UTF-8, if text is in a code page
// other than Windows-1252, or else 0. Western letters are mostly ASCII.
func foreignLine(text string) (first int) {
	beyond, within := 0, 0
	for line := 1; text != ""; line++ {
		var s string
		if s, text, _ = strings.Cut(text, "\n"); utf8.ValidString(s) {
			within += letters.CountAlnum(s)
			continue
		}
		first = cmp.Or(first, line)
		for _, r := range CleanLine(s) {
			if r < utf8.RuneSelf && unicode.IsLetter(r) {
				within++
			} else if r >= utf8.RuneSelf {
				beyond++
			}
		}
	}
	if beyond <= within {
		return 0
	}
	return first
}

// windows1252 has the characters for the bytes 0x80 to 0x9F. The bytes above
// those are Latin-1, and the five unassigned ones stay control characters.
const windows1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ"

// CleanLine returns a line as UTF-8, with its spaces and separators in ASCII
// and without the characters that cannot be seen.
func CleanLine(s string) string {
	if ascii.Is(s) {
		return s
	}
	if !utf8.ValidString(s) {
		runes, table := make([]rune, len(s)), []rune(windows1252)
		for i := range runes {
			if runes[i] = rune(s[i]); 0x80 <= s[i] && s[i] < 0xA0 {
				runes[i] = table[s[i]-0x80]
			}
		}
		s = string(runes)
	}
	s = strings.TrimLeft(s, "\u200C\u200D") // a joiner with nothing to join
	return strings.Map(func(r rune) rune {
		switch {
		case r < 0xA0, 0xAE <= r && r < 0x600, 0x3002 <= r && r < 0xFE00:
			return r
		case r == '，', r == '、', r == '،':
			return ','
		case r == '；':
			return ';'
		case r == '│', r == '║', r == '｜':
			return '|'
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Join_Control, r):
			return -1
		}
		return r
	}, s)
}
