package streams

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"gridlisp/interp/machine"
)

// ErrNotOrdinary is what Walk says of a pipe, a device, or a link to one of those or to a folder.
var ErrNotOrdinary = errors.New("it is not an ordinary file")

// FolderOf returns the folder that ReadFile has met in place of a file, if that is its error.
func FolderOf(err error) (folder string, ok bool) {
	if failure, ok := errors.AsType[*fileError](err); ok && failure.cause == errIsFolder {
		return failure.name, true
	}
	return "", false
}

// Walk visits each file below a folder that is not hidden, in order of name, until visit returns false.
// The folder may be others' work, so even a trusted program follows no link out of it.
func Walk(c machine.Config, folder string, visit func(name string, data []byte, err error) bool) bool {
	if !c.Restricted {
		c.Restricted, c.Root = true, folder
	}
	var entries []fs.DirEntry
	file, err := fileAccess{&c}.open(folder, toLoad)
	if err == nil {
		entries, err = file.ReadDir(0)
		file.Close()
	}
	if err != nil {
		return visit(folder, nil, &fileError{"read", folder, err})
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	for _, entry := range entries {
		name, goesOn := filepath.Join(folder, entry.Name()), true
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir(): // not a link, which might lead round in a circle
			goesOn = Walk(c, name, visit)
		default:
			data, err := fileAccess{&c}.read(name)
			if errors.Is(err, errIsFolder) || errors.Is(err, errSpecial) {
				err = &fileError{"read", name, ErrNotOrdinary}
			}
			goesOn = visit(name, data, err)
		}
		if !goesOn {
			return false
		}
	}
	return true
}
