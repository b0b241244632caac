// Package play is the games by keyboard: GameLand (quest.go) and Flow (drawing.go), on one screen (screen.go).
package play

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"gridlisp/builtins/grid/picture"
	"gridlisp/cmd/gridlisp/internal/terminal"
)

// A Game turns keys into moves, and says how it stands.
type Game interface {
	press(ctx context.Context, key rune)
	// keys describes the keys, in lines that fit any usual terminal.
	keys() string
	scene(isOver bool) picture.Scene
	status() string
	// said returns what the player was last told.
	said() string
	// record returns any lines that are worth printing at the end.
	record() []string
}

const commonKeys = "u undo   h hint   n start again   q quit"

// thinkingTime is how long a solver may work on a hint.
const thinkingTime = 2 * time.Second

const (
	enterScreen = "\x1b[?1049h\x1b[?25l"
	leaveScreen = "\x1b[?25h\x1b[?1049l"
)

// Run plays until the player quits or the keys run out, then prints how the game stands.
// The game is shown as it goes only on a terminal. Control-C gives terminal.ErrInterrupt.
func Run(ctx context.Context, g Game, keys io.Reader, out io.Writer) error {
	var err error
	switch keyboard, screen := device(keys), device(out); {
	case keyboard == nil || screen == nil:
		err = follow(ctx, g, keys, func() {})
	case terminal.CanEdit(keyboard, screen):
		err = playOn(ctx, g, keyboard, screen)
	default:
		fmt.Fprintln(out, g.keys()+"\nPress Enter after one or more keys.")
		err = follow(ctx, g, keys, func() {
			fmt.Fprintf(out, "\n%s\n%s\n%s\n", strings.Join(rows(g.scene(false), picture.StyleOf(out)), "\n"), g.status(), g.said())
		})
	}
	if err != nil {
		return err
	}
	lines := slices.Concat(rows(g.scene(true), picture.StyleOf(out)), []string{g.status()}, g.record())
	_, err = fmt.Fprintln(out, strings.TrimRight(strings.Join(append(lines, g.said()), "\n"), "\n"))
	return err
}

// device returns the terminal that a stream is, or nil.
func device(stream any) *os.File {
	if file, ok := stream.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

func playOn(ctx context.Context, g Game, keyboard, screen *os.File) error {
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
func follow(ctx context.Context, g Game, keys io.Reader, draw func()) error {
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
			g.press(ctx, key)
		}
	}
	return context.Cause(ctx)
}

// frame returns the lines of a screen. A puzzle that is too large scrolls with the player or the cursor.
func frame(g Game, style picture.Style) []string {
	below := append([]string{"", g.status(), g.said(), ""}, strings.Split(g.keys(), "\n")...)
	below = below[:min(len(below), style.Rows/2)]
	style.Crop, style.Rows = true, style.Rows-len(below)
	lines := rows(g.scene(false), style)
	for _, line := range below {
		lines = append(lines, fmt.Sprintf("%.*s", style.Columns-1, line))
	}
	return lines
}

func rows(s picture.Scene, style picture.Style) []string {
	text := picture.AppendText(nil, s, picture.Whole, style)
	return strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
}
