package main

import (
	"encoding/csv"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"wordsearch/internal/cli"
	"wordsearch/internal/compass"
	"wordsearch/internal/letters"
	"wordsearch/internal/sweep"
)

var update = flag.Bool("update", false, "rewrite what the cases in testdata expect")

// Under the name wordsearch the test binary is the program, for the README's examples.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "wordsearch" {
		main()
	}
	os.Exit(m.Run())
}

func read(t *testing.T, path string) string {
	b, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(b)
}

func compareFile(t *testing.T, path, got string) {
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if want := read(t, path); got != want {
		t.Errorf("%s: got\n%s\nwant\n%s", path, got, want)
	}
}

// TestCases runs the files in testdata/cases. Each has a comment and a line
// "$ wordsearch ARGS", then perhaps "-- stdin --" and its text, then what must
// come of it. If ARGS end in "> FILE", stdout must equal that file.
func TestCases(t *testing.T) {
	paths, _ := filepath.Glob("testdata/cases/*.txt")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			given, _, _ := strings.Cut(read(t, path), "-- stdout --\n")
			head, stdin, _ := strings.Cut(given, "-- stdin --\n")
			_, command, _ := strings.Cut(head, "$ ")
			command, outFile, _ := strings.Cut(strings.TrimSpace(command), " > ")
			fields := csv.NewReader(strings.NewReader(command))
			fields.Comma = ' '
			args, err := fields.Read()
			if err != nil {
				t.Fatal(err)
			}
			var stdout, stderr strings.Builder
			status := run(args[1:], cli.System{Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr})
			if outFile != "" {
				compareFile(t, outFile, stdout.String())
				stdout.Reset()
			}
			compareFile(t, path, fmt.Sprintf("%s-- stdout --\n%s-- stderr --\n%s-- status %d --\n", given, &stdout, &stderr, status))
		})
	}
}

