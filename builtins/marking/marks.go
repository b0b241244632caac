package marking

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gridlisp/interp/machine"
)

// Marks are what a submission has earned.
type Marks struct {
	Submission string
	Faults     []Failure // of the top-level forms that were passed over
	Printed    string    // while it loaded
	Results    []Result

	risk    *Failure
	skipped []Failure
}

// A Result is how a test went.
type Result struct {
	Test
	Passed   bool
	Score    float64
	Failures []Failure
	Printed  string
	Measures []Measure // only if it passed

	hasRun bool
}

// A Failure is a check that was false, an error or a remark. Line is 0 if it has no place.
type Failure struct {
	File         string
	Line, Column int
	Text         string // which gives the place too
}

// A Measure is a figure for a contest.
type Measure struct {
	Name  string
	Value float64
}

// A Step is a piece of news from Work.
type Step struct {
	// Risk is the fault of the form that is about to be evaluated, should no other step follow.
	Risk     *Failure `json:",omitempty"`
	Fault    *Failure `json:",omitempty"`
	IsCostly bool     `json:",omitempty"` // the form with the Fault is not to be evaluated again
	Printed  string   `json:",omitempty"`
	// Result is how the test of that Number has gone, should no other step follow.
	Result *Result `json:",omitempty"`
	Number int     `json:",omitempty"`
	Error  string  `json:",omitempty"` // with which a delegate's Work has ended
}

func (m *Marks) take(s Step) {
	const mostFaults = 10
	m.risk, m.Printed = s.Risk, cmp.Or(m.Printed, s.Printed)
	if s.Result != nil {
		m.Results[s.Number] = *s.Result
		m.Results[s.Number].hasRun = true
	}
	if s.Fault != nil && s.IsCostly {
		m.skipped = append(m.skipped, *s.Fault)
	}
	if s.Fault != nil && len(m.Faults) < mostFaults && !slices.Contains(m.Faults, *s.Fault) {
		m.Faults = append(m.Faults, *s.Fault)
	}
}

// testsLeft puts the hidden tests last, so that a submission cannot print their data in another's report.
func (m *Marks) testsLeft() []int {
	var open, hidden []int
	for i, r := range m.Results {
		if !r.hasRun && r.IsHidden {
			hidden = append(hidden, i)
		} else if !r.hasRun {
			open = append(open, i)
		}
	}
	return append(open, hidden...)
}

// Total returns the score, and the most that it could be.
func (m *Marks) Total() (score, most float64) {
	for _, r := range m.Results {
		score, most = score+r.Score, most+r.Points
	}
	return score, most
}

// Measured returns the figure of that name, if a test that passed has given one, and else infinity.
func (m *Marks) Measured(name string) (float64, bool) {
	for _, r := range m.Results {
		if i := slices.IndexFunc(r.Measures, func(x Measure) bool { return x.Name == name }); i >= 0 {
			return r.Measures[i].Value, true
		}
	}
	return math.Inf(1), false
}

func failureAt(place machine.Place, text string) Failure {
	const longest = 4000
	if text = withoutAddresses(text); len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + " ..."
	}
	return Failure{place.File, place.Line, place.Column, machine.Visible(text)}
}

// withoutAddresses makes #<HASH-TABLE {1F3A5C7}> the same on every run, even if it was cut short.
func withoutAddresses(text string) string {
	if !strings.Contains(text, "#<") {
		return text
	}
	return regexp.MustCompile(`(?m) \{[0-9A-F]+\}?(>|\.\.\.| \.\.\.|$)`).ReplaceAllString(text, "$1")
}

// An excerpt keeps the start of what is printed.
type excerpt struct {
	lock  sync.Mutex
	kept  []byte
	isCut bool
}

func (x *excerpt) Write(text []byte) (int, error) {
	const most = 2000
	x.lock.Lock()
	defer x.lock.Unlock()
	n := min(len(text), most-len(x.kept))
	x.kept, x.isCut = append(x.kept, text[:n]...), x.isCut || n < len(text)
	return len(text), nil
}

// take returns the excerpt, and starts another. It does not say how much was dropped, which may differ from run to run.
func (x *excerpt) take() string {
	x.lock.Lock()
	defer x.lock.Unlock()
	text := withoutAddresses(strings.ToValidUTF8(string(x.kept), ""))
	if x.isCut {
		text += fmt.Sprintf("\n... cut to the first %d bytes\n", len(x.kept))
	}
	x.kept, x.isCut = nil, false
	return machine.Visible(text)
}
