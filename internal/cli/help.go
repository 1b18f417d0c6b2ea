package cli

import (
	"fmt"
	"runtime/debug"
	"strings"

	"wordsearch/internal/report"
)

const usage = `wordsearch solves word search puzzles, and makes them.

Examples:
  wordsearch < puzzle.txt
        print the grid with the letters of the puzzle's words as #
  wordsearch --dirs all --format key puzzle.txt
        show the answers to a magazine puzzle, backward words too
  wordsearch --dirs all --format where --find cat grid.txt
        say where a word is
  wordsearch --dirs all --min 4 --format words --words /usr/share/dict/words grid.txt
        list the dictionary words in a grid
  wordsearch --make auto --dirs all --copies 25 --format html words.txt > class.html
        make a different puzzle for each pupil, and the keys

Usage: wordsearch [flags] [PUZZLE]...
       wordsearch --make SIZE [flags] [WORDS]...

PUZZLE is a file, or stdin if it is - or left out. It holds the rows, packed or
spaced, then a blank line or a word count, then the words.

Flags:
`

// help returns the usage, then the flags and the formats from their tables.
func help() string {
	var b strings.Builder
	b.WriteString(usage)
	entry := func(name, text string) {
		fmt.Fprintf(&b, "  %-18s %s\n", name, strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", 21)))
	}
	for _, f := range flags {
		entry("--"+f.name+" "+f.value, f.help)
	}
	b.WriteString("\nFormats:\n")
	for _, f := range report.Formats {
		entry(f.Name, f.Help)
	}
	entry("a template", "any text with some of these fields:\n"+report.FieldNames())
	b.WriteString("\nStatus: 0 answered, even with warnings; 1 a check failed; 2 bad usage or input.\n")
	return b.String()
}

// version describes the build. Go 1.24 and later make the module's version from
// the tag or commit; older ones record only the commit.
func version() string {
	v := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		v = info.Main.Version
		for _, s := range info.Settings {
			if s.Key == "vcs.revision" && v == "(devel)" {
				v = s.Value
			}
		}
		v += " " + info.GoVersion
	}
	return "wordsearch " + v + "\n"
}
