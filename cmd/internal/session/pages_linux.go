package session

import "syscall"

// Touching fresh memory 4 KB at a time would take a tenth of a short program's time, and Go does not ask
// for larger pages. So useHugePages asks for them under an object that is never touched, and whose
// room the first collection hands to the program. It is only advice, so a refusal does not matter.
func useHugePages() {
	// A small script allocates less than this, so it ends before that collection.
	const smallScript = 8 << 20
	allowGrowth(0, leastGrowth+smallScript)
	syscall.Madvise(make([]byte, leastGrowth), syscall.MADV_HUGEPAGE)
}
