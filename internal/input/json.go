package input

import (
	"encoding/json"
	"strings"
)

// A JSON hands out the tokens of a text that package json has found valid, and leaves the escapes to that package too.
// Its own Decoder.Token makes over a hundred bytes of garbage a token, which trebles the cost of a dictionary.
type JSON struct {
	rest string
	line int
}

// A Token is a value, a key, or a bracket.
type Token struct {
	Bracket  byte   // 0 if it is none
	Text     string // of a string or a number, as clean as any other input
	IsString bool
	Line     int
}

// NewJSON returns the tokens of a text that starts on a line.
func NewJSON(valid string, line int) *JSON { return &JSON{valid, line} }

// More moves up to the next token, and reports whether that is part of the array or the object, and not its end.
func (j *JSON) More() bool {
	rest := strings.TrimLeft(j.rest, ",: \t\n")
	j.line += strings.Count(j.rest[:len(j.rest)-len(rest)], "\n")
	j.rest = rest
	return rest[0] != ']' && rest[0] != '}'
}

// Next returns the next token. There must be one.
func (j *JSON) Next() (t Token) {
	end := 1
	switch isClosing := !j.More(); {
	case isClosing, j.rest[0] == '[', j.rest[0] == '{':
		t.Bracket = j.rest[0]
	case j.rest[0] == '"':
		t.Text, end = firstString(j.rest)
		t.IsString = true
	default:
		end = strings.IndexAny(j.rest, ",]} \t\n")
		if isNumber := j.rest[0] <= '9'; isNumber {
			t.Text = j.rest[:end]
		}
	}
	t.Line = j.line
	j.rest = j.rest[end:]
	return t
}

// firstString returns the string that starts s, and how many bytes it takes there.
func firstString(s string) (text string, end int) {
	for end = 1; s[end] != '"'; end++ {
		if s[end] == '\\' {
			end++
		}
	}
	if !strings.Contains(s[:end], `\`) {
		return s[1:end], end + 1
	}
	var unescaped string
	json.Unmarshal([]byte(s[:end+1]), &unescaped) // it is valid
	return CleanLine(unescaped), end + 1
}
