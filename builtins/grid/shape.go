package grid

// MaxCells is the size of the largest puzzle accepted: 1024x1024, or any other shape of that area.
const MaxCells = 1 << 20

// A Shape says which cells a puzzle has, and which are neighbours in which direction. It never changes.
// Places are numbered row by row, from the top, holes included. A literal is a plain rectangle
// of squares, and [NewShape] makes the others.
type Shape struct {
	Width, Height int
	irregular     *irregular
}

// IsPlain reports whether the shape is a rectangle of squares, with no hole, wall or warp.
func (s Shape) IsPlain() bool { return s.irregular == nil }

// IsHex reports whether the cells are hexagons.
func (s Shape) IsHex() bool { return s.irregular != nil && s.irregular.Hex }

// FitsRows reports whether rows of cells can show the shape: it may have holes, but no hexagon, wall or warp.
func (s Shape) FitsRows() bool {
	f := s.Features()
	return !f.Hex && len(f.Walls)+len(f.Warps) == 0
}

// Features returns what the shape was made from. The caller must not change the lists.
func (s Shape) Features() Features {
	if s.IsPlain() {
		return Features{}
	}
	return s.irregular.Features
}

var (
	squareDirections = []Direction{Up, Right, Down, Left}
	hexDirections    = []Direction{Up, UpRight, DownRight, Down, DownLeft, UpLeft}
)

// Directions returns the ways out of a cell, clockwise from the top. The caller must not change them.
func (s Shape) Directions() []Direction {
	if s.IsHex() {
		return hexDirections
	}
	return squareDirections
}

// Spans reports whether p is a cell or a hole.
func (s Shape) Spans(p Point) bool { return uint(p.X) < uint(s.Width) && uint(p.Y) < uint(s.Height) }

// Contains reports whether p is one of the cells.
func (s Shape) Contains(p Point) bool {
	return s.Spans(p) && (s.irregular == nil || s.irregular.marks[s.Index(p)]&holeMark == 0)
}

// Index returns the number of the place p.
func (s Shape) Index(p Point) int { return p.Y*s.Width + p.X }

// Point returns the place with that number.
func (s Shape) Point(index int) Point { return Point{index % s.Width, index / s.Width} }

// Step returns where a step from p in one of the Directions leads, and whether it can be taken.
func (s Shape) Step(p Point, d Direction) (Point, bool) {
	next := p.Step(d)
	if !s.isMarked(p, d) {
		return next, s.Contains(next)
	}
	if s.Spans(next) {
		return next, false
	}
	return Point{(next.X + s.Width) % s.Width, (next.Y + s.Height) % s.Height}, true
}

// HasWarp reports whether a step from p in that direction leaves by one edge, and comes in by the other.
func (s Shape) HasWarp(p Point, d Direction) bool { return s.isMarked(p, d) && !s.Spans(p.Step(d)) }

// Toward returns the direction of the step between two cells, if there is one.
func (s Shape) Toward(from, to Point) (Direction, bool) {
	if s.irregular != nil {
		return s.searchToward(from, to)
	}
	dx, dy := to.X-from.X, to.Y-from.Y
	if dx == 0 {
		return Direction(1+dy) & 3, dy == 1 || dy == -1
	}
	return Direction(2-dx) & 3, dy == 0 && (dx == 1 || dx == -1)
}

// IsStep reports whether one step leads from a cell to another.
func (s Shape) IsStep(from, to Point) bool {
	if s.irregular == nil {
		return abs(to.X-from.X)+abs(to.Y-from.Y) == 1
	}
	_, ok := s.searchToward(from, to)
	return ok
}

func (s Shape) searchToward(from, to Point) (Direction, bool) {
	for _, d := range s.Directions() {
		if next, ok := s.Step(from, d); ok && next == to {
			return d, true
		}
	}
	return 0, false
}

// Beside returns the side of one place that another touches, whatever stands between them.
func (s Shape) Beside(from, to Point) (Direction, bool) {
	for _, d := range s.Directions() {
		if from.Step(d) == to {
			return d, true
		}
	}
	return 0, false
}

// Neighbors returns the cells one step from p, clockwise from the top.
func (s Shape) Neighbors(p Point) (cells []Point) {
	for _, d := range s.Directions() {
		if next, ok := s.Step(p, d); ok {
			cells = append(cells, next)
		}
	}
	return cells
}

// Distance is never more than the fewest steps between two cells, and a step changes it by 1 at most.
func (s Shape) Distance(p, q Point) int {
	across, down := abs(p.X-q.X), abs(p.Y-q.Y)
	if s.irregular == nil {
		return across + down
	}
	if s.irregular.Hex { // each step across also goes half a cell up or down
		halves := abs(2*(p.Y-q.Y) - p.X&1 + q.X&1)
		return across + max(halves-across, 0)/2
	}
	if s.irregular.wrapsAcross {
		across = min(across, s.Width-across)
	}
	if s.irregular.wrapsDown {
		down = min(down, s.Height-down)
	}
	return across + down
}

func abs(n int) int { return max(n, -n) }
