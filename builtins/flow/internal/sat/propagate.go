package sat

// A conflict is a clause whose literals are all false: last, and those of rest.
type conflict struct {
	last Lit
	rest reason
}

// propagate makes true every literal that a clause forces, until it finds a conflict or reaches the limit of steps.
func (s *Solver) propagate(limit int64) (conflict, bool) {
	values := s.values
	for s.followed < len(s.trail) && s.steps < limit {
		falsified := s.trail[s.followed].Not()
		s.followed++
		short := s.short.others[s.short.start[falsified]:s.short.start[falsified+1]]
		s.steps += int64(stepsPerLiteral + len(short))
		for _, others := range short {
			a, b := values[others[0]], values[others[1]]
			switch {
			case a+b >= 0:
			case a == open:
				s.assign(others[0], reason{falsified, others[1]})
			case b == open:
				s.assign(others[1], reason{falsified, others[0]})
			default:
				return conflict{falsified, others}, true
			}
		}
		if len(s.long.watches[falsified]) > 0 {
			if r, found := s.visitWatchers(falsified); found {
				return conflict{s.long.literals(r)[0], reason{isLong, r}}, true
			}
		}
	}
	return conflict{}, false
}

// The cost of other work, as a number of visits to short clauses.
const (
	stepsPerLiteral = 8
	stepsPerWatch   = 3
	stepsPerPop     = 16
)

// visitWatchers finds another literal to watch in each long clause that watches falsified.
// Where there is none, the first literal is forced, or else the clause is returned as a conflict.
func (s *Solver) visitWatchers(falsified Lit) (ref, bool) {
	values, watches := s.values, s.long.watches[falsified]
	s.steps += int64(stepsPerWatch * len(watches))
	kept := 0
	for i, w := range watches {
		if values[w.blocker] != yes {
			clause := s.long.literals(w.clause)
			first := clause[0] ^ clause[1] ^ falsified
			w.blocker = first
			if values[first] != yes {
				clause[0], clause[1] = first, falsified
				if k := s.long.notFalse(w.clause, values); k != 0 {
					clause[1], clause[k] = clause[k], falsified
					s.long.watches[clause[1]] = append(s.long.watches[clause[1]], w)
					continue
				}
				s.steps += int64(len(clause))
				if values[first] == no {
					s.long.watches[falsified] = append(watches[:kept], watches[i:]...)
					return w.clause, true
				}
				s.assign(first, reason{isLong, w.clause})
			}
		}
		watches[kept] = w
		kept++
	}
	s.long.watches[falsified] = watches[:kept]
	return 0, false
}

// causes returns the false literals of a reason. A long clause keeps the literal that it forced in front of them.
func (s *Solver) causes(why *reason) []Lit {
	if why[0] == isLong {
		return s.long.literals(why[1])[1:]
	}
	return why[:]
}
