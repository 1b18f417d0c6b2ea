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
	root := jsonReader{input.NewJSON(s.text, s.start)}.value("")

	grid := root.grid()
	switch {
	case grid == nil:
		return Puzzle{}, s.at(root.Line).Errorf(`no grid in the JSON; give it an array of equal rows, such as "grid": ["CATX", "DOGX"]`)
	case grid.nextPuzzle != 0:
		return Puzzle{}, s.at(grid.nextPuzzle).Errorf("a second puzzle starts here in the JSON; give each a file of its own")
	case grid.oddLine != 0:
		return Puzzle{}, s.at(grid.oddLine).Errorf("this JSON row is empty, is unlike the first, or has too much in a cell; mend it")
	}
	words := append(root.words, root.missing...)
	if words == nil {
		words = root.otherWords
	}
	p := Puzzle{Title: root.title, Grid: grid.rows.Grid(grid.rows.Width), Own: wordlist.Of(s.name, words...)}
	if !s.GridOnly && p.Own.Empty() {
		return Puzzle{}, s.at(grid.line).Errorf(`no words in the JSON; list them under "words", or use --words or --find`)
	}
	return p, nil
}

// A jsonValue is what a puzzle could use of a JSON value. The rest is dropped as it is read.
type jsonValue struct {
	input.Token // with which it starts

	cells string // packed, if it could be a row
	width int    // 0 if it could not

	// The first of each of these, in the value or anywhere inside it:
	namedGrid, anyGrid *jsonGrid
	title              string
	words, missing     []wordlist.Entry // our own output has the words that were not found apart
	otherWords         []wordlist.Entry // of a string or an object under "words", which may as well be a setting
}

// A jsonGrid is an array, read as rows.
type jsonGrid struct {
	rows    scan.Block // the items that are rows as wide as the first
	line    int
	oddLine int // of the first other item; 0 if there is none

	nextPuzzle int // the line of the next in an array of puzzles; 0 if there is none
}

// gridKeys are the keys under which an array is sure to be the grid.
var gridKeys = []string{"cells", "grid", "puzzle", "rows", "board"}

// A jsonReader reads valid JSON.
type jsonReader struct{ *input.JSON }

// value reads the next value. Its key is in small letters, or "" in an array.
func (r jsonReader) value(key string) jsonValue {
	v := jsonValue{Token: r.Next()}
	switch {
	case v.Bracket == '[' && key == "words":
		v.words = wordlist.ReadJSON(r.JSON, v.Token)
	case key == "words":
		v.otherWords = wordlist.ReadJSON(r.JSON, v.Token)
	case v.Bracket == '[' && key == "missing":
		v.missing = wordlist.ReadJSON(r.JSON, v.Token)
	case v.Bracket == '[':
		r.array(&v, key)
	case v.Bracket == '{':
		r.object(&v)
	case key == "title":
		v.title = v.Text
	default:
		v.cells, v.width = scan.Row(input.Narrowed(v.Text))
	}
	return v
}

func (r jsonReader) object(v *jsonValue) {
	for r.More() {
		member := r.value(strings.ToLower(r.Next().Text))
		v.takeFrom(&member)
	}
}

// array reads the items of v as cells of a row and as rows of a grid, both at once.
func (r jsonReader) array(v *jsonValue, key string) {
	grid := &jsonGrid{line: v.Line}
	var row strings.Builder
	items := 0
	isRow := true
	startsWithObject := false
	for ; r.More(); items++ {
		item := r.value("")
		if v.isFollowedBy(&item) {
			v.grid().nextPuzzle = cmp.Or(v.grid().nextPuzzle, item.Line)
		}
		v.takeFrom(&item)
		grid.add(&item)
		cell, _, isCell := scan.QuotedCell(input.Narrowed(item.Text))
		row.WriteString(cell)
		isRow = isRow && isCell && item.Bracket == 0
		startsWithObject = startsWithObject || items == 0 && item.Bracket == '{'
	}

	if isRow {
		v.cells = row.String()
		v.width = items
	}
	if 2*grid.rows.Height > items {
		v.anyGrid = grid
	}
	if slices.Contains(gridKeys, key) && items > 0 && !startsWithObject {
		v.namedGrid = grid
	}
}

func (v *jsonValue) grid() *jsonGrid { return cmp.Or(v.namedGrid, v.anyGrid) }

// isFollowedBy reports whether an array has a puzzle already, and its next item is another. A solution is none, since it lacks the words.
func (v *jsonValue) isFollowedBy(item *jsonValue) bool {
	hasGrid := item.namedGrid != nil || item.anyGrid != nil && v.namedGrid == nil
	return v.grid() != nil && item.Bracket == '{' && hasGrid && (item.words != nil || v.words == nil)
}

func (g *jsonGrid) add(item *jsonValue) {
	if item.width > 0 && (g.rows.Height == 0 || item.width == g.rows.Width) {
		g.rows.Add(item.cells, item.width)
	} else {
		g.oddLine = cmp.Or(g.oddLine, item.Line)
	}
}

// takeFrom fills in what v still lacks from a value inside it.
func (v *jsonValue) takeFrom(inner *jsonValue) {
	v.namedGrid = cmp.Or(v.namedGrid, inner.namedGrid)
	v.anyGrid = cmp.Or(v.anyGrid, inner.anyGrid)
	v.title = cmp.Or(v.title, inner.title)
	if v.words == nil {
		v.words = inner.words
	}
	if v.missing == nil {
		v.missing = inner.missing
	}
	if v.otherWords == nil {
		v.otherWords = inner.otherWords
	}
}
