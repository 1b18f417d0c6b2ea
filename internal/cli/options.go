package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wordsearch/internal/answer"
	"wordsearch/internal/compass"
	"wordsearch/internal/report"
)

// stdin is the file name that stands for standard input.
const stdin = "-"

// options are what the command line asks for.
type options struct {
	info string // the help or the version, to print instead of doing a job

	puzzle  string              // a file name
	sources []source            // of the words; if none, the puzzle's own are used
	dirs    []compass.Direction // in order, each once
	min     int
	exact   bool
	first   bool

	format report.Format
	origin int
	color  color
	check  bool // set by --strict too
	strict bool
	ask    bool
}

// A source is a --find word or a --words file.
type source struct {
	text   string
	isFile bool
}

// query returns what the search must find out.
func (o *options) query() answer.Query {
	q := answer.Query{Dirs: o.dirs, Exact: o.exact, Min: o.min, First: o.first, Detail: o.format.Detail, Mask: o.format.Mask}
	q.Missing = o.check || o.format.Missing == report.Shown || o.warnsOfMissing()
	if o.check && !o.first {
		q.Detail = max(q.Detail, answer.TenPlaces)
	}
	return q
}

// warnsOfMissing reports whether a missing word gets a warning. One from a flag
// is a question that may well be answered no; one of a puzzle's own should be there.
func (o *options) warnsOfMissing() bool {
	ownWords := len(o.sources) == 0 && !o.ask
	return o.format.Missing == report.Warned || ownWords && o.format.Name != "words"
}

// parse reads the arguments that follow the program's name. Package flag would
// stop at the first operand, and read 010 as 8.
func parse(args []string) (options, error) {
	o := options{puzzle: stdin, dirs: compass.Contest(), format: report.Formats[0]}
	var files, given []string
	for len(args) > 0 && o.info == "" {
		arg := args[0]
		if args = args[1:]; arg == "--" {
			files = append(files, args...)
			break
		}
		if arg == stdin || !strings.HasPrefix(arg, "-") {
			files = append(files, arg)
			continue
		}
		name, value, joined := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
		turnOn, set := o.flag(name)
		switch {
		case turnOn == nil && set == nil:
			return o, fmt.Errorf("unknown flag %s; --help lists the flags", arg)
		case turnOn != nil && joined:
			return o, fmt.Errorf("--%s takes no value", name)
		case turnOn != nil:
			turnOn()
		case !joined && len(args) == 0:
			return o, fmt.Errorf("--%s needs a value", name)
		default:
			if !joined {
				value, args = args[0], args[1:]
			}
			if err := set(value); err != nil {
				return o, fmt.Errorf("--%s: %w", name, err)
			}
		}
		given = append(given, name)
	}
	if o.info != "" {
		return o, nil
	}
	if len(files) > 1 {
		return o, fmt.Errorf("%d files given, but one puzzle is read at a time; a word list goes after --words", len(files))
	} else if len(files) == 1 {
		o.puzzle = files[0]
	}
	return o, o.reconcile(slices.Contains(given, "format"))
}

// flag returns what a flag does: without a value, or with one.
func (o *options) flag(name string) (turnOn func(), set func(string) error) {
	switch name {
	case "h", "help":
		turnOn = func() { o.info = help }
	case "version":
		turnOn = func() { o.info = version() }
	case "exact":
		turnOn = func() { o.exact = true }
	case "first":
		turnOn = func() { o.first = true }
	case "check":
		turnOn = func() { o.check = true }
	case "strict":
		turnOn = func() { o.check, o.strict = true, true }
	case "ask":
		turnOn = func() { o.ask = true }
	case "find", "words":
		set = func(v string) error { o.sources = append(o.sources, source{v, name == "words"}); return nil }
	case "dirs":
		set = o.setDirs
	case "format":
		set = o.setFormat
	case "min":
		set = o.setMin
	case "origin":
		set = func(v string) (err error) { o.origin, err = choose(v, "0", "1"); return err }
	case "color":
		set = func(v string) error { i, err := choose(v, "auto", "always", "never"); o.color = color(i); return err }
	}
	return turnOn, set
}

func (o *options) setDirs(list string) error {
	o.dirs = nil
	for _, name := range strings.Split(list, ",") {
		name = strings.TrimSpace(name)
		if d, ok := compass.Named(name); ok {
			o.dirs = append(o.dirs, d)
		} else if strings.EqualFold(name, "all") {
			o.dirs = append(o.dirs, compass.All()...)
		} else {
			return fmt.Errorf("%q is not one of right, down, down-right, down-left, left, up, up-left, up-right, all, or a compass point such as SW", name)
		}
	}
	slices.Sort(o.dirs)
	o.dirs = slices.Compact(o.dirs)
	return nil
}

func (o *options) setFormat(name string) error {
	var names []string
	for _, f := range report.Formats {
		names = append(names, f.Name)
	}
	i, err := choose(name, names...)
	o.format = report.Formats[i]
	return err
}

func (o *options) setMin(n string) (err error) {
	if o.min, err = strconv.Atoi(n); err != nil || o.min < 0 {
		return fmt.Errorf("%q is not a number of letters, such as 4", n)
	}
	return nil
}

// choose returns the index of value among the good ones.
func choose(value string, good ...string) (int, error) {
	if i := slices.Index(good, strings.ToLower(value)); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("%q is not one of %s", value, strings.Join(good, ", "))
}

// reconcile refuses flags that cannot work together.
func (o *options) reconcile(formatGiven bool) error {
	readers := 0
	for _, s := range append([]source{{o.puzzle, true}}, o.sources...) {
		if s == (source{stdin, true}) {
			readers++
		}
	}
	switch {
	case o.ask && (len(o.sources) > 0 || o.check || formatGiven && o.format.Name != "where"):
		return errors.New("--ask prompts for the words and says where they are, so it cannot go with --find, --words, --format, --check or --strict")
	case o.ask && readers > 0:
		return errors.New("--ask reads words from stdin, so the grid must be in a file: wordsearch --ask grid.txt")
	case o.ask:
		return o.setFormat("where")
	case readers > 1:
		return errors.New("stdin can serve only one input; name a file for the puzzle or for --words")
	}
	return nil
}
