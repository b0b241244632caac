package binding

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gridlisp/builtins/grid/picture"
	"gridlisp/builtins/lisp/streams"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/interp/machine"
)

// LoadFolder loads each file below a folder alone, and gives keep what Load makes of it.
// A file that holds no puzzle is passed over with a note. The caller's access limits what is read.
func (l Loader) LoadFolder(ctx context.Context, access machine.Config, folder string, keep func([]Entry, error)) {
	streams.Walk(access, folder, func(file string, data []byte, err error) error {
		var found []Entry
		if _, notPicture := picture.FormatOf(file); notPicture != nil && err == nil {
			found, err = l.Load(ctx, file, rootFor(access, file), data)
		}
		passOver := func(why any) {
			fmt.Fprintln(l.Output, machine.Visible(fmt.Sprintf("note: passed over %s: %v", file, why)))
		}
		switch {
		case ctx.Err() != nil:
		case errors.Is(err, streams.ErrNotOrdinary), errors.Is(err, puzzlefile.ErrNotText):
			passOver(errors.Unwrap(err))
		case err == nil && len(found) == 0:
			passOver("it holds no puzzle")
		case err == nil && isProseOrCode(file) && !slices.ContainsFunc(found, func(e Entry) bool { return e.Err == nil }):
			passOver(fmt.Sprintf("it holds no puzzle, or a broken one at line %d", found[0].Err.Line))
		default:
			keep(found, err)
		}
		return ctx.Err()
	})
}

// rootFor returns the folder below which a Lisp file may load others. Restricted code cannot widen its own.
func rootFor(caller machine.Config, file string) string {
	if caller.Restricted {
		return caller.Root
	}
	return filepath.Dir(file)
}

// isProseOrCode reports whether a file's name says that what looks like a broken puzzle in it is seldom meant as one.
func isProseOrCode(file string) bool {
	const names = "readme license licence copying notes makefile .md .rst .tex .html .pdf .py .js .ts .c .h .cpp .java .go .sh"
	base, extension := strings.ToLower(filepath.Base(file)), strings.ToLower(filepath.Ext(file))
	isNamed := func(name string) bool { return name == extension || name == base || name+".txt" == base }
	return slices.ContainsFunc(strings.Fields(names), isNamed)
}
