package board

import (
	"errors"
	"fmt"
	"strings"

	"gridlisp/builtins/grid"
)

// A GridFault is a way for a grid to be malformed.
type GridFault int

// The faults of a grid.
const (
	NoCells    GridFault = iota + 1 // the width or the height is less than 1
	TooLarge                        // there are more than MaxCells cells
	WrongShape                      // Cells does not hold Width*Height cells, or the size has changed since Shaped
	BadCell                         // the cell at Points[0] is not Empty, a Bridge or a colour
	Unpaired                        // Color appears at Points, which are not two
	HexBridge                       // there is a bridge at Points[0], among hexagons
	FilledHole                      // the shape has a hole at Points[0], but the cell is not Hole
)

// A GridError says why a grid is malformed, in enough detail for a caller to use its own names for the colours.
type GridError struct {
	Fault         GridFault
	Width, Height int
	Color         Cell    // for BadCell and Unpaired
	Points        []Point // from BadCell onwards, in reading order
}

func (e *GridError) Error() string {
	switch e.Fault {
	case NoCells:
		return fmt.Sprintf("a grid needs at least one row and one column, but this one is %dx%d", e.Width, e.Height)
	case TooLarge:
		return fmt.Sprintf("a %dx%d grid is too large: the limit is %d cells", e.Width, e.Height, grid.MaxCells)
	case WrongShape:
		return fmt.Sprintf("a %dx%d grid needs %d cells", e.Width, e.Height, e.Width*e.Height)
	case BadCell:
		return fmt.Sprintf("the cell at %v holds %d, which is not empty, a bridge or a colour", e.Points[0], e.Color)
	case HexBridge:
		return fmt.Sprintf("a grid of hexagons cannot have bridges, but there is one at %v", e.Points[0])
	case FilledHole:
		return fmt.Sprintf("the hole at %v has been filled in", e.Points[0])
	}
	switch len(e.Points) {
	case 0:
		return fmt.Sprintf("colour %d is missing: colours are numbered without gaps", e.Color)
	case 1:
		return fmt.Sprintf("colour %d appears only once, at %v, but needs two endpoints", e.Color, e.Points[0])
	}
	return fmt.Sprintf("colour %d appears %d times, but needs two endpoints: the third is at %v", e.Color, len(e.Points), e.Points[2])
}

// Validate returns a *GridError if the grid is malformed. A well-formed grid may still have no solution.
func (g Grid) Validate() error {
	var c Endpoints
	return c.Scan(g)
}

func ValidateSize(width, height int) error {
	switch {
	case width < 1 || height < 1:
		return &GridError{Fault: NoCells, Width: width, Height: height}
	case width > grid.MaxCells || height > grid.MaxCells || int64(width)*int64(height) > grid.MaxCells:
		return &GridError{Fault: TooLarge, Width: width, Height: height}
	}
	return nil
}

func (g Grid) validateCells() error {
	if err := ValidateSize(g.Width, g.Height); err != nil {
		return err
	}
	if shape := g.Shape(); len(g.Cells) != g.Width*g.Height || shape.Width != g.Width || shape.Height != g.Height {
		return &GridError{Fault: WrongShape, Width: g.Width, Height: g.Height}
	}
	return nil
}

func (g Grid) faultAt(fault GridFault, p Point) error {
	return &GridError{fault, g.Width, g.Height, g.At(p), []Point{p}}
}

// validateShape looks for cells that do not suit the shape.
func (c *Endpoints) validateShape(g Grid) error {
	features := g.Shape().Features()
	if features.Hex && len(c.Bridges) > 0 {
		return g.faultAt(HexBridge, c.Bridges[0])
	}
	for _, p := range features.Holes {
		if g.At(p) != Hole {
			return g.faultAt(FilledHole, p)
		}
	}
	return nil
}

// Endpoints is what one pass over a grid finds. It can scan again without allocating.
type Endpoints struct {
	Pairs   []Pair  // Pairs[i] belongs to colour i+1
	Bridges []Point // in reading order
}

// A Pair records the appearances of one colour.
type Pair struct {
	Ends  [2]Point // the first two, in reading order
	count int
}

// Scan counts the grid's endpoints and bridges, and returns a *GridError if it is malformed.
func (c *Endpoints) Scan(g Grid) error {
	if err := g.validateCells(); err != nil {
		return err
	}
	c.Pairs, c.Bridges = c.Pairs[:0], c.Bridges[:0]
	for y := range g.Height {
		for x, cell := range g.Cells[y*g.Width:][:g.Width] {
			switch {
			case cell == Empty:
			case cell == Bridge:
				c.Bridges = append(c.Bridges, Point{X: x, Y: y})
			case cell > Empty && cell <= grid.MaxCells:
				c.record(cell, Point{X: x, Y: y})
			case cell != Hole || g.Contains(Point{X: x, Y: y}):
				return g.faultAt(BadCell, Point{X: x, Y: y})
			}
		}
	}
	for i := range c.Pairs {
		if c.Pairs[i].count != 2 {
			return unpaired(g, Cell(i+1))
		}
	}
	if g.shape == nil {
		return nil
	}
	return c.validateShape(g)
}

func (c *Endpoints) record(color Cell, at Point) {
	for len(c.Pairs) < int(color) {
		c.Pairs = append(c.Pairs, Pair{})
	}
	p := &c.Pairs[color-1]
	p.Ends[p.count&1] = at
	p.count++
}

func unpaired(g Grid, color Cell) error {
	err := &GridError{Fault: Unpaired, Width: g.Width, Height: g.Height, Color: color}
	for i, cell := range g.Cells {
		if cell == color {
			err.Points = append(err.Points, g.Shape().Point(i))
		}
	}
	return err
}

// Fault words what is wrong with a grid, calling its colours by name, and
// gives the row at fault, from 0. The message is empty for a well-formed grid.
func (g Grid) Fault(name func(Cell) string) (message string, row int) {
	err := g.Validate()
	if err == nil {
		return "", 0
	}
	fault, _ := errors.AsType[*GridError](err)
	if fault.Fault != Unpaired || len(fault.Points) == 0 {
		return err.Error(), 0
	}
	const rule = "but a colour needs exactly two endpoints"
	color, points := name(fault.Color), fault.Points
	if len(points) == 1 {
		return fmt.Sprintf("colour %s appears only once (%v), %s%s", color, points[0], rule, otherUnpaired(g, fault.Color, name)), points[0].Y
	}
	return fmt.Sprintf("colour %s appears %d times (%s), %s", color, len(points), listPoints(points), rule), points[2].Y
}

// otherUnpaired points out a second colour that lacks its partner, since one is often a slip for the other.
func otherUnpaired(g Grid, first Cell, name func(Cell) string) string {
	counts := make([]int, g.Colors()+1)
	for _, cell := range g.Cells {
		counts[max(cell, Empty)]++
	}
	for i, cell := range g.Cells {
		if cell > first && counts[cell] == 1 {
			return fmt.Sprintf("; %s (%v) is alone too", name(cell), g.Shape().Point(i))
		}
	}
	return ""
}

func listPoints(points []Point) string {
	const most = 4
	var places []string
	for _, p := range points[:min(len(points), most)] {
		places = append(places, p.String())
	}
	if len(points) > most {
		places = append(places, "…")
	}
	return strings.Join(places, "; ")
}
