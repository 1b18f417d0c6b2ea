package main

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A mistake is one that a student makes. Most have an input of their name in testdata/judge.
type mistake string

const (
	skipsFirstWord  mistake = "skips-first-word"
	skipsLastWord   mistake = "skips-last-word"
	oneDigitCount   mistake = "reads-one-digit"
	roomForTenWords mistake = "room-for-ten-words"
	roomForSeven    mistake = "room-for-seven-letters"
	roomFor64Cells  mistake = "room-for-64-cells"

	noDownLeft     mistake = "no-down-left"
	noDownRight    mistake = "no-down-right"
	upRight        mistake = "goes-up-right"
	backwards      mistake = "searches-backwards"
	bends          mistake = "bends-words"
	mainDiagonals  mistake = "only-main-diagonals"
	longDiagonals  mistake = "skips-shortest-diagonals"
	firstDirection mistake = "keeps-first-direction"

	runsIntoNextRow    mistake = "runs-into-next-row"
	runsIntoNextColumn mistake = "runs-into-next-column"
	wrapsRound         mistake = "wraps-round"
	wrapsColumn        mistake = "wraps-column"
	wrapsRow           mistake = "wraps-row"
	endsAtSide         mistake = "takes-side-for-end"
	endsAtBottom       mistake = "takes-bottom-for-end"
	wrapsNegative      mistake = "wraps-negative-column"
	acceptsCutOff      mistake = "accepts-cut-off-word"
	missesCorners      mistake = "misses-corners"
	missesFirstRow     mistake = "misses-first-row"
	missesLastRow      mistake = "misses-last-row"
	missesLastColumn   mistake = "misses-last-column"
	missesLeftEnd      mistake = "stops-short-of-first-column"

	ignoresFirstLetter mistake = "ignores-first-letter"
	ignoresLastLetter  mistake = "ignores-last-letter"
	comparesThree      mistake = "compares-three-letters"
	firstCellOnly      mistake = "tries-one-start"
	falseStart         mistake = "skips-after-false-start"
	oneWordACell       mistake = "one-word-a-cell"
	firstEqualRow      mistake = "searches-first-equal-row"

	marksWhileSearching mistake = "marks-while-searching"
	marksMatchAnything  mistake = "marks-match-anything"
	keepsPartialMarks   mistake = "keeps-partial-marks"
	keepsLastWord       mistake = "keeps-last-word"
	looksRowUp          mistake = "looks-row-up-by-letters"
)

var mistakes = []mistake{
	skipsFirstWord, skipsLastWord, oneDigitCount, roomForTenWords, roomForSeven, roomFor64Cells,
	noDownLeft, noDownRight, upRight, backwards, bends, mainDiagonals, longDiagonals, firstDirection,
	runsIntoNextRow, runsIntoNextColumn, wrapsRound, wrapsNegative, acceptsCutOff, missesCorners, missesFirstRow, missesLastRow, missesLastColumn, missesLeftEnd,
	ignoresFirstLetter, ignoresLastLetter, comparesThree, firstCellOnly, falseStart, oneWordACell, firstEqualRow,
	marksWhileSearching, marksMatchAnything, keepsPartialMarks, keepsLastWord, looksRowUp,
}

const shortestWord = 3

type cell struct{ row, col int }

func (c cell) moved(d direction, steps int) cell {
	return cell{c.row + steps*d.rows, c.col + steps*d.cols}
}

func (c cell) isInside() bool { return 0 <= c.row && c.row < side && 0 <= c.col && c.col < side }

// A solution is a student's, with one mistake.
type solution struct {
	mistake
	stopsAtFirst bool       // it looks no further once it has found a word, as the rules allow
	only         *direction // if not nil, it searches no other

	grid, marked [side][side]byte
	usedStarts   []cell
	foundCells   int
	places       [][]cell // that it has marked
}

