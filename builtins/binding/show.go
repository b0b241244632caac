package binding

import (
	"io"

	"gridlisp/builtins/binding/levels"
	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/tiles"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// installPictures finds the scene in a Lisp object and the style that suits a stream, and leaves the drawing to package picture.
func installPictures(in *machine.Interp) {
	in.Define("(show object &optional stream)", `Draw OBJECT, which is a grid, a board, a level, rows, a solution, a state or node of a search, or a recording.
A list of recordings is drawn side by side. A terminal gets colours. Return no values.
  (subseq (with-output-to-string (out) (show (solve '((0) ((1 0 1)))) out)) 0 5) => "1───1"`,
		func(object, stream Value) Value {
			out := streams.Output(in, stream)
			show(in, out, mustScene(in, object), false)
			return in.Values()
		})

	in.Define("(animate solution &key delay)", `Play SOLUTION, or a recording or a list of them, in place on the terminal, waiting DELAY seconds after each step.
Anywhere else, just SHOW it. Return no values.`,
		func(solution, delay Value) Value {
			animate(in, mustScene(in, solution), delay)
			return in.Values()
		})

	in.Define("(save-picture object file)", `Write a picture of OBJECT, which is anything that SHOW draws, to FILE, and return FILE.
Its name ends in .svg, .png or .gif. A GIF of a solution or a recording is animated.`,
		func(object, file Value) Value {
			scene, name := mustScene(in, object), streams.Filename(in, file)
			format, err := picture.FormatOf(name)
			if err == nil {
				err = streams.WriteFile(in, name, func(w io.Writer) error { return picture.Write(in.Context(), w, scene, format) })
			}
			if err != nil {
				in.StopIfCancelled()
				panic(streams.FileFault(name, err))
			}
			return file
		})

	// It returns what the prompt draws for a value, as whole lines, or NIL to have it printed.
	in.Define("(%picture-string object)", "", func(object Value) Value { return promptPicture(in, object) })
}

func styleOf(in *machine.Interp, out streams.Writer) picture.Style {
	if out != streams.Console(in) {
		return picture.Style{}
	}
	return picture.StyleOf(in.Config.Stdout)
}

func freshLine(out streams.Writer) {
	if out.Column() > 0 {
		out.WriteRune('\n')
	}
}

// A Display is a standard output that draws scenes itself, as a web page does.
type Display interface {
	// Display reports whether it could.
	Display(scene picture.Scene, animated bool) bool
}

func show(in *machine.Interp, out streams.Writer, scene picture.Scene, animated bool) {
	freshLine(out)
	if display, ok := in.Config.Stdout.(Display); ok && out == streams.Console(in) && streams.Flush(in) == nil && display.Display(scene, animated) {
		return
	}
	out.WriteString(string(picture.AppendText(nil, scene, picture.Whole, styleOf(in, out))))
}

func undepicted(object Value) *value.Fault {
	return value.Errorf("simple-error", "%v has no picture, since DEPICT has no method that says what such a state looks like", object).
		Hinting("add (defmethod depict ((problem your-type) state) ...), which returns rows, or for a level (list :player point)")
}

// mustScene returns the scene of an object, or says why it has none.
func mustScene(in *machine.Interp, object Value) picture.Scene {
	if scene, ok := value.As[picture.Scene](object); ok {
		return scene
	}
	if scene, ok := raceOf(object); ok {
		return scene
	}
	if in.CallLibrary("%rows-p", object).IsTrue() {
		return levels.ViewOf(in, value.Nil, object).Scene()
	}
	if checkLanes(object); in.CallLibrary("%grid-like-p", object).IsTrue() {
		return lispdata.ToLooseGrid(in, object).Named(in).Scene()
	}
	if scene, ok := subjectScene(in, object); ok {
		return scene
	}
	if in.CallLibrary("%story", object).IsTrue() {
		panic(undepicted(object))
	}
	fault := value.TypeError(object, "(or cons board solution node (satisfies game-state-p))").
		Needs("a grid, a board, a level, rows, or a solution, node or state of one")
	if object.IsNil() {
		fault.Hinting("SOLVE returns NIL when it finds no solution")
	} else {
		fault.Hinting("to draw a state of a problem of your own, give (root-node problem state)")
	}
	panic(fault)
}

// SceneOf returns the scene of any value that a prompt would draw. It must be called inside a Run,
// but the scene needs no interpreter.
func SceneOf(in *machine.Interp, object Value) (picture.Scene, bool) {
	if !in.CallLibrary("%drawable-p", object).IsTrue() {
		return raceOf(object)
	}
	return mustScene(in, object), true
}

// subjectScene returns the scene of a board, a level, a solution, a state or a node.
func subjectScene(in *machine.Interp, object Value) (picture.Scene, bool) {
	if lispdata.IsBoard(object) {
		return lispdata.ToMap(in, object).Scene(), true
	} else if level := levels.Of(in, object); level != nil {
		return tiles.View{Level: level}.Scene(), true
	}
	subject := in.CallLibrary("%subject", object)
	if a, ok := value.As[*answer](subject); ok {
		return a.Scene(), true
	}
	if s, ok := value.As[*state](subject); ok {
		return s.current().Scene(), true
	}
	if in.CallLibrary("%story", object).IsNil() {
		return nil, false
	}
	return storyOf(in, object).scene()
}

// stateScene returns nil for a state that has no picture.
func stateScene(in *machine.Interp, problem, v Value) picture.Scene {
	if s, ok := value.As[*state](v); ok {
		return s.current().Scene()
	} else if view, ok := levels.Depict(in, problem, v); ok {
		return view.Scene()
	}
	return nil
}

func promptPicture(in *machine.Interp, object Value) Value {
	const mostCells = 80 // each way
	scene, ok := SceneOf(in, object)
	if !ok {
		return value.Nil
	}
	if width, height := scene.Size(); max(width, height) > mostCells {
		return value.Nil
	}
	style := picture.StyleOf(in.Config.Stdout)
	if style.Columns > 0 && scene.Columns() > style.Columns {
		return value.Nil
	}
	text := string(picture.AppendText(nil, scene, picture.Whole, style))
	if !object.IsCons() && !lispdata.IsBoard(object) && levels.Of(in, object) == nil {
		text += value.MustString(in.CallLibrary("prin1-to-string", object)) + "\n" // a solution's cost, or what kind of state it is
	}
	return value.String(text)
}
