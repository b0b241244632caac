package watch

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"gridlisp/builtins/grid/picture"
)

// A treeScene is a tree at a time, with its root at the left. Every branch has the place that it will have at the end.
type treeScene struct {
	*tree
	now    int
	isOver bool
}

func (treeScene) Size() (width, height int) { return 1, 1 }
func (treeScene) Steps() int                { return 0 }

func (s treeScene) Columns() (columns int) {
	s.now, s.isOver = math.MaxInt, true
	for _, line := range s.lines() {
		columns = max(columns, picture.ColumnsOf(line))
	}
	return columns
}

func (s treeScene) lines() (lines []string) {
	indents := map[*branch]string{}
	for _, b := range s.shown {
		line, mark := "", "○"
		if b.parent != nil && b == b.parent.children[len(b.parent.children)-1] {
			line, indents[b] = indents[b.parent]+"└─", indents[b.parent]+"  "
		} else if b.parent != nil {
			line, indents[b] = indents[b.parent]+"├─", indents[b.parent]+"│ "
		}
		if b.isOnPlan && s.isOver {
			mark = "◆"
		} else if b.isExpanded(s.now) {
			mark = "●"
		}
		if line += mark + " "; b.parent != nil {
			line += b.Action + " → "
		}
		line += b.State
		if b.isExpanded(s.now) {
			line += fmt.Sprint(" #", b.expanded)
		}
		if b.hidden(s.now) > 0 {
			line += fmt.Sprint(" +", b.hidden(s.now))
		}
		if b.generated <= s.now {
			lines = append(lines, line)
		}
	}
	return append(lines, "◆ plan  ● expanded  ○ not")
}

func (s treeScene) Type(p *picture.Pen, _ int) {
	lines := s.lines()
	_, end := p.Window(0, p.Rows, len(lines))
	for _, line := range lines[:end] {
		if p.Columns > 0 {
			line = picture.Truncated(line, p.Columns-1)
		}
		p.Write(line + "\n")
	}
}

// A tree's measures, in pixels.
const (
	rowHeight  = 32.0
	boxHeight  = 25.0
	stateSize  = 15.0
	actionSize = 12.0
	forkWidth  = 14.0 // from a box to the line that joins its children
	planColor  = picture.RGB(0xe03131)
)

// A column is where one level of a tree is drawn: each action, then a box with the number of the expansion and the state.
type column struct{ left, action, number, state float64 }

func (c column) box() float64   { return c.left + c.action }
func (c column) right() float64 { return c.box() + c.number + c.state }

// widthOf is enough for a text in any likely font, with a little to spare at each end.
func widthOf(text string, size float64) float64 {
	width := 0.0
	for _, char := range text {
		switch {
		case strings.ContainsRune(" (),.:-Iijl", char):
			width += 0.4
		case char > '~' || strings.ContainsRune("MWmw@%", char):
			width += 1
		case unicode.IsUpper(char):
			width += 0.76
		default:
			width += picture.LetterWidth
		}
	}
	return width*size + 12
}

