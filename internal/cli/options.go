package cli

import (
	"cmp"
	"errors"
	"fmt"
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
	help, version bool

	job   job
	files []string
	cases bool

	sources []source            // of the words; if none, each puzzle's own are used
	lines   bool                // each line of a list is one word
	dirs    []compass.Direction // in order, each once
	min     int
	exact   bool
	first   bool
	found   bool // set by --longest too
	longest bool

	title, note       string
	language          *report.Language // nil if not given
	format            *report.Format   // nil for a made puzzle as text
	template, missing *report.Template
	list              report.List
	origin            int
	color             color
	check             bool // set by --strict too
	strict            bool

	spec   maker.Spec // of --make, but for its words and directions
	copies int        // 0 if not given
	avoid  []source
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
	q.Missing = !o.found && (o.check || o.format.ShowsMissing || o.warnsOfMissing())
	if o.check && !o.first {
		q.Detail = max(q.Detail, answer.Sample)
	}
	return q
}

func (o *options) isHTML() bool { return o.format == report.Named("html") }

func (o *options) warnsOfMissing() bool {
	hasOwnWords := o.sources == nil && o.job != asking
	return o.format.Warns == report.OfAllWords || o.format.Warns == report.OfOwnWords && hasOwnWords
}

// reconcile fills in what was left out, and refuses flags that cannot work together.
func (o *options) reconcile(given []flag) error {
	for _, f := range given {
		if f.jobs&o.job == 0 {
			return misplaced(f, o.job)
		}
	}
	o.fillIn()
	switch {
	case o.job == asking && o.format != report.Named("where"):
		return misplaced(flag{name: "format"}, asking)
	case o.job == asking && (len(o.files) > 1 || o.stdinReaders() > 0):
		return errors.New("--ask reads words from stdin, so the grid must be in one file: wordsearch --ask grid.txt")
	case o.stdinReaders() > 1:
		return errors.New("stdin can serve only one input; name a file for the puzzle or for the words")
	case o.copies > 0 && !o.isHTML():
		return errors.New("--copies goes with --format html")
	case o.list != report.ListWords && !o.isHTML():
		return errors.New("--list goes with --format html")
	case o.note != "" && !o.isHTML():
		return errors.New("--note goes with --format html")
	case o.language != nil && !o.isHTML():
		return errors.New("--lang goes with --format html")
	case o.list == report.ListClues && o.job != making:
		return errors.New("--list clues goes with --make, which reads the clues from the list of words")
	case o.missing != nil && o.template == nil:
		return errors.New("--missing goes with a template, such as --format '{row} {col}'")
	case o.missing != nil && o.missing.IsOfPlaces():
		return errors.New("--missing is for a word without a place, so its fields are {word}, {count} and {puzzle}")
	case len(o.files) > 1 && o.format.Naming == report.Alone:
		return fmt.Errorf("%d files given, but %s is one picture a run", len(o.files), o.format.Name)
	}
	return nil
}

// misplaced says why a flag does not go with a job.
func misplaced(f flag, j job) error {
	switch {
	case j == making:
		return fmt.Errorf("--%s is for solving; pipe the output of --make into wordsearch again", f.name)
	case f.jobs == making:
		return fmt.Errorf("--%s goes with --make", f.name)
	}
	return fmt.Errorf("--ask prompts for the words and says where they are, so it cannot go with --%s", f.name)
}

// fillIn settles the inputs and the format.
func (o *options) fillIn() {
	if o.files == nil && (o.job != making || o.sources == nil) {
		o.files = []string{stdin}
	}
	switch {
	case o.template != nil:
		o.format = o.template.Format(o.missing)
	case o.job == asking:
		o.format = cmp.Or(o.format, report.Named("where"))
	case o.job == solving:
		o.format = cmp.Or(o.format, report.Formats[0])
	}
	if o.job == making { // the files are word lists
		for _, path := range o.files {
			o.addWordFile(path)
		}
		o.files = nil
	}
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
