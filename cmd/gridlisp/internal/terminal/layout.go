package terminal

import (
	"strings"

	"gridlisp/cmd/internal/session"

	"github.com/mattn/go-runewidth"
)

// A view is what there is to show of an entry.
type view struct {
	prompt string
	buffer
	colored bool
}

func (v view) styled(s style) style {
	if !v.colored {
		return plain
	}
	return s
}

// A style is the parameters of an escape sequence that sets the colours.
type style string

const (
	plain style = ""
	faint style = "2"
	bold  style = "1"
)

var classStyles = map[session.Class]style{
	session.Comment: faint, session.Operator: bold, session.Quoted: "32", session.Keyword: "35",
	session.Number: "36", session.Matching: "1;7", session.Stray: "1;37;41",
}

// styles returns the style of each byte of the text.
func (v view) styles() []style {
	text, cursor := string(v.text), v.cursor
	styles := make([]style, len(text))
	if !v.colored {
		return styles
	}
	if cursor >= 0 {
		cursor = len(string(v.text[:cursor]))
	}
	for _, span := range session.Highlight(text, cursor) {
		for i := span.Start; i < span.End; i++ {
			styles[i] = classStyles[span.Class]
		}
	}
	return styles
}

// A page is a view broken into rows of the screen.
type page struct {
	rows                    []*row
	cursorRow, cursorColumn int
	width                   int
}

// layOut breaks a view into rows. Lines after the first start below the end of the prompt.
func (v view) layOut(width int) page {
	p := page{rows: []*row{{}}, width: width}
	for _, r := range v.prompt {
		p.add(r, v.styled(bold))
	}
	margin := p.last().cells
	if margin > width/2 {
		margin = 0
	}
	styles, offset := v.styles(), 0
	for i, r := range v.text {
		if r != '\n' {
			p.makeRoom(cellsOf(r))
		}
		if i == v.cursor {
			p.markCursor()
		}
		if r == '\n' {
			p.rows = append(p.rows, &row{})
			p.last().add(strings.Repeat(" ", margin), plain)
		} else {
			p.add(r, styles[offset])
		}
		offset += len(string(r))
	}
	if v.cursor == len(v.text) {
		p.markCursor()
	}
	return p
}

func (p *page) last() *row { return p.rows[len(p.rows)-1] }

func (p *page) markCursor() { p.cursorRow, p.cursorColumn = len(p.rows)-1, p.last().cells }

func (p *page) makeRoom(cells int) {
	if p.last().cells+min(cells, p.width) > p.width {
		p.rows = append(p.rows, &row{})
	}
}

func (p *page) add(r rune, s style) {
	p.makeRoom(cellsOf(r))
	if r == '\t' {
		p.last().add(strings.Repeat(" ", min(tabCells, p.width)), s)
	} else {
		p.last().add(string(r), s)
	}
}

// A row is styled text that fits across the screen.
type row struct {
	text  strings.Builder
	cells int
	style style // in force at its end
}

const resetStyle = "\x1b[0m"

func (r *row) add(text string, s style) {
	if s != r.style && r.style != plain {
		r.text.WriteString(resetStyle)
	}
	if s != r.style && s != plain {
		r.text.WriteString("\x1b[" + string(s) + "m")
	}
	r.text.WriteString(text)
	r.cells, r.style = r.cells+widthOf([]rune(text)), s
}

func (r *row) String() string {
	if r.style != plain {
		return r.text.String() + resetStyle
	}
	return r.text.String()
}

func cellsOf(r rune) int {
	if r == '\t' {
		return tabCells
	}
	return runewidth.RuneWidth(r)
}

func widthOf(text []rune) (cells int) {
	for _, r := range text {
		cells += cellsOf(r)
	}
	return cells
}
