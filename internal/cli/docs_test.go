package cli

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestReadme runs each "$ " line of the README's console blocks in a shell.
func TestReadme(t *testing.T) {
	goToTop(t)
	bin, scratch := t.TempDir(), t.TempDir()
	testdata, _ := filepath.Abs("testdata")
	_, noShell := exec.LookPath("sh")
	if err := errors.Join(noShell, os.Symlink(testdata, filepath.Join(scratch, "testdata"))); err != nil {
		t.Skip(err)
	}
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", bin, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	blocks := regexp.MustCompile("(?s)```console(\n.*?)\n```").FindAllStringSubmatch(readFile(t, "README.md"), -1)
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
	goToTop(t)
	var mask strings.Builder
	Run([]string{"testdata/sample.txt"}, System{Stdout: &mask})
	in, readme := append(strings.Fields(readFile(t, "testdata/sample.txt")), "", ""), readFile(t, "README.md")
	for i, out := range strings.Fields(mask.String()) {
		if line := fmt.Sprintf("%-14s%-19s%s\n", in[i], in[8+i], out); !strings.Contains(readme, line) {
			t.Errorf("the README lacks %q", line)
		}
	}
}
