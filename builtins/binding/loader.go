package binding

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
)

// A Sandbox makes a complete interpreter, in which an untrusted file is evaluated.
type Sandbox func(machine.Config) *machine.Interp

// SetSandbox tells LOAD-GRIDS how to make its restricted interpreters.
func SetSandbox(in *machine.Interp, sandbox Sandbox) { machine.State[Loader](in).Sandbox = sandbox }

// DefaultTimeout is how long a file may take to load, unless the user says otherwise.
const DefaultTimeout = time.Minute

// A Loader finds the puzzles of files that it does not trust.
type Loader struct {
	Sandbox   Sandbox
	Output    io.Writer // takes what a Lisp file prints
	Timeout   time.Duration
	MaxMemory int64
	AllowRead []string
	Encoding  reader.Encoding
	Text      text.Options
	Game      Game // if it has a legend, files are its levels

	depth int // how many sandboxes lie around this one
}

// Load returns the puzzles in a file's contents. A Lisp file may load the Lisp files below folder.
// If it fails part of the way through, the puzzles so far come with the error,
// which is an *machine.Error or names the file.
func (l Loader) Load(ctx context.Context, file, folder string, data []byte) (found []Entry, err error) {
	if source := l.Encoding.Decode(data); l.Game.Legend == nil && puzzlefile.IsLisp(file, source) {
		found, err = l.evaluate(ctx, file, folder, source)
		restoreTitles(found, file, source)
	} else {
		var parsed []grid.Entry
		if l.Game.Legend != nil {
			parsed = l.Game.Entries(source)
		} else {
			parsed, err = puzzlefile.Parse(source, l.Text)
		}
		found = make([]Entry, len(parsed))
		for i := range parsed {
			found[i] = Entry{Entry: &parsed[i], File: file, Index: i + 1}
		}
	}
	if failure, ok := errors.AsType[*machine.Error](err); err != nil && (!ok || failure.Place.Line == 0) {
		err = fmt.Errorf("%s: %w", file, err)
	}
	return found, err
}

func (l Loader) evaluate(ctx context.Context, file, folder, text string) (found []Entry, err error) {
	const deepest = 3
	if l.depth == deepest {
		return nil, errors.New("LOAD-GRIDS is nested too deeply; does a file load itself?")
	}
	output := &limitedOutput{to: l.Output}
	in := l.Sandbox(machine.Config{Stdout: output, Stderr: output, MaxMemory: l.MaxMemory, Encoding: l.Encoding,
		Restricted: true, Root: folder, LoadOnly: true, AllowRead: l.AllowRead})
	machine.State[Loader](in).depth = l.depth + 1
	defer streams.Close(in)
	err = l.run(ctx, in, func() { syntax.LoadText(in, file, text) })
	if _, quits := errors.AsType[*machine.Exit](err); quits {
		err = errors.New("a (quit) or (exit) ends it, and would hide any puzzle after that; take it out")
	}
	// Printing a colour can run the file's code, so this too has its limits.
	describing := l.run(ctx, in, func() {
		for _, grid := range lispdata.LoadedGrids(in) {
			found = append(found, describe(in, grid, len(found)+1))
		}
	})
	return found, cmp.Or(err, describing)
}

// limitedOutput passes on the start of what a file prints, as text that cannot drive a terminal.
type limitedOutput struct {
	to     io.Writer // may be nil
	passed int
}

func (c *limitedOutput) Write(text []byte) (int, error) {
	const most = 1 << 20
	if c.to != nil && c.passed <= most {
		io.WriteString(c.to, machine.Visible(string(text[:min(len(text), most-c.passed)])))
		if c.passed += len(text); c.passed > most {
			io.WriteString(c.to, "\n... the rest of what the file prints is left out\n")
		}
	}
	return len(text), nil
}

func (l Loader) run(ctx context.Context, in *machine.Interp, body func()) error {
	ctx, cancel := machine.Limited(ctx, l.Timeout, fmt.Errorf("loading it took longer than the time limit of %v", l.Timeout))
	defer cancel()
	return in.Run(ctx, body)
}
