package grid

import "gridlisp/builtins/grid/text"

// A Format is how a game's puzzles are found in a text.
type Format struct {
	// Read returns the puzzle that a block is, or its fault. It returns neither if the block
	// does not belong to its game. A puzzle may come with a fault, to be mended in Lisp.
	Read func(text.Block) (Puzzle, *text.Fault)
	// Claim, which may be nil, reads a puzzle at the start of some lines by a sure
	// sign of the game's own. It says how many lines that took, or 0.
	Claim func([]text.Line, text.Options) (Puzzle, int, *text.Fault)
}

// An Entry is one puzzle of a file, or what was meant to be one.
type Entry struct {
	// Puzzle is nil if Err says why it is malformed, unless its only fault lies in a grid's colours.
	Puzzle Puzzle
	Line   int    // where it starts, from 1
	Name   string // its title or variable, if it has one
	Err    *text.Fault
}
