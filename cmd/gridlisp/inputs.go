package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gridlisp/builtins/games"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/cmd/internal/session"
	"gridlisp/examples"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
)

const (
	stdinName      = "-"
	defaultTimeout = timeLimit(games.DefaultTimeout)
)

// inputs is how every subcommand finds the puzzles in its files.
type inputs struct {
	*limits
	timeout timeLimit
	text    text.Options
}

// newInputs adds the flags that govern reading to a command.
func newInputs(command *cobra.Command, l *limits) *inputs {
	in := &inputs{limits: l, timeout: defaultTimeout}
	command.Flags().Var(&in.timeout, "timeout", "the `TIME` allowed for each puzzle, and for loading each file; 0 for no limit")
	command.Flags().StringVar(&in.text.Empty, "empty", "", "the `MARK` of an empty cell, where a text file leaves doubt")
	command.Flags().StringVar(&in.text.Hole, "hole", "", "the `MARK` of a hole in a text grid, or none")
	addChoice(command, &in.text.Header, "header", "whether a text grid's first line is its size, where there is doubt: `yes|no`", "yes", "no")
	return in
}

// An entry is a well-formed puzzle, or else the reason why a puzzle or a file is no use.
type entry struct {
	*games.Entry // nil if a file has failed
	err          error
}

// load returns the entries of the files, in order.
func (in *inputs) load(ctx context.Context, files []string) (entries []entry) {
	loader := games.Loader{Sandbox: session.NewInterp, Output: os.Stderr, Timeout: time.Duration(in.timeout), MaxMemory: int64(in.maxMemory), Encoding: in.encoding, AllowRead: in.allowRead}
	loader.Text = in.text
	for _, file := range files {
		found, err := loadPuzzles(ctx, loader, file)
		if ctx.Err() != nil {
			return nil
		}
		entries = slices.Grow(entries, len(found))
		for i := range found {
			e := entry{Entry: &found[i]}
			if e.Err != nil {
				e.err = errors.New(e.Flaw())
			}
			entries = append(entries, e)
		}
		if err != nil {
			entries = append(entries, entry{err: err})
		}
	}
	return entries
}

func loadPuzzles(ctx context.Context, loader games.Loader, file string) ([]games.Entry, error) {
	data, folder, err := readInput(ctx, file)
	if err != nil {
		return nil, err
	}
	found, err := loader.Load(ctx, file, folder, data)
	switch {
	case err != nil || len(found) > 0:
		return found, err
	case strings.TrimSpace(string(data)) == "":
		return nil, fmt.Errorf("%s: the file is empty", file)
	}
	return nil, fmt.Errorf("%s: found no puzzle; a grid looks like ((0) ((1 0 1))) in Lisp, or A.A in text", file)
}

// readInput returns a file's contents, and the folder that it may read from if it is Lisp.
// A name that no file has may be that of a built-in example, or a whole puzzle, such as an address.
func readInput(ctx context.Context, name string) (data []byte, folder string, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot read %s: %w", name, cmp.Or(errors.Unwrap(err), err))
		}
	}()
	if name == stdinName {
		data, err = readStdin(ctx)
		return data, os.DevNull, err
	}
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) && exists(name+".lisp") {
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

// limited returns a context that ends when a puzzle's time is up.
func (in *inputs) limited(ctx context.Context) (context.Context, context.CancelFunc) {
	return machine.Limited(ctx, time.Duration(in.timeout), nil)
}
