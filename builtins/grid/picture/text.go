package picture

import (
	"io"
	"os"
	"strconv"
	"strings"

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

// IsRoomy reports whether there is colour, and room for that many columns.
func (style Style) IsRoomy(columns int) bool {
	return style.Color && (style.Columns == 0 || columns < style.Columns)
}

// Window returns the cells to draw along one side: all, or as many as there is room for around the focus.
func (style Style) Window(focus, room, total int) (from, to int) {
	if !style.Crop {
		return 0, total
	}
	room = min(max(room, 1), total)
	from = min(max(focus-room/2, 0), total-room)
	return from, from + room
}

// AppendText draws a scene after that many steps as lines of text, each with its newline.
func AppendText(out []byte, s Scene, taken int, style Style) []byte {
	p := Pen{Out: out, Style: style}
	s.Type(&p, taken)
	return p.Out
}

// LinesOf returns the lines of a whole scene, without their newlines.
func LinesOf(s Scene, style Style) []string {
	return strings.Split(strings.TrimSuffix(string(AppendText(nil, s, Whole, style)), "\n"), "\n")
}

// The sides of a cell that a line passes through.
const (
	UpSide = 1 << iota
	RightSide
	DownSide
	LeftSide
)

// glyphs holds the character that draws each set of sides.
type glyphs [16]string

var (
	ThinLines  = glyphs{"·", "•", "•", "└", "•", "│", "┌", "├", "•", "┘", "─", "┴", "┐", "┤", "┬", "┼"}
	thickLines = glyphs{"·", "•", "•", "┗", "•", "┃", "┏", "┣", "•", "┛", "━", "┻", "┓", "┫", "┳", "╋"}
)

// SidesOf returns the side by which a step leaves one cell, and that by which it enters the next.
func SidesOf(dx, dy int) (leaves, enters uint8) {
	switch {
	case dx > 0:
		return RightSide, LeftSide
	case dx < 0:
		return LeftSide, RightSide
	case dy > 0:
		return DownSide, UpSide
	}
	return UpSide, DownSide
}

// A Pen writes text, in colour if its style allows.
type Pen struct {
	Style
	Out []byte

	hasColors  bool // on this line so far
	ink, paper RGB
	codes      map[RGB]int
	choices    []RGB
}

// Lines returns the characters for a path, which are thick if they have colour.
func (p *Pen) Lines() *glyphs {
	if p.Color {
		return &thickLines
	}
	return &ThinLines
}

func (p *Pen) Write(text string) { p.Out = append(p.Out, text...) }

// Paint writes text in colours, which last until others are chosen or DropColors is called.
func (p *Pen) Paint(text string, ink, paper RGB) {
	if p.Color && (!p.hasColors || ink != p.ink || paper != p.paper) {
		p.hasColors, p.ink, p.paper = true, ink, paper
		p.Write("\x1b[38;5;" + p.code(ink) + ";48;5;" + p.code(paper) + "m")
	}
	p.Write(text)
}

func (p *Pen) code(c RGB) string {
	if p.codes == nil {
		p.codes, p.choices = map[RGB]int{}, terminalColors()
	}
	if p.codes[c] == 0 {
		p.codes[c] = firstTerminalColor + c.nearest(p.choices)
	}
	return strconv.Itoa(p.codes[c])
}

func (p *Pen) DropColors() {
	if p.hasColors {
		p.hasColors = false
		p.Write("\x1b[0m")
	}
}

func (p *Pen) EndLine() {
	p.DropColors()
	p.Write("\n")
}
