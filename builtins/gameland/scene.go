package gameland

import (
	"fmt"
	"strings"

	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
)

// A scene is a map with the plan to play on it, if any.
type scene struct {
	Map  *Map
	Plan Plan
}

func (s scene) Size() (width, height int) { return s.Map.Width, s.Map.Height }
func (s scene) Steps() int                { return len(s.Plan) }
func (s scene) Columns() int              { return s.Map.Width }

// A journey is what comes of playing a scene's plan.
type journey struct {
	// shown is the map to draw: as it stands in a frame, and otherwise as it began.
	shown, end *Map
	// out leads to the gold, and back goes on from there.
	out, back []Point
	blasted   []Point
}

func (s scene) journey(taken int) journey {
	j, plan := journey{shown: s.Map, end: s.Map.Clone()}, s.Plan
	if taken != picture.Whole {
		j.shown, plan = j.end, plan[:taken]
	}
	player := &j.end.Player
	for _, action := range plan {
		leg, from := &j.out, player.At
		if player.Gold {
			leg = &j.back
		}
		if j.end.Apply(action) == Cleared && action == Blast {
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
func (s scene) progress(taken int) string {
	action := "start"
	if taken > 0 {
		action = s.Plan[taken-1].Name()
	}
	return fmt.Sprintf("%d of %d: %s", taken, len(s.Plan), action)
}

// holdings words what a player holds, or is empty.
func holdings(held Inventory) string {
	sticks := int(held.Dynamite)
	held.Dynamite = 0
	names := held.Names()
	if sticks > 0 {
		names = append(names, text.Counted(sticks, "stick")+" of dynamite")
	}
	if names == nil {
		return ""
	}
	return "holding " + strings.Join(names, ", ")
}
