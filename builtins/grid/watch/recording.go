// Package watch records searches and draws them: as a [Race] of one or several on one clock, or as a [Chart] of their work.
//
// The clock counts expansions. A recording keeps nothing for each of them, so it stays small however long the search:
//
//   - a sample of the states, which thins out as the clock runs, since a race speeds up in the same way;
//   - for each track on the board, when it was first reached and when its visits doubled;
//   - for a problem that has no picture of its own, the top of the search tree.
package watch

import (
	"image"
	"math/bits"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A Node is a node of a search. Two are equal if they are the same node.
type Node interface {
	// Depth is negative if it is not known.
	Depth() int
	// Scene is nil unless the state has a picture.
	Scene() picture.Scene
	Track() (grid.Track, bool)
	Words() Words
}

// Words name a state, and the action that led to it.
type Words struct{ Action, State string }

// A Recording is what is kept of one search. It never changes once it is finished.
type Recording struct {
	Name    string
	Verdict grid.Verdict

	start     picture.Scene // of a problem that has pictures
	tree      *tree         // of any other
	now       int           // the expansions so far
	samples   []sample
	since     sample // the depths that no sample has taken in yet
	hasDepths bool   // it has expanded nodes, and not only counted
	hasScenes bool
	looked    int // when a scene was last asked for
	density   int // as sampleDensity, for scenes, which are fewer on a large board
	tallies   []trackCount
	tracks    map[grid.Track]int // indices into tallies
}

// sampleDensity makes the gap between samples a hundredth of the time so far.
const sampleDensity = 100

// A sample is one expansion, with the range of depths since the sample before, and the latest scene.
type sample struct {
	at, depth       int
	lowest, deepest int
	scene           picture.Scene
}

// A trackCount counts the expansions of states with one track.
type trackCount struct {
	grid.Track
	reached, times int
	doubled        []int // when times became 1, 2, 4 and so on
}

// NewRecording starts to record a search from the state in a scene or, if that is nil, from the one that the words name.
func NewRecording(start picture.Scene, words string) *Recording {
	const cellBudget = 50_000
	r := &Recording{start: start, tracks: map[grid.Track]int{}}
	if start != nil {
		r.density = min(max(cellBudget/(sizeOf(start).X*sizeOf(start).Y), 1), sampleDensity)
	} else {
		r.tree = newTree(words)
	}
	return r
}

// Expand notes an expansion.
func (r *Recording) Expand(node Node, children []Node) {
	r.now++
	if r.tree != nil {
		r.tree.expand(node, children, r.now)
	} else if t := r.tallyOf(node); t != nil {
		if t.times++; bits.OnesCount(uint(t.times)) == 1 {
			t.doubled = append(t.doubled, r.now)
		}
		for _, child := range children {
			r.tallyOf(child)
		}
	}
	r.hasDepths = r.hasDepths || node.Depth() >= 0
	r.sample(max(node.Depth(), 0), node.Scene)
}

// Count notes an expansion that has no node. It may ask for a scene of it, which may be nil.
func (r *Recording) Count(look func() picture.Scene) {
	r.now++
	r.sample(r.sampleAt(r.now).depth, look)
}

func (r *Recording) sample(depth int, look func() picture.Scene) {
	if r.since.at == 0 {
		r.since.lowest = depth
	}
	last := r.sampleAt(r.now)
	r.since = sample{r.now, depth, min(r.since.lowest, depth), max(r.since.deepest, depth), last.scene}
	if r.now <= last.at+last.at/sampleDensity {
		return
	}
	if r.tree == nil && r.now > r.looked+r.looked/r.density {
		r.looked = r.now
		if scene := look(); scene != nil && sizeOf(scene) == sizeOf(r.start) {
			r.since.scene, r.hasScenes = scene, true
		}
	}
	r.samples, r.since = append(r.samples, r.since), sample{}
}

func sizeOf(scene picture.Scene) image.Point { return image.Pt(scene.Size()) }

func (r *Recording) tallyOf(node Node) *trackCount {
	track, ok := node.Track()
	if !ok {
		return nil
	}
	i, known := r.tracks[track]
	if !known {
		i, r.tracks[track] = len(r.tallies), len(r.tallies)
		r.tallies = append(r.tallies, trackCount{Track: track, reached: r.now})
	}
	return &r.tallies[i]
}

// Finish ends the recording, and lets go of the search's nodes. The plan is the first PlanDepth steps of the answer.
func (r *Recording) Finish(name string, v grid.Verdict, plan []Words) {
	r.Name, r.Verdict, r.tracks = name, v, nil
	r.Verdict.Expanded = max(v.Expanded, r.now)
	if r.since.at > 0 {
		r.samples = append(r.samples, r.since)
	}
	if r.tree != nil {
		r.tree.finish(plan, v.Status == grid.Solved)
	}
}
