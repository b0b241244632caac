package watch

import (
	"fmt"
	"slices"
	"sort"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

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

func (r *Recording) work(now int) string { return grouped(min(now, r.Verdict.Expanded)) + " expanded" }

// standing words where the search is, or what it came to.
func (r *Recording) standing(now int) string {
	switch {
	case r.isOver(now):
		return outcomeOf(r.Verdict)
	case !r.hasDepths:
		return "searching"
	}
	return fmt.Sprint("depth ", r.sampleAt(now).depth)
}

func outcomeOf(v grid.Verdict) string {
	switch {
	case v.Status != grid.Solved:
		return v.Status.String()
	case v.Optimal:
		return "cost " + v.CostText() + ", optimal"
	default:
		return "cost " + v.CostText()
	}
}

// depths returns the least and greatest depth in each of some equal parts of the search, as far as a time.
func (r *Recording) depths(parts, now int) (ranges [][2]int) {
	before := 0
	for _, s := range r.samples {
		if s.at > now {
			break
		}
		for part := before * parts / r.now; part <= (s.at*parts-1)/r.now; part++ {
			if part == len(ranges) {
				ranges = append(ranges, [2]int{s.lowest, s.deepest})
			}
			ranges[part] = [2]int{min(ranges[part][0], s.lowest), max(ranges[part][1], s.deepest)}
		}
		before = s.at
	}
	return ranges
}
