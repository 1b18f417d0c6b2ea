package puzzle

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"wordsearch/internal/input"
	"wordsearch/internal/letters"
	"wordsearch/internal/scan"
	"wordsearch/internal/wordlist"
)

// A sample is a random puzzle, and a random way to write it down.
type sample struct {
	rng   *rand.Rand
	rows  [][]string
	words []string

	gap      string // between cells; "" packs them
	gridOnly bool
}

func (s *sample) pick(from ...string) string { return from[s.rng.IntN(len(from))] }
func (s *sample) oneIn(n int) bool           { return s.rng.IntN(n) == 0 }

func newSample(seed uint64) *sample {
	s := &sample{rng: rand.New(rand.NewPCG(seed, 0))}
	alphabet := strings.Split(s.pick("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz", "AÉIÑOÜSTRLM", "ΑΒΓΔΕΖΗΘΙΚΛΜ", "あいうえおかきくけこ"), "")
	run := func(n int) (cells []string) {
		for range n {
			cells = append(cells, s.pick(alphabet...))
		}
		return cells
	}
	width := 5 + s.rng.IntN(10)
	for range 4 + s.rng.IntN(10) {
		s.rows = append(s.rows, run(width))
	}
	for n := 4 + s.rng.IntN(5); len(s.words) < n; {
		if word := s.word(); !slices.Contains(s.words, word) {
			s.words = append(s.words, word)
		}
	}
	s.gap = s.pick("", "", "", "", " ", " ", "  ", "\u00a0", "\t", ",", ", ", ";", "|", " | ")
	s.gridOnly = s.oneIn(4)
	return s
}

// word reads three letters or more off the grid, going right or down. It is no whole row.
func (s *sample) word() (word string) {
	height, width := len(s.rows), len(s.rows[0])
	if s.oneIn(2) {
		from := s.rng.IntN(width - 3)
		return strings.Join(s.rows[s.rng.IntN(height)][from:][:3+s.rng.IntN(width-from-3)], "")
	}
	col := s.rng.IntN(width)
	for _, row := range s.rows[s.rng.IntN(height-2):] {
		word += row[col]
	}
	return word
}

// write returns the puzzle as a file. The row with the given index, if there is one, is damaged.
func (s *sample) write(damaged int) string {
	height, width, count := len(s.rows), len(s.rows[0]), fmt.Sprintln(len(s.words))
	size := s.pick("", "", "", "", "", "%d %d\n", "%dx%d\n", "%d X %d\n", "%d,%d\n", "%d\n%d\n", "%d %d "+count, "%[2]d %[1]d\n", "Size: %dx%d\n", "1\n\n%d %d\n")
	if size != "" {
		size = fmt.Sprintf(size, height, width)
	}
	grid := size + s.grid(damaged)
	title := s.pick("", "", "", "My own puzzle, the second of two\n", "Extraordinarily\n\n", "Pond\nLife\n\n", "======\nWORD SEARCH\n======\n", "Puzzle:\n")
	key := s.pick("", "", "\n* Words can go E and S.\n\nAnswer Key: A B C\n", "\nSolution:\nA . C\n. . F\n")
	switch {
	case s.gridOnly && s.oneIn(2):
		return s.save(title + grid)
	case s.oneIn(5):
		return s.save(s.list() + s.pick("\n", "-\n") + grid + key)
	case damaged < 0 && s.oneIn(20):
		text, _ := json.Marshal(map[string]any{s.pick("grid", "letters"): s.rows, s.pick("words", "Words"): s.words})
		return s.save(string(text))
	}
	between := s.pick("", "\n", "\n\n", "-\n", "Words:\n", "\nWord Bank\n", count, "\n"+count+"\n")
	return s.save(title + grid + between + s.list() + key)
}

func (s *sample) grid(damaged int) (text string) {
	delimited := strings.ContainsAny(s.gap, ",;\t")
	labels, quoted, trailing := s.oneIn(5), delimited && s.oneIn(3), delimited && s.oneIn(3)
	origin := s.rng.IntN(2)
	join := func(label string, cells []string) string {
		if labels && s.gap == "" {
			return label + " " + strings.Join(cells, "") + "\n"
		} else if labels {
			cells = append([]string{label}, cells...)
		}
		if trailing {
			cells = append(slices.Clone(cells), "", "")
		}
		if quoted {
			return `"` + strings.Join(cells, `"`+s.gap+`"`) + "\"\n"
		}
		return strings.Join(cells, s.gap) + "\n"
	}
	if s.gap != "" && labels && s.oneIn(2) {
		var numbers []string
		for c := range s.rows[0] {
			numbers = append(numbers, fmt.Sprint(c+origin))
		}
		text = join("", numbers)
	}
	for r, row := range s.rows {
		if r == damaged {
			row = s.damage(slices.Clone(row))
		}
		text += join(fmt.Sprint(r+origin), row)
	}
	return text
}

// damage drops a letter, doubles one, or misplaces a separator.
func (s *sample) damage(row []string) []string {
	i := 1 + s.rng.IntN(len(row)-1)
	switch s.rng.IntN(3) {
	case 0:
		return slices.Delete(row, i, i+1)
	case 1:
		return slices.Insert(row, i, row[i])
	}
	if s.gap == "" {
		return slices.Insert(row, i, " ")
	}
	return slices.Replace(row, i-1, i+1, row[i-1]+row[i])
}

