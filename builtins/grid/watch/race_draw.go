package watch

import (
	"fmt"
	"math"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
)

const (
	ink     picture.RGB = 0x2b3040
	accent  picture.RGB = 0x3b82f6
	success picture.RGB = 0x2f9e44
	failure picture.RGB = 0xe8590c
)

// A panel's measures, in pixels. From the top it has a heading, a scene, and a graph of the depth.
const (
	padding       = 20.0
	gutter        = 12.0
	headingHeight = 84.0
	graphHeight   = 116.0
	leastWidth    = 500.0
	nameSize      = 26.0
	textSize      = 19.0
	smallSize     = 15.0
)

// A panel draws one lane of a race.
type panel struct {
	*Recording
	corner, size picture.XY
	room         picture.XY       // for its scene
	final        *picture.Drawing // of its scene at the end
	pixels       int              // for its scenes
}

// LayOut counts in pixels, since the panels' cells may differ in size.
func (r race) LayOut(d *picture.Drawing) {
	panels := make([]panel, len(r.lanes))
	size, graph := picture.Pt(leastWidth, 0), 0.0
	for i, lane := range r.lanes {
		scene := lane.sceneAt(r.end, r.most)
		p := panel{Recording: lane, pixels: r.scenePixels(scene, d.Pixels)}
		p.final = d.Inset(scene, p.pixels)
		panels[i], size = p, picture.Pt(max(size.X, p.final.Extent().X), max(size.Y, p.final.Extent().Y))
		if lane.hasDepths {
			graph = graphHeight
		}
	}
	room := size
	size.Y += headingHeight + graph
	across := bestAcross(len(panels), size)
	for i := range panels {
		p := &panels[i]
		p.size, p.room, p.corner = size, room, picture.Pt(float64(i%across)*(size.X+gutter), float64(i/across)*(size.Y+gutter))
	}
	d.Scale, d.Ground, d.Title = 1, picture.White, "A search. "+r.Counts(picture.Whole)
	d.Cells = picture.Pt(panels[across-1].corner.X, panels[len(panels)-1].corner.Y).Plus(size)
	d.Backdrop = func(on picture.Canvas) {
		for _, p := range panels {
			on.Rect(p.corner.Minus(picture.Pt(1, 1)), size.Plus(picture.Pt(2, 2)), 13, p.tone(0.18))
			on.Rect(p.corner, size, 12, p.final.Ground)
			p.final.Backdrop(p.final.Within(on, p.sceneCorner()))
		}
	}
	d.Draw = func(on picture.Canvas, taken int) {
		now := r.clock(taken)
		for _, p := range panels {
			p.drawHeading(on, now, r.end)
			d.Inset(p.sceneAt(now, r.most), p.pixels).Draw(p.final.Within(on, p.sceneCorner()), picture.Whole)
			p.drawDepths(on, now)
		}
	}
}

// scenePixels shares out a picture's pixels, but lets a large puzzle keep cells that can be made out.
func (r race) scenePixels(scene picture.Scene, whole int) int {
	const alone, least, legibleCell = 900, 460, 14
	width, height := scene.Size()
	share := max(whole*2/5, least)
	if len(r.lanes) == 1 && width > height*3/2 {
		share = alone
	}
	return max(share, min(legibleCell*max(width, height), whole))
}

// bestAcross returns how many panels to put in a row, so that the whole is shaped like a slide and has few gaps.
func bestAcross(count int, size picture.XY) (best int) {
	const slide = 16.0 / 9
	least := math.Inf(1)
	for across := 1; across <= count; across++ {
		down := (count + across - 1) / across
		misfit := math.Abs(math.Log(float64(across)*size.X/(float64(down)*size.Y)/slide)) + 0.5*float64(across*down-count)
		if misfit < least {
			best, least = across, misfit
		}
	}
	return best
}

