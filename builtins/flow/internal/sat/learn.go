package sat

// A mark is what the analysis of a conflict knows of a variable.
type mark uint8

const (
	unseen  mark = iota
	implied      // its value is blamed for the conflict, or follows from values that are
	needed       // its value does not follow from those blamed
)

// analysis is the working memory of learn.
type analysis struct {
	clause  []Lit
	marks   []mark  // by variable; all unseen between conflicts
	marked  []int32 // the variables to reset
	blamed  []int64 // by level: the last conflict whose clause had a literal of that level
	current int     // how many blamed literals of the newest level are still to be resolved
}

func (a *analysis) mark(variable int32, m mark) {
	a.marks[variable] = m
	a.marked = append(a.marked, variable)
}

// learn derives a clause from a conflict, goes back to the earliest level where it forces a literal, and forces it.
func (s *Solver) learn(c conflict) {
	a := &s.analysis
	s.schedule.conflicts++
	s.resolve(c)
	glue := s.markLevels()
	s.minimize()
	s.steps += int64(stepsPerPop * len(a.marked))
	for _, v := range a.marked {
		a.marks[v] = unseen
	}
	a.marked = a.marked[:0]
	s.order.decay()
	s.schedule.record(glue)

	clause := a.clause
	if len(clause) == 1 {
		s.backtrack(0)
		s.assign(clause[0], guessed)
		return
	}
	// The second watch must be the literal that will be the first to become open again.
	for i := 2; i < len(clause); i++ {
		if s.level(clause[i]) > s.level(clause[1]) {
			clause[1], clause[i] = clause[i], clause[1]
		}
	}
	s.backtrack(s.level(clause[1]))
	s.assign(clause[0], reason{isLong, s.long.add(clause, glue)})
}

func (s *Solver) level(l Lit) int32 { return s.assigned[l.variable()].level }

// resolve replaces literals of the newest level by their causes, latest first, until one is left. That one leads the clause.
func (s *Solver) resolve(c conflict) {
	a := &s.analysis
	a.clause, a.current = append(a.clause[:0], False), 0
	s.blame(c.last)
	why := c.rest
	for i := len(s.trail) - 1; ; i-- {
		if why[0] == isLong {
			s.long.arena[why[1]+usedWord] = 1
		}
		for _, l := range s.causes(&why) {
			s.blame(l)
		}
		for a.marks[s.trail[i].variable()] == unseen {
			i--
		}
		if a.current--; a.current == 0 {
			a.clause[0] = s.trail[i].Not()
			return
		}
		why = s.assigned[s.trail[i].variable()].reason
	}
}

func (s *Solver) blame(l Lit) {
	a, v, level := &s.analysis, l.variable(), s.level(l)
	if a.marks[v] != unseen || level == 0 {
		return
	}
	a.mark(v, implied)
	s.order.bump(v, 1)
	if int(level) == len(s.guesses) {
		a.current++
	} else {
		a.clause = append(a.clause, l)
	}
}

// markLevels notes the levels that the clause draws on, and returns their number.
func (s *Solver) markLevels() int {
	a := &s.analysis
	for len(a.blamed) <= len(s.guesses) {
		a.blamed = append(a.blamed, 0)
	}
	glue := 0
	for _, l := range a.clause {
		if last := &a.blamed[s.level(l)]; *last != s.schedule.conflicts {
			*last = s.schedule.conflicts
			glue++
		}
	}
	return glue
}

// minimize removes the literals whose falsehood follows from that of the others.
func (s *Solver) minimize() {
	a := &s.analysis
	kept := a.clause[:1]
	for _, l := range a.clause[1:] {
		if !s.follows(l.variable(), 0) {
			kept = append(kept, l)
		}
	}
	a.clause = kept
}

// follows reports whether the value of a variable was forced by blamed values alone. When in doubt it says no.
func (s *Solver) follows(variable int32, depth int) bool {
	const maxDepth = 200
	a, how := &s.analysis, &s.assigned[variable]
	if how.reason == guessed || depth > maxDepth || a.blamed[how.level] != s.schedule.conflicts {
		return false
	}
	for _, l := range s.causes(&how.reason) {
		v := l.variable()
		switch {
		case a.marks[v] == implied || s.level(l) == 0:
		case a.marks[v] == needed:
			return false
		case s.follows(v, depth+1):
			a.mark(v, implied)
		default:
			a.mark(v, needed)
			return false
		}
	}
	return true
}
