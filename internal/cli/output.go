package cli

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"

	"wordsearch/internal/input"
	"wordsearch/internal/report"
)

// An output is where answers and messages go, and what has come of them so far.
type output struct {
	stdout   *bufio.Writer // it keeps its first error, which finish reports
	stderr   io.Writer
	appendix strings.Builder // what is to follow the last answer
	answers  int
	status   Status
}

func newOutput(stdout, stderr io.Writer) *output {
	return &output{stdout: bufio.NewWriterSize(stdout, 32<<10), stderr: stderr}
}

// say writes lines to stderr, after all that is due on stdout. If there are
// any, the status is at least the given one.
func (o *output) say(status Status, lines ...error) {
	for _, line := range lines {
		o.stdout.Flush()
		o.status = max(o.status, status)
		fmt.Fprintln(o.stderr, "wordsearch:", report.Printable(line.Error()))
	}
}

// isBroken reports whether a write to stdout has failed.
func (o *output) isBroken() bool {
	_, err := o.stdout.Write(nil)
	return err != nil
}

// allOrNothing gives print an output of its own, and passes that on only if print succeeds.
func (o *output) allOrNothing(print func(*output) error) error {
	var stdout, stderr bytes.Buffer
	held := newOutput(&stdout, &stderr)
	held.answers = o.answers
	if err := print(held); err != nil {
		return err
	}
	held.stdout.Flush()
	stdout.WriteTo(o.stdout)
	if o.stdout.Flush() == nil {
		stderr.WriteTo(o.stderr)
	}
	o.appendix.WriteString(held.appendix.String())
	o.answers = held.answers
	o.status = max(o.status, held.status)
	return nil
}

// finish writes what is left, and returns the exit status.
func (o *output) finish() Status {
	if err := o.stdout.Flush(); err != nil {
		o.say(Failed, input.FileError("stdout", err))
	}
	return o.status
}
