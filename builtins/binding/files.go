package binding

import (
	"cmp"
	"path/filepath"
	"strings"

	"gridlisp/builtins/binding/levels"
	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installFiles(in *machine.Interp) {
	in.Define("(load-grids file &key game number empty header hole)", `Return the puzzles in FILE, which may be Lisp, text or a folder. Unlike LOAD, it does not
trust a file: Lisp is evaluated in restricted mode, and its definitions are left behind.
In a folder, a broken file or puzzle gets a warning, and is left out.
With the name of a GAME, the puzzles are its levels. With a NUMBER, from 1, only that puzzle is in the list.
Where text is ambiguous, EMPTY gives the mark of an empty cell, HEADER says whether
the first line is the size, and HOLE gives the mark of a hole, or NIL for none.`,
		func(args []Value) Value {
			file, game, number, empty, header, hole := args[0], args[1], args[2], args[3], args[4], args[5]
			var list value.ListBuilder
			for i, p := range loadFile(in, file, game, textOptions(in, empty, header, hole)) {
				if !number.IsTrue() || value.MustIndex(number) == i+1 {
					list.Add(p.Value(in))
				}
			}
			return list.List()
		})

	in.Define("(%read-board file)", "Return a board of the first GameLand map in FILE.",
		func(file Value) Value {
			for _, p := range loadFile(in, file, value.Nil, text.Options{}) {
				if m, ok := p.Puzzle.(*gameland.Map); ok {
					return lispdata.FromMap(in, m)
				} else if p.Err != nil {
					panic(p.fault())
				}
			}
			panic(value.Errorf("simple-error", "%s has no GameLand map", streams.Filename(in, file)))
		})

	in.Define("(save-grids grids file)", `Write the list GRIDS to FILE in the exchange format, which any Common Lisp can load,
or as rows of text if FILE ends in .txt. An old file is replaced only once the new
one is whole. Return FILE.`,
		func(grids, file Value) Value {
			name := streams.Filename(in, file)
			text := textOf(in, grids, strings.EqualFold(filepath.Ext(name), ".txt"))
			if err := streams.WriteFile(in, name, streams.Text(text)); err != nil {
				panic(streams.FileFault(name, err))
			}
			return file
		})
}

func textOptions(in *machine.Interp, empty, header, hole Value) (options text.Options) {
	mark := func(v Value) string { return value.MustString(in.CallLibrary("princ-to-string", v)) }
	if empty.IsTrue() {
		options.Empty = mark(empty)
	}
	if !hole.IsMissing() {
		options.Hole = mark(cmp.Or(hole, value.String("none")))
	}
	if header.IsTrue() {
		options.Header = "yes"
	} else if header.IsNil() {
		options.Header = "no"
	}
	return options
}

func loadFile(in *machine.Interp, file, game Value, options text.Options) []Entry {
	name, data, err := syntax.TryFind(in, streams.Filename(in, file))
	loader := *machine.State[Loader](in)
	loader.Output, loader.Timeout, loader.MaxMemory, loader.Text = in.Config.Stderr, DefaultTimeout, in.Config.MaxMemory, options
	loader.Encoding, loader.AllowRead = in.Config.Encoding, in.Config.AllowRead
	if game.IsTrue() {
		loader.Game.Legend = &levels.MustGame(in, game).Legend
	}
	if folder, ok := streams.FolderOf(err); ok && !in.Config.LoadOnly { // a puzzle file may not list others' files
		return loadFolder(in, loader, folder)
	} else if err != nil {
		panic(streams.FileFault(name, err))
	}
	found, err := loader.Load(in.Context(), name, rootFor(in.Config, name), data)
	stopIfCancelled(in)
	signalIf(in, err)
	return found
}

// loadFolder returns the well-formed puzzles of a folder, and warns of the rest.
func loadFolder(in *machine.Interp, loader Loader, folder string) (sound []Entry) {
	warn := func(message string) {
		in.CallLibrary("warn", value.String("~a"), value.String(machine.Visible(message)))
	}
	loader.LoadFolder(in.Context(), in.Config, folder, func(found []Entry, err error) {
		for _, e := range found {
			if e.Err != nil {
				warn(e.Flaw())
			} else {
				sound = append(sound, e)
			}
		}
		if err != nil {
			warn(err.Error())
		}
	})
	stopIfCancelled(in)
	return sound
}

// textOf spells out a list of puzzles, or a single one.
func textOf(in *machine.Interp, grids Value, asRows bool) string {
	if lispdata.IsBoard(grids) || levels.Of(in, grids) != nil || lispdata.LooksLikeGrid(in, grids) {
		grids = value.List(grids)
	}
	if grids.IsNil() {
		panic(value.Errorf("simple-error", "there are no grids to save, so the file is left as it is").
			Hinting("(grids) lists what LOAD has met; LOAD-GRIDS returns its puzzles instead"))
	}
	var definitions Definitions
	var parts []string
	for _, v := range value.Slice(grids) {
		switch {
		case levels.Of(in, v) != nil:
			parts = append(parts, levelText(levels.Of(in, v)))
		case lispdata.IsBoard(v) && asRows:
			parts = append(parts, lispdata.ToMap(in, v).Text())
		case lispdata.IsBoard(v):
			panic(value.Errorf("simple-error", "the exchange format holds only Flow grids").Hinting("save a GameLand board in a .txt file"))
		case asRows:
			rows, err := puzzlefile.Write(lispdata.ToGrid(in, v).Named(in), lispdata.OriginOf(in, v).Title)
			signalIf(in, err)
			parts = append(parts, rows)
		default:
			parts = append(parts, definitions.Of(in, v))
		}
	}
	return strings.Join(parts, "\n")
}
