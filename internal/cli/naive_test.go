package cli

import (
	"fmt"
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

// naive solves a puzzle with none of the program's code, and returns the output of three formats.
func (g rows) naive(words []string, wanted []int, firstOnly bool) map[string]string {
	var tsv, found strings.Builder
	var mask rows
	for _, row := range g {
		mask = append(mask, slices.Clone(row))
	}
	for _, word := range words {
		n, initial, seen := len([]rune(word)), []rune(word)[0], map[[4]int]bool{}
		for cell := range len(g) * len(g[0]) {
			for _, move := range wanted {
				m, r, c := moves[move], cell/len(g[0]), cell%len(g[0])
				endR, endC := r+(n-1)*m.rows, c+(n-1)*m.cols
				if g[r][c] != initial || g.read(r, c, move, n) != word || seen[[4]int{endR, endC, r, c}] || firstOnly && len(seen) > 0 {
					continue
				}
				seen[[4]int{r, c, endR, endC}] = true
				fmt.Fprintf(&tsv, "%s\t%d\t%d\t%d\t%d\t%s\n", word, r, c, endR, endC, m.name)
				for i := range n {
					mask[r+i*m.rows][c+i*m.cols] = '#'
				}
			}
		}
		if len(seen) > 0 {
			fmt.Fprintln(&found, word)
		}
	}
	return map[string]string{"tsv": tsv.String(), "words": found.String(), "mask": mask.String()}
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
		args, firstOnly := []string{"--dirs", names[1:]}, rng.IntN(4) == 0
		if firstOnly {
			args = append(args, "--first")
		}
		input := fmt.Sprintf("%s%d\n%s\n", g, len(words), strings.Join(words, "\n"))
		for format, want := range g.naive(words, wanted, firstOnly) {
			var got, stderr strings.Builder
			if Run(append(args, "--format", format), System{Stdin: strings.NewReader(input), Stdout: &got, Stderr: &stderr}); got.String() != want {
				t.Fatalf("seed %d, %v %s:\n%s\ngot\n%s%s\nwant\n%s", seed, args, format, input, &got, &stderr, want)
			}
		}
	}
}
