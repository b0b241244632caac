package session

import "syscall"

// preferHugePages asks for memory to be mapped 2 MB at a time. It is only advice, so a refusal does not matter.
func preferHugePages(memory []byte) { syscall.Madvise(memory, syscall.MADV_HUGEPAGE) }
