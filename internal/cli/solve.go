package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"

	"wordsearch/internal/answer"
	"wordsearch/internal/input"
	"wordsearch/internal/letters"
	"wordsearch/internal/puzzle"
	"wordsearch/internal/report"
	"wordsearch/internal/review"
	"wordsearch/internal/sweep"
	"wordsearch/internal/wordlist"
)

// solveFiles answers every puzzle of every file. A bad file does not stop the others.
func (c *command) solveFiles() error {
	if err := c.readWords(); err != nil {
		return err
	}
	for _, path := range c.opt.files {
		if err := c.open(path, c.solveFile); err != nil {
			c.out.say(Failed, err)
		}
		if c.out.isBroken() {
			break
		}
	}
	return nil
}

func (c *command) solveFile(name string, in io.Reader) error {
	opt := puzzle.Options{GridOnly: c.opt.job == asking || c.words != nil, ToEnd: c.opt.check, Strict: c.opt.strict, Lines: c.opt.lines}
	if c.opt.cases {
		return c.out.allOrNothing(func(out *output) error {
			before := out.answers
			return puzzle.ReadCases(name, in, opt, func(p puzzle.Puzzle) error {
				return c.solve(out, c.withFlagWords(p), c.above(out.answers == before))
			})
		})
	}
	p, err := puzzle.Read(name, in, opt)
	if err != nil && c.opt.format.IsHandout {
		return fmt.Errorf("%w; if this is a list of words, --make auto makes a puzzle of it", err)
	}
	if err != nil {
		return err
	}
	if c.opt.job == asking {
		return c.ask(p)
	}
	return c.solve(c.out, c.withFlagWords(p), c.above(true))
}

// withFlagWords returns p with the words of --words and --find, if there are any, as they read beside its grid.
func (c *command) withFlagWords(p puzzle.Puzzle) puzzle.Puzzle {
	if c.words == nil {
		return p
	}
	p.Lists = nil
	holds := sweep.NewProbe(p.Grid).Holds
	for _, list := range c.words {
		p.Lists = append(p.Lists, list.FitFile(holds))
	}
	return p
}

// above returns what sets the next answer off from the one before.
func (c *command) above(startsFile bool) report.Above {
	isHeaded := startsFile && c.style.Several && c.opt.format.Naming == report.Headed
	return report.Above{Blank: !startsFile || isHeaded && c.out.answers > 0, Name: isHeaded}
}

// solve prints the answer to p, and then what there is to say about it.
func (c *command) solve(out *output, p puzzle.Puzzle, above report.Above) (err error) {
	r := review.Review{Puzzle: p, Query: c.opt.query(), Format: c.opt.format, Style: c.style}
	r.Style.Puzzle = p.Name
	r.Style.Title = cmp.Or(c.opt.title, p.Title)
	r.Style.Above = above
	r.Style.Number = out.answers + 1
	if r.Answer, err = answer.Solve(p.Grid, p.Lists, r.Query); err != nil {
		return err
	}
	if out.answers > 0 && r.Format.Naming == report.Alone {
		return p.Errorf("a second puzzle, but %s is one picture a run", r.Format.Name)
	}
	out.answers++
	r.Format.Print(out.stdout, r.Answer, r.Style)
	out.appendix.WriteString(r.Format.Appendix(r.Answer, r.Style))
	if !out.isBroken() {
		c.comment(out, &r)
	}
	return nil
}

// comment gives the warnings about an answer or, under --check, its faults.
func (c *command) comment(out *output, r *review.Review) {
	out.say(Answered, r.Remarks()...)
	if c.opt.job == solving {
		out.say(Answered, r.StrayCells()...)
	}
	if !c.opt.check {
		out.say(Answered, slices.Concat(r.Warnings(c.opt.warnsOfMissing()), r.Avoided(c.avoided))...)
		return
	}
	if c.opt.strict {
		out.say(Faulty, r.ContestFaults()...)
	} else {
		out.say(Faulty, r.Faults()...)
	}
	out.say(Faulty, r.Avoided(c.avoided)...)
	out.say(Answered, r.Blemishes()...)
}

// ask prompts for words until stdin ends, and answers each.
func (c *command) ask(p puzzle.Puzzle) error {
	c.out.say(Answered, slices.Concat(p.Warnings, p.Faults)...)
	r := review.Review{Puzzle: p, Style: c.style}
	c.out.say(Answered, r.StrayCells()...)
	p.Warnings, p.Faults = nil, nil
	lines := bufio.NewScanner(c.stdin)
	lines.Buffer(nil, 100*letters.MaxWord) // bytes, which leaves room for any accents and punctuation
	for c.out.stdout.Flush() == nil {
		fmt.Fprint(c.out.stderr, "Enter the word you want to search in the grid : ")
		if !lines.Scan() {
			fmt.Fprintln(c.out.stderr)
			if lines.Err() == bufio.ErrTooLong {
				return input.Position{Name: "stdin"}.Errorf("the line is far too long for a word, whose limit is 10,000 letters")
			}
			return input.FileError("stdin", lines.Err())
		}
		word, err := input.Typed(lines.Text())
		if err != nil {
			return input.FileError("stdin", err)
		}
		p.Lists = []wordlist.List{wordlist.Of("", wordlist.Entry{Text: word})}
		if err := c.solve(c.out, p, report.Above{}); err != nil {
			return err
		}
	}
	return nil
}
