package live

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/play"
)

// A puzzleEditor changes a puzzle's text. It returns edits, or a complaint, or neither.
type puzzleEditor interface {
	tools() []Tool
	actions() []string
	apply(tool string, s *stroke) ([]Edit, string)
	act(action string) ([]Edit, string)
}

// A stroke is one press of the mouse or a finger, until it is lifted.
type stroke struct {
	phase    string // press, drag or release
	at       grid.Point
	side     grid.Direction // of that cell, the nearest
	passed   []grid.Point   // since the last gesture, on the way to it
	held     *grid.Point    // what is being carried
	hasMoved bool
	// isClearing says that it began on what the tool draws.
	isClearing bool
}

// The page carries out the first two actions itself.
const (
	undoEdit, redoEdit         = "Undo edit", "Redo"
	showSolution, hideSolution = "Show solution", "Hide solution"
)

// An Editor holds what lasts from one gesture to the next. Its zero value is ready to use.
type Editor struct {
	lock   sync.Mutex
	finder finder
	stroke *stroke
	// isArmed says that the next arrow key chooses a wall's side.
	isArmed       bool
	showsSolution bool
	complaint     string
	verdict       verdict
	matches       map[identity]*match
}

// Look carries out a gesture on the puzzle at the cursor. It returns nil if there is none.
func (b *Editor) Look(s Source, g Gesture) *Panel {
	b.lock.Lock()
	defer b.lock.Unlock()
	d := b.finder.find(s)
	if d == nil {
		return nil
	}
	p := &Panel{Title: d.title, Whole: d.whole, Status: d.fault, Tone: "bad", Actions: []string{undoEdit, redoEdit}}
	if d.isComputed {
		p.Status, p.Tone = "Some of this grid is computed, so run its code to see it.", ""
	}
	if d.puzzle == nil {
		return p
	}
	if p.Tools = []Tool{{Name: "Look", help: "To change this puzzle, edit its text."}}; d.editor != nil {
		p.Tools = d.editor.tools()
	}
	p.Tools = append(p.Tools, Tool{Name: playName})
	tool := p.Tools[max(slices.IndexFunc(p.Tools, func(t Tool) bool { return t.Name == g.Tool }), 0)]
	if p.Tool, p.Help = tool.Name, tool.help; d.fault == "" {
		p.Code = d.code
	} else if p.Tool == playName {
		g.Kind, p.Help = "look", "It can be played once that is mended."
	}
	var shown picture.Scene
	if p.Tool == playName && d.fault == "" {
		shown = b.play(p, d, g)
	} else if shown = b.edit(p, d, s.Cursor, g); p.Edits != nil {
		return p
	}
	var svg strings.Builder
	if err := picture.WriteFrame(&svg, shown, picture.Whole); err != nil {
		p.Status, p.Tone = err.Error(), "bad"
	}
	p.SVG = svg.String()
	return p
}

// arrows gives each key's direction. The slanting ones lie as on a numeric keypad.
var arrows = map[string]grid.Direction{
	"arrowup": grid.Up, "arrowright": grid.Right, "arrowdown": grid.Down, "arrowleft": grid.Left,
	"home": grid.UpLeft, "pageup": grid.UpRight, "end": grid.DownLeft, "pagedown": grid.DownRight,
}

func locate(puzzle grid.Puzzle, scene picture.Scene, g Gesture) (grid.Point, grid.Direction) {
	return puzzle.Shape().Locate(picture.Locate(scene, picture.Pt(g.X, g.Y)))
}

// edit fills in the panel for any tool but Play, and returns what to draw.
func (b *Editor) edit(p *Panel, d *textPuzzle, cursor int, g Gesture) picture.Scene {
	at, isOnCell := d.cellAt(cursor)
	if p.Scene = d.puzzle.Scene(); d.fault == "" {
		b.verdict.update(d)
		p.Status, p.Tone = b.verdict.words, b.verdict.tone
		if g.Kind == "action" && (g.Name == showSolution || g.Name == hideSolution) {
			b.showsSolution = g.Name == showSolution
		}
		if b.showsSolution && b.verdict.solution != nil {
			p.Scene = b.verdict.solution
		}
	}
	toggle := showSolution
	if b.showsSolution {
		toggle = hideSolution
	}
	if p.Actions = append(p.Actions, toggle); d.editor == nil {
		return p.Scene
	}
	p.Actions = append(p.Actions, d.editor.actions()...)
	if at, p.Moved = b.handle(p, d, at, isOnCell, g); b.complaint != "" {
		p.Status, p.Tone = b.complaint, "bad"
	}
	if !isOnCell && !p.Moved {
		p.Cell = Range{d.whole.From, d.whole.From}
		return p.Scene
	}
	p.Cell = d.cells[at.Y][at.X]
	return highlighted{p.Scene, d.puzzle.Shape(), at}
}

