package live

import (
	"context"
	"strings"
	"unicode/utf8"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/cmd/internal/play"
)

const (
	playName   = "Play"
	hintMemory = 128 << 20
)

func playTool(puzzle grid.Puzzle) Tool {
	if puzzle.Game() == "flow" {
		return Tool{Name: playName, help: "Drag from an endpoint to its twin. By keys: the arrows, and Enter to take or leave a path."}
	}
	return Tool{Name: playName, help: "Tap a place to walk there, or an obstacle to clear it. By keys: the arrows, and C, O and B to chop, open and blast."}
}

// The actions of a game, and the keys that they press.
var (
	playActions = []string{"Hint", "Undo move", "Start again"}
	playKeys    = map[string]rune{"Hint": 'h', "Undo move": 'u', "Start again": 'n', "enter": ' ', "backspace": play.Backspace, "Blast": 'b'}
)

// A playState is a game of the puzzle last played. It starts afresh when the text changes.
type playState struct {
	text       string
	game       play.Game
	usesCursor bool
}

// play fills in the panel, and returns what to draw.
func (m *playState) play(p *Panel, d *textPuzzle, text string, g Gesture) picture.Scene {
	if m.text != text {
		*m = playState{text: text, game: play.New(d.puzzle, grid.Solver{MaxMemory: hintMemory})}
	}
	ctx := context.Background()
	switch g.Kind {
	case "press", "drag":
		cell, _ := locate(d.puzzle, m.game.Scene(false), g)
		m.game.Touch(ctx, cell, g.Kind == "drag")
		m.usesCursor = false
	case "release":
		m.game.Lift()
	case "key", "action":
		key := playKeys[g.Name]
		if way, ok := arrows[g.Name]; ok {
			key = play.KeyOf(way)
		} else if utf8.RuneCountInString(g.Name) == 1 {
			key, _ = utf8.DecodeRuneInString(g.Name)
		}
		m.game.Press(ctx, key)
		m.usesCursor = m.usesCursor || g.Kind == "key" || key == 'h'
	}
	p.Scene, p.Actions, p.Tone = m.game.Scene(false), playActions, ""
	p.Status = strings.TrimSpace(m.game.Message() + "\n" + strings.ReplaceAll(m.game.Status(), "   ", " · "))
	if d.puzzle.Game() == "gameland" {
		p.Actions = append([]string{"Blast"}, playActions...)
	}
	if m.game.Solved() {
		p.Tone = "good"
	}
	return m.game.Scene(m.usesCursor && !m.game.Solved())
}
