package sat

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func variables(s *Solver, n int) (lits []Lit) {
	for range n {
		lits = append(lits, s.Variable())
	}
	return lits
}

// finish searches in tiny turns, to test pausing too.
func finish(s *Solver) Answer {
	for {
		if answer := s.Search(10); answer != Paused {
			return answer
		}
	}
}

func TestModelsMatchTruthTable(t *testing.T) {
	const n = 10
	for seed := range uint64(500) {
		random, s := rand.New(rand.NewPCG(seed, 0)), New(n, 0)
		vars := variables(s, n)
		clauses := make([][]Lit, 15+random.IntN(30))
		for i := range clauses {
			for _, v := range random.Perm(n)[:2+random.IntN(4)] {
				clauses[i] = append(clauses[i], vars[v].Is(random.IntN(2) == 0))
			}
			s.Add(clauses[i]...)
		}
		satisfies := func(holds func(Lit) bool) bool {
			return !slices.ContainsFunc(clauses, func(c []Lit) bool { return !slices.ContainsFunc(c, holds) })
		}
		left := 0
		for row := range 1 << n {
			if satisfies(func(l Lit) bool { return row>>(l.variable()-1)&1 != int(l&1) }) {
				left++
			}
		}
		for ; finish(s) == Satisfied; left-- {
			if !satisfies(s.Holds) {
				t.Fatalf("seed %d: not a model", seed)
			}
			var different []Lit
			for _, v := range vars {
				different = append(different, v.Is(!s.Holds(v)))
			}
			s.Add(different...)
		}
		if left != 0 {
			t.Fatalf("seed %d: %d models missed", seed, left)
		}
	}
}

// This takes enough conflicts for clauses to be forgotten.
func TestPigeonsNeedAHoleEach(t *testing.T) {
	const holes = 8
	for pigeons, want := range map[int]Answer{holes: Satisfied, holes + 1: Refuted} {
		s := New(pigeons*holes, 0)
		var earlier [][]Lit
		for range pigeons {
			in := variables(s, holes)
			s.Add(in...)
			for _, other := range earlier {
				for hole := range in {
					s.Add(in[hole].Not(), other[hole].Not())
				}
			}
			earlier = append(earlier, in)
		}
		if got := finish(s); got != want || want == Refuted && s.schedule.cleanUps == 0 {
			t.Errorf("%d pigeons: answer %d after %d clean-ups", pigeons, got, s.schedule.cleanUps)
		}
	}
}
