package grid

import "slices"

// Pruning is a set of the tests by which a general search of Flow drops states that lead nowhere.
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
