package cli

import "runtime/debug"

const help = `wordsearch solves word search puzzles, and makes them.

Examples:
  wordsearch < puzzle.txt
        print the grid with the letters of the puzzle's words as #
  wordsearch --dirs all --format key puzzle.txt
        show the answers to a magazine puzzle, backward words too
  wordsearch --dirs all --format where --find cat grid.txt
        say where a word is
  wordsearch --dirs all --min 4 --format words --words /usr/share/dict/words grid.txt
        list the dictionary words in a grid
  wordsearch --make 12 words.txt | wordsearch --format sheet > sheet.svg
        make a puzzle, and the page to print

Usage: wordsearch [flags] [PUZZLE]...
       wordsearch --make SIZE [flags] [WORDS]...

PUZZLE is a file, or stdin if it is - or left out. It holds the rows, packed or
spaced, then a blank line or a word count, then the words.

Searching:
  --dirs LIST    of right, down, down-right, down-left, left, up, up-left and
                 up-right; compass points such as E,SW; or all. The default is
                 the first four
  --words FILE   look for the words in FILE (- is stdin), not the puzzle's own
  --find WORD    the same for one word; may be repeated
  --ask          read the grid from PUZZLE, then prompt for words
  --cases        each input is a judge's series of puzzles
  --min N        ignore words of fewer than N letters
  --exact        case, punctuation and accents must match
  --first        keep only each word's first place
  --found        leave out the words that are not found
  --longest      --found, less places inside longer words; longest first

Printing:
  --format NAME  mask      the grid with found letters as # (the default)
                 where     a sentence for each place
                 words     the words found
                 tsv       word, start row and column, end row and column, direction
                 json      everything, as one object
                 leftover  the unused letters: the hidden message
                 steps     the mask after each word
                 key       the numbered grid and the words' places
                 svg       a printable answer key
                 sheet     a printable page with the bare grid and the words
                 or a template, of {word} {count} {puzzle} {row} {col} {endrow}
                 {endcol} {dir} {compass}
  --missing TEXT the template for a word that is not found
  --origin N     count rows and columns from 0 (the default) or 1
  --color WHEN   colour the key: auto (the default), always or never

Checking:
  --check        exit 1 unless every word is in the grid exactly once
  --strict       --check, and the contest rules: 8 rows of 8 capitals, a count
                 from 1 to 15, and so many distinct words of 3 to 8 capitals
  --avoid FILE   its words must be nowhere in the grid, in any direction

Making:
  --make SIZE    print a puzzle of the words in WORDS; SIZE is 15 or 10x12
  --seed N       make the same puzzle every time
  --message TEXT the unused cells spell TEXT

  --help, -h     print this help
  --version      print the version

Status: 0 answered, even with warnings; 1 a check failed; 2 bad usage or input.
`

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
