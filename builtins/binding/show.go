package binding

import (
	"io"

	"gridlisp/builtins/binding/levels"
	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/tiles"
	"gridlisp/builtins/grid/watch"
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
	is := func(predicate string) bool { return in.CallLibrary(predicate, object).IsTrue() }
	scene, isScene := value.As[picture.Scene](object)
	subject, hasScene := value.As[interface{ Scene() picture.Scene }](in.CallLibrary("%subject", object))
	switch race, level := raceOf(object), levels.Of(in, object); {
	case isScene:
		return scene
	case race != nil:
		return race
	case hasScene:
		return subject.Scene()
	case level != nil:
		return tiles.View{Level: level}.Scene()
	case lispdata.IsBoard(object):
		return lispdata.ToMap(in, object).Scene()
	case is("%rows-p"):
		return levels.ViewOf(in, value.Nil, object).Scene()
	case is("%grid-like-p"):
		return lispdata.ToLooseGrid(in, object).Named(in).Scene()
	case is("%story"):
		if s := storyOf(in, object); s.isDepicted {
			return s.scene
		}
		panic(undepicted(object))
	case object.IsCons() && raceOf(value.Car(object)) != nil:
		panic(value.TypeError(object, "list").Needs("a list of nothing but recordings, and at most %d", watch.MostLanes))
	}
	fault := value.TypeError(object, "(or cons board solution node (satisfies game-state-p))").
		Needs("a grid, a board, a level, rows, or a solution, node or state of one")
	if object.IsNil() {
		panic(fault.Hinting("SOLVE returns NIL when it finds no solution"))
	}
	panic(fault.Hinting("to draw a state of a problem of your own, give (root-node problem state)"))
}

func (s *state) Scene() picture.Scene { return s.current().Scene() }

// SceneOf returns the scene of any value that a prompt would draw. It must be called inside a Run,
// but the scene needs no interpreter.
func SceneOf(in *machine.Interp, object Value) (picture.Scene, bool) {
	if !in.CallLibrary("%drawable-p", object).IsTrue() {
		race := raceOf(object)
		return race, race != nil
	}
	return mustScene(in, object), true
}

// stateScene returns nil for a state that has no picture.
func stateScene(in *machine.Interp, problem, v Value) picture.Scene {
	if s, ok := value.As[*state](v); ok {
		return s.Scene()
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
