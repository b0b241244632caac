package binding

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/grid/text"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/interp/machine"
)

// LoadFolder loads each file below a folder alone, and gives keep what Load makes of it.
// A file that holds no puzzle is passed over with a note. The caller's access limits what is read.
func (l Loader) LoadFolder(ctx context.Context, access machine.Config, folder string, keep func([]Entry, error)) {
	streams.Walk(access, folder, func(file string, data []byte, err error) bool {
		var found []Entry
		if _, notPicture := picture.FormatOf(file); notPicture != nil && err == nil {
			found, err = l.Load(ctx, file, rootFor(access, file), data)
		}
		switch {
		case ctx.Err() != nil:
			return false
		case errors.Is(err, streams.ErrNotOrdinary), errors.Is(err, puzzlefile.ErrNotText):
			fmt.Fprintf(l.Output, "note: passed over %s: %v\n", text.Printable(file), errors.Unwrap(err))
		case err == nil && (len(found) == 0 || isReadme(file, found)):
			fmt.Fprintf(l.Output, "note: passed over %s: it holds no puzzle\n", text.Printable(file))
		default:
			keep(found, err)
		}
		return true
	})
}

// rootFor returns the folder below which a Lisp file may load others. Restricted code cannot widen its own.
func rootFor(caller machine.Config, file string) string {
	if caller.Restricted {
		return caller.Root
	}
	return filepath.Dir(file)
}

// isReadme reports whether a file is a folder's notes, whose tables and lists are no attempts at a puzzle.
func isReadme(file string, found []Entry) bool {
	isSound := func(e Entry) bool { return e.Err == nil }
	return strings.HasPrefix(strings.ToLower(filepath.Base(file)), "readme") && !slices.ContainsFunc(found, isSound)
}
