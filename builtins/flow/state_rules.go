package flow

import "slices"

// Rules are the Options, and choices that shape only the Successors of a State and lose no solution.
type Rules struct {
	Options
	Unpruned   Pruning // the tests that are left out
	FixedOrder bool    // the first colour that is unfinished moves, not the one with the fewest ways on
}

// Pruning is a set of the tests by which a general search drops states that lead nowhere.
type Pruning uint8

// The tests, in the order of PruningNames.
const (
	DeadEnds Pruning = 1 << iota // a free cell that no path can pass through
	Regions                      // a region that no path can fill
	CutOff                       // a colour that cannot reach its goal

	AllPruning = DeadEnds | Regions | CutOff
)

// PruningNames names each test, in lower case.
func PruningNames() []string { return []string{"dead-ends", "regions", "cut-off"} }

// PruningNamed returns the test of that name, or the empty set.
func PruningNamed(name string) Pruning {
	if i := slices.Index(PruningNames(), name); i >= 0 {
		return 1 << i
	}
	return 0
}

// Names lists the tests in the set.
func (p Pruning) Names() []string {
	return slices.DeleteFunc(PruningNames(), func(name string) bool { return p&PruningNamed(name) == 0 })
}
