// Package live makes a puzzle and its text one thing. It finds the grid or map at an editor's
// cursor and draws it, and it turns what is done to the picture into edits of the text.
//
// The text is the only state that editing has: the picture's cursor is the editor's, and undo is the
// editor's too. Nothing here evaluates the text. Places in it are byte offsets.
package live

import (
	"strings"

	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
)

// A Source is an editor's text, of which the part between From and To is to be looked at.
type Source struct {
	Name, Text string
	IsLisp     bool
	From, To   int
	Cursor     int          // or Anywhere
	Options    text.Options // what the user has chosen, where rows of text are ambiguous
}

// LoadingForm returns a form whose value is the puzzles of a text file, read with its Options.
// More keywords may be given.
func (s Source) LoadingForm(more ...string) string {
	form := "(load-grids " + Quote(s.Name) + strings.Join(more, "")
	if s.Options.Empty != "" {
		form += " :empty " + Quote(s.Options.Empty)
	}
	if s.Options.Hole != "" {
		form += " :hole " + Quote(s.Options.Hole)
	}
	return form + map[string]string{"yes": " :header t", "no": " :header nil"}[s.Options.Header] + ")"
}

// Anywhere is a cursor that finds the first puzzle.
const Anywhere = -1

// A Gesture is something done to the picture, with a tool in hand.
type Gesture struct {
	Kind string // look, press, drag, release, key or action
	Tool string
	X, Y float64 // as fractions of the picture's size
	Name string  // of an action, or of a key as browsers call it, in lower case
}

// A Range is a stretch of text.
type Range struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// An Edit replaces a stretch of text.
type Edit struct {
	Range
	Insert string `json:"insert"`
}

// A Tool has a Mark if it writes one.
type Tool struct {
	Name string `json:"name"`
	Mark string `json:"mark"`
	help string
	// needsSide says that it acts on a side of a cell.
	needsSide bool
}

// A Panel is what there is to show beside the text. The Edits, if any, have yet to be made.
type Panel struct {
	Title   string   `json:"title"`
	SVG     string   `json:"svg"` // "" if the text cannot be drawn
	Status  string   `json:"status"`
	Tone    string   `json:"tone"` // good, bad or ""
	Help    string   `json:"help"`
	Tool    string   `json:"tool"`
	Tools   []Tool   `json:"tools"`
	Actions []string `json:"actions"`
	Code    string   `json:"code"` // a form whose value is the puzzle, if that is well formed
	Whole   Range    `json:"whole"`
	Cell    Range    `json:"cell"`
	Moved   bool     `json:"moved"` // the cursor should go to the Cell
	Edits   []Edit   `json:"edits"`

	Scene picture.Scene `json:"-"`
}

// Places returns all the offsets, for a caller that counts otherwise.
func (p *Panel) Places() []*int {
	places := []*int{&p.Whole.From, &p.Whole.To, &p.Cell.From, &p.Cell.To}
	for i := range p.Edits {
		places = append(places, &p.Edits[i].From, &p.Edits[i].To)
	}
	return places
}

// Quote spells a string for Lisp.
func Quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}
