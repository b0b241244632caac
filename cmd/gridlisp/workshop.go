package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"

	"gridlisp/builtins/games"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

// A workshop runs strategies, in an interpreter that has loaded the user's files.
// What they print goes to standard error.
type workshop struct {
	*inputs
	files  []string // those that load
	status int      // exitBadInput once a file or a name has been reported

	lisp   *machine.Interp
	loaded int64 // the size of the heap before any strategy ran
}

// openWorkshop loads the files, and reports those that fail. Its error is an interrupt.
func (in *inputs) openWorkshop(ctx context.Context, files []string) (*workshop, error) {
	w := &workshop{inputs: in, files: files}
	w.restart(ctx)
	return w, context.Cause(ctx)
}

// restart makes a new interpreter. A file that fails is left out altogether, so that it spoils no other's work.
func (w *workshop) restart(ctx context.Context) {
	w.lisp = session.NewInterp(w.config(nil, os.Stderr))
	for i, file := range w.files {
		limited, cancel := w.limited(ctx)
		err := streams.Run(limited, w.lisp, func() { loadFile(w.lisp, file) })
		if cancel(); ctx.Err() != nil {
			return
		}
		if err != nil {
			w.fail(w.loadFailure(file, err))
			w.files = slices.Delete(w.files, i, i+1)
			w.restart(ctx)
			return
		}
	}
	w.loaded = machine.HeapBytes()
}

func (w *workshop) loadFailure(file string, err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("%s: loading it took longer than the time limit of %v", file, &w.timeout)
	}
	if _, isLisp := errors.AsType[*machine.Error](err); !isLisp {
		return fmt.Errorf("%s: %w", file, err)
	}
	return err
}

func (w *workshop) fail(err error) {
	report(err)
	w.status = exitBadInput
}

// known returns the names that are strategies, and reports the others.
func (w *workshop) known(ctx context.Context, names ...string) []string {
	return slices.DeleteFunc(names, func(name string) bool {
		err := streams.Run(ctx, w.lisp, func() { games.CheckStrategy(w.lisp, name) })
		if err != nil {
			w.fail(err)
		}
		return err != nil
	})
}

// run runs a search. If an earlier one has kept much of the memory, as in a global variable, it starts afresh.
func (w *workshop) run(ctx context.Context, body func(*machine.Interp)) error {
	isCrowded := func(share int64) bool { return machine.HeapBytes() > w.loaded+int64(w.maxMemory)/share }
	if isCrowded(2) {
		if runtime.GC(); isCrowded(4) {
			w.lisp = nil
			runtime.GC()
			w.restart(ctx)
		}
	}
	return streams.Run(ctx, w.lisp, func() { body(w.lisp) })
}
