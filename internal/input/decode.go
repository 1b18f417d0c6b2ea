package input

import (
	"bytes"
	"encoding/binary"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"wordsearch/internal/ascii"
	"wordsearch/internal/buffer"
)

// Read reads in to its end, and returns its text.
func Read(name string, in io.Reader) (string, error) {
	raw, err := Load(name, in, nil)
	if err != nil {
		return "", err
	}
	return Decode(name, raw)
}

// Decode returns the text of raw: clean UTF-8, with '\n' after every line.
// It takes raw over, so the caller must not use raw again.
func Decode(name string, raw []byte) (string, error) {
	if order := byteOrder(raw); order != nil {
		units := make([]uint16, len(raw)/2)
		in := bytes.NewBuffer(raw)
		err := binary.Read(in, order, units)
		if err != nil || strings.Trim(in.String(), endOfFile) != "" {
			return "", Position{Name: name}.Errorf("UTF-16 text ends in the middle of a character")
		}
		raw = []byte(string(utf16.Decode(units)))
	}
	text := buffer.Freeze(endLines(bytes.TrimPrefix(raw, []byte("\uFEFF"))))
	if i := strings.IndexByte(text, 0); i >= 0 {
		return "", Position{name, 1 + strings.Count(text[:i], "\n")}.Errorf("binary data, not text; save the file as UTF-8 text or CSV")
	}
	if strings.HasPrefix(text, `{\rtf`) {
		return "", Position{name, 1}.Errorf("rich text (RTF); save the file as plain text")
	}
	if !ascii.Is(text) || strings.Contains(text, "\f") || strings.Contains(text, "\v") {
		if !utf8.ValidString(text) {
			return "", Position{name, firstNotUTF8(text)}.Errorf(`text is not UTF-8; save the file as UTF-8, or in Excel as "CSV UTF-8"`)
		}
		text = mapLines(text, CleanLine)
	}
	return text, nil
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

// firstNotUTF8 returns the number of the first line that is not UTF-8. There must be one.
func firstNotUTF8(text string) int {
	for number := 1; ; number++ {
		line, rest, _ := strings.Cut(text, "\n")
		if !utf8.ValidString(line) {
			return number
		}
		text = rest
	}
}
