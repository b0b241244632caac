// Package puzzles is what solve, check, compare, convert and play share: loading the files, running the native
// solvers or the user's strategies, and writing the answers as text, JSON and pictures.
package puzzles

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/cmd/gridlisp/internal/batch"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/internal/session"
	"gridlisp/examples"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
)

// DefaultTimeout is the time for each puzzle, unless a flag says otherwise.
const DefaultTimeout = options.TimeLimit(binding.DefaultTimeout)

// Loader is how every subcommand finds the puzzles in its files.
type Loader struct {
	*options.Global
	Timeout options.TimeLimit
	text    text.Options
	Rules   flow.Rules

	gameFile string
	Game     binding.Game // once a StrategyRunner has loaded that
}

// NewLoader adds the flags that govern reading to a command.
func NewLoader(command *cobra.Command, l *options.Global) *Loader {
	in := &Loader{Global: l, Timeout: DefaultTimeout}
	command.Flags().Var(&in.Timeout, "timeout", "the `TIME` allowed for each puzzle, and for loading each file; 0 for no limit")
	command.Flags().StringVar(&in.text.Empty, "empty", "", "the `MARK` of an empty cell, where a text file leaves doubt")
	command.Flags().StringVar(&in.text.Hole, "hole", "", "the `MARK` of a hole in a text grid, or none")
	options.AddChoice(command, &in.text.Header, "header", "whether a text grid's first line is its size, where there is doubt: `yes|no`", "yes", "no")
	return in
}

// AddGame adds the flag that makes the files levels of a game.
func (in *Loader) AddGame(command *cobra.Command) {
	command.Flags().StringVar(&in.gameFile, "game", "", "read levels of the game that `FILE` defines; maze, sokoban, rafts and pegs are built in")
}

// An Input is a well-formed puzzle, or else the reason why a puzzle or a file is no use.
type Input struct {
	*binding.Entry // nil if a file has failed
	Failure        error
}

// Load returns the entries of the files and folders, in order.
func (in *Loader) Load(ctx context.Context, files []string) (entries []Input) {
	loader := binding.Loader{Sandbox: session.NewInterp, Output: os.Stderr, Timeout: time.Duration(in.Timeout), MaxMemory: int64(in.MaxMemory), Encoding: in.Encoding, AllowRead: in.AllowRead}
	loader.Text, loader.Game = in.text, in.Game
	keep := func(found []binding.Entry, err error) {
		entries = slices.Grow(entries, len(found))
		for i := range found {
			e := Input{Entry: &found[i]}
			if e.Err != nil {
				e.Failure = errors.New(e.Flaw())
			}
			if p, isGrid := e.Puzzle.(*flow.Puzzle); isGrid {
				p.Rules = in.Rules
			}
			entries = append(entries, e)
		}
		if err != nil {
			entries = append(entries, Input{Failure: err})
		}
	}
	for _, file := range files {
		before := len(entries)
		if info, err := os.Stat(file); err == nil && info.IsDir() {
			loader.LoadFolder(ctx, machine.Config{AllowRead: in.AllowRead}, file, keep)
		} else {
			keep(loadPuzzles(ctx, loader, file))
		}
		if ctx.Err() != nil {
			return nil
		} else if len(entries) == before && in.Game.Legend != nil {
			keep(nil, fmt.Errorf("%s: found no level: no line is made of the characters of the game %s", file, in.Game.Name))
		} else if len(entries) == before {
			keep(nil, fmt.Errorf("%s: found no puzzle; a grid looks like ((0) ((1 0 1))) in Lisp, or A.A in text", file))
		}
	}
	return entries
}

func loadPuzzles(ctx context.Context, loader binding.Loader, file string) ([]binding.Entry, error) {
	data, folder, err := ReadInput(ctx, file)
	if err != nil {
		return nil, err
	} else if ext := filepath.Ext(file); loader.Game.Legend == nil && (ext == ".xsb" || ext == ".sok") {
		return nil, fmt.Errorf("%s: for Sokoban levels, give --game sokoban", file)
	} else if len(bytes.TrimSpace(data)) == 0 {
		return nil, fmt.Errorf("%s: the file is empty", file)
	}
	return loader.Load(ctx, file, folder, data)
}

// ReadInput returns a file's contents, and the folder that it may read from if it is Lisp.
// A name that no file has may be that of a built-in example, or a whole puzzle, such as an address.
func ReadInput(ctx context.Context, name string) (data []byte, folder string, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot read %s: %w", name, cmp.Or(errors.Unwrap(err), err))
		}
	}()
	if name == options.StdinName {
		data, err = readStdin(ctx)
		return data, os.DevNull, err
	}
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) && Exists(name+".lisp") {
		file, err = os.Open(name + ".lisp")
	}
	if err != nil {
		if example, ok := examples.Find(name); ok {
			return append([]byte(reader.Mark), example...), os.DevNull, nil
		} else if puzzlefile.IsPuzzle(name) {
			return []byte(reader.Mark + name), os.DevNull, nil
		}
		return nil, "", err
	}
	defer file.Close()
	data, err = streams.ReadAll(file)
	return data, filepath.Dir(name), err
}

// readStdin stops waiting when ctx ends.
func readStdin(ctx context.Context) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = streams.ReadAll(os.Stdin)
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// Limited returns a context that ends when a puzzle's time is up.
func (in *Loader) Limited(ctx context.Context) (context.Context, context.CancelFunc) {
	return machine.Limited(ctx, time.Duration(in.Timeout), nil)
}

func Exists(file string) bool {
	_, err := os.Stat(file)
	return err == nil
}

// EachPuzzle is a task that reports the entries that are no use, and gives the others to do.
func EachPuzzle(entries []Input, do func(ctx context.Context, e Input, buffer []byte) batch.Outcome) batch.Task {
	return func(ctx context.Context, i int, buffer []byte) batch.Outcome {
		if err := entries[i].Failure; err != nil {
			return batch.Refused(buffer, err)
		}
		return do(ctx, entries[i], buffer)
	}
}
