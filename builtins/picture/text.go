package picture

import (
	"io"
	"os"
	"strconv"

	"golang.org/x/term"
)

// A Style says how text may be drawn. The zero value is for a pipe.
type Style struct {
	Color  bool
	Redraw bool // the cursor can go back over what was written
	// Columns and Rows are the terminal's size, or 0.
	Columns, Rows int
	// Crop keeps to that size, by showing only the cells around the player or the growing path.
	Crop bool
}

// StyleOf returns the style that suits a device, as TERM and NO_COLOR allow.
func StyleOf(device io.Writer) Style {
	file, ok := device.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return Style{}
	}
	style := Style{Redraw: os.Getenv("TERM") != "dumb", Columns: 80, Rows: 24}
	style.Color = style.Redraw && os.Getenv("NO_COLOR") == ""
	if columns, rows, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 && rows > 0 {
		style.Columns, style.Rows = columns, rows
	}
	return style
}

// isRoomy reports whether there is colour, and room for that many columns.
func (style Style) isRoomy(columns int) bool {
	return style.Color && (style.Columns == 0 || columns < style.Columns)
}

// window returns the cells to draw along one side: all, or as many as there is room for around the focus.
func (style Style) window(focus, room, total int) (from, to int) {
	if !style.Crop {
		return 0, total
	}
	room = min(max(room, 1), total)
	from = min(max(focus-room/2, 0), total-room)
	return from, from + room
}

// AppendText draws the scene as lines of text, each with its newline.
func (s Scene) AppendText(out []byte, style Style) []byte {
	return (&Typist{Style: style}).Append(out, s)
}

// A Typist draws one scene after another as text, in the same working memory.
type Typist struct {
	Style Style
	pipes []piping
}

// Append is [Scene.AppendText] in the typist's style.
func (t *Typist) Append(out []byte, s Scene) []byte {
	p := pen{out: out, Style: t.Style, pipes: t.pipes}
	if s.Map != nil {
		p.drawMap(s)
	} else {
		p.drawGrid(s)
	}
	t.pipes = p.pipes
	return p.out
}

// Fits reports whether the scene's text is narrow enough for the style's terminal, if it has one.
func (s Scene) Fits(style Style) bool {
	columns, _ := s.Size()
	if s.Map == nil {
		tags, _ := tagsOf(readable(s.Grid.Names))
		columns *= widestOf(tags) + 1
	}
	return style.Columns == 0 || columns <= style.Columns
}

// The sides of a cell that a line passes through.
const (
	up = 1 << iota
	right
	down
	left
)

// A glyphs draws each set of sides.
type glyphs [16]string

var (
	thinLines  = glyphs{"·", "•", "•", "└", "•", "│", "┌", "├", "•", "┘", "─", "┴", "┐", "┤", "┬", "┼"}
	thickLines = glyphs{"·", "•", "•", "┗", "•", "┃", "┏", "┣", "•", "┛", "━", "┻", "┓", "┫", "┳", "╋"}
)

// sidesOf returns the side by which a step leaves one cell, and that by which it enters the next.
func sidesOf(dx, dy int) (leaves, enters uint8) {
	switch {
	case dx > 0:
		return right, left
	case dx < 0:
		return left, right
	case dy > 0:
		return down, up
	}
	return up, down
}

// A pen writes text, in colour if its style allows.
type pen struct {
	Style
	out   []byte
	pipes []piping

	hasColors  bool // on this line so far
	ink, paper rgb
	codes      map[rgb]int
	choices    []rgb
}

func (p *pen) lines() *glyphs {
	if p.Color {
		return &thickLines
	}
	return &thinLines
}

func (p *pen) write(text string) { p.out = append(p.out, text...) }

func (p *pen) paint(text string, ink, paper rgb) {
	if p.Color && (!p.hasColors || ink != p.ink || paper != p.paper) {
		p.hasColors, p.ink, p.paper = true, ink, paper
		p.write("\x1b[38;5;" + p.code(ink) + ";48;5;" + p.code(paper) + "m")
	}
	p.write(text)
}

func (p *pen) code(c rgb) string {
	if p.codes == nil {
		p.codes, p.choices = map[rgb]int{}, terminalColors()
	}
	if p.codes[c] == 0 {
		p.codes[c] = firstTerminalColor + c.nearest(p.choices)
	}
	return strconv.Itoa(p.codes[c])
}

func (p *pen) dropColors() {
	if p.hasColors {
		p.hasColors = false
		p.write("\x1b[0m")
	}
}

func (p *pen) endLine() {
	p.dropColors()
	p.write("\n")
}