// handle gives a gesture to the puzzle's editor, and returns the cell that the cursor should go to, if any.
func (b *Editor) handle(p *Panel, d *textPuzzle, at grid.Point, isOnCell bool, g Gesture) (grid.Point, bool) {
	shape, wasArmed := d.puzzle.Shape(), b.isArmed
	needsSide := slices.ContainsFunc(p.Tools, func(t Tool) bool { return t.Name == p.Tool && t.needsSide })
	apply := func(s *stroke, phase string) {
		s.phase = phase
		if edits, complaint := d.editor.apply(p.Tool, s); edits != nil || complaint != "" {
			p.Edits, b.complaint = edits, complaint
		}
	}
	if g.Kind != "look" && g.Kind != "release" && g.Kind != "drag" {
		b.complaint, b.isArmed = "", false
	}
	switch way, isArrow := arrows[g.Name]; {
	case g.Kind == "look" && b.stroke == nil && !b.isArmed:
		b.complaint = ""
	case g.Kind == "action":
		p.Edits, b.complaint = d.editor.act(g.Name)
	case g.Kind == "release" && b.stroke != nil:
		apply(b.stroke, g.Kind)
		b.stroke = nil
	case g.Kind == "press" || g.Kind == "drag" && b.stroke != nil:
		cell, side := locate(d.puzzle, p.Scene, g)
		if inside := cell.Step(side); g.Kind == "press" && needsSide && !shape.Spans(cell) && shape.Spans(inside) {
			cell, side = inside, side.Opposite()
		}
		if !shape.Spans(cell) || g.Kind == "drag" && cell == b.stroke.at {
			break
		}
		if g.Kind == "press" {
			b.stroke = &stroke{at: cell}
		}
		b.stroke.at, b.stroke.side, b.stroke.passed = cell, side, between(b.stroke.at, cell)
		apply(b.stroke, g.Kind)
		return cell, true
	case g.Kind != "key":
	case !isOnCell:
		return grid.Point{}, true
	case isArrow && wasArmed:
		apply(&stroke{at: at, side: way}, "press")
	case isArrow && shape.Spans(at.Step(way)):
		return at.Step(way), true
	case g.Name != "enter" && g.Name != " ":
	case needsSide:
		b.isArmed, b.complaint = true, "Which side? Press an arrow."
	default:
		tap := &stroke{at: at}
		apply(tap, "press")
		apply(tap, "release")
	}
	return at, false
}

// between returns the cells along a straight line, each beside the one before, without the first.
func between(from, to grid.Point) (cells []grid.Point) {
	across, down := to.X-from.X, to.Y-from.Y
	steps := max(across, -across) + max(down, -down)
	for i := 1; i <= steps; i++ {
		x := max(across, -across) * i / steps
		cells = append(cells, grid.Point{X: from.X + x*cmp.Compare(across, 0), Y: from.Y + (i-x)*cmp.Compare(down, 0)})
	}
	return cells
}

// highlighted is a scene with a ring round one cell.
type highlighted struct {
	picture.Scene
	shape grid.Shape
	cell  grid.Point
}

func (r highlighted) LayOut(d *picture.Drawing) {
	r.Scene.LayOut(d)
	draw, corners := d.Draw, r.shape.Outline(r.cell, 0.86) // inside any wall
	d.Draw = func(on picture.Canvas, taken int) {
		draw(on, taken)
		on.Line(0.08, 0x141824, append(corners, corners[0])...)
		on.Line(0.04, 0x9cc2ff, append(corners, corners[0])...)
	}
}

// A verdict is what a brief search makes of the puzzle last seen.
type verdict struct {
	of          identity
	words, tone string
	solution    picture.Scene
}

// longestWait bounds the work for one gesture, which may run a game's own code.
const longestWait = 20 * time.Second

func (v *verdict) update(d *textPuzzle) {
	if v.of == d.identity {
		return
	}
	const countingTime = 200 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), longestWait)
	defer cancel()
	found := d.puzzle.Solve(ctx, &grid.Solver{MaxNodes: d.puzzle.(play.Playable).QuickNodes()})
	*v = verdict{of: d.identity, words: "This one needs a longer search: give it to solve."}
	if found.Status == grid.Failed { // which is not kept, since the game's code may be mended
		*v = verdict{words: found.Reason, tone: "bad"}
	}
	if found.Status == grid.Unsolvable {
		v.words, v.tone = "No solution: "+cmp.Or(found.Reason, "every way has been tried")+".", "bad"
	}
	if found.Status != grid.Solved {
		return
	}
	v.words, v.tone, v.solution = "It can be "+found.Answer.Summary(found.Optimal)+".", "good", found.Answer.Scene()
	if counter, ok := d.puzzle.(grid.Counter); ok {
		ctx, cancel := context.WithTimeout(ctx, countingTime)
		defer cancel()
		if count, err := counter.Count(ctx, 2, new(grid.Solver)); err == nil {
			v.words = "It can be solved in more than one way."
			if count.Int64() == 1 {
				v.words = "It can be solved in exactly one way."
			}
		}
	}
}
