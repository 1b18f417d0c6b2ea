package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// shellWithProgram returns a folder for recipes to write in, and an environment with wordsearch on its PATH.
func shellWithProgram(t *testing.T) (dir string, env []string) {
	bin, dir := t.TempDir(), t.TempDir()
	testdata, _ := filepath.Abs("testdata")
	_, noShell := exec.LookPath("sh")
	_, noShuf := exec.LookPath("shuf")
	_, noTimeout := exec.LookPath("timeout")
	if err := errors.Join(noShell, noShuf, noTimeout, os.Symlink(testdata, filepath.Join(dir, "testdata"))); err != nil {
		t.Skip(err)
	}
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", bin, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return dir, append(os.Environ(), "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func manualPages(t *testing.T) []string {
	pages, _ := filepath.Glob("docs/*.md")
	if len(pages) == 0 {
		t.Fatal("no pages")
	}
	return append(pages, "README.md")
}

// TestExamples runs each "$ " line of the manual's console blocks in a shell, with the "> " lines that continue it.
func TestExamples(t *testing.T) {
	goToTop(t)
	dir, env := shellWithProgram(t)
	var examples []string
	for _, page := range manualPages(t) {
		for _, block := range regexp.MustCompile("(?s)```console(\n.*?)\n```").FindAllStringSubmatch(readFile(t, page), -1) {
			examples = append(examples, strings.Split(block[1], "\n$ ")[1:]...)
		}
	}
	if len(examples) == 0 {
		t.Fatal("no examples")
	}
	for _, example := range examples {
		const continued = "\n> "
		command, want, _ := strings.Cut(strings.ReplaceAll(example, continued, "\r")+"\n", "\n")
		shell := exec.Command("sh", "-c", strings.ReplaceAll(command, "\r", "\n"))
		shell.Env = env
		if !strings.HasPrefix(command, "go ") {
			shell.Dir = dir
		}
		if got, err := shell.CombinedOutput(); err != nil || string(got) != want {
			t.Errorf("%s: %v, got\n%swant\n%s", command, err, got, want)
		}
	}
}

// tableExamples returns the pieces of code that end a row of a table on a page, and match a pattern. There must be some.
func tableExamples(t *testing.T, page, pattern string) (examples []string) {
	t.Helper()
	for _, match := range regexp.MustCompile("(?m)\\| `("+pattern+")` \\|$").FindAllStringSubmatch(readFile(t, page), -1) {
		examples = append(examples, match[1])
	}
	if examples == nil {
		t.Fatal("no examples")
	}
	return examples
}

func TestLayoutsOfTheManualAreOnePuzzle(t *testing.T) {
	goToTop(t)
	for _, example := range tableExamples(t, "docs/input.md", "[^`]*/[^`]*") {
		var got strings.Builder
		Run(nil, System{strings.NewReader(strings.ReplaceAll(example, "/", "\n")), &got, &got})
		if got.String() != "###X\n###X\n" {
			t.Errorf("%s: got\n%s", example, &got)
		}
	}
}

func TestListsOfTheManualHaveTheSameWordsForEveryJob(t *testing.T) {
	goToTop(t)
	for _, example := range tableExamples(t, "docs/lists.md", "[^`]*") {
		list := strings.ReplaceAll(example, "¶", "\n")
		made := printed(t, list, "--make", "8", "--format", "{word}")
		solved := printed(t, "CATQ\nDOGQ\n\n"+list, "--format", "{word}")
		if made != "cat\ndog\n" || solved != made {
			t.Errorf("%s: got %q to hide, and %q to find", example, made, solved)
		}
	}
}

func TestPagesStartWithAHeading(t *testing.T) {
	goToTop(t)
	for _, page := range manualPages(t) {
		if !strings.HasPrefix(readFile(t, page), "# ") {
			t.Errorf("%s does not start with a heading", page)
		}
	}
}

func TestLinksLeadToFilesAndHeadings(t *testing.T) {
	goToTop(t)
	for _, page := range manualPages(t) {
		withoutCode := regexp.MustCompile("`[^`\n]+`").ReplaceAllString(readFile(t, page), "")
		for _, link := range regexp.MustCompile(`\]\(([^)]+)\)`).FindAllStringSubmatch(withoutCode, -1) {
			path, anchor, hasAnchor := strings.Cut(link[1], "#")
			target := filepath.Join(filepath.Dir(page), cmp.Or(path, filepath.Base(page)))
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if hasAnchor && !slices.Contains(anchorsOf(readFile(t, target)), anchor) {
				t.Errorf("%s: %s leads to no heading", page, link[1])
			}
		}
	}
}

// anchorsOf returns the headings of a page as links name them: in small letters, without punctuation, and with dashes for spaces.
func anchorsOf(page string) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.+)$`).FindAllStringSubmatch(page, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func TestReadmeShowsTheSample(t *testing.T) {
	goToTop(t)
	in, readme := append(strings.Fields(readFile(t, "testdata/sample.txt")), "", ""), readFile(t, "README.md")
	for i, out := range strings.Fields(printed(t, "", "testdata/sample.txt")) {
		if line := fmt.Sprintf("%-14s%-19s%s\n", in[i], in[8+i], out); !strings.Contains(readme, line) {
			t.Errorf("the README lacks %q", line)
		}
	}
}