// TestReadme runs each "$ " line of the README's console blocks in a shell.
func TestReadme(t *testing.T) {
	self, err := os.Executable()
	bin, scratch := t.TempDir(), t.TempDir()
	testdata, _ := filepath.Abs("testdata")
	_, noShell := exec.LookPath("sh")
	if err := errors.Join(err, noShell, os.Symlink(self, filepath.Join(bin, "wordsearch")), os.Symlink(testdata, filepath.Join(scratch, "testdata"))); err != nil {
		t.Skip(err)
	}
	blocks := regexp.MustCompile("(?s)```console(\n.*?)\n```").FindAllStringSubmatch(read(t, "README.md"), -1)
	if len(blocks) == 0 {
		t.Fatal("no examples")
	}
	for _, block := range blocks {
		for _, example := range strings.Split(block[1], "\n$ ")[1:] {
			command, want, _ := strings.Cut(example+"\n", "\n")
			shell := exec.Command("sh", "-c", command)
			if !strings.HasPrefix(command, "go ") { // the recipes write files
				shell.Dir = scratch
			}
			shell.Env = append(os.Environ(), "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
			if got, err := shell.CombinedOutput(); err != nil || string(got) != want {
				t.Errorf("%s: %v, got\n%swant\n%s", command, err, got, want)
			}
		}
	}
}

func TestReadmeShowsTheSample(t *testing.T) {
	var mask strings.Builder
	run([]string{"testdata/sample.txt"}, cli.System{Stdout: &mask})
	in, readme := append(strings.Fields(read(t, "testdata/sample.txt")), "", ""), read(t, "README.md")
	for i, out := range strings.Fields(mask.String()) {
		if line := fmt.Sprintf("%-14s%-19s%s\n", in[i], in[8+i], out); !strings.Contains(readme, line) {
			t.Errorf("the README lacks %q", line)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestFailedWrite(t *testing.T) {
	for _, flag := range []string{"--first", "--check", "--ask", "--help"} {
		var stderr strings.Builder
		got := run([]string{flag, "testdata/sample.txt"}, cli.System{Stdin: strings.NewReader("leaf\n"), Stdout: fullDisk{}, Stderr: &stderr})
		if got != cli.Failed || !strings.HasSuffix(stderr.String(), "wordsearch: stdout: disk full\n") {
			t.Errorf("%s: status %d, %q", flag, got, &stderr)
		}
	}
}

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

// Sizes fall on both sides of scanLimit and of pageSize.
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
			if run(append(args, "--format", format), cli.System{Stdin: strings.NewReader(input), Stdout: &got, Stderr: &stderr}); got.String() != want {
				t.Fatalf("seed %d, %v %s:\n%s\ngot\n%s%s\nwant\n%s", seed, args, format, input, &got, &stderr, want)
			}
		}
	}
}

func TestContestFileAgreesWithTheProgram(t *testing.T) {
	program := filepath.Join(t.TempDir(), "contest.exe")
	if out, err := exec.Command("go", "build", "-o", program, "internal/contest/main.go").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for seed := range uint64(100) {
		rng := rand.New(rand.NewPCG(seed, 0))
		g := randomRows(rng, 8, 8, []string{"AB", "ABCDE", capitals}[seed%3])
		words := g.words(rng, 1+rng.IntN(15), 3, 8, 8)
		input := fmt.Sprintf("%s%d\n%s\n", g, len(words), strings.Join(words, "\n"))
		var want strings.Builder
		run(nil, cli.System{Stdin: strings.NewReader(input), Stdout: &want, Stderr: io.Discard})
		contest := exec.Command(program)
		contest.Stdin = strings.NewReader(input)
		if got, err := contest.Output(); err != nil || string(got) != want.String() {
			t.Fatalf("%s\ngot\n%s%v\nwant\n%s", input, got, err, &want)
		}
	}
}

// A long list goes through the sieve, which must lose no word in any spelling.
func TestSieveKeepsEverySpelling(t *testing.T) {
	words := "cafe\u0301\nKäsebrot\nca-fé\nTOAST\no'clock\nox\n"
	for i := range 300 {
		words += fmt.Sprintf("none%d\n", i)
	}
	var got strings.Builder
	run([]string{"--format", "words"}, cli.System{Stdin: strings.NewReader("CAFÉTOAST\nKAESEBROT\nOCLOCKXOX\nWords:\n" + words), Stdout: &got, Stderr: &got})
	if want := "cafe\u0301\nKäsebrot\nTOAST\no'clock\nox\n"; got.String() != want {
		t.Errorf("got %q, want %q", &got, want)
	}
}

func TestPictureOfADictionaryNamesFound(t *testing.T) {
	for missing, want := range map[int]bool{99: false, 100: true} {
		var words, stderr strings.Builder
		for i := range missing {
			fmt.Fprintln(&words, "word", i)
		}
		run([]string{"--format", "key", "--words", "-", "testdata/grid.txt"}, cli.System{Stdin: strings.NewReader(words.String()), Stdout: io.Discard, Stderr: &stderr})
		if strings.Contains(stderr.String(), "--found") != want {
			t.Errorf("%d missing words: got %q", missing, &stderr)
		}
	}
}

// job returns a search of g, which is in capitals A to Z or digits, that only looks.
func (g rows) job(words []string, dirs []compass.Direction) sweep.Job {
	job := sweep.Job{Cells: letters.Run{Bytes: g.String()}, Stride: compass.Stride(len(g[0]) + 1), Dirs: dirs, Words: new(letters.Words)}
	for _, word := range words {
		job.Words.Add(letters.Run{Bytes: word})
	}
	job.Found = func(int, compass.Place) bool { return true }
	return job
}

func TestSweepEqualsScanOnEveryTinyGrid(t *testing.T) {
	var words []string
	for n := 1 << 3; n < 1<<5; n++ { // every word of three or four letters 0 and 1
		words = append(words, fmt.Sprintf("%b", n)[1:])
	}
	for bits := range 1 << 12 {
		s := []rune(fmt.Sprintf("%012b", bits))
		g := rows{s[:4], s[4:8], s[8:]}
		outcome := func(search func(sweep.Job)) (map[compass.Place]int, []string) {
			job, found, mask := g.job(words, compass.All()), map[compass.Place]int{}, newMask(letters.NewGrid(g.String(), 3, 4))
			job.Found = func(word int, p compass.Place) bool { found[p] += 1 + word; return true }
			job.Cover = mask.Mark
			search(job)
			return found, mask.Pages()
		}
		wantFound, wantMask := outcome(scan)
		if found, mask := outcome(sweep.Job.Run); !reflect.DeepEqual(found, wantFound) || !slices.Equal(mask, wantMask) {
			t.Fatalf("%s: got %v %q, want %v %q", g, found, mask, wantFound, wantMask)
		}
	}
}

const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// fifteenWords returns a job like the contest's, on a square of any side.
func fifteenWords(side int) sweep.Job {
	rng := rand.New(rand.NewPCG(1, 0))
	g := randomRows(rng, side, side, capitals)
	return g.job(g.words(rng, 15, 6, 6, 4), compass.Contest())
}

func TestOnlySmallJobsAreScanned(t *testing.T) {
	for side, want := range map[int]bool{8: true, 100: false} {
		if got := isSmall(fifteenWords(side)); got != want {
			t.Errorf("isSmall(%dx%[1]d, 15 words) = %v", side, got)
		}
	}
}

func BenchmarkThreshold(b *testing.B) {
	for _, side := range []int{8, 16, 32, 64, 128} {
		job := fifteenWords(side)
		for i, search := range []func(sweep.Job){scan, sweep.Job.Run} {
			b.Run(fmt.Sprintf("size=%d/%s", job.Cells.Len()*len(job.Words.All()), []string{"scan", "sweep"}[i]), func(b *testing.B) {
				for range b.N {
					search(job)
				}
			})
		}
	}
}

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
				if run(args, cli.System{Stdout: io.Discard, Stderr: os.Stderr}) != cli.Answered {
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
