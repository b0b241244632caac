package sat

import (
	"cmp"
	"slices"
)

// A reason is the clause that forced a literal: the two other literals of a short clause, or a long clause.
type reason [2]Lit

const isLong Lit = -1 // in reason[0], when reason[1] is a ref

// guessed is the reason of a guess, and of a fact that depends on no guess.
var guessed = reason{True, True}

// shortClauses holds the clauses of up to three literals that are given before the search starts.
// Each is listed in full under each of its literals, so that visiting it reads nothing else and moves nothing.
type shortClauses struct {
	pending [][3]Lit // not yet listed; False pads a clause of two
	sealed  bool     // listing has begun
	start   []int32  // once indexed, the clauses with l are others[start[l]:start[l+1]]
	others  []reason
}

func (c *shortClauses) reserve(literals, clauses int) {
	c.start = make([]int32, literals+1)
	c.pending = make([][3]Lit, 0, clauses)
}

func (c *shortClauses) add(clause []Lit) {
	padded := [3]Lit{False, False, False}
	for i, l := range clause {
		padded[i] = l
		c.start[l]++
	}
	c.pending = append(c.pending, padded)
}

func (c *shortClauses) indexed() bool { return c.sealed && c.pending == nil }

// indexSome does one batch of a counting sort, so that even a huge formula can be paused. It returns the steps taken.
func (c *shortClauses) indexSome() int64 {
	if !c.sealed {
		c.sealed = true
		for l := 1; l < len(c.start); l++ {
			c.start[l] += c.start[l-1]
		}
		c.others = make([]reason, c.start[len(c.start)-1])
	}
	const batch = 1 << 12
	n := min(batch, len(c.pending))
	for _, clause := range c.pending[:n] {
		c.list(clause[0], clause[1], clause[2])
		c.list(clause[1], clause[0], clause[2])
		if clause[2] != False {
			c.list(clause[2], clause[0], clause[1])
		}
	}
	if c.pending = c.pending[n:]; len(c.pending) == 0 {
		c.pending = nil
	}
	return int64(3 * n)
}

func (c *shortClauses) list(l, second, third Lit) {
	c.start[l]--
	c.others[c.start[l]] = reason{second, third}
}

// A ref is the place of a long clause in the arena, where a header precedes its literals.
type ref = Lit

// The words of a header.
const (
	sizeWord = iota
	glueWord // the number of guesses that the clause tied together when learnt; the fewer, the more useful
	usedWord // 1 if it has taken part in a conflict since the last clean-up
	scanWord // where the last search for a literal to watch ended; starting there keeps huge clauses cheap
	headerSize
)

// Clauses with at most keptGlue are never forgotten.
const (
	permanent = 0
	keptGlue  = 2
)

// A watch says that a clause must be visited when a certain literal becomes false, unless blocker is true.
type watch struct {
	blocker Lit
	clause  ref
}

// longClauses holds all other clauses. The first two literals of each are watched.
// Invariant: once all consequences are followed, a watched literal is false only if the clause has a true one.
type longClauses struct {
	arena   []Lit
	watches [][]watch // by literal
}

func (c *longClauses) literals(r ref) []Lit {
	return c.arena[r+headerSize : r+headerSize+c.arena[r+sizeWord]]
}

func (c *longClauses) add(clause []Lit, glue int) ref {
	r := ref(len(c.arena))
	c.arena = append(append(c.arena, Lit(len(clause)), Lit(glue), 1, 2), clause...)
	c.watch(r)
	return r
}

func (c *longClauses) watch(r ref) {
	first, second := c.arena[r+headerSize], c.arena[r+headerSize+1]
	c.watches[first] = append(c.watches[first], watch{second, r})
	c.watches[second] = append(c.watches[second], watch{first, r})
}

func (c *longClauses) next(r ref) ref { return r + headerSize + c.arena[r+sizeWord] }

// notFalse returns the index of a literal that is neither watched nor false, or 0 if there is none.
func (c *longClauses) notFalse(r ref, values []truth) int {
	clause, start := c.literals(r), int(c.arena[r+scanWord])
	for k := start; k < len(clause); k++ {
		if values[clause[k]] != no {
			c.arena[r+scanWord] = Lit(k)
			return k
		}
	}
	for k := 2; k < start; k++ {
		if values[clause[k]] != no {
			c.arena[r+scanWord] = Lit(k)
			return k
		}
	}
	return 0
}

// forget drops the less useful half of the learnt clauses. As it moves the rest, no guess may be in force.
func (c *longClauses) forget() {
	var learnt []ref
	for r := ref(0); int(r) < len(c.arena); r = c.next(r) {
		for _, l := range c.literals(r)[:2] {
			c.watches[l] = c.watches[l][:0]
		}
		if c.arena[r+glueWord] > keptGlue {
			learnt = append(learnt, r)
		}
	}
	slices.SortFunc(learnt, func(a, b ref) int {
		return int(cmp.Or(c.arena[b+usedWord]-c.arena[a+usedWord], c.arena[a+glueWord]-c.arena[b+glueWord], b-a))
	})
	const dropped = -1
	for _, r := range learnt[len(learnt)/2:] {
		c.arena[r+usedWord] = dropped
	}
	end := ref(0)
	for r, next := ref(0), ref(0); int(r) < len(c.arena); r = next {
		if next = c.next(r); c.arena[r+usedWord] != dropped {
			copy(c.arena[end:], c.arena[r:next])
			c.arena[end+usedWord] = 0
			c.watch(end)
			end += next - r
		}
	}
	c.arena = c.arena[:end]
}
