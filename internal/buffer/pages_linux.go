package buffer

import "syscall"

// populateWrite is MADV_POPULATE_WRITE, which Linux has had since 5.14.
const populateWrite = 23

// prepare spares b a page fault every 4 KiB: a large one gets pages of 2 MiB as
// it is touched, and a small one all its pages now. It is only advice: if the
// kernel declines, b works all the same.
func prepare(b []byte) {
	if len(b) >= 4<<20 {
		_ = syscall.Madvise(b, syscall.MADV_HUGEPAGE)
	} else {
		_ = syscall.Madvise(b, populateWrite)
	}
}