// solve returns what s prints for an input.
func (s solution) solve(input string) string {
	fields := strings.Fields(input)
	for row := range s.grid {
		copy(s.grid[row][:], fields[row])
	}
	s.marked = s.grid
	for _, word := range s.wordsRead(fields[side+1:]) {
		s.search(word)
	}
	if s.mistake == keepsLastWord {
		s.markOnlyLastWords()
	}
	var out strings.Builder
	for row := range s.marked {
		if s.mistake == looksRowUp {
			row = slices.Index(s.grid[:], s.grid[row])
		}
		out.WriteString(string(s.marked[row][:]) + "\n")
	}
	return out.String()
}

func (s *solution) wordsRead(words []string) []string {
	switch s.mistake {
	case skipsFirstWord:
		return words[1:]
	case skipsLastWord:
		return words[:len(words)-1]
	case oneDigitCount:
		return words[:strconv.Itoa(len(words))[0]-'0']
	case roomForTenWords:
		return words[:min(len(words), 10)]
	case roomForSeven:
		for i, word := range words {
			words[i] = word[:min(len(word), 7)]
		}
	}
	return words
}

func (s *solution) directions() []direction {
	right, down, downRight, downLeft := directions[0], directions[1], directions[2], directions[3]
	if d := s.only; d != nil && s.mistake == backwards {
		return []direction{*d, {-d.rows, -d.cols}}
	} else if d != nil {
		return []direction{*d}
	}
	switch s.mistake {
	case noDownLeft:
		return []direction{right, down, downRight}
	case noDownRight:
		return []direction{right, down, downLeft}
	case upRight:
		return []direction{right, down, downRight, {-1, 1}}
	case backwards:
		return []direction{right, down, downRight, downLeft, {0, -1}, {-1, 0}, {-1, -1}, {-1, 1}}
	}
	return directions
}

func (s *solution) search(word string) {
	for i := range side * side {
		start := cell{i / side, i % side}
		if s.mistake == firstEqualRow {
			start.row = slices.Index(s.grid[:], s.grid[start.row])
		}
		if s.mistake != ignoresFirstLetter && !s.has(start, word[0]) {
			continue
		}
		if s.mistake == oneWordACell && slices.Contains(s.usedStarts, start) {
			continue
		}
		found := s.searchFrom(start, word)
		if found {
			s.usedStarts = append(s.usedStarts, start)
		}
		if found && s.stopsAtFirst || s.mistake == firstCellOnly {
			return
		}
	}
}

func (s *solution) searchFrom(start cell, word string) (found bool) {
	if s.mistake == bends {
		return s.bend(start, word)
	}
	for _, d := range s.directions() {
		path, ok := s.path(start, d, len(word))
		if !ok {
			continue
		}
		agreed := 1
		for agreed < len(path) && s.has(path[agreed], word[agreed]) {
			agreed++
		}
		before := start.moved(d, -1)
		isSkipped := s.mistake == falseStart && before.isInside() && s.has(before, word[0])
		switch {
		case agreed >= s.lettersCompared(len(path)) && !isSkipped:
			s.mark(path)
			found = true
		case agreed > 1 && s.mistake == keepsPartialMarks:
			s.mark(path[:agreed])
		case agreed > 1 && s.mistake == firstDirection:
			return found
		}
	}
	return found
}

// path returns the cells that s looks at for a word of n letters, and whether it tries them.
func (s *solution) path(start cell, d direction, n int) (path []cell, ok bool) {
	for i := range n {
		c := start.moved(d, i)
		switch flat := c.row*side + c.col; s.mistake {
		case runsIntoNextRow:
			c = cell{flat / side, flat % side}
		case runsIntoNextColumn:
			if d.cols == 0 {
				c = cell{c.row % side, c.col + c.row/side}
			}
		case wrapsRound:
			c = cell{c.row % side, (c.col + side) % side}
		case wrapsColumn:
			c.col = (c.col + side) % side
		case wrapsRow:
			c.row %= side
		case wrapsNegative:
			if c.col < 0 {
				c.col += side
			}
		}
		if !c.isInside() {
			isAtBottom := c.row == side
			endsHere := s.mistake == acceptsCutOff || s.mistake == endsAtBottom && isAtBottom || s.mistake == endsAtSide && !isAtBottom
			return path, endsHere && len(path) > 1
		}
		path = append(path, c)
	}
	return path, !s.overlooks(start, path[n-1], d)
}

