package cli

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// BenchmarkWorkload runs the jobs of testdata/bench/compare, without a process each.
func BenchmarkWorkload(b *testing.B) {
	const cyrillic = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЯ"
	for _, w := range []struct {
		name, format, alphabet     string
		side, dirs                 int
		planted, shortest, longest int // if none is planted, the words are the dictionary's
	}{
		{"contest", "mask", capitals, 8, 4, 5, 4, 6},
		{"batch", "mask", capitals, 8, 4, 5, 4, 6},
		{"square", "words", capitals, 30, 8, 0, 0, 0},
		{"planted", "words", capitals, 1000, 8, 1000, 5, 20},
		{"dictionary", "words", capitals, 1000, 8, 0, 0, 0},
		{"huge", "words", capitals, 4000, 8, 0, 0, 0},
		{"sparse", "mask", capitals, 4000, 4, 15, 8, 8},
		{"dna", "words", "ACGT", 2000, 8, 1000, 12, 20},
		{"cyrillic", "words", cyrillic, 1000, 8, 1000, 5, 20},
		{"quoted", "words", capitals, 1000, 8, 1000, 5, 20},
	} {
		b.Run(w.name, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 0))
			g := randomRows(rng, w.side, w.side, w.alphabet)
			text, words := g.String(), g.words(rng, w.planted, w.shortest, w.longest, w.dirs)
			if w.planted == 0 {
				words = dictionary(b)
			}
			if w.name == "quoted" {
				text = strings.ReplaceAll(regexp.MustCompile(".").ReplaceAllString(text, `"$0",`), ",\n", "\r\n")
			}
			dir := b.TempDir()
			gridFile, wordFile := filepath.Join(dir, "grid"), filepath.Join(dir, "words")
			if err := errors.Join(os.WriteFile(gridFile, []byte(text), 0o666), os.WriteFile(wordFile, []byte(strings.Join(words, "\n")), 0o666)); err != nil {
				b.Fatal(err)
			}
			args := []string{"--format", w.format, "--dirs", map[int]string{4: "E,S,SE,SW", 8: "all"}[w.dirs], "--words", wordFile, gridFile}
			for i := 1; w.name == "batch" && i < 1000; i++ {
				args = append(args, gridFile)
			}
			b.ReportAllocs()
			b.ResetTimer()
			for range b.N {
				if Run(args, System{Stdout: io.Discard, Stderr: os.Stderr}) != Answered {
					b.FailNow()
				}
			}
		})
	}
}

// dictionary returns the plain words of four letters or more in Debian's wamerican, as capitals.
func dictionary(b *testing.B) []string {
	text, err := os.ReadFile("/usr/share/dict/american-english")
	if err != nil {
		b.Skip(err)
	}
	words := regexp.MustCompile(`(?m)^[A-Z]{4,}$`).FindAllString(strings.ToUpper(string(text)), -1)
	slices.Sort(words)
	return slices.Compact(words)
}

// BenchmarkDictionaryForm runs the workload square with its dictionary in the forms in which such lists are published.
func BenchmarkDictionaryForm(b *testing.B) {
	grid := randomRows(rand.New(rand.NewPCG(1, 0)), 30, 30, capitals).String()
	for _, form := range []struct{ name, line string }{
		{"bare", "%s\n"},
		{"meanings", "%s a light boat, open [n -S]\n"},
		{"sounds", "%s  S K IH1 F\n"},
		{"JSON Lines", `{"word": %q}` + "\n"},
	} {
		b.Run(form.name, func(b *testing.B) {
			var text []byte
			for _, word := range dictionary(b) {
				text = fmt.Appendf(text, form.line, word)
			}
			path := filepath.Join(b.TempDir(), "words")
			if err := os.WriteFile(path, text, 0o666); err != nil {
				b.Fatal(err)
			}
			b.ResetTimer()
			for range b.N {
				if Run([]string{"--dirs", "all", "--format", "words", "--words", path}, System{strings.NewReader(grid), io.Discard, os.Stderr}) != Answered {
					b.FailNow()
				}
			}
		})
	}
}
