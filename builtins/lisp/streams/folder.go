package streams

import (
	"errors"
	"io/fs"
	"path/filepath"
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

// Walk visits each file below a folder that is not hidden, in order of name, until visit returns an error.
// The folder may be others' work, so even a trusted program follows no link out of it, and none to a folder.
func Walk(c machine.Config, folder string, visit func(name string, data []byte, err error) error) {
	if !c.Restricted {
		c.Restricted, c.Root = true, folder
	}
	files := fileAccess{&c}
	root, _, err := files.realName(folder)
	if err != nil {
		visit(folder, nil, &fileError{"read", folder, err})
		return
	}
	filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		name := filepath.Join(folder, strings.TrimPrefix(path, root))
		switch isHidden := path != root && strings.HasPrefix(entry.Name(), "."); {
		case err != nil:
			return visit(name, nil, &fileError{"read", name, err})
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case isHidden || entry.IsDir():
			return nil
		}
		data, err := files.read(name)
		if errors.Is(err, errIsFolder) || errors.Is(err, errSpecial) {
			err = &fileError{"read", name, ErrNotOrdinary}
		}
		return visit(name, data, err)
	})
}
