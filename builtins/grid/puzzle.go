// Package grid is what every game shares: points, directions and shapes, the verdict on
// a puzzle, and the interfaces through which commands, files, pictures and Lisp reach a game.
package grid

import (
	"context"
	"math/big"

	"gridlisp/builtins/grid/picture"
)

// A Puzzle is a well-formed puzzle of some game. It never changes.
type Puzzle interface {
	// Game names the game, in lower case.
	Game() string
	Shape() Shape
	// Text returns rows that the game reads back, each with its newline, or "" if rows cannot hold the puzzle.
	Text() string
	Scene() picture.Scene
	Solvable
}

// A Native is a Puzzle whose rules are written in Go.
type Native interface {
	Puzzle

	// Start returns the state from which a general search sets out.
	Start() State
	// Verbs names, in lower case, what a Move can do.
	Verbs() []string
	// CostsAlike reports whether all solutions take equally many moves.
	CostsAlike() bool
}

// A Solvable is a puzzle, or a state of one.
type Solvable interface {
	// Solve runs the game's own solver. An Answer in the verdict has passed its Check, and the Cost is that of the moves
	// from here. Unknown needs a Reason unless it is for want of time or nodes.
	Solve(context.Context, *Solver) Verdict
}

// A Counter is a Puzzle whose solutions can be counted, up to a limit.
type Counter interface {
	Count(ctx context.Context, limit int, with *Solver) (*big.Int, error)
}

// A Rated is a Puzzle that can say in a word how hard it is, or "" if that would take too long.
type Rated interface {
	Rating(context.Context) string
}

// A Bounded is a Puzzle whose solver needs no more than about some bytes. Any other's may fill all that it is given.
type Bounded interface {
	SolverBytes() int
}

// A Solver holds the limits for one puzzle after another, on one goroutine.
type Solver struct {
	MaxNodes  int // 0 means any number
	MaxMemory int // in bytes; 0 leaves it to the game
	// Scratch is the games' to keep memory in. An Answer may use it, and so lasts until the next Solve.
	Scratch any
}

// Solve solves a puzzle or a state, and sees that Unknown has a reason.
func (s *Solver) Solve(ctx context.Context, from Solvable) Verdict {
	v := from.Solve(ctx, s)
	switch {
	case v.Status != Unknown || v.Reason != "":
	case s.MaxNodes > 0 && v.Expanded >= s.MaxNodes:
		v.Reason = OverLimit(s.MaxNodes)
	default:
		v.Reason = "the search ran out of time"
	}
	return v
}

// A Move is one action, which costs 1.
type Move struct {
	Verb  int // an index into the puzzle's Verbs
	Piece int // which one moves, from 1, in a game that has several; else 0
}

// A State is a position that never changes. The states that follow from one Start
// may share working memory, so they belong to one goroutine at a time.
type State interface {
	// String describes the position in a few words.
	String() string
	Scene() picture.Scene
	Solved() bool
	Solvable
	// Successors yields moves and their results, leaving out no way to a solution. It polls if it takes long.
	Successors(poll func(), yield func(Move, State))
	// After returns the state that follows a move. That is this one if the move
	// is not possible, and nil if it loses the game.
	After(Move) State
	// Estimate is never more than the moves that a solution still needs.
	Estimate(context.Context) int
	// AppendKey appends numbers of up to KeyBits, the fewer the better. For two states of a puzzle
	// they are the same only if the same moves finish both.
	AppendKey([]int) []int
	// Follow returns what the moves make of this state, whether or not they keep the rules. It may drop those after a win.
	// If the answer's Moves include any that were made before this state, they are the first of their piece.
	Follow([]Move) Plan
}

// KeyBits is how many bits a number in a key may have.
const KeyBits = 62

// A Plan is a proposed solution of a Native puzzle. Its solver's Answer is one too.
type Plan interface {
	Answer
	// Check says why it is not a solution.
	Check() error
	Moves() []Move
}

// An Answer is a solution, as reports and pictures see it.
type Answer interface {
	Scene() picture.Scene
	// Summary says in a few words that the puzzle is solved, and how well.
	Summary(optimal bool) string
	// Fields returns a structure that encoding/json makes into the game's part of a report.
	Fields(optimal bool) any
}
