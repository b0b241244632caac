package gameland

import (
	"context"
	"errors"
	"math"
	"slices"
	"unsafe"

	"gridlisp/interp/turns"
)

// floodShare is how many cells the dynamiteBound may flood for each position expanded,
// so that on a large map it does not starve the search.
const floodShare = 40

var (
	errOutOfMemory = errors.New("the search ran out of memory")
	errOutOfNodes  = errors.New("the search has used its nodes")
)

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

// A bucket holds the expanded nodes that are worth comparing with one another.
type bucket struct {
	nodes      []*node
	signatures []signature // of each node's world, side by side for speed
}

// A kind is a class of nodes of which a pass keeps only so many.
type kind struct{ bucket, dynamite, blasted int32 }

// A pass is one best-first search.
type pass struct {
	*planner
	width    int  // how many nodes of one kind it keeps
	greedy   bool // whether it makes for the gold, to have some plan soon; it proves nothing
	costless bool // whether it asks only if the gold can be reached at all

	frontier bucketQueue[node] // each still has its parent's world
	buckets  map[int32]*bucket
	kept     map[kind]int
	scratch  world
	bytes    int
	leftOut  int // the lowest bound of a node left out for want of width, or Hopeless
}

// run returns the first winning node that costs less than the best plan, or nil.
func (p *pass) run(ctx context.Context) (*node, error) {
	player := p.m.Player
	p.buckets, p.kept, p.leftOut = map[int32]*bucket{}, map[kind]int{}, Hopeless
	start := &world{Inventory: player.Inventory}
	if start.needed = p.dynamite.blastsNeeded(start, math.MaxInt); start.needed == Hopeless {
		return nil, nil
	}
	p.frontier.push(0, node{world: start, cell: int32(p.m.Index(player.At)), heading: player.Heading, entered: Blank})
	for p.frontier.size > 0 {
		if turns.Err(ctx) != nil {
			return nil, ctx.Err()
		}
		if err := p.overBudget(); err != nil {
			return nil, err
		}
		bound, candidate := p.frontier.pop()
		n := p.admit(candidate, bound)
		if n == nil {
			continue
		}
		if p.m.isWin(Player{At: p.m.Point(int(n.cell)), Inventory: n.world.Inventory}) {
			return n, nil
		}
		p.expand(n)
	}
	return nil, nil
}

func (p *pass) overBudget() error {
	switch {
	case p.bytes+p.dynamite.bytes+2*p.frontier.size*int(unsafe.Sizeof(node{})) > p.MaxMemory:
		return errOutOfMemory
	case p.MaxNodes > 0 && p.result.Expanded >= p.MaxNodes:
		return errOutOfNodes
	}
	return nil
}

// bucketOf returns the index of the bucket where a node with that world belongs.
func (p *pass) bucketOf(n *node, w *world) int32 {
	if p.costless {
		return n.cell
	}
	return int32(pose(int(n.cell), n.heading))<<4 | int32(abilitiesOf(w.Inventory, true))
}

// admit gives a node from the frontier its own world and records it, unless an earlier
// node can dominate it, or there are enough of its kind.
func (p *pass) admit(n node, bound int) *node {
	w := n.world
	if n.entered != Blank {
		w = &p.scratch
		w.becomeAfter(n.world, n.cell, n.entered)
	}
	k := kind{p.bucketOf(&n, w), w.Dynamite, w.blasted}
	if p.greedy {
		k.dynamite, k.blasted = min(k.dynamite, 2), 0
	}
	here := p.buckets[k.bucket]
	if here == nil {
		here = &bucket{}
		p.buckets[k.bucket] = here
		p.bytes += 2 * int(unsafe.Sizeof(*here))
	}
	if p.isDominated(here, w, n.cost) {
		return nil
	}
	if p.kept[k] >= p.width {
		p.leftOut = min(p.leftOut, bound)
		return nil
	}
	if w.blasted > n.world.blasted {
		if w.needed = max(w.needed-1, p.dynamite.blastsNeeded(w, floodShare*p.result.Expanded)); w.needed == Hopeless {
			return nil
		}
	}
	p.kept[k]++
	if w == &p.scratch {
		n.world = new(*w)
		n.world.cleared = slices.Clone(w.cleared)
		p.bytes += int(unsafe.Sizeof(*w)) + 4*cap(n.world.cleared)
	}
	admitted := new(n)
	here.nodes, here.signatures = append(here.nodes, admitted), append(here.signatures, w.signature)
	p.bytes += 3 * int(unsafe.Sizeof(n))
	return admitted
}

// isDominated reports whether a node that is already here can dominate one of that world and cost.
func (p *pass) isDominated(here *bucket, w *world, cost int32) bool {
	if p.costless {
		cost = Hopeless
	}
	wanted, signatures := w.signature, here.signatures
	for i := len(signatures) - 1; i >= 0; i-- {
		if signatures[i].mayDominate(wanted) && here.nodes[i].world.dominates(w, cost-here.nodes[i].cost, p.m) {
			return true
		}
	}
	return false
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
		estimate += int(max(w.needed-(blasted-w.blasted), 0))
		if estimate >= p.best-int(child.cost) {
			continue
		}
		priority := int(child.cost) + estimate
		if p.costless {
			priority = int(blasted)
		} else if p.greedy {
			priority += estimate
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
