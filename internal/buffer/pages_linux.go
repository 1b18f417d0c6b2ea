package buffer

import "syscall"

// preferHugePages asks for one page fault every 2 MiB instead of every 4 KiB.
// It is only advice: if the kernel declines, b works all the same.
func preferHugePages(b []byte) {
	if len(b) >= 4<<20 {
		_ = syscall.Madvise(b, syscall.MADV_HUGEPAGE)
	}
}
