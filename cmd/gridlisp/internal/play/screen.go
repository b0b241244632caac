package play

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid/picture"
	"gridlisp/cmd/gridlisp/internal/terminal"
)

// Keys describes the keys, in lines that fit any usual terminal.
const Keys = `arrows turn or step   f forward   l left   r right   c chop   o open   b blast
u undo   h hint   n start again   q quit`

const (
	enterScreen = "\x1b[?1049h\x1b[?25l"
	leaveScreen = "\x1b[?25h\x1b[?1049l"
)

// Run plays m until the player quits or the keys run out, then prints how the game stands.
// The game is shown as it goes only on a terminal. Control-C gives terminal.ErrInterrupt.
func Run(ctx context.Context, m *gameland.Map, options gameland.Options, keys io.Reader, out io.Writer) error {
	g := newGame(m, options)
	var err error
	switch keyboard, screen := device(keys), device(out); {
	case keyboard == nil || screen == nil:
		err = g.follow(ctx, keys, func() {})
	case terminal.CanEdit(keyboard, screen):
		err = g.playOn(ctx, keyboard, screen)
	default:
		fmt.Fprintln(out, Keys+"\nPress Enter after one or more keys.")
		err = g.follow(ctx, keys, func() {
			fmt.Fprintf(out, "\n%s\n%s\n%s\n", strings.Join(g.rows(picture.StyleOf(out)), "\n"), g.status(), g.message)
		})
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

// device returns the terminal that a stream is, or nil.
func device(stream any) *os.File {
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

// arrows gives each arrow key as the character that draws its heading.
var arrows = map[rune]rune{terminal.Up: '^', terminal.Down: 'v', terminal.Left: '<', terminal.Right: '>'}

// follow presses each key in turn, calling draw before it waits for the next.
func (g *game) follow(ctx context.Context, keys io.Reader, draw func()) error {
	for keyboard := terminal.NewKeyboard(keys); ctx.Err() == nil; {
		if !keyboard.HasMore() {
			draw()
		}
		switch key, err := keyboard.Press(ctx); {
		case err == io.EOF || key == 'q' || key == 'Q':
			return nil
		case err != nil:
			return err
		default:
			g.press(ctx, cmp.Or(arrows[key], key))
		}
	}
	return context.Cause(ctx)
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