func (s treeScene) LayOut(d *picture.Drawing) {
	var columns [PlanDepth + 1]column
	depth, rows := 0, 0.0
	for _, b := range s.shown {
		c := &columns[b.depth]
		c.action, c.state = max(c.action, widthOf(d.Spell(b.Action), actionSize)), max(c.state, widthOf(d.Spell(b.State), stateSize))
		c.number = max(c.number, widthOf(fmt.Sprint(b.expanded), actionSize))
		depth, rows = max(depth, b.depth), max(rows, b.row+1)
	}
	columns[0].action = 0
	for i := 1; i <= depth; i++ {
		columns[i].left = columns[i-1].right() + forkWidth
	}
	const roomForHidden, keyWidth, keyHeight = 40, 600, 40
	d.Scale, d.Ground, d.Backdrop = 1, picture.White, func(picture.Canvas) {}
	d.Cells = picture.Pt(max(columns[depth].right()+roomForHidden, keyWidth), rows*rowHeight+keyHeight)
	d.Draw = func(on picture.Canvas, _ int) {
		// The plan's lines go over those that they share a fork with.
		for _, isOnPlan := range []bool{false, true} {
			for _, b := range s.shown {
				if b.parent != nil && b.generated <= s.now && (b.isOnPlan && s.isOver) == isOnPlan {
					drawFork(on, b, columns[b.depth], isOnPlan)
					on.Note(picture.Pt(columns[b.depth].left+5, b.y()-9), actionSize, ink.Mixed(picture.White, 0.3), b.Action)
				}
			}
		}
		for _, b := range s.shown {
			if b.generated <= s.now {
				s.drawBox(on, b, columns[b.depth])
			}
		}
		s.drawKey(on, d.Cells.Y-boxHeight/2)
	}
}

func (b *branch) y() float64 { return (b.row + 0.5) * rowHeight }

func lineOf(isOnPlan bool) (width float64, c picture.RGB) {
	if isOnPlan {
		return 3, planColor
	}
	return 1.4, ink.Mixed(picture.White, 0.62)
}

func drawFork(on picture.Canvas, b *branch, c column, isOnPlan bool) {
	width, color := lineOf(isOnPlan)
	on.Line(width, color, picture.Around(picture.XY{}, c.left-forkWidth, b.parent.y(), c.left, b.parent.y(), c.left, b.y(), c.box(), b.y())...)
}

func (s treeScene) drawBox(on picture.Canvas, b *branch, c column) {
	number := ""
	if b.isExpanded(s.now) {
		number = fmt.Sprint(b.expanded)
	}
	drawNode(on, c, b.y(), number, b.State, b.isOnPlan && s.isOver)
	if hidden := b.hidden(s.now); hidden > 0 {
		y := b.y()
		if b.isOpen {
			y += boxHeight * 0.85
			c.state -= 30
		}
		on.Note(picture.Pt(c.right()+5, y), actionSize, ink.Mixed(picture.White, 0.3), fmt.Sprint("+", hidden))
	}
}

// drawNode fills the box of a node that has been expanded, and so has a number.
func drawNode(on picture.Canvas, c column, y float64, number, state string, isOnPlan bool) {
	edge, color := lineOf(isOnPlan)
	corner, size := picture.Pt(c.box(), y-boxHeight/2), picture.Pt(c.number+c.state, boxHeight)
	on.Rect(corner.Minus(picture.Pt(edge, edge).Times(0.8)), size.Plus(picture.Pt(edge, edge).Times(1.6)), 7, color)
	if number == "" {
		on.Rect(corner, size, 5, picture.White)
		on.Label(corner.Plus(size.Times(0.5)), stateSize, ink.Mixed(picture.White, 0.3), state)
		return
	}
	on.Rect(corner, size, 5, accent.Mixed(picture.White, 0.82))
	on.Rect(corner, picture.Pt(c.number, boxHeight), 5, accent.Mixed(picture.Black, 0.15))
	on.Label(picture.Pt(c.box()+c.number/2, y), actionSize, picture.White, number)
	on.Label(picture.Pt(c.right()-c.state/2, y), stateSize, ink, state)
}

func (treeScene) drawKey(on picture.Canvas, y float64) {
	for _, entry := range []struct {
		left          float64
		number, words string
		isOnPlan      bool
	}{{0, "1", "order of expansion", false}, {200, "", "not expanded", false}, {360, "", "plan", true}} {
		c := column{left: entry.left, number: 18, state: 14}
		drawNode(on, c, y, entry.number, "", entry.isOnPlan)
		on.Note(picture.Pt(c.right()+8, y), smallSize, ink, entry.words)
	}
	on.Note(picture.Pt(456, y), smallSize, ink, "+ children left out")
}
