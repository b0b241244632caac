package tiles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
)

// A View is a state of a game: a level, with some of its pieces placed anew.
type View struct {
	*Level
	Placed []Placement
}

// A Placement is all the cells that have one piece.
type Placement struct {
	Look  *Look
	Cells []grid.Point
}

// Focus returns the cell of the first piece placed, if it has just one.
func (v View) Focus() (grid.Point, bool) {
	if len(v.Placed) == 0 || len(v.Placed[0].Cells) != 1 {
		return grid.Point{}, false
	}
	return v.Placed[0].Cells[0], true
}

// Frame returns the view's tiles.
func (v View) Frame() Frame {
	f := Frame{Shape: v.Size, Cells: slices.Clone(v.Cells)}
	f.Focus, f.HasFocus = v.Focus()
	isPlaced := func(look *Look) bool {
		return slices.ContainsFunc(v.Placed, func(p Placement) bool { return p.Look == look })
	}
	for i, tile := range f.Cells {
		if slices.ContainsFunc(tile.Looks, isPlaced) {
			f.Cells[i] = v.tileFor(slices.DeleteFunc(slices.Clone(tile.Looks), isPlaced))
		}
	}
	for _, placed := range slices.Backward(v.Placed) {
		for _, p := range placed.Cells {
			if looks := f.Cells[f.Index(p)].Looks; !slices.Contains(looks, placed.Look) {
				f.Cells[f.Index(p)] = v.tileFor(append(slices.Clip(looks), placed.Look))
			}
		}
	}
	return f
}

// Scene shows the view alone.
func (v View) Scene() Scene { return Plan([]View{v}, nil, "") }

// Plan returns the scene of some actions, given the views before and after each, and what the note says of the whole.
// That is shown as a line over the first view or, where no piece makes a line, as the last view.
func Plan(views []View, actions []string, note string) Scene {
	s := Scene{Title: "A " + cmp.Or(views[0].Name, "game") + " level", Length: len(views) - 1}
	hasRoute := true
	for _, v := range views {
		_, hasFocus := v.Focus()
		hasRoute = hasRoute && hasFocus
		s.Shape = grid.Shape{Width: max(s.Shape.Width, v.Size.Width), Height: max(s.Shape.Height, v.Size.Height)}
	}
	s.At = func(taken int) (f Frame) {
		if taken != picture.Whole && s.Length > 0 {
			f = views[taken].Frame()
			f.Note = Progress(actions, taken)
			f.Caption = f.Note
		} else {
			if f, taken = views[s.Length].Frame(), s.Length; hasRoute {
				f = views[0].Frame()
			}
			f.Note, f.Caption = note, Wrapped(actions, " ")
		}
		f.Route = make([]Leg, 1)
		for i := 0; i < taken && hasRoute; i++ {
			f.Route[0].Add(views[i].Placed[0].Cells[0], views[i+1].Placed[0].Cells[0])
		}
		return f
	}
	return s
}

// Progress words how far a plan has got.
func Progress(actions []string, taken int) string {
	action := "start"
	if taken > 0 {
		action = text.Printable(actions[taken-1])
	}
	return fmt.Sprintf("%d of %d: %s", taken, len(actions), action)
}

// Wrapped joins words into lines that fit any usual terminal.
func Wrapped(words []string, gap string) string {
	const columns = 78
	var lines []string
	for _, word := range words {
		if word = text.Printable(word); lines == nil || len(lines[len(lines)-1])+len(gap+word) > columns {
			lines = append(lines, word)
		} else {
			lines[len(lines)-1] += gap + word
		}
	}
	return strings.Join(lines, "\n")
}
