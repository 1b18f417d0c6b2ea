package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"wordsearch/internal/cli"
)

// gridOf returns a grid with some rows at its top left, and '.' everywhere else.
func gridOf(rows string) (g Grid) {
	for row := range g {
		copy(g[row][:], "........")
	}
	for row, letters := range strings.Fields(rows) {
		copy(g[row][:], letters)
	}
	return g
}

func TestSearch(t *testing.T) {
	for _, c := range []struct {
		name, rows, words, want string
		foundAll                bool
	}{
		{"right", "XCAT", "CAT", "X###", true},
		{"down", "CX AX TX", "CAT", "#X #X #X", true},
		{"down-right", "CXX XAX XXT", "CAT", "#XX X#X XX#", true},
		{"down-left", "XXC XAX TXX", "CAT", "XX# X#X #XX", true},
		{"words share letters", "CAT OXX WXX", "CAT COW", "### #XX #XX", true},
		{"every place is marked", "CATXCAT", "CAT", "###X###", true},
		{"a whole row", "ELEPHANT", "ELEPHANT", "########", true},
		{"into the last cell", ". . . . . .......C .......A .......T", "CAT", ". . . . . .......# .......# .......#", true},
		{"not backwards", "TAC", "CAT", "TAC", false},
		{"not upwards", "T A C", "CAT", "T A C", false},
		{"not over the right edge", "......CA T", "CAT", "......CA T", false},
		{"not over the left edge", ".C A......T .......T", "CAT", ".C A......T .......T", false},
		{"not over the bottom edge", "T . . . . . C A", "CAT", "T . . . . . C A", false},
		{"a missing word spoils no other", "DOG", "CAT DOG", "###", false},
	} {
		got, foundAll := search(gridOf(c.rows), strings.Fields(c.words))
		if want := gridOf(c.want); got != want || foundAll != c.foundAll {
			t.Errorf("%s: found all %v, got\n%swant\n%s", c.name, foundAll, &got, &want)
		}
	}
}

func TestRead(t *testing.T) {
	rows := strings.Repeat("ABCDEFGH\n", side)
	for input, want := range map[string]bool{
		rows + "2\nABC\nABCDEFGH\n":                 true,
		rows + "1\nABC":                             true,
		rows + "15\n" + strings.Repeat("ABC\n", 15): true,
		rows + "16\n" + strings.Repeat("ABC\n", 16): false,
		rows + "2\nABC\n":                           false,
		rows + "1\nABC\nDEF\n":                      false,
		rows + "1\nabc\n":                           false,
		rows + "1\nABCDEFGHI\n":                     false,
		rows:                                        false,
		rows[1:] + "1\nABC\n":                       false,
	} {
		if _, _, ok := read(bufio.NewReader(strings.NewReader(input))); ok != want {
			t.Errorf("%q: got %v", input, ok)
		}
	}
}

const sampleAnswer = `#######A
#EKT#AD#
#Z#ZQ##C
#P#YR##L
#E#E#PR#
#F##QBDA
#SFTMASN
AWESOGER
`

// byFront returns what the three files print for an input, with no help from the general program.
func byFront(t *testing.T, stdin io.Reader) string {
	var stdout strings.Builder
	status := run(nil, cli.System{Stdin: stdin, Stdout: &stdout}, func([]string, cli.System) cli.Status {
		t.Fatal("the job was handed on")
		return cli.Failed
	})
	if status != cli.Answered {
		t.Errorf("status %d", status)
	}
	return stdout.String()
}

// An openPipe has nothing more to give, but does not end.
type openPipe struct{ *testing.T }

func (p openPipe) Read([]byte) (int, error) {
	p.Error("this read would wait for ever")
	return 0, io.EOF
}

func TestSampleIsAnsweredByTheFrontFromAnOpenPipe(t *testing.T) {
	sample, err := os.Open("testdata/sample.txt")
	if err != nil {
		t.Fatal(err)
	}
	defer sample.Close()
	if got := byFront(t, io.MultiReader(sample, openPipe{t})); got != sampleAnswer {
		t.Errorf("got\n%s", got)
	}
}

// randomPuzzle returns a contest puzzle whose words are all in its grid.
func randomPuzzle(rng *rand.Rand) string {
	alphabet := []string{"AB", "WORDS", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}[rng.IntN(3)]
	var grid Grid
	for cell := range side * side {
		grid[cell/side][cell%side] = alphabet[rng.IntN(len(alphabet))]
	}
	count := 1 + rng.IntN(maxWords)
	puzzle := fmt.Sprintf("%s%d\n", &grid, count)
	for range count {
		row, col, d := rng.IntN(side), rng.IntN(side), directions[rng.IntN(len(directions))]
		for n := 1 + rng.IntN(side); n > 0 && row < side && 0 <= col && col < side; n-- {
			puzzle += string(grid[row][col])
			row, col = row+d.rows, col+d.cols
		}
		puzzle += "\n"
	}
	return puzzle
}

