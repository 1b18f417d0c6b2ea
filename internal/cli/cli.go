// Package cli is the command line: it turns the arguments into Options, and
// reads the inputs that they name.
package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wordsearch/internal/compass"
	"wordsearch/internal/report"
)

// stdin is the file name that stands for standard input.
const stdin = "-"

// Options is what the command line asks for.
type Options struct {
	Info string // the help or the version, to print instead of doing a job

	Puzzle  string              // a file name
	Sources []Source            // of the words; if none, the puzzle's own are used
	Dirs    []compass.Direction // in order, each once
	Min     int
	Exact   bool
	First   bool

	Format report.Format
	Origin int
	Color  Color
	Check  bool // set by --strict too
	Strict bool
	Ask    bool
}

// A Source is a --find word or a --words file.
type Source struct {
	Text   string
	IsFile bool
}

// A Color says when the key is coloured.
type Color uint8

const (
	Auto Color = iota
	Always
	Never
)

// Defaults returns the options of the contest job.
func Defaults() Options {
	return Options{Puzzle: stdin, Dirs: compass.Contest(), Format: report.Formats[0]}
}

// Detail returns how much the job needs to know of each word's places.
func (o Options) Detail() report.Detail {
	switch {
	case o.First && (o.Format.Mask || o.Format.Detail != report.Presence):
		return report.FirstPlace
	case o.Check && !o.First:
		return max(o.Format.Detail, report.TenPlaces)
	}
	return o.Format.Detail
}

// Missing returns what becomes of the words that are not found.
func (o Options) Missing() report.Missing {
	if o.Check {
		return report.Warned
	}
	return o.Format.Missing
}

// Parse reads the arguments that follow the program's name. Package flag would
// stop at the first operand, and read 010 as 8.
func Parse(args []string) (Options, error) {
	o := Defaults()
	var files, given []string
	for len(args) > 0 && o.Info == "" {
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
	if o.Info != "" {
		return o, nil
	}
	if len(files) > 1 {
		return o, fmt.Errorf("%d files given, but one puzzle is read at a time; a word list goes after --words", len(files))
	} else if len(files) == 1 {
		o.Puzzle = files[0]
	}
	return o, o.reconcile(slices.Contains(given, "format"))
}

// flag returns what a flag does: without a value, or with one.
func (o *Options) flag(name string) (turnOn func(), set func(string) error) {
	switch name {
	case "h", "help":
		turnOn = func() { o.Info = help }
	case "version":
		turnOn = func() { o.Info = version() }
	case "exact":
		turnOn = func() { o.Exact = true }
	case "first":
		turnOn = func() { o.First = true }
	case "check":
		turnOn = func() { o.Check = true }
	case "strict":
		turnOn = func() { o.Check, o.Strict = true, true }
	case "ask":
		turnOn = func() { o.Ask = true }
	case "find", "words":
		set = func(v string) error { o.Sources = append(o.Sources, Source{v, name == "words"}); return nil }
	case "dirs":
		set = o.setDirs
	case "format":
		set = o.setFormat
	case "min":
		set = o.setMin
	case "origin":
		set = func(v string) (err error) { o.Origin, err = choose(v, "0", "1"); return err }
	case "color":
		set = func(v string) error { i, err := choose(v, "auto", "always", "never"); o.Color = Color(i); return err }
	}
	return turnOn, set
}

func (o *Options) setDirs(list string) error {
	o.Dirs = nil
	for _, name := range strings.Split(list, ",") {
		name = strings.TrimSpace(name)
		if d, ok := compass.Named(name); ok {
			o.Dirs = append(o.Dirs, d)
		} else if strings.EqualFold(name, "all") {
			o.Dirs = append(o.Dirs, compass.All()...)
		} else {
			return fmt.Errorf("%q is not one of right, down, down-right, down-left, left, up, up-left, up-right, all, or a compass point such as SW", name)
		}
	}
	slices.Sort(o.Dirs)
	o.Dirs = slices.Compact(o.Dirs)
	return nil
}

func (o *Options) setFormat(name string) error {
	var names []string
	for _, f := range report.Formats {
		names = append(names, f.Name)
	}
	i, err := choose(name, names...)
	o.Format = report.Formats[i]
	return err
}

func (o *Options) setMin(n string) (err error) {
	if o.Min, err = strconv.Atoi(n); err != nil || o.Min < 0 {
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
func (o *Options) reconcile(formatGiven bool) error {
	readers := 0
	for _, s := range append([]Source{{o.Puzzle, true}}, o.Sources...) {
		if s == (Source{stdin, true}) {
			readers++
		}
	}
	switch {
	case o.Ask && (len(o.Sources) > 0 || o.Check || formatGiven && o.Format.Name != "where"):
		return errors.New("--ask prompts for the words and says where they are, so it cannot go with --find, --words, --format, --check or --strict")
	case o.Ask && readers > 0:
		return errors.New("--ask reads words from stdin, so the grid must be in a file: wordsearch --ask grid.txt")
	case o.Ask:
		return o.setFormat("where")
	case readers > 1:
		return errors.New("stdin can serve only one input; name a file for the puzzle or for --words")
	}
	return nil
}
