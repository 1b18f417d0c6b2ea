package cli

import (
	"io"
	"os"
)

// A color says when the key is coloured.
type color uint8

const (
	auto color = iota
	always
	never
)

// shows reports whether what is written to w is to be coloured.
func (c color) shows(w io.Writer) bool {
	if c != auto {
		return c == always
	}
	f, ok := w.(*os.File)
	isWanted := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return ok && isWanted && isTerminal(f)
}
