package board

import (
	"cmp"
	"fmt"
	"slices"

	"gridlisp/builtins/grid"
)

// A PathFault is a way for paths to fall short of a solution.
type PathFault int

// The faults of a proposed solution.
const (
	UnknownColor PathFault = iota + 1 // the grid has no such colour
	MissingPath                       // the colour has no path
	SecondPath                        // the colour has two paths
	WrongEnds                         // the path does not run from one of its endpoints to the other
	OffGrid                           // the path leaves the grid at At
	Jump                              // At is not beside the cell before it
	BridgeTurn                        // the path turns on the bridge at At
	Overlap                           // At is an endpoint, or is already used
	Uncovered                         // no path covers At
	HalfCrossed                       // the bridge at At is not crossed both ways
	ThroughWall                       // a wall stands between At and the cell before it
)

// A PathError says why paths do not solve a grid.
type PathError struct {
	Fault PathFault
	Color Cell  // the path at fault; Empty for Uncovered and HalfCrossed
	At    Point // the cell at fault, from OffGrid onwards
}

func (e *PathError) Error() string { return e.Describe(fmt.Sprint(e.Color)) }

// Describe words the error with the caller's own name for the colour.
func (e *PathError) Describe(color string) string {
	return fmt.Sprintf(cmp.Or(pathMessages[e.Fault], pathMessages[Uncovered]), color, e.At)
}

// pathMessages are formats of a colour and a cell.
var pathMessages = map[PathFault]string{
	UnknownColor: "the grid has no colour %[1]s",
	MissingPath:  "colour %[1]s has no path",
	SecondPath:   "colour %[1]s has more than one path",
	WrongEnds:    "the path of colour %[1]s does not join its two endpoints",
	OffGrid:      "the path of colour %s leaves the grid at %v",
	Jump:         "the path of colour %s jumps to %v",
	ThroughWall:  "the path of colour %s goes through a wall to %v",
	BridgeTurn:   "the path of colour %s turns on the bridge at %v",
	Overlap:      "the path of colour %s enters %v, which is already taken",
	HalfCrossed:  "the bridge at %[2]v is not crossed both ways",
	Uncovered:    "no path covers %[2]v",
}

// Lanes says which ways a cell is in use. A path takes one lane of a bridge, and both of any other cell.
type Lanes uint8

const (
	across Lanes = 1 << iota
	Down
	BothLanes = across | Down
)

func LaneOf(d grid.Direction) Lanes {
	if d == grid.Up || d == grid.Down {
		return Down
	}
	return across
}

// A Checker judges paths by the rules alone, sharing nothing with the searches. It can be reused without allocating.
type Checker struct {
	used   []Lanes // by cell
	joined []bool  // by colour, from 0
}

func (k *Checker) Check(g Grid, c *Endpoints, paths []Path, options Options) error {
	k.used = append(k.used[:0], make([]Lanes, len(g.Cells))...)
	k.joined = append(k.joined[:0], make([]bool, len(c.Pairs))...)
	covered := 0
	for _, path := range paths {
		if fault := k.checkEnds(c, path); fault != 0 {
			return &PathError{Fault: fault, Color: path.Color}
		}
		if fault, at := k.follow(g, path.Points); fault != 0 {
			return &PathError{fault, path.Color, at}
		}
		covered += len(path.Points)
	}
	if i := slices.Index(k.joined, false); i >= 0 {
		return &PathError{Fault: MissingPath, Color: Cell(i + 1)}
	}
	if !g.Fills(options) || covered == len(g.Cells)+len(c.Bridges) {
		return nil
	}
	return k.firstGap(g)
}

func (k *Checker) checkEnds(c *Endpoints, path Path) PathFault {
	if path.Color < 1 || int(path.Color) > len(c.Pairs) {
		return UnknownColor
	}
	if k.joined[path.Color-1] {
		return SecondPath
	}
	k.joined[path.Color-1] = true
	if len(path.Points) < 2 {
		return WrongEnds
	}
	first, last := path.Points[0], path.Points[len(path.Points)-1]
	if ends := &c.Pairs[path.Color-1].Ends; (first != ends[0] || last != ends[1]) && (first != ends[1] || last != ends[0]) {
		return WrongEnds
	}
	return 0
}

// follow marks the cells between a path's endpoints as used, and returns its first fault, if any.
func (k *Checker) follow(g Grid, points []Point) (PathFault, Point) {
	shape := g.Shape()
	for i := 1; i < len(points); i++ {
		before, p := points[i-1], points[i]
		if !shape.Contains(p) {
			return OffGrid, p
		}
		if !shape.IsStep(before, p) {
			if _, isBeside := shape.Beside(before, p); isBeside {
				return ThroughWall, p
			}
			return Jump, p
		}
		if i == len(points)-1 {
			break
		}
		at, needed := shape.Index(p), BothLanes
		if cell := g.Cells[at]; cell == Bridge {
			if !g.Allows(before, p, points[i+1]) {
				return BridgeTurn, p
			}
			way, _ := shape.Toward(before, p)
			needed = LaneOf(way)
		} else if cell != Empty {
			return Overlap, p
		}
		if k.used[at]&needed != 0 {
			return Overlap, p
		}
		k.used[at] |= needed
	}
	return 0, Point{}
}

func (k *Checker) firstGap(g Grid) error {
	for i, cell := range g.Cells {
		switch {
		case cell > Empty || cell == Hole || k.used[i] == BothLanes:
		case cell == Bridge:
			return &PathError{Fault: HalfCrossed, At: g.Shape().Point(i)}
		default:
			return &PathError{Fault: Uncovered, At: g.Shape().Point(i)}
		}
	}
	return nil
}

// Check returns nil if the paths solve the grid, a *GridError if the grid is malformed, and otherwise a *PathError.
// The paths may come in any order, and run in either direction.
func Check(g Grid, paths []Path, options Options) error {
	var c Endpoints
	if err := c.Scan(g); err != nil {
		return err
	}
	return new(Checker).Check(g, &c, paths, options)
}
