package cli

import (
	"os"
	"syscall"
)

// terminalOfFile asks whether f is a console.
// os.SameFile could not tell it from NUL: here no character device has a file ID.
func terminalOfFile(f *os.File) terminal {
	const enableVirtualTerminalProcessing = 0x4
	var mode uint32
	err := syscall.GetConsoleMode(syscall.Handle(f.Fd()), &mode)
	switch {
	case err != nil:
		return noTerminal
	case mode&enableVirtualTerminalProcessing == 0:
		return plainTerminal
	}
	return colorTerminal
}
