package games

import (
	"io"
	"path/filepath"
	"strings"

	"gridlisp/builtins/gameland"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installFiles(in *machine.Interp) {
	in.Define("(load-grids file &key empty header)", `Return the puzzles in FILE, which may be Lisp or text. Unlike LOAD, it does not trust
the file: Lisp is evaluated in restricted mode, and its definitions are left behind.
Where text is ambiguous, EMPTY gives the mark of an empty cell, and HEADER says
whether the first line is the size.`,
		func(file, empty, header Value) Value {
			var list value.ListBuilder
			for _, p := range loadFile(in, file, textOptions(in, empty, header)) {
				if p.Doubt != "" {
					in.CallLibrary("warn", value.String("~a:~d: ~a"), value.String(p.File), value.Fixnum(p.Line), value.String(p.Doubt))
				}
				list.Add(p.Value(in))
			}
			return list.List()
		})

	in.Define("(%read-board file)", "Return a board of the first GameLand map in FILE.",
		func(file Value) Value {
			for _, p := range loadFile(in, file, puzzlefile.Options{}) {
				if m, ok := p.Puzzle.(*gameland.Map); ok {
					return fromMap(in, m)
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
			err := streams.WriteFile(in, name, func(w io.Writer) error {
				_, err := io.WriteString(w, text)
				return err
			})
			if err != nil {
				panic(streams.FileFault(name, err))
			}
			return file
		})
}

func textOptions(in *machine.Interp, empty, header Value) (options puzzlefile.Options) {
	if empty.IsTrue() {
		options.Empty = value.MustString(in.CallLibrary("princ-to-string", empty))
	}
	if header.IsTrue() {
		options.Header = puzzlefile.HasHeader
	} else if header.IsNil() {
		options.Header = puzzlefile.NoHeader
	}
	return options
}

func loadFile(in *machine.Interp, file Value, options puzzlefile.Options) []Entry {
	name, data := syntax.Find(in, streams.Filename(in, file))
	loader := *machine.State[Loader](in)
	loader.Output, loader.Timeout, loader.MaxMemory, loader.Text = in.Config.Stderr, DefaultTimeout, in.Config.MaxMemory, options
	loader.Encoding, loader.AllowRead = in.Config.Encoding, in.Config.AllowRead
	folder := filepath.Dir(name)
	if in.Config.Restricted {
		folder = in.Config.Root
	}
	found, err := loader.Load(in.Context(), name, folder, data)
	if in.Context().Err() != nil {
		in.StopIfCancelled()
	}
	if err != nil {
		panic(value.Errorf("simple-error", "%s", err.Error()))
	}
	return found
}

// textOf spells out a list of puzzles, or a single one.
func textOf(in *machine.Interp, grids Value, asRows bool) string {
	if isBoard(grids) || looksLikeGrid(in, grids) {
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
		case isBoard(v) && asRows:
			parts = append(parts, puzzlefile.Text(ToMap(in, v)))
		case isBoard(v):
			panic(value.Errorf("simple-error", "the exchange format holds only Flow grids").Hinting("save a GameLand board in a .txt file"))
		case asRows:
			parts = append(parts, puzzlefile.Text(toGrid(in, v).Named(in)))
		default:
			parts = append(parts, definitions.Of(in, v))
		}
	}
	return strings.Join(parts, "\n")
}
