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

// A Token is a value, a key, or an opening bracket.
type Token struct {
	Text     string // of a string or a number, as clean as any other input
	Line     int
	FromEnd  int  // how many bytes follow it, which tells it from any other token
	Bracket  byte // 0 if it is none
	IsString bool
}

// NewJSON returns the tokens of a text that starts on a line.
func NewJSON(valid string, line int) *JSON { return &JSON{valid, line} }

// More reports whether the array or the object that is being read has more in it. If not, it moves past its end.
// The end of the text closes the array that the lines of JSON Lines stand for.
func (j *JSON) More() bool {
	j.skipBlanks()
	if j.rest != "" && j.rest[0] != ']' && j.rest[0] != '}' {
		return true
	}
	j.rest = j.rest[min(1, len(j.rest)):]
	return false
}

// skipBlanks moves past white space, commas and colons.
func (j *JSON) skipBlanks() {
	for j.rest != "" && (j.rest[0] <= ' ' || j.rest[0] == ',' || j.rest[0] == ':') {
		if j.rest[0] == '\n' {
			j.line++
		}
		j.rest = j.rest[1:]
	}
}

// Next returns the next token. There must be one.
func (j *JSON) Next() (t Token) {
	j.skipBlanks()
	end := 1
	switch j.rest[0] {
	case '[', '{':
		t.Bracket = j.rest[0]
	case '"':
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
	t.FromEnd = len(j.rest)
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
