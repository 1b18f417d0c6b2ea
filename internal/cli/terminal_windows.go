package cli

import (
	"os"
	"syscall"
)

// isTerminal reports whether f is a console that understands escape sequences.
// os.SameFile could not tell it from NUL: here no character device has a file ID.
func isTerminal(f *os.File) bool {
	const enableVirtualTerminalProcessing = 0x4
	var mode uint32
	return syscall.GetConsoleMode(syscall.Handle(f.Fd()), &mode) == nil && mode&enableVirtualTerminalProcessing != 0
}
