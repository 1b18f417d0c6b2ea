package input

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"io"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"wordsearch/internal/ascii"
	"wordsearch/internal/buffer"
	"wordsearch/internal/letters"
)

// A Text is what an input says.
type Text struct {
	Lines    string  // clean UTF-8, with '\n' after every line
	Warnings []error // that the encoding was a guess
}

// Read reads in to its end, and returns its text.
func Read(name string, in io.Reader) (Text, error) {
	raw, err := Load(name, in, nil)
	if err != nil {
		return Text{}, err
	}
	return Decode(name, raw)
}

// Decode returns the text of raw. It takes raw over, so the caller must not use raw again.
func Decode(name string, raw []byte) (Text, error) {
	if order := byteOrder(raw); order != nil {
		units := make([]uint16, len(raw)/2)
		in := bytes.NewBuffer(raw)
		err := binary.Read(in, order, units)
		if err != nil || strings.Trim(in.String(), endOfFile) != "" {
			return Text{}, Position{Name: name}.Errorf("UTF-16 text ends in the middle of a character")
		}
		raw = []byte(string(utf16.Decode(units)))
	}
	text := buffer.Freeze(endLines(bytes.TrimPrefix(raw, []byte("\uFEFF"))))
	if i := strings.IndexByte(text, 0); i >= 0 {
		return Text{}, Position{name, 1 + strings.Count(text[:i], "\n")}.Errorf("binary data, not text; save the file as UTF-8 text or CSV")
	}
	if strings.HasPrefix(text, `{\rtf`) {
		return Text{}, Position{name, 1}.Errorf("rich text (RTF); save the file as plain text")
	}
	var warnings []error
	if !utf8.ValidString(text) {
		line, isWestern := firstNotUTF8(text)
		if !isWestern {
			return Text{}, Position{name, line}.Errorf("text is neither UTF-8 nor Windows-1252; save the file as UTF-8")
		}
		text = mapLines(text, asUTF8)
		warnings = append(warnings, Position{name, line}.Errorf("text is not UTF-8, so it is read as Windows-1252; if letters come out wrong, save the file as UTF-8"))
	}
	if !ascii.Is(text) {
		text = mapLines(text, clean)
	}
	return Text{text, warnings}, nil
}

// endOfFile is the mark with which DOS ends a text.
const endOfFile = "\x1a"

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

// firstNotUTF8 returns the number of the first line that is not UTF-8, and
// whether text could be Windows-1252, in which most letters are ASCII.
func firstNotUTF8(text string) (first int, isWestern bool) {
	beyond, within := 0, 0
	for line := 1; text != ""; line++ {
		var s string
		s, text, _ = strings.Cut(text, "\n")
		if utf8.ValidString(s) {
			within += letters.CountAlnum(s)
			continue
		}
		first = cmp.Or(first, line)
		for _, r := range CleanLine(s) {
			if r >= utf8.RuneSelf {
				beyond++
			} else if unicode.IsLetter(r) {
				within++
			}
		}
	}
	return first, beyond <= within
}

// windows1252 has the characters for the bytes 0x80 to 0x9F. The bytes above
// 0x9F are Latin-1, and the five unassigned ones stay control characters.
var windows1252 = []rune("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ")

// asUTF8 returns a line as it is if that is UTF-8, or else reads it as Windows-1252.
func asUTF8(line string) string {
	if utf8.ValidString(line) {
		return line
	}
	runes := make([]rune, len(line))
	for i, c := range []byte(line) {
		runes[i] = rune(c)
		if 0x80 <= c && c < 0xA0 {
			runes[i] = windows1252[c-0x80]
		}
	}
	return string(runes)
}
