package watch

import "slices"

// How much of a tree is kept, and how much of that is shown.
const (
	PlanDepth    = 5
	widestLevel  = 1000
	keptChildren = 200
	mostChildren = 10
	mostLeaves   = 26
	widestWords  = 24 // columns
)

// A tree is the top of a search tree. A search that starts again, as a deepening one does, goes over the same tree.
type tree struct {
	root   *branch
	kept   map[Node]*branch // by the node that was last made for each
	levels [PlanDepth + 1]int
	shown  []*branch // each before its children
}

type branch struct {
	Words
	node                Node
	depth               int
	generated, expanded int // the first times, or 0
	children            []*branch
	count               int // of its children, whether or not they are kept
	isOnPlan, isOpen    bool
	row                 float64 // of the leaves, or midway between its children's
	parent              *branch
}

func newTree(start string) *tree {
	return &tree{root: &branch{Words: Words{State: fitted(start, widestWords)}}, kept: map[Node]*branch{}}
}

func (w Words) fitted() Words {
	return Words{fitted(w.Action, widestWords), fitted(w.State, widestWords)}
}

func (t *tree) expand(node Node, children []Node, now int) {
	b := t.kept[node]
	if node.Depth() == 0 {
		b = t.root
	} else if b == nil {
		return
	}
	if b.expanded == 0 {
		b.expanded, b.count = now, len(children)
		if b.depth == PlanDepth || t.levels[b.depth+1] >= widestLevel {
			return
		}
		for _, child := range children[:min(len(children), keptChildren)] {
			b.children = append(b.children, &branch{Words: child.Words().fitted(), depth: b.depth + 1, generated: now, parent: b})
		}
		t.levels[b.depth+1] += len(b.children)
	}
	for i, child := range b.children[:min(len(b.children), len(children))] {
		delete(t.kept, child.node)
		child.node, t.kept[children[i]] = children[i], child
	}
}

// finish chooses what to show: the start of the plan, and then level after level while there is room.
func (t *tree) finish(plan []Words, isSolved bool) {
	for _, b := range t.kept {
		b.node = nil
	}
	t.kept = nil
	leaves := 1
	open := func(b *branch) {
		b.children = b.children[:min(len(b.children), mostChildren)]
		if more := len(b.children) - 1; !b.isOpen && more >= 0 && leaves+more <= mostLeaves {
			b.isOpen, leaves = true, leaves+more
		}
	}
	t.root.isOnPlan = isSolved
	for b := t.root; len(plan) > 0; plan = plan[1:] {
		i := slices.IndexFunc(b.children, func(child *branch) bool { return child.Words == plan[0].fitted() })
		if i >= mostChildren {
			b.children[mostChildren-1], i = b.children[i], mostChildren-1
		}
		if open(b); i < 0 || !b.isOpen {
			break
		}
		b = b.children[i]
		b.isOnPlan = true
	}
	for queue := []*branch{t.root}; len(queue) > 0; queue = queue[1:] {
		if open(queue[0]); queue[0].isOpen {
			queue = append(queue, queue[0].children...)
		}
	}
	t.place(t.root, 0)
}

// place gives rows to a branch and all that is shown below it, and returns the next free one.
func (t *tree) place(b *branch, row int) int {
	t.shown = append(t.shown, b)
	if !b.isOpen {
		b.children, b.row = nil, float64(row)
		return row + 1
	}
	b.children = slices.Clone(b.children) // to let go of those that were cut off
	for _, child := range b.children {
		row = t.place(child, row)
	}
	b.row = (b.children[0].row + b.children[len(b.children)-1].row) / 2
	return row
}

func (b *branch) isExpanded(now int) bool { return b.expanded > 0 && b.expanded <= now }

// hidden returns how many of its children are not shown at a time.
func (b *branch) hidden(now int) int {
	if !b.isExpanded(now) {
		return 0
	}
	return b.count - len(b.children)
}