// overlooks reports whether the bounds of the loops of s leave out a place.
func (s *solution) overlooks(start, end cell, d direction) bool {
	const last = side - 1
	isCorner := func(c cell) bool { return c.row%last == 0 && c.col%last == 0 }
	switch s.mistake {
	case missesCorners:
		return isCorner(start) || isCorner(end)
	case missesFirstRow:
		return start.row == 0
	case missesLastRow:
		return end.row == last && d.rows > 0
	case missesLastColumn:
		return end.col == last && d.cols > 0
	case missesLeftEnd:
		return end.col == 0 && d.cols < 0
	case mainDiagonals:
		return d.rows > 0 && (d.cols > 0 && start.row != start.col || d.cols < 0 && start.row+start.col != last)
	case longDiagonals:
		isWholeDiagonal := !start.moved(d, -1).isInside() && !start.moved(d, shortestWord).isInside()
		return d.rows > 0 && d.cols != 0 && isWholeDiagonal
	}
	return false
}

func (s *solution) lettersCompared(n int) int {
	switch s.mistake {
	case ignoresLastLetter:
		return n - 1
	case comparesThree:
		return 3
	}
	return n
}

// has reports whether s sees a letter in a cell.
func (s *solution) has(c cell, letter byte) bool {
	switch marked := s.marked[c.row][c.col]; s.mistake {
	case marksWhileSearching:
		return marked == letter
	case marksMatchAnything:
		return marked == letter || marked == '#'
	}
	return s.grid[c.row][c.col] == letter
}

// bend marks a word that starts at a cell, and may take another direction at every letter.
func (s *solution) bend(c cell, word string) bool {
	if !c.isInside() || !s.has(c, word[0]) {
		return false
	}
	goesOn := func(d direction) bool { return s.bend(c.moved(d, 1), word[1:]) }
	if len(word) > 1 && !slices.ContainsFunc(directions, goesOn) {
		return false
	}
	s.mark([]cell{c})
	return true
}

func (s *solution) mark(path []cell) {
	s.places = append(s.places, path)
	for _, c := range path {
		s.foundCells++
		if s.mistake != roomFor64Cells || s.foundCells <= 64 {
			s.marked[c.row][c.col] = '#'
		}
	}
}

// markOnlyLastWords marks the grid anew, with just the last word that was found from each cell in each direction.
func (s *solution) markOnlyLastWords() {
	byFirstTwoCells := map[[2]cell][]cell{}
	for _, path := range s.places {
		byFirstTwoCells[[2]cell(path)] = path
	}
	s.marked = s.grid
	for _, path := range byFirstTwoCells {
		s.mark(path)
	}
}

// catches reports whether an input fails a mistake, whether or not the solution stops at a word's first place.
func catches(input, answer string, m mistake) bool {
	everyPlace, firstPlace := solution{mistake: m}, solution{mistake: m, stopsAtFirst: true}
	return everyPlace.solve(input) != answer && firstPlace.solve(input) != answer
}

func readFile(t *testing.T, path string) string {
	b, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(b)
}

func judgesInputs() []string {
	paths, _ := filepath.Glob("../../testdata/judge/*.in")
	return paths
}

