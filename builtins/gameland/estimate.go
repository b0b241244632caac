package gameland

import (
	"context"
	"math"
	"slices"

	"gridlisp/interp/turns"
)

// Hopeless is the estimate for a position from which the game cannot be won.
const Hopeless = math.MaxInt32

// pollInterval is how many poses go by between looks at the clock.
const pollInterval = 4096

// abilities are what a player can do in the easier game that an Estimator solves.
type abilities uint8

const (
	chops abilities = 1 << iota
	opens
	hasGold
	blasts
	allAbilities = blasts<<1 - 1
)

func abilitiesOf(held Inventory, hasBlasted bool) (p abilities) {
	if held.Axe {
		p |= chops
	}
	if held.Key {
		p |= opens
	}
	if held.Gold {
		p |= hasGold
	}
	if held.Dynamite > 0 || hasBlasted {
		p |= blasts
	}
	return p
}

// abilityFrom returns what stepping on piece confers.
func abilityFrom(piece Piece) abilities { return abilitiesOf(Inventory{}.With(piece), false) }

func (p abilities) canEnter(piece Piece) bool {
	if !piece.IsObstacle() {
		return piece != Water
	}
	return p&blasts != 0 || piece == Bush && p&chops != 0 || piece == Door && p&opens != 0
}

// An Estimator knows how many actions win an easier game, from every position. In that
// game removing an obstacle takes no action, and dynamite once found never runs out.
// Every real plan is also a plan there, so the estimate is never too high, and no action
// lowers it by more than 1.
type Estimator struct {
	m         *Map
	distances [allAbilities + 1][]int32 // by abilities, then by pose
}

// pose numbers a cell and a heading together.
func pose(cell int, h Heading) int { return cell<<2 | int(h) }

// NewEstimator solves the easier game on m. It fails only when ctx ends.
func NewEstimator(ctx context.Context, m *Map) (*Estimator, error) {
	e := &Estimator{m: m}
	held := abilitiesOf(m.Player.Inventory, false)
	available := held
	for _, piece := range m.Cells {
		available |= abilityFrom(piece)
	}
	// Powers only grow, so each table needs only those with a higher number.
	for i := range allAbilities + 1 {
		if p := allAbilities - i; p&held == held && p&^available == 0 {
			if err := e.fill(ctx, p); err != nil {
				return nil, err
			}
		}
	}
	return e, nil
}

// Estimate returns a lower bound on the actions that p needs to win, or Hopeless.
// hasBlasted says whether p has used dynamite since the position that the map shows.
func (e *Estimator) Estimate(p Player, hasBlasted bool) int {
	return int(e.distances[abilitiesOf(p.Inventory, hasBlasted)][pose(e.m.Index(p.At), p.Heading)])
}

// fill computes the table for p, searching backwards from home and from each new ability.
func (e *Estimator) fill(ctx context.Context, p abilities) error {
	m := e.m
	distances := slices.Repeat([]int32{Hopeless}, 4*len(m.Cells))
	e.distances[p] = distances
	var queue bucketQueue[int32]
	reach := func(pose int, distance int32) {
		if distance < distances[pose] {
			distances[pose] = distance
			queue.push(int(distance), int32(pose))
		}
	}
	reachBehind := func(cell int, h Heading, distance int32) {
		if behind := m.Point(cell).Step(h.Turned(2)); p.canEnter(m.At(behind)) {
			reach(pose(m.Index(behind), h), distance+1)
		}
	}
	for cell, piece := range m.Cells {
		if more := p | abilityFrom(piece); more != p {
			for h := range Heading(4) {
				if distance := e.distances[more][pose(cell, h)]; distance != Hopeless {
					reachBehind(cell, h, distance)
				}
			}
		}
	}
	if p&hasGold != 0 {
		for h := range Heading(4) {
			reach(pose(m.Index(m.Home), h), 0)
		}
	}
	for count := 0; queue.size > 0; count++ {
		if count%pollInterval == 0 && turns.Err(ctx) != nil {
			return ctx.Err()
		}
		_, at := queue.pop()
		cell, h, distance := int(at>>2), Heading(at&3), distances[at]
		reach(pose(cell, h.Turned(1)), distance+1)
		reach(pose(cell, h.Turned(-1)), distance+1)
		reachBehind(cell, h, distance)
	}
	return nil
}
