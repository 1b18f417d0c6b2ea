package cli

import (
	"encoding/csv"
	goflag "flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = goflag.Bool("update", false, "rewrite what the cases in testdata expect")

// goToTop lets a test name files as the manual does, from the top of the project.
// If TestMain did this, go test would keep a cached pass after those files changed.
func goToTop(t *testing.T) {
	if err := os.Chdir("../.."); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.Chdir("internal/cli") })
}

func readFile(t *testing.T, path string) string {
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
	} else if want := readFile(t, path); got != want {
		t.Errorf("%s: got\n%s\nwant\n%s", path, got, want)
	}
}

// TestCases runs the files in testdata/cases. Each has a comment and a line
// "$ wordsearch ARGS", then perhaps "-- stdin --" and its text, then what must
// come of it. If ARGS end in "> FILE", stdout must equal that file.
func TestCases(t *testing.T) {
	goToTop(t)
	paths, _ := filepath.Glob("internal/cli/testdata/cases/*.txt")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			given, _, _ := strings.Cut(readFile(t, path), "-- stdout --\n")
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
			status := Run(args[1:], System{Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr})
			if outFile != "" {
				compareFile(t, outFile, stdout.String())
				stdout.Reset()
			}
			compareFile(t, path, fmt.Sprintf("%s-- stdout --\n%s-- stderr --\n%s-- status %d --\n", given, &stdout, &stderr, status))
		})
	}
}
