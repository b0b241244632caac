package puzzles

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/binding/levels"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/repl"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A StrategyRunner runs strategies, in an interpreter that has loaded the user's files.
// What they print goes to standard error.
type StrategyRunner struct {
	*Loader
	files  []string // those that load
	Status int      // process.BadInput once a file or a name has been reported

	lisp   *machine.Interp
	loaded int64 // the size of the heap before any strategy ran
}

// NewStrategyRunner loads the files, and reports those that fail. The game's comes first.
// Its error is an interrupt, or that there is no such game.
func (in *Loader) NewStrategyRunner(ctx context.Context, files []string) (*StrategyRunner, error) {
	w := &StrategyRunner{Loader: in, files: files}
	if in.gameFile != "" {
		w.files = append([]string{in.gameFile}, files...)
	}
	switch w.restart(ctx); {
	case ctx.Err() != nil || in.gameFile == "" || in.Game.Legend != nil:
		return w, context.Cause(ctx)
	case w.Status == process.OK:
		w.fail(fmt.Errorf("%s defines no game: it has no DEFGAME", in.gameFile))
	}
	return nil, process.Exit(w.Status)
}

// restart makes a new interpreter. A file that fails is left out altogether, so that it spoils no other's work.
func (w *StrategyRunner) restart(ctx context.Context) {
	w.lisp = session.NewInterp(w.InterpConfig(nil, os.Stderr))
	var owner string
	syntax.OnLoad(w.lisp, func(step syntax.Loaded) {
		if len(w.files) > 1 {
			w.lisp.CallLibrary("%note-definitions", value.String(owner), value.String(step.File), step.Form)
		}
	})
	for i, file := range w.files {
		owner = file
		limited, cancel := w.Limited(ctx)
		err := streams.Run(limited, w.lisp, func() { repl.LoadFile(w.lisp, file) })
		if cancel(); ctx.Err() != nil {
			return
		}
		if err != nil {
			w.fail(w.loadFailure(file, err))
			w.files = slices.Delete(w.files, i, i+1)
			w.restart(ctx)
			return
		}
		if games := levels.Games(w.lisp); file == w.gameFile && len(games) > 0 {
			w.Game = binding.Game{Legend: &games[0].Legend, Run: w.Run}
		}
	}
	w.loaded = machine.HeapBytes()
}

func (w *StrategyRunner) loadFailure(file string, err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("%s: loading it took longer than the time limit of %v", file, &w.Timeout)
	}
	if _, isLisp := errors.AsType[*machine.Error](err); !isLisp {
		return fmt.Errorf("%s: %w", file, err)
	}
	return err
}

func (w *StrategyRunner) fail(err error) {
	process.Report(err)
	w.Status = process.BadInput
}

// Known returns the names that are strategies, and reports the others.
func (w *StrategyRunner) Known(ctx context.Context, names ...string) []string {
	return slices.DeleteFunc(names, func(name string) bool {
		err := streams.Run(ctx, w.lisp, func() { w.lisp.CallLibrary("%resolve-strategy", value.String(name)) })
		if err != nil {
			w.fail(err)
		}
		return err != nil
	})
}

// Run runs a search. If an earlier one has kept much of the memory, as in a global variable, it starts afresh.
func (w *StrategyRunner) Run(ctx context.Context, body func(*machine.Interp)) error {
	isCrowded := func(share int64) bool { return machine.HeapBytes() > w.loaded+int64(w.MaxMemory)/share }
	if isCrowded(2) {
		if runtime.GC(); isCrowded(4) {
			w.lisp = nil
			runtime.GC()
			w.restart(ctx)
		}
	}
	return streams.Run(ctx, w.lisp, func() { body(w.lisp) })
}
