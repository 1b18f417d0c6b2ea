//go:build !windows

package cli

import (
	"io/fs"
	"os"
)

// terminalOfFile takes any character device but the null device for a terminal.
func terminalOfFile(f *os.File) terminal {
	info, err := f.Stat()
	if err != nil || info.Mode()&fs.ModeCharDevice == 0 {
		return noTerminal
	}
	null, err := os.Stat(os.DevNull)
	if err == nil && os.SameFile(info, null) {
		return noTerminal
	}
	return colorTerminal
}
