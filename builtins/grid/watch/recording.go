// Package watch records searches and draws them: as a [Race] of one or several on one clock, or as a [Chart] of their work.
//
// The clock counts expansions. A recording keeps nothing for each of them, so it stays small however long the search:
//
//   - a sample of the states, which thins out as the clock runs, since a race speeds up in the same way;
//   - for each track on the board, when it was first reached and when its visits doubled;
//   - for a problem that has no picture of its own, the top of the search tree.
package watch

import (
	"math/bits"
	"slices"
	"sort"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

// A Node is a node of a search. Two are equal if they are the same node.
type Node interface {
	Depth() int
	// State is nil unless it is a game's.
	State() grid.State
	Words() Words
}

// Words name a state, and the action that led to it.
type Words struct{ Action, State string }

// A Recording is what is kept of one search. It never changes once it is finished.
type Recording struct {
	Name    string
	Verdict grid.Verdict

	start   picture.Scene // of a game
	tree    *tree         // of any other problem
	now     int           // the expansions so far
	samples []sample
	since   sample // the depths that no sample has taken in yet
	density int    // samples lie this many to the present time
	tallies []tally
	tracks  map[grid.Track]int // indices into tallies
}

// A sample is one expansion, with the range of depths since the sample before.
type sample struct {
	at, depth       int
	lowest, deepest int
	scene           picture.Scene
}

// A tally counts the expansions of states with one track.
type tally struct {
	grid.Track
	reached, times int
	doubled        []int // when times became 1, 2, 4 and so on
}

// NewRecording starts to record a search from a root.
func NewRecording(root Node) *Recording {
	const densest, cellBudget = 100, 50_000
	r := &Recording{density: densest, tracks: map[grid.Track]int{}}
	if state := root.State(); state != nil {
		r.start = state.Scene()
		width, height := r.start.Size()
		r.density = min(max(cellBudget/(width*height), 1), densest)
	} else {
		r.tree = newTree(root)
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
	depth := max(node.Depth(), 0)
	if r.since.at == 0 {
		r.since.lowest = depth
	}
	r.since = sample{at: r.now, depth: depth, lowest: min(r.since.lowest, depth), deepest: max(r.since.deepest, depth)}
	if last := r.sampleAt(r.now).at; r.now > last+last/r.density {
		if state := node.State(); state != nil && r.tree == nil {
			r.since.scene = state.Scene()
		}
		r.samples, r.since = append(r.samples, r.since), sample{}
	}
}

func (r *Recording) tallyOf(node Node) *tally {
	tracked, ok := node.State().(grid.Tracked)
	if !ok {
		return nil
	}
	track := tracked.Track()
	i, known := r.tracks[track]
	if !known {
		i, r.tracks[track] = len(r.tallies), len(r.tallies)
		r.tallies = append(r.tallies, tally{Track: track, reached: r.now})
	}
	return &r.tallies[i]
}

// Finish ends the recording, and lets go of the search's nodes. The plan is the first PlanDepth steps of the answer.
func (r *Recording) Finish(name string, v grid.Verdict, plan []Words) {
	r.Name, r.Verdict, r.tracks = name, v, nil
	r.Verdict.Expanded = max(v.Expanded, r.now)
	if r.since.at > 0 {
		r.since.scene = r.sampleAt(r.now).scene
		r.samples = append(r.samples, r.since)
	}
	if r.tree != nil {
		r.tree.finish(plan, v.Status == grid.Solved)
	}
}

// sampleAt returns the last sample up to a time, or the zero one.
func (r *Recording) sampleAt(now int) sample {
	n := len(r.samples)
	if n > 0 && r.samples[n-1].at > now {
		n = sort.Search(n, func(i int) bool { return r.samples[i].at > now })
	}
	if n == 0 {
		return sample{}
	}
	return r.samples[n-1]
}

func (r *Recording) isOver(now int) bool { return now > r.Verdict.Expanded }

// mostVisits returns the largest Times of a visit.
func (r *Recording) mostVisits() int {
	most := 1
	for _, t := range r.tallies {
		most = max(most, 1<<len(t.doubled)/2)
	}
	return most
}

func (r *Recording) deepest() (depth int) {
	for _, s := range r.samples {
		depth = max(depth, s.deepest)
	}
	return depth
}

// sceneAt returns a still of the search at a time, with its visits on a scale that ends at most.
func (r *Recording) sceneAt(now, most int) picture.Scene {
	if r.tree != nil {
		return treeScene{r.tree, now, r.isOver(now)}
	}
	scene := r.start
	if s := r.sampleAt(now); !r.isOver(now) && s.scene != nil {
		scene = s.scene
	} else if r.isOver(now) && r.Verdict.Answer != nil {
		scene = r.Verdict.Answer.Scene()
	}
	explorable, ok := scene.(grid.Explorable)
	if !ok || len(r.tallies) == 0 {
		return scene
	}
	var visits []grid.Visit
	for _, t := range r.tallies {
		if t.reached > now {
			break
		}
		doublings, _ := slices.BinarySearch(t.doubled, now+1)
		visits = append(visits, grid.Visit{Track: t.Track, Times: 1 << doublings / 2})
	}
	return explorable.Explored(visits, most)
}
