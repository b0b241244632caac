// Package play is a game as a person plays it, without a screen. A puzzle brings a player of its
// own, or gives its positions to the general one (tiles.go, touch.go).
package play

import (
	"context"
	"time"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A Playable is a puzzle that a person can play.
type Playable interface {
	// Play begins a game. The solver gives it the memory for hints.
	Play(context.Context, grid.Solver) (Game, error)
	// QuickNodes is about as many as its solver expands in a fraction of a second.
	QuickNodes() int
}

// A Game turns keys and touches into moves, and says how it stands.
type Game interface {
	Press(ctx context.Context, key rune)
	// Touch takes a mouse or a finger, whose phase is press, drag or release.
	Touch(ctx context.Context, at grid.Point, phase string)
	Scene(withCursor bool) picture.Scene
	Report() Report
}

// A Report is what a screen shows beside the scene.
type Report struct {
	IsSolved        bool
	Status, Message string
	Plan            string   // a line to print at the end, if any
	Keys, Touches   string   // how to play, in lines that fit any usual terminal, and with a mouse or a finger
	Buttons         []Action // for a screen without keys, beside hint, undo and start again
}

// The keys that are no characters.
const Up, Right, Down, Left, Backspace = '↑', '→', '↓', '←', '⌫'

var arrows = []rune{Up, Right, Down, Left}

// KeyOf returns the key for a direction.
func KeyOf(way grid.Direction) rune { return [...]rune{Up, Right, Down, Left, '9', '3', '1', '7'}[way] }

// CommonKeys describes the keys that every game has.
const CommonKeys = "u undo   h hint   n start again   q quit"

// HintTimeout is how long a solver may work on a hint.
const HintTimeout = 2 * time.Second
