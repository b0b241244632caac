// Package picture draws Flow grids and GameLand maps, solved or not, for a terminal or a file.
//
// A [Scene] says what to draw. For a terminal it becomes lines of text. For a file it is laid
// out once, as a drawing of boxes, lines, polygons and labels, which the SVG writer spells out
// and the PNG and GIF writers paint, so that all three look alike. An animation is the same
// scene drawn again and again, with more of its steps taken each time.
package picture

import (
	"fmt"
	"iter"
	"strings"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/puzzlefile"
)

// A Scene is a Grid with its Paths or, if Map is set, a Map with its Plan.
type Scene struct {
	Grid  puzzlefile.Grid // a colour may fill any number of cells
	Paths []flow.Path     // they may be unfinished

	Map  *gameland.Map
	Plan gameland.Plan

	isFrame bool // of an animation
	taken   int  // the steps that a frame shows
}

// Size returns the width and height in cells.
func (s Scene) Size() (width, height int) {
	if s.Map != nil {
		return s.Map.Width, s.Map.Height
	}
	return s.Grid.Width, s.Grid.Height
}

// Steps counts the actions of the plan, or the moves along the paths.
func (s Scene) Steps() int {
	steps := len(s.Plan)
	for _, path := range s.Paths {
		steps += max(len(path.Points)-1, 0)
	}
	return steps
}

// Frames yields the scene as it unfolds, from no step to all. It skips steps to keep to
// the limit, which is at least 2.
func (s Scene) Frames(limit int) iter.Seq[Scene] {
	return func(yield func(Scene) bool) {
		steps := s.Steps()
		gaps := min(steps, limit-1)
		for i := 0; i <= gaps; i++ {
			if !yield(s.frame(i * steps / max(gaps, 1))) {
				return
			}
		}
	}
}

func (s Scene) frame(taken int) Scene {
	s.isFrame, s.taken = s.Steps() > 0, taken
	return s
}

// shownPaths returns as much of the paths as is drawn so far.
func (s Scene) shownPaths() []flow.Path {
	if !s.isFrame {
		return s.Paths
	}
	var shown []flow.Path
	for left, i := s.taken, 0; left > 0; i++ {
		path := s.Paths[i]
		path.Points = path.Points[:min(len(path.Points), left+1)]
		left -= max(len(path.Points)-1, 0)
		shown = append(shown, path)
	}
	return shown
}

// A journey is what comes of playing a scene's plan.
type journey struct {
	// shown is the map to draw: as it stands in a frame, and otherwise as it began.
	shown, end *gameland.Map
	// out leads to the gold, and back goes on from there.
	out, back []gameland.Point
	blasted   []gameland.Point
}

func (s Scene) journey() journey {
	j, plan := journey{shown: s.Map, end: s.Map.Clone()}, s.Plan
	if s.isFrame {
		j.shown, plan = j.end, plan[:s.taken]
	}
	player := &j.end.Player
	for _, action := range plan {
		leg, from := &j.out, player.At
		if player.Gold {
			leg = &j.back
		}
		if j.end.Apply(action) == gameland.Cleared && action == gameland.Blast {
			j.blasted = append(j.blasted, player.Ahead())
		}
		if player.At == from {
			continue
		}
		if len(*leg) == 0 {
			*leg = append(*leg, from)
		}
		*leg = append(*leg, player.At)
	}
	return j
}

// progress words how far a frame of a plan has got.
func (s Scene) progress() string {
	action := "start"
	if s.taken > 0 {
		action = s.Plan[s.taken-1].Name()
	}
	return fmt.Sprintf("%d of %d: %s", s.taken, len(s.Plan), action)
}

// holdings words what a player holds, or is empty.
func holdings(held gameland.Inventory) string {
	var names []string
	sticks := int(held.Dynamite)
	held.Dynamite = 0
	for _, item := range held.Items() {
		names = append(names, item.Name())
	}
	if sticks > 0 {
		names = append(names, counted(sticks, "stick")+" of dynamite")
	}
	if names == nil {
		return ""
	}
	return "holding " + strings.Join(names, ", ")
}
