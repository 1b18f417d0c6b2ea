package review

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordsearch/internal/ascii"
	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
	"wordsearch/internal/wordlist"
)

// surveyedCells is how many cells are looked at for stray ones. It is more than anybody pastes, and spares a large grid another pass.
const surveyedCells = 100 * 100

// StrayCells returns a warning if a grid of letters has a few digits or signs that no listed word uses. They stand
// for whatever the reader does not know: a scanner's 0 for O, a frame, a spreadsheet's column numbers.
// A column of one sign gets a warning too, however narrow the grid.
func (r *Review) StrayCells() []error {
	g := r.Puzzle.Grid
	s := survey(g)
	if col, ok := s.columnOfOneSign(g); ok {
		top := compass.Cell{Col: col}
		return []error{r.Puzzle.Errorf("the grid has a column of nothing but %q, from %s down; if it is a frame or a margin, take it out", g.At(top), r.Style.At(top))}
	}
	hasManyDigits := 5*s.digits > s.cells
	hasManySigns := 3*len(s.odd) > s.cells
	if hasManyDigits || hasManySigns {
		return nil
	}
	if s.odd == nil { // spare the lists a pass
		return nil
	}
	used := oddCharacters(append([]wordlist.List{r.Puzzle.Own}, r.Puzzle.Lists...))
	var strays []compass.Cell
	for _, cell := range s.odd {
		if !used[firstRune(g.At(cell))] {
			strays = append(strays, cell)
		}
	}
	if strays == nil {
		return nil
	}
	others := ""
	if len(strays) > 1 {
		others = fmt.Sprintf(" (the first of %d such cells)", len(strays))
	}
	return []error{r.Puzzle.Errorf("the grid has %q at %s, which is no letter and is in no word%s; mend it, or take out any frame or margin",
		g.At(strays[0]), r.Style.At(strays[0]), others)}
}

// A census counts the first cells of a grid.
type census struct {
	cells, digits int
	odd           []compass.Cell // the digits and the signs
	signs         map[rune]int   // how often each sign is there, holes and filler too
}

func survey(g *letters.Grid) (s census) {
	s.cells = min(g.Rows*g.Cols, surveyedCells)
	isOnlyLetters := !slices.ContainsFunc(g.Texts(), func(text string) bool { return isOdd(firstRune(text)) }) // beyond ASCII
	for row := 0; row*g.Cols < s.cells; row++ {
		for col := range min(g.Cols, s.cells-row*g.Cols) {
			cell := compass.Cell{Row: row, Col: col}
			c := g.Typed.Bytes[g.Stride().Index(cell)]
			if ascii.IsLetter(c) || c >= utf8.RuneSelf && isOnlyLetters { // as nearly all are
				continue
			}
			r := firstRune(g.At(cell))
			if isOdd(r) {
				s.odd = append(s.odd, cell)
			}
			if unicode.IsDigit(r) {
				s.digits++
			} else if !unicode.IsLetter(r) {
				s.countSign(r)
			}
		}
	}
	return s
}

func (s *census) countSign(r rune) {
	if s.signs == nil {
		s.signs = map[rune]int{}
	}
	s.signs[r]++
}

// columnOfOneSign returns the first column that has the same sign in every row, if that sign stands only in such columns.
// Filler may fill a column by chance, but it is elsewhere too.
func (s *census) columnOfOneSign(g *letters.Grid) (col int, ok bool) {
	if s.signs == nil || g.Rows < 2 || s.cells < g.Rows*g.Cols {
		return 0, false
	}
	inColumns := map[rune]int{}
	for col := range g.Cols {
		if sign, ok := onlyCharacterOf(g, col); ok {
			inColumns[sign] += g.Rows
		}
	}
	for col := range g.Cols {
		if sign, ok := onlyCharacterOf(g, col); ok && inColumns[sign] == s.signs[sign] {
			return col, true
		}
	}
	return 0, false
}

func onlyCharacterOf(g *letters.Grid, col int) (r rune, ok bool) {
	top := g.At(compass.Cell{Col: col})
	for row := range g.Rows {
		if g.At(compass.Cell{Row: row, Col: col}) != top {
			return 0, false
		}
	}
	return firstRune(top), true
}

// isOdd reports whether r is neither a letter nor what people fill empty cells with.
func isOdd(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune(letters.Holes+"-_", r) }

// oddCharacters returns the digits and the signs that the words of some lists have.
func oddCharacters(lists []wordlist.List) map[rune]bool {
	odd := map[rune]bool{}
	for _, list := range lists {
		list.Each(func(e wordlist.Entry) bool {
			for _, r := range e.Text {
				if isOdd(r) {
					odd[r] = true
				}
			}
			return true
		})
	}
	return odd
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}