// tone returns a colour between the panel's ground, at 0, and its writing, at 1.
func (p panel) tone(share float64) picture.RGB {
	if p.final.Ground.Ink() == picture.Black {
		return p.final.Ground.Mixed(ink, share)
	}
	return p.final.Ground.Mixed(picture.White, share)
}

func (p panel) at(x, y float64) picture.XY { return p.corner.Plus(picture.Pt(x, y)) }

func (p panel) sceneCorner() picture.XY {
	spare := p.room.Minus(p.final.Extent())
	if p.tree == nil {
		spare.Y = 0 // so that boards stay level, whatever is written below them
	}
	return p.at(math.Floor(spare.X/2), headingHeight+math.Floor(spare.Y/2))
}

// drawHeading ends with a bar of the work so far, whose full length is that of the longest search.
func (p panel) drawHeading(on picture.Canvas, now, end int) {
	room := p.size.X - 2*padding
	on.Note(p.at(padding, 30), nameSize, p.tone(1), fitted(on.Spell(p.Name), int(room/nameSize/picture.LetterWidth)))
	on.Note(p.at(padding, 60), textSize, p.tone(0.75), p.work(now)+" · "+p.standing(now))
	color := accent
	switch {
	case !p.isOver(now):
	case p.Verdict.Status == grid.Solved:
		color = success
	case p.Verdict.Status == grid.Unsolvable:
		color = p.tone(0.6)
	default:
		color = failure
	}
	const thickness = 8
	share := float64(min(now, p.Verdict.Expanded)) / float64(max(end-1, 1))
	on.Rect(p.at(padding, 80), picture.Pt(room, thickness), thickness, p.tone(0.12))
	on.Rect(p.at(padding, 80), picture.Pt(max(room*share, thickness), thickness), thickness, color)
}

// drawDepths graphs the depth of the nodes expanded, which falls where the search backs up.
func (p panel) drawDepths(on picture.Canvas, now int) {
	if !p.hasDepths {
		if hasRoom := p.size.Y > p.room.Y+headingHeight; hasRoom && !p.hasScenes && p.Verdict.Expanded > 0 {
			on.Label(p.at(p.size.X/2, p.size.Y-graphHeight/2), smallSize, p.tone(0.65), "This search counts its steps, but does not show them.")
		}
		return
	}
	const height, pixelsToPart = 62, 2
	left, room, floor := padding, p.size.X-2*padding, p.size.Y-32
	deepest := max(p.deepest(), 1)
	on.Rect(p.at(left, floor-height), picture.Pt(room, height), 0, p.tone(0.05))
	on.Note(p.at(left, floor-height-13), smallSize, p.tone(0.65), fmt.Sprintf("depth, from 0 to %s", grouped(p.deepest())))
	on.Label(p.at(left+room/2, floor+15), smallSize, p.tone(0.65), fmt.Sprintf("expansions, from 1 to %s", grouped(p.now)))
	parts := min(int(room/pixelsToPart), p.now)
	ranges := p.depths(parts, now)
	if len(ranges) == 0 {
		return
	}
	point := func(part, depth int) picture.XY {
		return p.at(left+room*float64(part)/float64(parts), floor-height*float64(depth)/float64(deepest))
	}
	// The band runs along the greatest depths, and back along the least.
	band := make([]picture.XY, 4*len(ranges))
	for i, depths := range ranges {
		band[2*i], band[2*i+1] = point(i, depths[1]), point(i+1, depths[1])
		band[len(band)-1-2*i], band[len(band)-2-2*i] = point(i, depths[0]), point(i+1, depths[0])
	}
	on.Polygon(accent.Mixed(p.final.Ground, 0.78), append([]picture.XY{point(len(ranges), 0), point(0, 0)}, band[:len(band)/2]...)...)
	on.Polygon(accent.Mixed(p.final.Ground, 0.3), band...)
	on.Line(1.6, accent, band[:len(band)/2]...)
}
