package cli

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"wordsearch/internal/compass"
	"wordsearch/internal/maker"
)

// A job is one of the things that the program does. Jobs combine as bits.
type job uint8

const (
	solving job = 1 << iota
	asking
	making
	anyJob = solving | asking | making
)

// A flag is one that the command line may have. It has either turnOn or set.
type flag struct {
	name, value string // value is what the help calls it
	jobs        job    // that it goes with
	help        string
	turnOn      func(*options)
	set         func(o *options, value string) error
}

// flags has every flag, in the order of the help.
var flags = []flag{
	{name: "dirs", value: "LIST", jobs: anyJob, set: (*options).setDirs,
		help: "of right, down, down-right, down-left (those four are the default),\n" +
			"left, up, up-left, up-right; compass points such as E,SW; or all"},
	{name: "words", value: "FILE", jobs: solving | making, set: (*options).addWordFile,
		help: "look for the words in FILE (- is stdin), not the puzzle's own"},
	{name: "find", value: "WORD", jobs: solving | making, set: (*options).addWord,
		help: "the same for one word; may be repeated"},
	{name: "lines", jobs: solving | making, turnOn: func(o *options) { o.lines = true },
		help: "each line of a list is one word, as typed: nothing is guessed"},
	{name: "ask", jobs: asking, turnOn: func(o *options) { o.job = max(o.job, asking) },
		help: "read the grid from PUZZLE, then prompt for words"},
	{name: "cases", jobs: solving, turnOn: func(o *options) { o.cases = true },
		help: "each input is a judge's series of puzzles"},
	{name: "min", value: "N", jobs: solving | asking, set: (*options).setMin,
		help: "ignore words of fewer than N letters"},
	{name: "exact", jobs: anyJob, turnOn: func(o *options) { o.exact = true },
		help: "case, punctuation and accents must match"},
	{name: "first", jobs: solving | asking, turnOn: func(o *options) { o.first = true },
		help: "keep only each word's first place"},
	{name: "found", jobs: solving | asking, turnOn: func(o *options) { o.found = true },
		help: "leave out the words that are not found"},
	{name: "longest", jobs: solving | asking, turnOn: func(o *options) { o.found, o.longest = true, true },
		help: "--found, less places inside longer words; longest first"},
	{name: "format", value: "NAME", jobs: anyJob, set: (*options).setFormat,
		help: "one of the formats below, or a template"},
	{name: "missing", value: "TEXT", jobs: solving | making, set: (*options).setMissing,
		help: "the template for a word that is not found"},
	{name: "origin", value: "N", jobs: anyJob, set: (*options).setOrigin,
		help: "count rows and columns from 0 (the default) or 1"},
	{name: "color", value: "WHEN", jobs: anyJob, set: (*options).setColor,
		help: "colour the key: auto (the default), always or never"},
	{name: "title", value: "TEXT", jobs: solving | making, set: (*options).setTitle,
		help: "the title of the puzzle, made or read"},
	{name: "list", value: "WHAT", jobs: solving | making, set: (*options).setList,
		help: "with html: show the words (the default), their clues, or none"},
	{name: "note", value: "TEXT", jobs: solving | making, set: (*options).setNote,
		help: "with html: a line of your own on each sheet, under the title"},
	{name: "lang", value: "CODE", jobs: solving | making, set: (*options).setLanguage,
		help: "with html: the language of the page, one of\n" + strings.Join(languageCodes(), ", ")},
	{name: "check", jobs: solving, turnOn: func(o *options) { o.check = true },
		help: "exit 1 unless every word is in the grid exactly once"},
	{name: "strict", jobs: solving, turnOn: func(o *options) { o.check, o.strict = true, true },
		help: "--check, and the contest rules: 8 rows of 8 capitals, a count\nfrom 1 to 15, and so many distinct words of 3 to 8 capitals"},
	{name: "avoid", value: "FILE", jobs: solving | making, set: (*options).addAvoided,
		help: "its words must be nowhere in the grid, in any direction"},
	{name: "make", value: "SIZE", jobs: making, set: (*options).setSize,
		help: "print a puzzle of the words in WORDS; SIZE is 15, 10x12 or auto"},
	{name: "copies", value: "N", jobs: making, set: (*options).setCopies,
		help: "with html: so many different puzzles of the same words"},
	{name: "seed", value: "N", jobs: making, set: (*options).setSeed,
		help: "make the same puzzle every time"},
	{name: "message", value: "TEXT", jobs: making, set: (*options).setMessage,
		help: "make the first unused cells spell TEXT"},
	{name: "alphabet", value: "LETTERS", jobs: making, set: (*options).setAlphabet,
		help: "the only letters of the grid, such as a-z, A-ZÑ or satpin"},
	{name: "help", jobs: anyJob, turnOn: func(o *options) { o.help = true },
		help: "print this help; so does -h"},
	{name: "version", jobs: anyJob, turnOn: func(o *options) { o.version = true },
		help: "print the version"},
}

// parse reads the arguments that follow the program's name. Package flag would
// stop at the first operand, and read 010 as 8.
func parse(args []string) (*options, error) {
	o := &options{job: solving, dirs: compass.Contest(), spec: maker.Spec{Seed: rand.Uint64()}}
	var given []flag
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		if arg == "--" {
			o.files = append(o.files, args...)
			break
		}
		if arg == stdin || !strings.HasPrefix(arg, "-") {
			o.files = append(o.files, arg)
			continue
		}
		f, rest, err := o.apply(arg, args)
		if err != nil || o.help || o.version {
			return o, err
		}
		given = append(given, f)
		args = rest
	}
	return o, o.reconcile(given)
}

// apply obeys a flag such as -min, --min or --min=4. It returns the arguments that follow its value.
func (o *options) apply(arg string, rest []string) (flag, []string, error) {
	name, value, hasValue := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
	i := slices.IndexFunc(flags, func(f flag) bool { return f.name == name || name == "h" && f.name == "help" })
	if i < 0 {
		return flag{}, nil, fmt.Errorf("unknown flag %s; --help lists the flags", arg)
	}
	f := flags[i]
	switch {
	case f.turnOn != nil && hasValue:
		return f, nil, fmt.Errorf("--%s takes no value", name)
	case f.turnOn != nil:
		f.turnOn(o)
		return f, rest, nil
	case !hasValue && len(rest) == 0:
		return f, nil, fmt.Errorf("--%s needs a value", name)
	case !hasValue:
		value, rest = rest[0], rest[1:]
	}
	if err := f.set(o, value); err != nil {
		return f, nil, fmt.Errorf("--%s: %w", name, err)
	}
	return f, rest, nil
}
