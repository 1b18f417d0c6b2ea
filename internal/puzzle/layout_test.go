package puzzle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"wordsearch/internal/input"
	"wordsearch/internal/letters"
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
	width := 4 + s.rng.IntN(10)
	for range 3 + s.rng.IntN(10) {
		s.rows = append(s.rows, run(width))
	}
	for i := range 3 + s.rng.IntN(5) {
		length := 3 + s.rng.IntN(width-2)
		if i > 0 && i < 4 { // a list that is mostly as wide as the grid reads as rows
			length = 3
		}
		s.words = append(s.words, strings.Join(run(length), ""))
	}
	s.gap = s.pick("", "", "", "", " ", " ", "  ", "\u00a0", "\t", ",", ", ", ";", "|", " | ")
	s.gridOnly = s.oneIn(4)
	return s
}

// write returns the puzzle as a file. The row with the given index, if there is one, is damaged.
func (s *sample) write(damaged int) string {
	height, width, packed := len(s.rows), len(s.rows[0]), s.gap == ""
	grid := s.grid(damaged)
	size := s.pick("", "", "", "", "%d %d", "%dx%d", "%d X %d", "%d,%d", "%d\n%d", "%d %d "+fmt.Sprint(len(s.words)))
	if size != "" {
		grid = fmt.Sprintf(size+"\n", height, width) + grid
	}
	title := s.pick("", "", "", "My own puzzle, the second of two\n", "Extraordinarily\n\n", "======\nWORD SEARCH\n======\n", "Puzzle:\n")
	var text string
	switch {
	case s.gridOnly && s.oneIn(2):
		text, s.words = title+grid, nil
	case !packed && !s.gridOnly && damaged != 0 && s.oneIn(6):
		text = s.list() + s.pick("", "\n") + grid
	default:
		between := s.pick("\n", "\n\n", "-\n", "Words:\n", "\nFind these: ", fmt.Sprintln(len(s.words)), fmt.Sprintf("\n%d\n\n", len(s.words)))
		if (!packed || size != "") && damaged < 0 && s.oneIn(3) {
			between = ""
		}
		list := s.list()
		if strings.HasSuffix(between, " ") || packed && between == "" {
			list = strings.Join(s.words, s.pick(", ", "\n")) + "\n"
		}
		text = title + grid + between + list + s.pick("", "", "\n* Words can go E and S.\n\nAnswer Key: A B C\n")
	}
	return s.save(text)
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
	mark := s.pick("", "", "", "- ", "• ", "N. ", "N) ")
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

func entries(l List) (texts []string) {
	l.Each(func(e Entry) error { texts = append(texts, e.Text); return nil })
	return texts
}

func TestRandomLayoutsReadBack(t *testing.T) {
	for seed := range uint64(20_000) {
		s := newSample(seed)
		text, grid := s.write(-1), ""
		for _, row := range s.rows {
			grid += strings.Join(row, "") + "\n"
		}
		p, err := Read("p", strings.NewReader(text), Options{GridOnly: s.gridOnly, ToEnd: true})
		if err != nil || p.Packed != grid || !s.gridOnly && (!slices.Equal(entries(p.Words), s.words) || len(p.Faults) > 0) {
			t.Errorf("seed %d, %+v: %q\nreads as %q %q %v, %v", seed, s.gridOnly, text, p.Packed, entries(p.Words), p.Faults, err)
		}
	}
}

func TestDamagedRowIsRefused(t *testing.T) {
	for seed := range uint64(20_000) {
		s := newSample(seed)
		last := len(s.rows) - 1
		text := s.write([]int{0, last, s.rng.IntN(last)}[seed%3])
		if p, err := Read("p", strings.NewReader(text), Options{GridOnly: s.gridOnly}); err == nil {
			t.Errorf("seed %d, %+v: %q\nreads as %q %q", seed, s.gridOnly, text, p.Packed, entries(p.Words))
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
		p, err := Read("p", strings.NewReader(text), Options{GridOnly: gridOnly, Strict: true})
		if err != nil {
			return
		}
		text, _ = input.Decode("p", []byte(text))
		rows := strings.Split(strings.TrimSuffix(p.Packed, "\n"), "\n")
		if len(rows) != p.Rows || p.Cols == 0 || !utf8.ValidString(p.Packed) || letters.Count(p.Packed) != p.Rows*(p.Cols+1) {
			t.Fatalf("%q is not %dx%d", p.Packed, p.Rows, p.Cols)
		}
		for _, row := range rows {
			if letters.Count(row) != p.Cols || strings.ContainsFunc(row, func(c rune) bool { return c != '.' && !strings.ContainsRune(text, c) }) {
				t.Fatalf("row %q is not %d letters from the input", row, p.Cols)
			}
		}
		for _, entry := range entries(p.Words) {
			if !strings.Contains(text, entry) {
				t.Fatalf("word %q is not from the input", entry)
			}
		}
	})
}