func TestJudgesSetFailsEveryWrongSolution(t *testing.T) {
	guide := readFile(t, "../../docs/guide.md")
	caught := map[mistake]int{}
	for _, path := range judgesInputs() {
		input, answer := readFile(t, path), readFile(t, strings.TrimSuffix(path, ".in")+".out")
		name := strings.TrimRight(strings.TrimSuffix(filepath.Base(path), ".in"), "-0123456789")
		if (solution{}).solve(input) != answer || (solution{stopsAtFirst: true}).solve(input) != answer {
			t.Errorf("%s fails a right solution", name)
		}
		isForManyMistakes := name == "every-place" || strings.Contains(name, "-going-")
		if !isForManyMistakes && !catches(input, answer, mistake(name)) {
			t.Errorf("%s does not catch the mistake that it is named for", name)
		}
		if kind, _, _ := strings.Cut(name, "-going-"); !strings.Contains(guide, "| `"+kind) {
			t.Errorf("%s is missing from the guide", name)
		}
		for _, m := range mistakes {
			if catches(input, answer, m) {
				caught[m]++
			}
		}
	}
	for _, m := range mistakes {
		if caught[m] < 2 {
			t.Errorf("%d inputs catch %s, want two or more", caught[m], m)
		}
	}
}

// A use is one thing that the words of the set must do in each direction.
type use struct {
	direction
	what string
	at   cell
}

// usesIn returns what the words of an input do. It leaves out a word whose loss would not change the answer.
func usesIn(input string) (uses []use) {
	fields := strings.Fields(input)
	var right solution
	for row := range right.grid {
		copy(right.grid[row][:], fields[row])
	}
	for i, word := range fields[side+1:] {
		others := slices.Delete(slices.Clone(fields), side+1+i, side+2+i)
		if right.solve(strings.Join(others, "\n")) == right.solve(input) {
			continue
		}
		eachPath(len(word), func(path []cell, d direction) {
			for i, c := range path {
				if !right.has(c, word[i]) {
					return
				}
			}
			uses = append(uses, usesOf(path, d)...)
		})
	}
	return uses
}

func usesOf(path []cell, d direction) []use {
	uses := []use{{d, "starts", path[0]}, {d, "ends", path[len(path)-1]}}
	if len(path) == side {
		uses = append(uses, use{direction: d, what: "has eight letters"})
	}
	return uses
}

// eachPath visits every place for a word of n letters.
func eachPath(n int, visit func([]cell, direction)) {
	for i := range side * side {
		for _, d := range directions {
			if path, ok := new(solution).path(cell{i / side, i % side}, d, n); ok {
				visit(path, d)
			}
		}
	}
}

// No slip in the bounds of a loop can pass such a set.
func TestJudgesSetStartsAndEndsAWordWhereverOneCan(t *testing.T) {
	const mostInputs = 50
	if n := len(judgesInputs()); n > mostInputs {
		t.Errorf("the set has %d inputs", n)
	}
	var uses []use
	for _, path := range judgesInputs() {
		uses = append(uses, usesIn(readFile(t, path))...)
	}
	for _, n := range []int{shortestWord, side} {
		eachPath(n, func(path []cell, d direction) {
			for _, u := range usesOf(path, d) {
				if !slices.Contains(uses, u) {
					t.Errorf("no word %s at %v, going %v", u.what, u.at, d)
				}
			}
		})
	}
}

func wordsOfInput(t *testing.T, path string) []string {
	return strings.Fields(readFile(t, path))[side+1:]
}

func TestJudgesSetHasTheLongestListThatTheRulesAllow(t *testing.T) {
	const mostWords = 15
	isLongest := func(path string) bool { return len(strings.Join(wordsOfInput(t, path), "")) == mostWords*side }
	if !slices.ContainsFunc(judgesInputs(), isLongest) {
		t.Error("no input has 15 words of 8 letters")
	}
}

func TestJudgesSetHasEveryLetterInSomeWord(t *testing.T) {
	all := ""
	for _, path := range judgesInputs() {
		all += strings.Join(wordsOfInput(t, path), "")
	}
	for letter := 'A'; letter <= 'Z'; letter++ {
		if !strings.ContainsRune(all, letter) {
			t.Errorf("no word has %c", letter)
		}
	}
}
