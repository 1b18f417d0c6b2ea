package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"wordsearch/internal/answer"
	"wordsearch/internal/compass"
	"wordsearch/internal/maker"
	"wordsearch/internal/report"
)

// stdin is the file name that stands for standard input.
const stdin = "-"

// options are what the command line asks for.
type options struct {
	info  string // the help or the version, to print instead of doing a job
	files []string
	cases bool
	ask   bool

	sources []source            // of the words; if none, each puzzle's own are used
	dirs    []compass.Direction // in order, each once
	min     int
	exact   bool
	first   bool
	found   bool // set by --longest too
	longest bool

	format            report.Format
	template, missing *report.Template
	origin            int
	color             color
	check             bool // set by --strict too
	strict            bool

	spec  maker.Spec // of --make, but for its words and directions
	avoid []source

	given map[string]bool // the names of the flags
}

// A source is a --find word or a --words file.
type source struct {
	text   string
	isFile bool
}

// hasWildcard reports whether a word has a ? between its letters.
func (s source) hasWildcard() bool { return strings.Contains(strings.Trim(s.text, "? "), "?") }

// query returns what the search must find out.
func (o *options) query() answer.Query {
	q := answer.Query{
		Dirs: o.dirs, Exact: o.exact, Min: o.min, First: o.first, Longest: o.longest,
		Detail: o.format.Detail, Mask: o.format.Mask, Entries: o.format.Entries,
	}
	q.Missing = !o.found && (o.check || o.format.Missing == report.Shown || o.warnsOfMissing())
	if o.check && !o.first {
		q.Detail = max(q.Detail, answer.Sample)
	}
	return q
}

// warnsOfMissing reports whether a missing word gets a warning. One from a flag
// is a question that may well be answered no; one of a puzzle's own should be there.
func (o *options) warnsOfMissing() bool {
	hasOwnWords := o.sources == nil && !o.ask
	expectsSome := o.format.Name == "words" || o.missing != nil
	return o.format.Missing == report.Warned || hasOwnWords && !expectsSome
}

// reconcile refuses flags that cannot work together, and settles those that depend on others.
func (o *options) reconcile() error {
	if o.given["make"] {
		return o.reconcileMake()
	}
	if o.files == nil {
		o.files = []string{stdin}
	}
	if o.template != nil {
		o.format = o.template.Format(o.missing)
	}
	switch {
	case o.given["seed"] || o.given["message"]:
		return errors.New("--seed and --message go with --make")
	case o.ask:
		return o.reconcileAsk()
	case o.stdinReaders() > 1:
		return errStdinTwice
	case o.missing != nil && o.template == nil:
		return errors.New("--missing goes with a template, such as --format '{row} {col}'")
	case o.missing != nil && o.missing.IsOfPlaces():
		return errors.New("--missing is for a word without a place, so its fields are {word}, {count} and {puzzle}")
	case len(o.files) > 1 && o.format.Naming == report.Alone:
		return fmt.Errorf("%d files given, but %s is one picture a run", len(o.files), o.format.Name)
	}
	return nil
}

var errStdinTwice = errors.New("stdin can serve only one input; name a file for the puzzle or for the words")

// firstGiven returns the first of some flags that was given, or "".
func (o *options) firstGiven(names ...string) string {
	if i := slices.IndexFunc(names, func(name string) bool { return o.given[name] }); i >= 0 {
		return names[i]
	}
	return ""
}

func (o *options) reconcileMake() error {
	if name := o.firstGiven("format", "missing", "origin", "color", "check", "strict", "first", "found", "longest", "min", "cases", "ask"); name != "" {
		return fmt.Errorf("--%s is for solving; pipe the output of --make into wordsearch again", name)
	}
	if o.files == nil && o.sources == nil {
		o.files = []string{stdin}
	}
	for _, path := range o.files {
		o.sources = append(o.sources, source{path, true})
	}
	if o.files = nil; !o.given["seed"] {
		o.spec.Seed = rand.Uint64()
	}
	if o.stdinReaders() > 1 {
		return errStdinTwice
	}
	return nil
}

func (o *options) reconcileAsk() error {
	if name := o.firstGiven("find", "words", "check", "strict", "cases", "missing", "avoid"); name != "" {
		return fmt.Errorf("--ask prompts for the words and says where they are, so it cannot go with --%s", name)
	}
	switch {
	case o.given["format"] && o.format.Name != "where":
		return errors.New("--ask prompts for the words and says where they are, so it cannot go with --format")
	case len(o.files) > 1 || o.stdinReaders() > 0:
		return errors.New("--ask reads words from stdin, so the grid must be in one file: wordsearch --ask grid.txt")
	}
	return o.setFormat("where")
}

func (o *options) stdinReaders() (n int) {
	for _, path := range o.files {
		if path == stdin {
			n++
		}
	}
	for _, s := range slices.Concat(o.sources, o.avoid) {
		if s == (source{stdin, true}) {
			n++
		}
	}
	return n
}
