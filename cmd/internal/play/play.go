// Package play is the games as a person plays them, without a screen: GameLand (map.go) and
// Flow (flow.go) by keyboard, and both by mouse or touch (touch.go).
package play

import (
	"context"
	"time"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A Game turns keys and touches into moves, and says how it stands.
type Game interface {
	Press(ctx context.Context, key rune)
	// Touch begins a stroke on a place, or drags it there. Lift ends it.
	Touch(ctx context.Context, at grid.Point, isDrag bool)
	Lift()

	// Keys describes the keys, in lines that fit any usual terminal.
	Keys() string
	Scene(withCursor bool) picture.Scene
	Solved() bool
	Status() string
	// Message returns what the player was last told.
	Message() string
	// Record returns any lines that are worth printing at the end.
	Record() []string
}

// New returns a game of a puzzle, or nil if it has none. The solver gives it the memory for hints.
func New(p grid.Puzzle, solver grid.Solver) Game {
	switch p := p.(type) {
	case *flow.Puzzle:
		return newFlowGame(p, solver)
	case *gameland.Map:
		return newMapGame(p, gameland.Options{MaxMemory: solver.MaxMemory})
	}
	return nil
}

// The keys that are no characters.
const Up, Right, Down, Left, Backspace = '↑', '→', '↓', '←', '⌫'

// KeyOf returns the key for a direction.
func KeyOf(way grid.Direction) rune { return [...]rune{Up, Right, Down, Left, '9', '3', '1', '7'}[way] }

const commonKeys = "u undo   h hint   n start again   q quit"

// hintTimeout is how long a solver may work on a hint.
const hintTimeout = 2 * time.Second
