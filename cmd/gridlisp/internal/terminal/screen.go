package terminal

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"

	"gridlisp/cmd/internal/session"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"
)

// The size of a terminal that does not know its own.
const usualWidth, usualHeight = 80, 24

const (
	eraseRight = "\x1b[K"
	eraseBelow = "\x1b[J"
	tabCells   = session.TabWidth
)

// screen draws an entry over its last drawing, and keeps track of other output.
type screen struct {
	out *os.File
	// toCursor holds the widths of the rows drawn, down to the cursor.
	toCursor []int

	lock sync.Mutex
	line []byte // the end of what has been printed since the last newline
}

func (s *screen) write(text string) { s.out.WriteString(text) }

// Width returns the number of columns of a terminal.
func Width(terminal *os.File) int {
	width, _ := size(terminal)
	return width
}

func size(terminal *os.File) (width, height int) {
	const narrowest = 4
	width, height, err := term.GetSize(int(terminal.Fd()))
	if err != nil || width < narrowest {
		width = usualWidth
	}
	if err != nil || height <= 0 {
		height = usualHeight
	}
	return width, height
}

func (s *screen) printed(output []byte) {
	const longest = 4 << 10
	s.lock.Lock()
	defer s.lock.Unlock()
	if end := bytes.LastIndexByte(output, '\n'); end >= 0 {
		s.line, output = nil, output[end+1:]
	}
	s.line = append(s.line, output...)
	s.line = s.line[max(len(s.line)-longest, 0):]
}

// takeLine returns and forgets the unfinished line of output, as far as it can be seen.
func (s *screen) takeLine() string {
	s.lock.Lock()
	defer s.lock.Unlock()
	line := string(s.line)
	s.line = nil
	return regexp.MustCompile("\x1b\\[[0-9;?]*[@-~]").ReplaceAllString(line, "")
}

func (s *screen) freshLine() {
	if s.takeLine() != "" {
		s.write("\r\n")
	}
}

// adoptLine returns the unfinished line of output, which the next drawing will cover.
func (s *screen) adoptLine() string {
	line := s.takeLine()
	line = plainText(line[strings.LastIndexByte(line, '\r')+1:])
	s.toCursor = []int{widthOf([]rune(line))}
	return line
}

func (s *screen) clear() {
	s.write("\x1b[H\x1b[2J")
	s.toCursor = nil
}

// home returns what takes the cursor to the start of the last drawing. A window
// that has become narrower has wrapped its rows.
func (s *screen) home(width int) string {
	rows := 0
	for _, cells := range s.toCursor {
		rows += max((cells+width-1)/width, 1)
	}
	return "\r" + move(rows-1, 'A')
}

func move(count int, direction rune) string {
	if count <= 0 {
		return ""
	}
	return fmt.Sprintf("\x1b[%d%c", count, direction)
}

// draw shows a view with notes below it. If it is too tall, the rows around the cursor are shown.
func (s *screen) draw(v view, notes []string) {
	width, height := size(s.out)
	// The last column stays empty, since terminals differ on where the cursor is after it.
	page := v.layOut(width - 1)
	notes = notes[:min(len(notes), height/2)]
	room := height - len(notes)
	first := max(min(page.cursorRow-room/2, len(page.rows)-room), 0)
	rows, cursorRow := page.rows[first:min(first+room, len(page.rows))], page.cursorRow-first

	var out strings.Builder
	out.WriteString(s.home(width))
	s.toCursor = nil
	for i, r := range rows {
		if i > 0 {
			out.WriteString(eraseRight + "\r\n")
		}
		out.WriteString(r.String())
		if i < cursorRow {
			s.toCursor = append(s.toCursor, r.cells)
		}
	}
	s.toCursor = append(s.toCursor, page.cursorColumn)
	for _, note := range notes {
		var r row
		r.add(runewidth.Truncate(note, width-1, ""), v.styled(faint))
		out.WriteString(eraseRight + "\r\n" + r.String())
	}
	out.WriteString(eraseBelow)
	if below := len(rows) + len(notes) - 1 - cursorRow; below > 0 || page.cursorColumn != rows[cursorRow].cells {
		out.WriteString("\r" + move(below, 'A') + move(page.cursorColumn, 'C'))
	}
	s.write(out.String())
}

// finish shows all of a view for good. The terminal wraps long lines, so that they can be copied whole.
func (s *screen) finish(v view) {
	const unlimited = 1 << 30
	width := Width(s.out)
	var out strings.Builder
	// Some terminals keep a copy of the screen if it is erased from its very corner.
	out.WriteString(s.home(width) + move(1, 'C') + eraseBelow + "\r" + eraseRight)
	for _, r := range v.layOut(unlimited).rows {
		out.WriteString(r.String() + "\r\n")
	}
	s.toCursor = nil
	s.write(out.String())
}
