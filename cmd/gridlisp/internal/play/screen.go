package play

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid/picture"
)

// Keys describes the keys, in lines that fit any usual terminal.
const Keys = `arrows turn or step   f forward   l left   r right   c chop   o open   b blast
u undo   h hint   n start again   q quit`

const (
	controlC = 3
	controlD = 4
	escape   = 27

	enterScreen = "\x1b[?1049h\x1b[?25l"
	leaveScreen = "\x1b[?25h\x1b[?1049l"
)

// Run plays m until the player quits or the keys run out, then prints how the game stands.
// The game is shown as it goes only on a terminal. Control-C gives context.Canceled.
func Run(ctx context.Context, m *gameland.Map, options gameland.Options, keys io.Reader, out io.Writer) error {
	g := newGame(m, options)
	var err error
	if keyboard, screen := terminal(keys), terminal(out); keyboard != nil && screen != nil {
		err = g.playOn(ctx, keyboard, screen)
	} else {
		err = g.follow(ctx, keys, func() {})
	}
	if err != nil {
		return err
	}
	lines := append(g.rows(picture.StyleOf(out)), g.status())
	if len(g.plan) > 0 {
		lines = append(lines, "Plan: "+g.plan.String())
	}
	_, err = fmt.Fprintln(out, strings.TrimRight(strings.Join(append(lines, g.message), "\n"), "\n"))
	return err
}

// terminal returns the terminal that a stream is, or nil.
func terminal(stream any) *os.File {
	if file, ok := stream.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

func (g *game) playOn(ctx context.Context, keyboard, screen *os.File) error {
	modes, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return err
	}
	defer term.Restore(int(keyboard.Fd()), modes)
	fmt.Fprint(screen, enterScreen)
	defer fmt.Fprint(screen, leaveScreen)
	return g.follow(ctx, keyboard, func() {
		fmt.Fprint(screen, "\x1b[H"+strings.Join(g.frame(picture.StyleOf(screen)), "\x1b[K\r\n")+"\x1b[J")
	})
}

// follow presses each key in turn, calling draw before it waits for the next.
func (g *game) follow(ctx context.Context, keys io.Reader, draw func()) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	pressed := make(chan rune)
	go readKeys(ctx, bufio.NewReader(keys), pressed)
	for {
		draw()
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case key, more := <-pressed:
			switch {
			case key == controlC:
				return context.Canceled
			case !more || key == 'q' || key == 'Q' || key == controlD:
				return nil
			}
			g.press(ctx, key)
		}
	}
}

func readKeys(ctx context.Context, r *bufio.Reader, pressed chan<- rune) {
	defer close(pressed)
	for {
		key, _, err := r.ReadRune()
		if err != nil {
			return
		}
		if key == escape && r.Buffered() > 0 {
			key = readArrow(r)
		}
		select {
		case pressed <- key:
		case <-ctx.Done():
			return
		}
	}
}

// readArrow reads the rest of an escape sequence. It returns an arrow as the character that
// draws its heading, and any other key as 0.
func readArrow(r *bufio.Reader) rune {
	if opener, _ := r.ReadByte(); opener != '[' && opener != 'O' {
		return 0
	}
	for {
		final, err := r.ReadByte()
		switch {
		case final >= 'A' && final <= 'D':
			return rune("^v><"[final-'A'])
		case err != nil || final >= '@':
			return 0
		}
	}
}

// frame returns the lines of a screen. A map that is too large scrolls with the player.
func (g *game) frame(style picture.Style) []string {
	below := append([]string{"", g.status(), g.message, ""}, strings.Split(Keys, "\n")...)
	below = below[:min(len(below), style.Rows/2)]
	style.Crop, style.Rows = true, style.Rows-len(below)
	lines := g.rows(style)
	for _, line := range below {
		lines = append(lines, line[:min(len(line), style.Columns-1)])
	}
	return lines
}
