package gameland

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A Position is a [grid.State]: a moment of a game, which never changes. A search holds millions,
// so it is just two words: the player's pose, and a situation that steps and turns leave alone.
type Position struct {
	*situation
	cell    int32
	heading Heading
}

// A situation is the rest of a Position, with its share of the key.
type situation struct {
	*game
	held    Inventory
	blasted bool    // whether dynamite has been used
	cleared []int32 // the cells emptied, by Map.Index, in rising order
	key     key
}

// A game is what all the positions from one start share.
type game struct {
	start     *Map
	home      int32
	estimator *Estimator // made on demand
	keyLayout
}

// Start returns the game as it stands, as a *Position. The caller must not change m afterwards.
func (m *Map) Start() grid.State {
	s := &situation{game: &game{start: m, home: int32(m.Index(m.Home)), keyLayout: newKeyLayout(m)}, held: m.Player.Inventory}
	s.key = s.keyOf(s)
	return new(s.with(m.Player))
}

func (s *situation) with(p Player) Position {
	return Position{s, int32(p.At.Y*s.start.Width + p.At.X), p.Heading}
}

// Player returns where the player is, and with what.
func (p *Position) Player() Player {
	width := int32(p.start.Width)
	return Player{Point{X: int(p.cell % width), Y: int(p.cell / width)}, p.heading, p.held}
}

// Home returns the cell to which the gold must be brought.
func (p *Position) Home() Point { return p.start.Home }

// PieceAt returns what now lies on a cell.
func (p *Position) PieceAt(at Point) Piece {
	piece := p.start.At(at)
	if piece == Blank || piece == Water {
		return piece
	}
	if _, gone := slices.BinarySearch(p.cleared, int32(p.start.Index(at))); gone {
		return Blank
	}
	return piece
}

// Find returns the cells where a piece lies, in reading order.
func (p *Position) Find(piece Piece) (points []Point) {
	for cell, original := range p.start.Cells {
		if (original == piece || piece == Blank) && p.PieceAt(p.start.Point(cell)) == piece {
			points = append(points, p.start.Point(cell))
		}
	}
	return points
}

// Map returns the position as a map of its own.
func (p *Position) Map() *Map {
	m := p.start.Clone()
	m.Player = p.Player()
	for _, cell := range p.cleared {
		m.Cells[cell] = Blank
	}
	return m
}

func (p *Position) String() string {
	player := p.Player()
	words := fmt.Sprintf("x %d y %d facing %s", player.At.X, player.At.Y, p.heading.Name())
	if held := player.Names(); held != nil {
		words += " with " + strings.Join(held, " ")
	}
	return words
}

// Scene shows the map as it now stands.
func (p *Position) Scene() picture.Scene { return p.Map().Scene() }

// Track is the player's cell.
func (p *Position) Track() grid.Track { return grid.Track{To: p.Player().At} }

// Solved reports whether the game is won.
func (p *Position) Solved() bool { return p.cell == p.home && p.held.Gold }

// After returns p if the action fails, and nil if it drowns the player.
func (p *Position) After(move grid.Move) grid.State {
	player, action := p.Player(), Actions()[move.Verb]
	next, outcome := player.act(action, p.PieceAt(player.Ahead()))
	switch outcome {
	case Failed:
		return p
	case Drowned:
		return nil
	case Moved:
		return new(p.with(next))
	}
	cell := int32(p.start.Index(player.Ahead()))
	i, _ := slices.BinarySearch(p.cleared, cell)
	s := &situation{p.game, next.Inventory, p.blasted || action == Blast, slices.Concat(p.cleared[:i], []int32{cell}, p.cleared[i:]), key{}}
	s.key = s.keyOf(s)
	return new(s.with(next))
}

// Successors yields the actions that do something, and do not drown the player.
func (p *Position) Successors(_ func(), yield func(grid.Move, grid.State)) {
	const bareHanded = 3 // the first actions, which are all that can work with no obstacle ahead
	player, actions := p.Player(), Actions()
	ahead, moved := p.PieceAt(player.Ahead()), new([bareHanded]Position)
	for verb, action := range &actions {
		if verb == bareHanded && !ahead.IsObstacle() {
			break
		}
		if next, outcome := player.act(action, ahead); outcome == Moved {
			moved[verb] = p.with(next)
			yield(grid.Move{Verb: verb}, &moved[verb])
		} else if outcome == Cleared {
			yield(grid.Move{Verb: verb}, p.After(grid.Move{Verb: verb}))
		}
	}
}

// Estimate is the Estimator's, or 0 if ctx ends before that is ready.
func (p *Position) Estimate(ctx context.Context) int {
	if p.estimator == nil {
		estimator, err := NewEstimator(ctx, p.start)
		if err != nil {
			return 0
		}
		p.estimator = estimator
	}
	return p.estimator.Estimate(p.Player(), p.blasted)
}

// AppendKey appends one number, unless very many cells are cleared.
func (p *Position) AppendKey(words []int) []int {
	return append(append(words, p.key.first|pose(int(p.cell), p.heading)), p.key.more...)
}

// Follow returns the moves as a plan from here, which ends at its win.
func (p *Position) Follow(moves []grid.Move) grid.Plan {
	plan := make(Plan, len(moves))
	for i, move := range moves {
		plan[i] = Actions()[move.Verb]
	}
	m := p.Map()
	plan, _ = m.play(plan)
	return answer{m, plan}
}

// Solve plans from here.
func (p *Position) Solve(ctx context.Context, with *grid.Solver) grid.Verdict {
	return p.Map().Solve(ctx, with)
}