func wholeProgram(args []string, sys cli.System) cli.Status { return run(args, sys, cli.Run) }

// outcome returns all that a program prints for an input, and its status.
func outcome(program func([]string, cli.System) cli.Status, stdin io.Reader) string {
	var out strings.Builder
	status := program(nil, cli.System{Stdin: stdin, Stdout: &out, Stderr: &out})
	return fmt.Sprintf("%sstatus %d", &out, status)
}

func TestFrontAgreesWithTheGeneralProgram(t *testing.T) {
	for seed := range uint64(2000) {
		puzzle := randomPuzzle(rand.New(rand.NewPCG(seed, 0)))
		got := byFront(t, strings.NewReader(puzzle)) + "status 0"
		if want := outcome(cli.Run, strings.NewReader(puzzle)); got != want {
			t.Fatalf("%s\ngot\n%s\nwant\n%s", puzzle, got, want)
		}
	}
}

// A spoilt puzzle comes to the same, whether the front answers it or hands it on.
func TestHandingOnLosesNothing(t *testing.T) {
	slips := []string{"", "\n", "\r", " ", "0", "1", "A", "a", "#", "\x00", "É"}
	arrivals := []func(io.Reader) io.Reader{iotest.DataErrReader, iotest.OneByteReader, thenFails}
	for seed := range uint64(1000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		puzzle := randomPuzzle(rng)
		at := rng.IntN(len(puzzle))
		slipped := puzzle[:at] + slips[rng.IntN(len(slips))] + puzzle[at+rng.IntN(2):]
		for _, input := range []string{puzzle[:at], puzzle + "MORE\n", slipped} {
			for _, arrive := range arrivals {
				got := outcome(wholeProgram, arrive(strings.NewReader(input)))
				if want := outcome(cli.Run, arrive(strings.NewReader(input))); got != want {
					t.Fatalf("%q: got\n%s\nwant\n%s", input, got, want)
				}
			}
		}
	}
}

func thenFails(in io.Reader) io.Reader {
	return io.MultiReader(in, iotest.ErrReader(errors.New("broken pipe")))
}

// fileToHandIn builds internal/contest/main.go, and returns a function that runs it on an input.
func fileToHandIn(t *testing.T) func(input string) string {
	program := filepath.Join(t.TempDir(), "contest.exe")
	if out, err := exec.Command("go", "build", "-o", program, "internal/contest/main.go").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return func(input string) string {
		contest := exec.Command(program)
		contest.Stdin = strings.NewReader(input)
		out, err := contest.Output()
		if err != nil {
			t.Fatalf("%s\n%v", input, err)
		}
		return string(out)
	}
}

func TestFileToHandInAgreesWithTheFront(t *testing.T) {
	handedIn := fileToHandIn(t)
	for seed := range uint64(100) {
		puzzle := randomPuzzle(rand.New(rand.NewPCG(seed, 0)))
		if got, want := handedIn(puzzle), byFront(t, strings.NewReader(puzzle)); got != want {
			t.Fatalf("%s\ngot\n%s\nwant\n%s", puzzle, got, want)
		}
	}
}

func TestJudgesSetKeepsTheRulesAndIsAnswered(t *testing.T) {
	handedIn := fileToHandIn(t)
	paths, _ := filepath.Glob("testdata/judge/*.in")
	if len(paths) == 0 {
		t.Fatal("no inputs")
	}
	for _, path := range paths {
		input, inErr := os.ReadFile(path)
		want, outErr := os.ReadFile(strings.TrimSuffix(path, ".in") + ".out")
		if err := errors.Join(inErr, outErr); err != nil {
			t.Fatal(err)
		}
		if got := byFront(t, bytes.NewReader(input)); got != string(want) {
			t.Errorf("%s: the front prints\n%s", path, got)
		}
		if got := handedIn(string(input)); got != string(want) {
			t.Errorf("%s: the file to hand in prints\n%s", path, got)
		}
		var faults strings.Builder
		if cli.Run([]string{"--strict", path}, cli.System{Stdout: io.Discard, Stderr: &faults}) != cli.Answered {
			t.Error(&faults)
		}
	}
}
