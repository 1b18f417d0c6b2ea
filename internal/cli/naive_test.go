package cli

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// The tests' own idea of the directions, in the order of the output.
var moves = []struct {
	name       string
	rows, cols int
}{
	{"right", 0, 1}, {"down", 1, 0}, {"down-right", 1, 1}, {"down-left", 1, -1},
	{"left", 0, -1}, {"up", -1, 0}, {"up-left", -1, -1}, {"up-right", -1, 1},
}

type rows [][]rune

func randomRows(rng *rand.Rand, height, width int, alphabet string) rows {
	letters, g := []rune(alphabet), make(rows, height)
	for r := range g {
		for range width {
			g[r] = append(g[r], letters[rng.IntN(len(letters))])
		}
	}
	return g
}

func (g rows) String() string {
	var b strings.Builder
	for _, row := range g {
		b.WriteString(string(row) + "\n")
	}
	return b.String()
}

// read returns up to n letters from a cell, fewer if it meets an edge.
func (g rows) read(r, c, move, n int) string {
	var word []rune
	for ; len(word) < n && 0 <= r && r < len(g) && 0 <= c && c < len(g[r]); r, c = r+moves[move].rows, c+moves[move].cols {
		word = append(word, g[r][c])
	}
	return string(word)
}

// words returns up to n different words that g holds along the first few moves.
func (g rows) words(rng *rand.Rand, n, shortest, longest, few int) (words []string) {
	for try := 0; try < 50*n && len(words) < n; try++ {
		word := g.read(rng.IntN(len(g)), rng.IntN(len(g[0])), rng.IntN(few), shortest+rng.IntN(longest-shortest+1))
		if len([]rune(word)) >= shortest && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

// A hit is a place of a word, by the tests' own search.
type hit struct {
	word  string
	move  int
	cells [][2]int
}

// hits searches g with none of the program's code. The same cells count once for a word.
func (g rows) hits(words []string, wanted []int) (hits []hit) {
	for _, word := range words {
		letters, seen := []rune(word), map[[2][2]int]bool{}
		for cell := range len(g) * len(g[0]) {
			r, c := cell/len(g[0]), cell%len(g[0])
			for _, move := range wanted {
				if g[r][c] != letters[0] || g.read(r, c, move, len(letters)) != word {
					continue
				}
				h := hit{word: word, move: move}
				for i := range letters {
					h.cells = append(h.cells, [2]int{r + i*moves[move].rows, c + i*moves[move].cols})
				}
				if start, end := h.cells[0], h.cells[len(letters)-1]; !seen[[2][2]int{end, start}] {
					hits, seen[[2][2]int{start, end}] = append(hits, h), true
				}
			}
		}
	}
	return hits
}

// onlyLongest drops every hit whose cells are all among those of a longer one, and puts the longest first.
func onlyLongest(hits []hit) []hit {
	through := map[[2]int][]hit{}
	for _, h := range hits {
		for _, cell := range h.cells {
			through[cell] = append(through[cell], h)
		}
	}
	hits = slices.DeleteFunc(hits, func(h hit) bool {
		return slices.ContainsFunc(through[h.cells[0]], func(other hit) bool {
			return len(other.cells) > len(h.cells) && slices.Contains(other.cells, h.cells[len(h.cells)-1])
		})
	})
	slices.SortStableFunc(hits, func(a, b hit) int { return len(b.cells) - len(a.cells) })
	return hits
}

// formats returns what some formats print for the hits, under --found.
func (g rows) formats(hits []hit) map[string]string {
	var tsv, words, counts strings.Builder
	var mask rows
	for _, row := range g {
		mask = append(mask, slices.Clone(row))
	}
	count := 0
	for i, h := range hits {
		start, end := h.cells[0], h.cells[len(h.cells)-1]
		fmt.Fprintf(&tsv, "%s\t%d\t%d\t%d\t%d\t%s\n", h.word, start[0], start[1], end[0], end[1], moves[h.move].name)
		for _, cell := range h.cells {
			mask[cell[0]][cell[1]] = '#'
		}
		count++
		if i+1 == len(hits) || hits[i+1].word != h.word {
			fmt.Fprintln(&words, h.word)
			fmt.Fprintln(&counts, h.word, count)
			count = 0
		}
	}
	return map[string]string{"tsv": tsv.String(), "words": words.String(), "mask": mask.String(), "{word} {count}": counts.String()}
}

// Sizes fall on both sides of the scan's limit, and of a page of the mask.
func TestAgainstNaiveSolver(t *testing.T) {
	var han []rune
	for r := range rune(400) {
		han = append(han, '一'+r)
	}
	for seed := range uint64(400) {
		rng := rand.New(rand.NewPCG(seed, 0))
		alphabet := []string{"AB", "abc", "ABCDEFGHIJ", "ΑΒÑЖ", string(han)}[rng.IntN(5)]
		shape := [][2]int{{4, 4}, {10, 10}, {100, 100}, {1, 9000}, {500, 2}}[rng.IntN(5)]
		g := randomRows(rng, 1+rng.IntN(shape[0]), 1+rng.IntN(shape[1]), alphabet)
		shortest := 1 + rng.IntN(min(7, max(len(g), len(g[0]))))
		words := g.words(rng, 1+rng.IntN(40), shortest, shortest+4, 8)
		if len(words) == 0 {
			continue
		}
		wanted, names := rng.Perm(8)[:1+rng.IntN(8)], ""
		for _, move := range wanted {
			names += "," + moves[move].name
		}
		slices.Sort(wanted)
		args, hits := []string{"--dirs", names[1:]}, g.hits(words, wanted)
		input := fmt.Sprintf("%s%d\n%s\n", g, len(words), strings.Join(words, "\n"))

		isSound := len(hits) == len(words) && strings.Count(g.formats(hits)["words"], "\n") == len(words)
		if got := Run(append(args, "--check"), System{strings.NewReader(input), io.Discard, io.Discard}); (got == Answered) != isSound {
			t.Fatalf("seed %d, %v --check:\n%s\nstatus %d", seed, args, input, got)
		}
		if rng.IntN(2) == 0 {
			args, hits = append(args, "--longest"), onlyLongest(hits)
		}
		if rng.IntN(4) == 0 {
			args, hits = append(args, "--first"), slices.CompactFunc(hits, func(a, b hit) bool { return a.word == b.word })
		}
		for format, want := range g.formats(hits) {
			if got := printed(t, input, append(args, "--found", "--format", format)...); got != want {
				t.Fatalf("seed %d, %v %s:\n%s\ngot\n%s\nwant\n%s", seed, args, format, input, got, want)
			}
		}
	}
}
