// Package fullscreen shows a game of package play on a terminal, and gives it the keys.
package fullscreen

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/play"
	"gridlisp/cmd/gridlisp/internal/terminal"
)

// keyNames gives the games' names for the terminal's keys.
var keyNames = map[rune]rune{
	terminal.Up: play.Up, terminal.Right: play.Right, terminal.Down: play.Down, terminal.Left: play.Left, terminal.Backspace: play.Backspace,
}

const (
	enterScreen = "\x1b[?1049h\x1b[?25l"
	leaveScreen = "\x1b[?25h\x1b[?1049l"
)

// Run plays until the player quits or the keys run out, then prints how the game stands.
// The game is shown as it goes only on a terminal. Control-C gives terminal.ErrInterrupt.
func Run(ctx context.Context, g play.Game, keys io.Reader, out io.Writer) error {
	var err error
	switch keyboard, screen := device(keys), device(out); {
	case keyboard == nil || screen == nil:
		err = follow(ctx, g, keys, func() {})
	case terminal.CanEdit(keyboard, screen):
		err = playOn(ctx, g, keyboard, screen)
	default:
		fmt.Fprintln(out, g.Report().Keys+"\nPress Enter after one or more keys.")
		err = follow(ctx, g, keys, func() {
			r := g.Report()
			fmt.Fprintf(out, "\n%s%s\n%s\n", picture.AppendText(nil, g.Scene(true), picture.Whole, picture.StyleOf(out)), r.Status, r.Message)
		})
	}
	if err != nil {
		return err
	}
	r := g.Report()
	notes := slices.DeleteFunc([]string{r.Status, strings.TrimSpace(r.Plan), r.Message}, func(line string) bool { return line == "" })
	_, err = fmt.Fprintln(out, strings.Join(append(picture.LinesOf(g.Scene(false), picture.StyleOf(out)), notes...), "\n"))
	return err
}

// device returns the terminal that a stream is, or nil.
func device(stream any) *os.File {
	if file, ok := stream.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

func playOn(ctx context.Context, g play.Game, keyboard, screen *os.File) error {
	modes, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return err
	}
	defer term.Restore(int(keyboard.Fd()), modes)
	fmt.Fprint(screen, enterScreen)
	defer fmt.Fprint(screen, leaveScreen)
	return follow(ctx, g, keyboard, func() {
		fmt.Fprint(screen, "\x1b[H"+strings.Join(frame(g, picture.StyleOf(screen)), "\x1b[K\r\n")+"\x1b[J")
	})
}

// follow presses each key in turn, calling draw before it waits for the next.
func follow(ctx context.Context, g play.Game, keys io.Reader, draw func()) error {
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
			g.Press(ctx, cmp.Or(keyNames[key], key))
		}
	}
	return context.Cause(ctx)
}

// frame returns the lines of a screen. A puzzle that is too large scrolls with the player or the cursor.
func frame(g play.Game, style picture.Style) []string {
	r := g.Report()
	below := append([]string{"", r.Status, r.Message, ""}, strings.Split(r.Keys, "\n")...)
	below = below[:min(len(below), style.Rows/2)]
	style.Crop, style.Rows = true, style.Rows-len(below)
	lines := picture.LinesOf(g.Scene(true), style)
	for _, line := range below {
		lines = append(lines, fmt.Sprintf("%.*s", style.Columns-1, line))
	}
	return lines
}
