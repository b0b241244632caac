// Package sat decides whether a set of clauses can be satisfied, by conflict-driven clause learning.
//
// The solver guesses a variable, follows what the clauses then force, and on reaching a contradiction learns a
// clause that rules out its cause. Each learnt clause is a resolvent of those before it, so it excludes no model:
// a contradiction that rests on no guess proves that there is none. Each also forces a new value at an earlier
// guess, and the store of learnt clauses may grow without bound, so the search ends.
//
// The search can be paused and resumed, takes new clauses between answers, and goes the same way on every run.
// It is built for formulas that consist almost wholly of clauses of up to three literals.
package sat

// A Lit is a variable or its negation. The variable is Lit/2, and odd literals are the negations.
type Lit int32

// Variable 0 is a constant, which lets an encoding treat known and unknown values alike.
const (
	True  Lit = 0
	False Lit = 1
)

// Not returns the negation of l.
func (l Lit) Not() Lit { return l ^ 1 }

// Is returns the literal that holds when l has the given value.
func (l Lit) Is(value bool) Lit {
	if value {
		return l
	}
	return l.Not()
}

func (l Lit) variable() int32 { return int32(l >> 1) }

// An Answer is the outcome of a call to Search.
type Answer int

// The answers.
const (
	Paused Answer = iota
	Satisfied
	Refuted
)

// A truth is the value of a literal. The sum of two is negative exactly when one is false and neither is true.
type truth int8

const (
	no   truth = -1
	open truth = 0
	yes  truth = 1
)

// An assignment records how a variable got its value.
type assignment struct {
	reason reason
	level  int32 // the number of guesses in force at the time
}

// A Solver holds a formula and the state of the search for its models.
type Solver struct {
	short   shortClauses
	long    longClauses
	refuted bool

	values   []truth      // by literal
	assigned []assignment // by variable
	phase    []Lit        // by variable: the value to guess, which is the last one it had
	trail    []Lit        // the true literals, oldest first
	guesses  []int32      // where each guess stands in trail
	followed int          // the consequences of trail[:followed] are in trail

	order    order
	analysis analysis
	schedule schedule
	soft     softLiterals
	steps    int64
}

// New returns a solver without clauses. It makes room for the given number of short ones.
func New(variables, clauses int) *Solver {
	n := variables + 1
	s := &Solver{
		values:   make([]truth, 2*n),
		assigned: make([]assignment, n),
		phase:    make([]Lit, 1, n),
		trail:    make([]Lit, 0, n),
		order:    newOrder(n),
		analysis: analysis{marks: make([]mark, n)},
	}
	s.short.reserve(2*n, clauses)
	s.long.watches = make([][]watch, 2*n)
	s.assign(True, guessed)
	return s
}

// Variable returns one of the variables asked of New that is not yet in use.
// Until conflicts suggest better, variables are guessed to be false, in the order of their creation.
func (s *Solver) Variable() Lit {
	l := Lit(2 * len(s.phase))
	s.phase = append(s.phase, l.Not())
	s.order.insert(l.variable())
	return l
}

// Prefer makes l the next guess for its variable.
func (s *Solver) Prefer(l Lit) {
	s.backtrack(0)
	s.phase[l.variable()] = l
}

// Add requires one of the literals, which must be of different variables, to be true. It discards the current model.
func (s *Solver) Add(clause ...Lit) {
	s.backtrack(0)
	kept := s.analysis.clause[:0]
	for _, l := range clause {
		switch s.values[l] {
		case yes:
			return
		case open:
			kept = append(kept, l)
		}
	}
	s.analysis.clause = kept
	switch {
	case len(kept) == 0:
		s.refuted = true
	case len(kept) == 1:
		s.assign(kept[0], guessed)
	case len(kept) <= 3 && !s.short.sealed:
		s.short.add(kept)
	default:
		s.long.add(kept, permanent)
	}
}

// Holds reports whether l is true in the model that Search has just found.
func (s *Solver) Holds(l Lit) bool { return s.values[l] == yes }

// Steps returns the work done so far, counted roughly in clauses visited.
func (s *Solver) Steps() int64 { return s.steps }

// Bytes returns about how much memory the solver keeps. A long clause has two watches, and its arena is copied to grow.
func (s *Solver) Bytes() int {
	const perVariable = 96
	return perVariable*len(s.assigned) + 8*len(s.short.others) + 12*cap(s.long.arena)
}

// Search works for about the given number of steps, or until it has an answer.
func (s *Solver) Search(steps int64) Answer {
	limit := s.steps + steps
	for s.steps < limit && !s.refuted {
		if !s.short.indexed() {
			s.steps += s.short.indexSome()
			continue
		}
		conflict, found := s.propagate(limit)
		switch {
		case found && len(s.guesses) == 0:
			s.refuted = true
		case found:
			s.learn(conflict)
		case s.followed < len(s.trail): // out of steps
		case s.schedule.restartDue():
			s.restart()
		case !s.guess():
			return Satisfied
		}
	}
	if s.refuted {
		return Refuted
	}
	return Paused
}

// guess gives a value to the most active open variable, and reports whether there was one.
func (s *Solver) guess() bool {
	for len(s.trail) < len(s.phase) {
		s.steps += stepsPerPop
		if l := s.phase[s.order.pop()]; s.values[l] == open {
			s.guesses = append(s.guesses, int32(len(s.trail)))
			s.assign(l, guessed)
			return true
		}
	}
	return false
}

func (s *Solver) assign(l Lit, why reason) {
	s.values[l], s.values[l.Not()] = yes, no
	s.assigned[l.variable()] = assignment{why, int32(len(s.guesses))}
	s.trail = append(s.trail, l)
}

// backtrack keeps the given number of guesses, and what follows from them.
func (s *Solver) backtrack(level int32) {
	if int(level) >= len(s.guesses) {
		return
	}
	keep := int(s.guesses[level])
	for _, l := range s.trail[keep:] {
		s.values[l], s.values[l.Not()] = open, open
		s.phase[l.variable()] = l
		s.order.insert(l.variable())
	}
	s.trail, s.guesses, s.followed = s.trail[:keep], s.guesses[:level], keep
}
