// Package buffer allocates the few large buffers that hold an input or a grid,
// since touching fresh memory costs as much as searching it. In goes a size and
// out comes a slice: New(n) is a quicker make([]byte, 0, n).
package buffer

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"unsafe"
)

// Make is make for a slice that is about to be filled. It asks the system for
// all the memory at once, which takes half as long as a page at a time.
//
// The first large slice also puts off the first garbage collection of the whole program: see delayCollection.
func Make[T any](n int) []T {
	size := n * int(unsafe.Sizeof(*new(T)))
	if size < 64<<10 {
		return make([]T, n)
	}
	delayCollection()
	s := make([]T, n)
	prepare(unsafe.Slice((*byte)(unsafe.Pointer(&s[0])), size))
	return s
}

// New returns an empty buffer with room for n bytes.
func New(n int) []byte { return Make[byte](n)[:0] }

// Freeze returns b as a string without copying it, as strings.Builder does.
// Nothing may write to b afterwards.
func Freeze(b []byte) string {
	return unsafe.String(unsafe.SliceData(b), len(b))
}

// delayCollection puts the first garbage collection off until the heap has
// 32 MiB instead of 4: until then, nearly all of it is needed to the end.
// A user who has set GOGC is obeyed.
var delayCollection = sync.OnceFunc(func() {
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(800)
	runtime.SetFinalizer(new([64]byte), func(*[64]byte) { debug.SetGCPercent(usual) })
})
