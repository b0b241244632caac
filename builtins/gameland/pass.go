package gameland

import (
	"context"
	"errors"
	"slices"
	"unsafe"
)

// pollInterval is how many positions go by between looks at the clock and the memory.
const pollInterval = 256

var errOverBudget = errors.New("the planner has used its memory or its nodes")

// A node is a position just after a step. A step stands for several actions: the turns
// before it, and the removal of the obstacle in its way. Nothing is lost by that, since
// removing an obstacle can always wait until the player is about to enter it.
type node struct {
	parent  *node
	world   *world
	cost    int32
	cell    int32
	heading Heading
	entered Piece // what lay on the cell before the step
}

// A visit records an expanded node. It repeats what a quick comparison needs of the world.
type visit struct {
	world             *world
	removed, walls    sketch
	cost              int32
	dynamite, blasted int32
}

// A pass is one best-first search.
type pass struct {
	*planner
	width    int  // how many nodes of one kind it keeps
	costless bool // whether it asks only if the gold can be reached at all

	frontier bucketQueue[node] // each still has its parent's world
	visits   map[int][]visit   // by place
	scratch  world
	bytes    int
	leftOut  int // the lowest bound of a node left out for want of width, or Hopeless
}

// run returns the first winning node that costs less than the best plan, or nil.
func (p *pass) run(ctx context.Context) (*node, error) {
	player := p.m.Player
	p.visits, p.leftOut = map[int][]visit{}, Hopeless
	p.frontier.push(0, node{world: &world{Inventory: player.Inventory}, cell: int32(p.m.Index(player.At)), heading: player.Heading, entered: Blank})
	for count := 0; p.frontier.size > 0; count++ {
		if count%pollInterval == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if p.overBudget() {
			return nil, errOverBudget
		}
		bound, candidate := p.frontier.pop()
		n := p.admit(candidate, bound)
		if n == nil {
			continue
		}
		if p.m.IsWin(Player{At: p.m.Point(int(n.cell)), Inventory: n.world.Inventory}) {
			return n, nil
		}
		p.expand(n)
	}
	return nil, nil
}

func (p *pass) overBudget() bool {
	return p.bytes+2*p.frontier.size*int(unsafe.Sizeof(node{})) > p.MaxMemory ||
		p.MaxNodes > 0 && p.result.Expanded >= p.MaxNodes
}

// place numbers the nodes that are worth comparing with one another.
func (p *pass) place(cell int32, h Heading, w *world) int {
	if p.costless {
		return int(cell)
	}
	return pose(int(cell), h)<<4 | int(powersOf(w.Inventory, true))
}

// admit gives a node from the frontier its own world and records it, unless an earlier
// node can imitate it, or there are enough of its kind.
func (p *pass) admit(n node, bound int) *node {
	w := n.world
	if n.entered != Blank {
		w = &p.scratch
		w.becomeAfter(n.world, n.cell, n.entered)
	}
	place := p.place(n.cell, n.heading, w)
	visits := p.visits[place]
	alike := 0
	for i := range visits {
		v := &visits[i]
		slack := n.cost - v.cost
		if p.costless {
			slack = Hopeless
		}
		if v.blasted <= w.blasted && w.removed.beyond(v.removed) <= slack &&
			w.walls.beyond(v.walls) <= v.dynamite-w.Dynamite && v.world.canImitate(w, slack, p.m) {
			return nil
		}
		if v.dynamite == w.Dynamite && v.blasted == w.blasted {
			alike++
		}
	}
	if alike >= p.width {
		p.leftOut = min(p.leftOut, bound)
		return nil
	}
	kept := n
	if w == &p.scratch {
		kept.world = new(*w)
		kept.world.cleared = slices.Clone(w.cleared)
		p.bytes += int(unsafe.Sizeof(*w)) + 4*cap(kept.world.cleared)
	}
	p.visits[place] = append(visits, visit{kept.world, w.removed, w.walls, n.cost, w.Dynamite, w.blasted})
	p.bytes += int(unsafe.Sizeof(n) + 2*unsafe.Sizeof(visit{}))
	return &kept
}

// expand puts on the frontier each step from n that might lead to a better plan.
func (p *pass) expand(n *node) {
	p.result.Expanded++
	w, at := n.world, p.m.Point(int(n.cell))
	for quarters, turns := range [...]int32{0, 1, 2, 1} {
		h := n.heading.Turned(quarters)
		next := at.Step(h)
		// A shortest plan goes straight back only when it has just picked something up.
		if !p.m.Contains(next) || quarters == 2 && !p.costless && n.parent != nil && !n.entered.IsItem() {
			continue
		}
		child := node{parent: n, world: w, cost: n.cost + turns + 1, cell: int32(p.m.Index(next)), heading: h}
		child.entered = w.pieceAt(p.m, child.cell)
		blasted := w.blasted
		if child.entered.IsObstacle() {
			child.cost++
			if !w.hasToolFor(child.entered) {
				blasted++
			}
		}
		if child.entered == Water || blasted-w.blasted > w.Dynamite {
			continue
		}
		estimate := p.estimator.Estimate(Player{next, h, w.With(child.entered)}, blasted > 0)
		if estimate >= p.best-int(child.cost) {
			continue
		}
		priority := int(child.cost) + estimate
		if p.costless {
			priority = int(blasted)
		}
		p.frontier.push(priority, child)
		p.result.Generated++
	}
	p.result.MaxFrontier = max(p.result.MaxFrontier, p.frontier.size)
}

// plan spells out the actions that lead to n.
func (n *node) plan() Plan {
	plan := make(Plan, 0, n.cost)
	for ; n.parent != nil; n = n.parent {
		plan = append(plan, Forward)
		switch {
		case n.world.blasted > n.parent.world.blasted:
			plan = append(plan, Blast)
		case n.entered == Bush:
			plan = append(plan, Chop)
		case n.entered == Door:
			plan = append(plan, Open)
		}
		plan = append(plan, [...]Plan{nil, {Right}, {Right, Right}, {Left}}[(n.heading-n.parent.heading)&3]...)
	}
	slices.Reverse(plan)
	return plan
}
