package value

// Position is a place in source text, packed so that a call can carry it in one
// word. The zero Position is nowhere.
type Position int

const (
	columnBits = 16
	lineBits   = 24
)

// At returns the position of a line and column, counted from 1, in the source
// with that number.
func At(source, line, column int) Position {
	line, column = min(line, 1<<lineBits-1), min(column, 1<<columnBits-1)
	return Position((source<<lineBits|line)<<columnBits | column)
}

// Source returns the number of the position's source.
func (p Position) Source() int { return int(p >> (lineBits + columnBits)) }

// Line returns the position's line.
func (p Position) Line() int { return int(p>>columnBits) & (1<<lineBits - 1) }

// Column returns the position's column.
func (p Position) Column() int { return int(p) & (1<<columnBits - 1) }
