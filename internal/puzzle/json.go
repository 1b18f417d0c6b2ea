package puzzle

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"wordsearch/internal/input"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
)

// isJSON reports whether text starts as JSON does, and as a title such as [Puzzle] does not.
func isJSON(text string) bool {
	const blanks = " \t\n"
	text = strings.TrimLeft(text, blanks)
	inside := strings.TrimLeft(text, "[{"+blanks)
	return inside != text && (strings.HasPrefix(inside, `"`) || strings.HasPrefix(text, "[[") && !scan.HasLetter(inside))
}

// A value is a JSON value. Unlike a map, it keeps the order of an object's members.
type value struct {
	key   string // in small letters; "" in an array
	line  int
	kind  json.Delim // '[', '{', or 0 for a scalar
	text  string     // of a string or a number
	items []value
}

// A jsonReader reads values, and follows the line that they are on.
type jsonReader struct {
	*json.Decoder
	text         string
	line, offset int
}

// value reads the next value of valid JSON.
func (d *jsonReader) value(key string) value {
	token, _ := d.Token()
	d.line += strings.Count(d.text[d.offset:d.InputOffset()], "\n")
	d.offset = int(d.InputOffset())
	v := value{key: strings.ToLower(key), line: d.line}
	switch t := token.(type) {
	case string:
		v.text = input.CleanLine(t)
	case json.Number:
		v.text = string(t)
	case json.Delim:
		for v.kind = t; d.More(); {
			member := ""
			if t == '{' {
				member = d.value("").text
			}
			v.items = append(v.items, d.value(member))
		}
		d.Token() // the closing bracket
	}
	return v
}

// find returns the first value in v that passes a test, but none inside a word list.
func (v value) find(test func(value) bool) (value, bool) {
	if test(v) {
		return v, true
	}
	for _, item := range v.items {
		if found, ok := item.find(test); ok && v.key != "words" {
			return found, true
		}
	}
	return value{}, false
}

// json reads a puzzle as generators export it, and as --format json prints it.
func (s *source) json() (Puzzle, error) {
	var broken *json.SyntaxError
	if err := json.Unmarshal([]byte(s.text), new(json.RawMessage)); errors.As(err, &broken) {
		line := s.start + strings.Count(s.text[:max(0, broken.Offset-1)], "\n")
		return Puzzle{}, s.at(line).Errorf("broken JSON: %v", err)
	}
	d := jsonReader{Decoder: json.NewDecoder(strings.NewReader(s.text)), text: s.text, line: s.start}
	d.UseNumber()
	root := d.value("")

	rows, ok := root.find(func(v value) bool {
		isNamed := slices.Contains([]string{"cells", "grid", "puzzle", "rows", "board"}, v.key)
		return isNamed && v.kind == '[' && len(v.items) > 0 && v.items[0].kind != '{'
	})
	if !ok {
		rows, ok = root.find(func(v value) bool {
			b, _ := v.block()
			return v.key != "words" && 2*b.Height > len(v.items)
		})
	}
	if !ok {
		return Puzzle{}, s.at(root.line).Errorf(`no grid in the JSON; give it an array of equal rows, such as "grid": ["CATX", "DOGX"]`)
	}
	b, odd := rows.block()
	if odd != nil {
		return Puzzle{}, s.at(odd.line).Errorf("this JSON row is empty, is unlike the first, or has too much in a cell; mend it")
	}
	title, _ := root.find(func(v value) bool { return v.key == "title" })
	p := Puzzle{Title: title.text, Grid: b.Grid(b.Width), Own: wordlist.Of(s.name, root.entries()...)}
	if !s.GridOnly && p.Own.Empty() {
		return Puzzle{}, s.at(rows.line).Errorf(`no words in the JSON; list them under "words", or use --words or --find`)
	}
	return p, nil
}

// block returns the items of an array that are rows as wide as the first, and the first item that is not.
func (v value) block() (b scan.Block, odd *value) {
	for i, item := range v.items {
		cells, width := item.row()
		if v.kind == '[' && width > 0 && (b.Height == 0 || width == b.Width) {
			b.Add(cells, width)
		} else if odd == nil {
			odd = &v.items[i]
		}
	}
	return b, odd
}

// row returns the cells of a string or of an array, packed. The width is 0 if v is no row.
func (v value) row() (cells string, width int) {
	if v.kind != '[' {
		return scan.Row(v.text)
	}
	var packed strings.Builder
	for _, item := range v.items {
		cell := strings.TrimSpace(item.text)
		if cell == "" {
			cell = "."
		}
		cell, _, ok := letters.Bind(cell)
		if item.kind != 0 || !ok {
			return "", 0
		}
		packed.WriteString(cell)
	}
	return packed.String(), len(v.items)
}

// entries returns the words under "words", and those that our own output has under "missing".
func (v value) entries() (entries []wordlist.Entry) {
	for _, key := range []string{"words", "missing"} {
		list, _ := v.find(func(v value) bool { return v.key == key && v.kind == '[' })
		for _, item := range list.items {
			if word, ok := item.find(func(v value) bool { return v.key == "word" }); ok {
				item = word
			}
			entries = append(entries, wordlist.Entry{Text: item.text, Line: item.line})
		}
	}
	return entries
}
