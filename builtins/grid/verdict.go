package grid

import (
	"math"
	"slices"
	"strconv"

	"gridlisp/builtins/grid/text"
)

// A Status is what a search came to.
type Status int

// The statuses.
const (
	Unknown    Status = iota // a limit came first
	Solved                   // there is an answer, which has been checked
	Unsolvable               // it is proven that there is none
	Failed                   // the solver itself went wrong
)

var statusNames = [...]string{"unknown", "solved", "unsolvable", "error"}

// String returns the status as a word in lower case.
func (s Status) String() string { return statusNames[s] }

// StatusNamed is the inverse of String.
func StatusNamed(name string) Status { return Status(max(slices.Index(statusNames[:], name), 0)) }

// A Verdict is what a solver or a strategy made of a puzzle, and the work that took.
type Verdict struct {
	Status  Status
	Reason  string // why it is Unknown or Failed; why it is Unsolvable, if that can be said briefly
	Answer  Answer // if it is solved
	Cost    float64
	Optimal bool // no answer costs less

	Expanded, Generated, MaxFrontier int
	Seconds                          float64 // for whoever holds the clock to fill in
}

// CostText spells the cost. One with a fraction is most likely a single float of Lisp's, and gets no more digits than that has.
func (v Verdict) CostText() string {
	if v.Cost == math.Trunc(v.Cost) {
		return strconv.FormatFloat(v.Cost, 'f', -1, 64)
	}
	return strconv.FormatFloat(v.Cost, 'f', -1, 32)
}

// OverLimit is the reason for Unknown when a search has expanded all the nodes that it may.
func OverLimit(nodes int) string {
	return "the search reached its limit of " + text.Counted(nodes, "node")
}
