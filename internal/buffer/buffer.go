// Package buffer keeps memory cheap for the few large buffers that hold an
// input or a grid. Touching fresh memory costs as much as searching it.
package buffer

import (
	"runtime"
	"runtime/debug"
	"unsafe"
)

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

// DelayCollection puts the first garbage collection off until the heap has
// 32 MiB instead of 4: until then, nearly all of it is needed to the end.
func DelayCollection() {
	usual := debug.SetGCPercent(800)
	runtime.SetFinalizer(new([64]byte), func(*[64]byte) { debug.SetGCPercent(usual) })
}
