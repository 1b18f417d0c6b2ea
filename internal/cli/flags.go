package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wordsearch/internal/compass"
	"wordsearch/internal/input"
	"wordsearch/internal/letters"
	"wordsearch/internal/maker"
	"wordsearch/internal/report"
)

// parse reads the arguments that follow the program's name. Package flag would
// stop at the first operand, and read 010 as 8.
func parse(args []string) (options, error) {
	o := options{dirs: compass.Contest(), format: report.Formats[0], given: map[string]bool{}}
	for len(args) > 0 && o.info == "" {
		arg := args[0]
		if args = args[1:]; arg == "--" {
			o.files = append(o.files, args...)
			break
		}
		if arg == stdin || !strings.HasPrefix(arg, "-") {
			o.files = append(o.files, arg)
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
		o.given[name] = true
	}
	if o.info != "" {
		return o, nil
	}
	err := o.reconcile()
	return o, err
}

// flag returns what a flag does: without a value, or with one.
func (o *options) flag(name string) (turnOn func(), set func(string) error) {
	switch name {
	case "h", "help":
		turnOn = func() { o.info = help }
	case "version":
		turnOn = func() { o.info = version() }
	case "cases":
		turnOn = func() { o.cases = true }
	case "exact":
		turnOn = func() { o.exact = true }
	case "first":
		turnOn = func() { o.first = true }
	case "found":
		turnOn = func() { o.found = true }
	case "longest":
		turnOn = func() { o.found, o.longest = true, true }
	case "check":
		turnOn = func() { o.check = true }
	case "strict":
		turnOn = func() { o.check, o.strict = true, true }
	case "ask":
		turnOn = func() { o.ask = true }
	case "find", "words":
		set = func(v string) error { o.sources = append(o.sources, source{v, name == "words"}); return nil }
	case "avoid":
		set = func(v string) error { o.avoid = append(o.avoid, source{v, true}); return nil }
	case "make":
		set = o.setSize
	case "seed":
		set = o.setSeed
	case "message":
		set = o.setMessage
	case "dirs":
		set = o.setDirs
	case "format":
		set = o.setFormat
	case "missing":
		set = func(v string) (err error) { o.missing, err = report.ParseTemplate(v); return err }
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

func (o *options) setFormat(value string) (err error) {
	if o.template = nil; strings.Contains(value, "{") {
		o.template, err = report.ParseTemplate(value)
		return err
	}
	var names []string
	for _, f := range report.Formats {
		names = append(names, f.Name)
	}
	i, err := choose(value, names...)
	if o.format = report.Formats[i]; err != nil {
		return fmt.Errorf("%w, or a template such as '{word} {row} {col}'", err)
	}
	return nil
}

func (o *options) setMin(n string) (err error) {
	if o.min, err = strconv.Atoi(n); err != nil || o.min < 0 {
		return fmt.Errorf("%q is not a number of letters, such as 4", n)
	}
	return nil
}

func (o *options) setSize(size string) error {
	rows, cols, isPair := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(size), "x")
	if !isPair {
		cols = rows
	}
	o.spec.Rows, _ = strconv.Atoi(rows)
	o.spec.Cols, _ = strconv.Atoi(cols)
	if min(o.spec.Rows, o.spec.Cols) < 1 || max(o.spec.Rows, o.spec.Cols) > maker.MaxSide {
		return fmt.Errorf("%q is not a size such as 15 or 10x12, of up to %d a side", size, maker.MaxSide)
	}
	return nil
}

func (o *options) setSeed(n string) (err error) {
	if o.spec.Seed, err = strconv.ParseUint(n, 10, 64); err != nil {
		return fmt.Errorf("%q is not a whole number, such as 7", n)
	}
	return nil
}

func (o *options) setMessage(text string) error {
	if o.spec.Message = input.CleanLine(text); !letters.IsWord(o.spec.Message) {
		return fmt.Errorf("%q has no letter", text)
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
