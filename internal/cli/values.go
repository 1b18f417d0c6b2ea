package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"wordsearch/internal/compass"
	"wordsearch/internal/input"
	"wordsearch/internal/letters"
	"wordsearch/internal/maker"
	"wordsearch/internal/report"
)

func (o *options) addWord(text string) error {
	word, err := input.Typed(text)
	o.sources = append(o.sources, source{text: word})
	return err
}

func (o *options) addWordFile(path string) error {
	o.sources = append(o.sources, source{text: path, isFile: true})
	return nil
}

func (o *options) addAvoided(path string) error {
	o.avoid = append(o.avoid, source{text: path, isFile: true})
	return nil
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
	o.template = nil
	if strings.Contains(value, "{") {
		o.template, err = report.ParseTemplate(value)
		return err
	}
	var names []string
	for _, f := range report.Formats {
		names = append(names, f.Name)
	}
	i, err := choose(value, names...)
	if err != nil {
		return fmt.Errorf("%w, or a template such as '{word} {row} {col}'", err)
	}
	o.format = report.Formats[i]
	return nil
}

func (o *options) setMin(n string) (err error) {
	o.min, err = strconv.Atoi(n)
	if err != nil || o.min < 0 {
		return fmt.Errorf("%q is not a number of letters, such as 4", n)
	}
	return nil
}

func (o *options) setSize(size string) error {
	o.job = making
	if strings.EqualFold(size, "auto") {
		o.spec.Rows, o.spec.Cols = 0, 0
		return nil
	}
	rows, cols, isPair := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(size), "x")
	if !isPair {
		cols = rows
	}
	o.spec.Rows, _ = strconv.Atoi(rows)
	o.spec.Cols, _ = strconv.Atoi(cols)
	if min(o.spec.Rows, o.spec.Cols) < 1 || max(o.spec.Rows, o.spec.Cols) > maker.MaxSide {
		return fmt.Errorf("%q is not a size such as 15 or 10x12, of up to %d a side, or auto", size, maker.MaxSide)
	}
	return nil
}

func (o *options) setCopies(n string) (err error) {
	const most = 1000
	o.copies, err = strconv.Atoi(n)
	if err != nil || o.copies < 1 || o.copies > most {
		return fmt.Errorf("%q is not a number from 1 to %d", n, most)
	}
	return nil
}

func (o *options) setTitle(text string) (err error) {
	o.title, err = lineOfText(text)
	return err
}

func (o *options) setNote(text string) (err error) {
	o.note, err = lineOfText(text)
	return err
}

func lineOfText(text string) (string, error) {
	line, err := input.Typed(text)
	if strings.ContainsFunc(line, unicode.IsControl) {
		return "", fmt.Errorf("%q has a control character; give one line of text", text)
	}
	return line, err
}

func languageCodes() (codes []string) {
	for _, l := range report.Languages {
		codes = append(codes, l.Code)
	}
	return codes
}

func (o *options) setLanguage(code string) error {
	i, err := choose(code, languageCodes()...)
	o.language = &report.Languages[i]
	return err
}

func (o *options) setSeed(n string) (err error) {
	if o.spec.Seed, err = strconv.ParseUint(n, 10, 64); err != nil {
		return fmt.Errorf("%q is not a whole number, such as 7", n)
	}
	return nil
}

func (o *options) setMessage(text string) (err error) {
	if o.spec.Message, err = input.Typed(text); err != nil {
		return err
	}
	if !letters.IsWord(o.spec.Message) {
		return fmt.Errorf("%q has no letter", text)
	}
	return nil
}

func (o *options) setAlphabet(text string) (err error) {
	if text, err = input.Typed(text); err != nil {
		return err
	}
	o.spec.Alphabet, err = maker.ParseAlphabet(text)
	return err
}

// choose returns the index of value among the good ones.
func choose(value string, good ...string) (int, error) {
	if i := slices.Index(good, strings.ToLower(value)); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("%q is not one of %s", value, strings.Join(good, ", "))
}

func (o *options) setMissing(text string) (err error) {
	o.missing, err = report.ParseTemplate(text)
	return err
}

func (o *options) setOrigin(n string) (err error) {
	o.origin, err = choose(n, "0", "1")
	return err
}

func (o *options) setList(what string) error {
	i, err := choose(what, "words", "clues", "none")
	o.list = report.List(i)
	return err
}

func (o *options) setColor(when string) error {
	i, err := choose(when, "auto", "always", "never")
	o.color = color(i)
	return err
}
