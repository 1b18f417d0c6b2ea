package report

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wordsearch/internal/answer"
	"wordsearch/internal/compass"
)

// A subject is what one line of a template is about.
type subject struct {
	*printer
	word  answer.Word
	place compass.Place
}

// A field is what may stand between braces in a template.
type field struct {
	name    string
	ofPlace bool
	detail  answer.Detail
	text    func(subject) string
}

var fields = []field{
	{"word", false, answer.Presence, func(s subject) string { return Printable(s.word.Text) }},
	{"count", false, answer.Counts, func(s subject) string { return strconv.Itoa(int(s.word.Count)) }},
	{"puzzle", false, answer.Presence, func(s subject) string { return Printable(s.style.Puzzle) }},
	{"row", true, answer.AllPlaces, func(s subject) string { return strconv.Itoa(s.place.Start.Row + s.style.Origin) }},
	{"col", true, answer.AllPlaces, func(s subject) string { return strconv.Itoa(s.place.Start.Col + s.style.Origin) }},
	{"endrow", true, answer.AllPlaces, func(s subject) string { return strconv.Itoa(s.place.End().Row + s.style.Origin) }},
	{"endcol", true, answer.AllPlaces, func(s subject) string { return strconv.Itoa(s.place.End().Col + s.style.Origin) }},
	{"dir", true, answer.AllPlaces, func(s subject) string { return s.place.Dir.String() }},
	{"compass", true, answer.AllPlaces, func(s subject) string { return s.place.Dir.Point() }},
}

// A Template is a line of text with fields in it, such as "{row} {col}".
type Template struct {
	texts  []string // before each field, and after the last
	fields []field
}

// unescape returns what the first two characters of s stand for, if they are an escape.
func unescape(s string) (meant byte, ok bool) {
	i := slices.Index([]string{"{{", "}}", `\t`, `\n`, `\\`}, s[:min(2, len(s))])
	return "{}\t\n\\"[max(i, 0)], i >= 0
}

// ParseTemplate reads a template.
func ParseTemplate(s string) (*Template, error) {
	t := new(Template)
	var text strings.Builder
	for s != "" {
		if meant, ok := unescape(s); ok {
			text.WriteByte(meant)
			s = s[2:]
			continue
		}
		if s[0] != '{' && s[0] != '}' {
			text.WriteByte(s[0])
			s = s[1:]
			continue
		}
		name, rest, closed := strings.Cut(s[1:], "}")
		if s[0] == '}' || !closed {
			return nil, errors.New("a brace has no partner; write {{ or }} to print one")
		}
		i := slices.IndexFunc(fields, func(f field) bool { return f.name == name })
		if i < 0 {
			return nil, fmt.Errorf("{%s} is not one of the fields %s", name, FieldNames())
		}
		t.texts = append(t.texts, text.String())
		t.fields = append(t.fields, fields[i])
		s = rest
		text.Reset()
	}
	t.texts = append(t.texts, text.String()+"\n")
	return t, nil
}

// FieldNames lists the fields, as they stand in a template.
func FieldNames() string {
	var names []string
	for _, f := range fields {
		names = append(names, "{"+f.name+"}")
	}
	return strings.Join(names, " ")
}

// IsOfPlaces reports whether t is printed for each place, rather than for each word.
func (t *Template) IsOfPlaces() bool {
	return slices.ContainsFunc(t.fields, func(f field) bool { return f.ofPlace })
}

// Format returns the format that prints t, and missing for a word that is not found unless it is nil.
func (t *Template) Format(missing *Template) *Format {
	f := &Format{Name: "a template", Entries: true, Naming: Inline}
	for _, field := range t.fields {
		f.Detail = max(f.Detail, field.detail)
	}
	ofPlaces := t.IsOfPlaces()
	f.ShowsMissing = !ofPlaces || missing != nil
	if missing != nil {
		f.Warns = OfNoWords
	}
	f.print = func(p *printer) {
		for _, word := range p.Entries {
			switch {
			case word.Count == 0 && missing != nil:
				missing.print(subject{printer: p, word: word})
			case ofPlaces:
				for _, place := range p.Places(word) {
					t.print(subject{p, word, place})
				}
			default:
				t.print(subject{printer: p, word: word})
			}
		}
	}
	return f
}

func (t *Template) print(s subject) {
	for i, f := range t.fields {
		s.out.WriteString(t.texts[i])
		s.out.WriteString(f.text(s))
	}
	s.out.WriteString(t.texts[len(t.fields)])
}
