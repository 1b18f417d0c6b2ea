package puzzle

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"wordsearch/internal/input"
	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
)

// isJSON reports whether text is meant as JSON. A title such as [Puzzle] is not,
// and nor is an array from source code, which has no keys and need not be valid.
func isJSON(text string) bool {
	const blanks = " \t\n"
	text = strings.TrimLeft(text, blanks)
	inside := strings.TrimLeft(text, "[{"+blanks)
	startsAsJSON := inside != text && (strings.HasPrefix(inside, `"`) || strings.HasPrefix(text, "[[") && !scan.HasLetter(inside))
	if !startsAsJSON {
		return false
	}
	hasKey := strings.Contains(text, `":`) || strings.Contains(text, `" :`)
	return hasKey || json.Valid([]byte(text))
}

// json reads a puzzle as generators export it, and as --format json prints it.
func (s *source) json() (Puzzle, error) {
	var broken *json.SyntaxError
	if err := json.Unmarshal([]byte(s.text), new(struct{})); errors.As(err, &broken) {
		line := s.start + strings.Count(s.text[:max(0, broken.Offset-1)], "\n")
		return Puzzle{}, s.at(line).Errorf("broken JSON: %v", err)
	}
	r := jsonReader{tokens: json.NewDecoder(strings.NewReader(s.text)), text: s.text, line: s.start}
	r.tokens.UseNumber()
	root := r.value("")

	grid := cmp.Or(root.namedGrid, root.anyGrid)
	switch {
	case grid == nil:
		return Puzzle{}, s.at(root.line).Errorf(`no grid in the JSON; give it an array of equal rows, such as "grid": ["CATX", "DOGX"]`)
	case grid.oddLine != 0:
		return Puzzle{}, s.at(grid.oddLine).Errorf("this JSON row is empty, is unlike the first, or has too much in a cell; mend it")
	}
	p := Puzzle{Title: root.title, Grid: grid.rows.Grid(grid.rows.Width), Own: wordlist.Of(s.name, append(root.words, root.missing...)...)}
	if !s.GridOnly && p.Own.Empty() {
		return Puzzle{}, s.at(grid.line).Errorf(`no words in the JSON; list them under "words", or use --words or --find`)
	}
	return p, nil
}

// A jsonValue is what a puzzle could use of a JSON value. The rest is dropped as it is read.
type jsonValue struct {
	line  int
	kind  json.Delim // '[', '{', or 0 for a scalar
	text  string     // of a string or a number
	cells string     // packed, if it could be a row
	width int        // 0 if it could not

	// The first of each of these, in the value or anywhere inside it:
	namedGrid, anyGrid *jsonGrid
	title              string
	word               wordlist.Entry
	words, missing     []wordlist.Entry // our own output has the words that were not found apart
}

// A jsonGrid is an array, read as rows.
type jsonGrid struct {
	rows    scan.Block // the items that are rows as wide as the first
	line    int
	oddLine int // of the first other item; 0 if there is none
}

// gridKeys are the keys under which an array is sure to be the grid.
var gridKeys = []string{"cells", "grid", "puzzle", "rows", "board"}

// A jsonReader reads valid JSON, and follows the line that it is on.
type jsonReader struct {
	tokens       *json.Decoder
	text         string
	line, offset int
}

// value reads the next value. Its key is in small letters, or "" in an array.
func (r *jsonReader) value(key string) jsonValue {
	token, _ := r.tokens.Token()
	end := int(r.tokens.InputOffset())
	r.line += strings.Count(r.text[r.offset:end], "\n")
	r.offset = end

	v := jsonValue{line: r.line}
	switch t := token.(type) {
	case string:
		v.text = input.CleanLine(t)
	case json.Number:
		v.text = string(t)
	case json.Delim:
		v.kind = t
	}
	switch v.kind {
	case '[':
		r.array(&v, key)
	case '{':
		r.object(&v)
	default:
		v.cells, v.width = scan.Row(v.text)
	}
	switch key {
	case "title":
		v.title = v.text
	case "word":
		v.word = wordlist.Entry{Text: v.text, Line: v.line}
	}
	return v
}

func (r *jsonReader) object(v *jsonValue) {
	for r.tokens.More() {
		key := strings.ToLower(r.value("").text)
		if member := r.value(key); key != "words" || member.kind == '[' {
			v.takeFrom(&member)
		}
	}
	r.tokens.Token() // the closing brace
}

// array reads the items of v as cells of a row, as rows of a grid and as words, all at once.
func (r *jsonReader) array(v *jsonValue, key string) {
	grid := &jsonGrid{line: v.line}
	var row strings.Builder
	var entries []wordlist.Entry
	items := 0
	isRow := true
	startsWithObject := false
	for ; r.tokens.More(); items++ {
		item := r.value("")
		if key == "words" || key == "missing" {
			entries = append(entries, cmp.Or(item.word, wordlist.Entry{Text: item.text, Line: item.line}))
		}
		if key == "words" { // nothing in a word list is a grid or a title
			continue
		}
		v.takeFrom(&item)
		grid.add(&item)
		cell, _, isCell := scan.QuotedCell(item.text)
		row.WriteString(cell)
		isRow = isRow && isCell && item.kind == 0
		startsWithObject = startsWithObject || items == 0 && item.kind == '{'
	}
	r.tokens.Token() // the closing bracket

	if isRow {
		v.cells = row.String()
		v.width = items
	}
	if 2*grid.rows.Height > items {
		v.anyGrid = grid
	}
	switch {
	case key == "words":
		v.words = entries
	case key == "missing":
		v.missing = entries
	case slices.Contains(gridKeys, key) && items > 0 && !startsWithObject:
		v.namedGrid = grid
	}
}

func (g *jsonGrid) add(item *jsonValue) {
	if item.width > 0 && (g.rows.Height == 0 || item.width == g.rows.Width) {
		g.rows.Add(item.cells, item.width)
	} else {
		g.oddLine = cmp.Or(g.oddLine, item.line)
	}
}

// takeFrom fills in what v still lacks from a value inside it.
func (v *jsonValue) takeFrom(inner *jsonValue) {
	v.namedGrid = cmp.Or(v.namedGrid, inner.namedGrid)
	v.anyGrid = cmp.Or(v.anyGrid, inner.anyGrid)
	v.title = cmp.Or(v.title, inner.title)
	v.word = cmp.Or(v.word, inner.word)
	if v.words == nil {
		v.words = inner.words
	}
	if v.missing == nil {
		v.missing = inner.missing
	}
}
