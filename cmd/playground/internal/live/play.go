package live

import (
	"context"
	"strings"
	"unicode/utf8"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/play"
)

const (
	playName   = "Play"
	hintMemory = 128 << 20
)

// The actions that every game has, and the keys that they press.
var (
	playActions = []string{"Hint", "Undo move", "Start again"}
	playKeys    = map[string]rune{"Hint": 'h', "Undo move": 'u', "Start again": 'n', "enter": ' ', "backspace": play.Backspace}
)

// A match is a game of one puzzle. It lasts until that is changed.
type match struct {
	play.Game
	usesCursor bool
}

// play fills in the panel, and returns what to draw.
func (b *Editor) play(p *Panel, d *textPuzzle, g Gesture) picture.Scene {
	const mostMatches = 100
	ctx, cancel := context.WithTimeout(context.Background(), longestWait)
	defer cancel()
	m := b.matches[d.identity]
	if m == nil {
		game, err := d.puzzle.(play.Playable).Play(ctx, grid.Solver{MaxMemory: hintMemory})
		if err != nil {
			p.Status, p.Scene = err.Error(), d.puzzle.Scene()
			return p.Scene
		}
		if m = (&match{Game: game}); b.matches == nil || len(b.matches) == mostMatches {
			b.matches = map[identity]*match{}
		}
		b.matches[d.identity] = m
	}
	switch g.Kind {
	case "press", "drag", "release":
		cell, _ := locate(d.puzzle, m.Scene(false), g)
		m.Touch(ctx, cell, g.Kind)
		m.usesCursor = false
	case "key", "action":
		key := m.keyOf(g)
		m.Press(ctx, key)
		m.usesCursor = m.usesCursor || g.Kind == "key" || key == 'h'
	}
	r := m.Report()
	p.Scene, p.Actions, p.Help, p.Tone = m.Scene(false), playActions, r.Touches, ""
	p.Status = strings.TrimSpace(r.Message + "\n" + strings.ReplaceAll(r.Status, "   ", " · "))
	for _, action := range r.Buttons {
		p.Actions = append(p.Actions, capitalized(action.Name))
	}
	if r.IsSolved {
		p.Tone = "good"
	}
	return m.Scene(m.usesCursor && !r.IsSolved)
}

func (m *match) keyOf(g Gesture) rune {
	for _, action := range m.Report().Buttons {
		if g.Kind == "action" && g.Name == capitalized(action.Name) {
			return action.Key
		}
	}
	if way, ok := arrows[g.Name]; ok {
		return play.KeyOf(way)
	} else if key, size := utf8.DecodeRuneInString(g.Name); size == len(g.Name) {
		return key
	}
	return playKeys[g.Name]
}

func capitalized(name string) string {
	_, size := utf8.DecodeRuneInString(name)
	return strings.ToUpper(name[:size]) + name[size:]
}
