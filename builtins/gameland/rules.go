package gameland

import (
	"errors"
	"fmt"
	"slices"
)

// An Action is one move of the player. Its value is the letter that stands for it.
type Action byte

// The actions. Each costs 1.
const (
	Forward Action = 'F'
	Left    Action = 'L'
	Right   Action = 'R'
	Chop    Action = 'C'
	Open    Action = 'O'
	Blast   Action = 'B'
)

// Actions lists every action.
func Actions() [6]Action { return [...]Action{Forward, Left, Right, Chop, Open, Blast} }

// Name returns the action as a word in lower case.
func (a Action) Name() string {
	return [...]string{"forward", "left", "right", "chop", "open", "blast"}[slices.Index(new(Actions())[:], a)]
}

// A Plan is a sequence of actions.
type Plan []Action

// String returns the plan's letters.
func (p Plan) String() string { return string(p) }

// An Inventory is what the player holds.
type Inventory struct {
	Axe, Key, Gold bool
	Dynamite       int32
}

// With returns the inventory after stepping on piece.
func (held Inventory) With(piece Piece) Inventory {
	switch piece {
	case Axe:
		held.Axe = true
	case Key:
		held.Key = true
	case Gold:
		held.Gold = true
	case Dynamite:
		held.Dynamite++
	}
	return held
}

// Items lists what is held, with a Dynamite for each stick.
func (held Inventory) Items() (items []Piece) {
	for _, item := range []Piece{Axe, Key, Gold} {
		if held.With(item) == held {
			items = append(items, item)
		}
	}
	for range held.Dynamite {
		items = append(items, Dynamite)
	}
	return items
}

// Names names the Items.
func (held Inventory) Names() (names []string) {
	for _, item := range held.Items() {
		names = append(names, item.Name())
	}
	return names
}

// hasToolFor reports whether the obstacle can be removed without dynamite.
func (held Inventory) hasToolFor(obstacle Piece) bool {
	return obstacle == Bush && held.Axe || obstacle == Door && held.Key
}

// A Player is the part of a game that moves.
type Player struct {
	At      Point
	Heading Heading
	Inventory
}

// Ahead returns the cell that the player faces.
func (p Player) Ahead() Point { return p.At.Step(p.Heading) }

// An Outcome is what came of an action.
type Outcome int

// The outcomes. After Failed and Drowned, the player and the map are as they were.
const (
	Failed  Outcome = iota
	Moved           // the player turned, or stepped on a blank
	Cleared         // the piece that was ahead has been picked up or removed
	Drowned
)

// act is the rules: it returns the player after doing action while facing the piece ahead.
func (p Player) act(action Action, ahead Piece) (Player, Outcome) {
	switch {
	case action == Left:
		p.Heading = p.Heading.Turned(-1)
		return p, Moved
	case action == Right:
		p.Heading = p.Heading.Turned(1)
		return p, Moved
	case action == Forward && ahead == Water:
		return p, Drowned
	case action == Forward && ahead == Blank:
		p.At = p.Ahead()
		return p, Moved
	case action == Forward && ahead.IsItem():
		p.At, p.Inventory = p.Ahead(), p.With(ahead)
		return p, Cleared
	case action == Chop && ahead == Bush && p.Axe, action == Open && ahead == Door && p.Key:
		return p, Cleared
	case action == Blast && ahead.IsObstacle() && p.Dynamite > 0:
		p.Dynamite--
		return p, Cleared
	}
	return p, Failed
}

// SteppedOn returns what comes of a step towards p.
func (p Piece) SteppedOn() Outcome {
	_, outcome := Player{}.act(Forward, p)
	return outcome
}

// Apply plays one action, changing m.
func (m *Map) Apply(action Action) Outcome {
	ahead := m.Player.Ahead()
	player, outcome := m.Player.act(action, m.At(ahead))
	m.Player = player
	if outcome == Cleared {
		m.Cells[m.Index(ahead)] = Blank
	}
	return outcome
}

// isWin reports whether p stands at home with the gold.
func (m *Map) isWin(p Player) bool { return p.Gold && p.At == m.Home }

// Won reports whether the game is won.
func (m *Map) Won() bool { return m.isWin(m.Player) }

// Check replays plan on a copy of m, and says why if it does not win. A win ends the game, so what follows it is ignored.
func (m *Map) Check(plan Plan) error {
	_, err := m.play(plan)
	return err
}

// play is Check, and also returns the plan without what follows its win.
func (m *Map) play(plan Plan) (Plan, error) {
	game := m.Clone()
	for i, action := range plan {
		if game.Won() {
			return plan[:i], nil
		}
		if game.Apply(action) == Drowned {
			return plan, fmt.Errorf("action %d steps into the water from %s", i+1, game.Player.At)
		}
	}
	switch {
	case game.Won():
		return plan, nil
	case game.Player.Gold:
		return plan, fmt.Errorf("the plan ends at %s, but home is at %s", game.Player.At, m.Home)
	}
	return plan, errors.New("the plan ends without the gold")
}
