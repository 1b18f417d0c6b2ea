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
	isWanted := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return isWanted && terminalOf(w) == colorTerminal
}

// A terminal is what a person may be watching.
type terminal uint8

const (
	noTerminal terminal = iota
	plainTerminal
	colorTerminal // it understands escape sequences
)

func terminalOf(w io.Writer) terminal {
	f, ok := w.(*os.File)
	if !ok {
		return noTerminal
	}
	return terminalOfFile(f)
}