func (s *sample) list() (text string) {
	if s.oneIn(3) {
		return strings.Join(s.words, s.pick(" ", ", ", ";", "\t", "   ")) + "\n"
	}
	if first, rest := s.words[:2], s.words[2:]; s.oneIn(8) {
		return "Easy: " + strings.Join(first, ", ") + "\nHard: " + strings.Join(rest, ", ") + "\n"
	}
	mark := s.pick("", "", "", "- ", "• ", "N. ", "N) ", "N.")
	for i, word := range s.words {
		text += strings.Replace(mark, "N", fmt.Sprint(i+1), 1) + word + "\n"
	}
	return text
}

func (s *sample) save(text string) string {
	text = strings.ReplaceAll(text, "\n", s.pick("\n", "\n", "\r\n", "\r", " \n", "\n  "))
	if s.oneIn(4) {
		text = strings.TrimRight(text, " \r\n")
	}
	switch s.rng.IntN(8) {
	case 0:
		return "\uFEFF" + text
	case 1:
		return text + "\x1a"
	case 2:
		var b []byte
		for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
			b = append(b, byte(unit), byte(unit>>8))
		}
		return string(b)
	}
	return text
}

func entries(l wordlist.List) (texts []string) {
	l.Each(func(e wordlist.Entry) bool { texts = append(texts, e.Text); return true })
	return texts
}

func typed(g *letters.Grid) string {
	var b strings.Builder
	if g != nil {
		g.WriteCells(&b, 0, g.Typed.Bytes)
	}
	return b.String()
}

func TestRandomLayoutsReadBack(t *testing.T) {
	for seed := range uint64(10_000) {
		s := newSample(seed)
		text, grid := s.write(-1), ""
		for _, row := range s.rows {
			grid += strings.Join(row, "") + "\n"
		}
		p, err := Read("p", strings.NewReader(text), Options{GridOnly: s.gridOnly, ToEnd: true})
		if err != nil || typed(p.Grid) != grid || !s.gridOnly && (!slices.Equal(entries(p.Own), s.words) || p.Faults != nil) || p.Warnings != nil {
			t.Errorf("seed %d, %+v: %q\nreads as %q %q %v, %v", seed, s.gridOnly, text, typed(p.Grid), entries(p.Own), append(p.Faults, p.Warnings...), err)
		}
	}
}

func TestDamagedRowNeverPassesInSilence(t *testing.T) {
	for seed := range uint64(10_000) {
		s := newSample(seed)
		last := len(s.rows) - 1
		text := s.write([]int{0, last, s.rng.IntN(last)}[seed%3])
		if p, err := Read("p", strings.NewReader(text), Options{GridOnly: s.gridOnly}); err == nil && p.Warnings == nil && (s.gridOnly || p.Own.Share() == 1) {
			t.Errorf("seed %d, %+v: %q\nreads as %q %q", seed, s.gridOnly, text, typed(p.Grid), entries(p.Own))
		}
	}
}

// FuzzRead demands that a grid which is accepted be a rectangle of letters from the input.
func FuzzRead(f *testing.F) {
	for seed := range uint64(40) {
		f.Add(newSample(seed).write(-1), seed%2 == 0)
	}
	for _, c := range layouts {
		f.Add(c.text, false)
	}
	f.Fuzz(func(t *testing.T, text string, gridOnly bool) {
		ReadCases("p", strings.NewReader(text), Options{GridOnly: gridOnly, Strict: true}, func(Puzzle) error { return nil }) // must not panic
		p, err := Read("p", strings.NewReader(text), Options{GridOnly: gridOnly, Strict: true})
		if err != nil {
			return
		}
		decoded, _ := input.Decode("p", []byte(text))
		text = strings.ReplaceAll(decoded, "\t", " ")
		rows := strings.Split(strings.TrimSuffix(typed(p.Grid), "\n"), "\n")
		if len(rows) != p.Grid.Rows || p.Grid.Cols == 0 || !utf8.ValidString(typed(p.Grid)) || p.Grid.Typed.Len() != p.Grid.Rows*(p.Grid.Cols+1) {
			t.Fatalf("%q is not %dx%d", typed(p.Grid), p.Grid.Rows, p.Grid.Cols)
		}
		for r := range rows {
			if p.Grid.Typed.At((r+1)*(p.Grid.Cols+1)-1) != '\n' {
				t.Fatalf("row %q is not %d cells", rows[r], p.Grid.Cols)
			}
		}
		if isJSON(text) || strings.Contains(text, `\`) { // it has escapes
			return
		}
		if strings.ContainsFunc(typed(p.Grid), func(c rune) bool { return c != '.' && !strings.ContainsRune(text, c) }) {
			t.Fatalf("%q has letters that are not from the input", rows)
		}
		for _, entry := range entries(p.Own) {
			isForeign := func(piece string) bool {
				return !strings.Contains(strings.ReplaceAll(text, "*", ""), strings.ReplaceAll(piece, "*", ""))
			}
			if slices.ContainsFunc(scan.Pieces(entry), isForeign) {
				t.Fatalf("word %q is not from the input", entry)
			}
		}
	})
}
