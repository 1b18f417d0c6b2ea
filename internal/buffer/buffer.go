// Package buffer allocates the few large buffers that hold an input, a grid or
// a mask. On a large grid, touching fresh memory costs as much as searching.
package buffer

import "unsafe"

// New returns an empty buffer with room for n bytes.
func New(n int) []byte {
	b := make([]byte, n)
	preferHugePages(b)
	return b[:0]
}

// Freeze returns b as a string without copying it, as strings.Builder does.
// Nothing may write to b afterwards.
func Freeze(b []byte) string {
	return unsafe.String(unsafe.SliceData(b), len(b))
}
