package levels

import (
	"strings"

	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/tiles"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Depict returns what DEPICT says that a state looks like, if it says. The view needs no interpreter.
func Depict(in *machine.Interp, problem, state Value) (tiles.View, bool) {
	depiction := in.CallLibrary("depict", problem, state)
	if depiction.IsNil() {
		return tiles.View{}, false
	}
	return ViewOf(in, problem, depiction), true
}

// Focus is the Focus of what Depict returns, without the work of reading rows.
func Focus(in *machine.Interp, problem, state Value) (grid.Point, bool) {
	if depiction := in.CallLibrary("depict", problem, state); isPlacing(depiction) {
		return ViewOf(in, problem, depiction).Focus()
	}
	return grid.Point{}, false
}

func isPlacing(depiction Value) bool { return depiction.IsCons() && value.Car(depiction).IsSymbol() }

// ViewOf reads a value of DEPICT.
func ViewOf(in *machine.Interp, problem, depiction Value) tiles.View {
	refuse := func(format string, args ...any) {
		panic(value.Errorf("simple-error", "DEPICT returned %v, "+format, append([]any{depiction}, args...)...).
			Hinting(`it returns rows, such as ("#.#" "..@"), or for a level each piece with its point or points, as in (list :player point :box points)`))
	}
	x, legend := registryOf(in).indexOf(problem), new(tiles.Legend)
	if x != nil {
		legend = x.Legend
	}
	if !isPlacing(depiction) {
		rows := in.CallLibrary("%depicted-rows", depiction)
		if rows.IsNil() {
			refuse("which is neither rows nor pieces")
		}
		level, err := legend.Lay(marksOf(in, rows))
		if err != nil {
			refuse("but %s", err.Error())
		}
		return tiles.View{Level: level}
	}
	if length, end := value.Measure(depiction); x == nil {
		refuse("but %v is no level to put pieces on", problem)
	} else if length%2 == 1 || !end.IsNil() {
		refuse("in which a piece has no point")
	}
	view := tiles.View{Level: x.Level}
	for rest := depiction; rest.IsCons(); rest = value.Cdr(value.Cdr(rest)) {
		piece, places := value.Car(rest), value.Car(value.Cdr(rest))
		if _, isOne := lispdata.ToPoint(places); isOne || !value.IsProperList(places) {
			places = value.List(places)
		}
		if !piece.IsSymbol() {
			refuse("in which %v is no piece", piece)
		}
		placed := tiles.Placement{Look: x.game.depictedLook(in, piece)}
		for place := range value.Elements(places) {
			p, ok := lispdata.ToPoint(place)
			if !ok || !x.Has(p) {
				refuse("in which %v is no point of the level", place)
			}
			placed.Cells = append(placed.Cells, p)
		}
		view.Placed = append(view.Placed, placed)
	}
	return view
}

// depictedLook lets DEPICT bring a piece of its own, but says so once, since it may be misspelt.
func (g *Game) depictedLook(in *machine.Interp, piece Value) *tiles.Look {
	known := g.pieces
	look := g.addPiece(piece, tiles.Style{}, initialOf(piece), false)
	if len(g.pieces) > len(known) && look.Name != "player" {
		const warning = "DEPICT places ~s, but the pieces of ~s are ~s; if it is meant, give it a clause in DEFGAME, such as (~3:*~s :shape :dot)"
		in.CallLibrary("warn", value.String(warning), piece, g.class.Name, value.List(known...))
	}
	return look
}

// marksOf takes a list of rows, each a string or a list of any objects.
func marksOf(in *machine.Interp, rows Value) (marks [][]string) {
	for row := range value.Elements(rows) {
		chars, isString := row.AsString()
		cells := strings.Split(chars, "")
		for ; !isString && row.IsCons(); row = value.Cdr(row) {
			if cells = append(cells, ""); !value.Car(row).IsNil() {
				cells[len(cells)-1] = princ(in, value.Car(row))
			}
		}
		marks = append(marks, cells)
	}
	return marks
}
