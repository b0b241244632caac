package gameland

import (
	"context"
	"fmt"
	"strings"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A Position is a State as a general search sees it: a [grid.State]. A search holds millions,
// so it is just two words: the player's pose, and a situation that steps and turns leave alone.
type Position struct {
	*situation
	cell    int32
	heading Heading
}

// A situation is the rest of a State, with its share of the key.
type situation struct {
	*game
	held    Inventory
	blasted bool
	cleared []int32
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
	g, s := &game{start: m, home: int32(m.Index(m.Home)), keyLayout: newKeyLayout(m)}, NewState(m)
	return new(g.situationOf(&s).with(s.Player))
}

func (g *game) situationOf(s *State) *situation {
	return &situation{g, s.Inventory, s.Blasted, s.Cleared, g.keyOf(s)}
}

func (s *situation) with(p Player) Position {
	return Position{s, int32(p.At.Y*s.start.Width + p.At.X), p.Heading}
}

func (p *Position) player() Player {
	width := int32(p.start.Width)
	return Player{Point{X: int(p.cell % width), Y: int(p.cell / width)}, p.heading, p.held}
}

// State returns the position in full.
func (p *Position) State() *State { return &State{p.player(), p.start, p.cleared, p.blasted} }

func (p *Position) String() string {
	player := p.player()
	words := fmt.Sprintf("x %d y %d facing %s", player.At.X, player.At.Y, p.heading.Name())
	if held := player.Names(); held != nil {
		words += " with " + strings.Join(held, " ")
	}
	return words
}

// Scene shows the map as it now stands.
func (p *Position) Scene() picture.Scene { return p.State().Map().Scene() }

// Track is the player's cell.
func (p *Position) Track() grid.Track { return grid.Track{To: p.player().At} }

// Solved reports whether the game is won.
func (p *Position) Solved() bool { return p.cell == p.home && p.held.Gold }

// After returns p if the action fails, and nil if it drowns the player.
func (p *Position) After(move grid.Move) grid.State {
	switch next, outcome := p.State().After(Actions()[move.Verb]); outcome {
	case Failed:
		return p
	case Drowned:
		return nil
	case Moved:
		return new(p.with(next.Player))
	default:
		return new(p.situationOf(&next).with(next.Player))
	}
}

// Successors yields the actions that do something, and do not drown the player.
func (p *Position) Successors(_ func(), yield func(grid.Move, grid.State)) {
	const bareHanded = 3 // the first actions, which are all that can work with no obstacle ahead
	s, actions := p.State(), Actions()
	ahead, moved := s.PieceAt(s.Ahead()), new([bareHanded]Position)
	for verb, action := range &actions {
		if verb == bareHanded && !ahead.IsObstacle() {
			break
		}
		if next, outcome := s.act(action, ahead); outcome == Moved {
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
	return p.estimator.Estimate(p.player(), p.blasted)
}

// AppendKey appends one number, unless very many cells are cleared.
func (p *Position) AppendKey(words []int) []int {
	if words = append(words, p.key.first|pose(int(p.cell), p.heading)); p.key.more != nil {
		words = append(words, p.key.more...)
	}
	return words
}

// Follow returns the moves as a plan from here, which ends at its win.
func (p *Position) Follow(moves []grid.Move) grid.Plan {
	plan := make(Plan, len(moves))
	for i, move := range moves {
		plan[i] = Actions()[move.Verb]
	}
	m := p.State().Map()
	plan, _ = m.play(plan)
	return answer{m, plan}
}

// Solve plans from here.
func (p *Position) Solve(ctx context.Context, with *grid.Solver) grid.Verdict {
	return p.State().Map().Solve(ctx, with)
}
