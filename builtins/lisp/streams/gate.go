package streams

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"gridlisp/interp/machine"
)

// maxFileSize is the most that ReadFile takes, in bytes.
const maxFileSize = 256 << 20

var (
	errReadOnly = errors.New("restricted mode does not allow changing files")
	errOutside  = errors.New("restricted mode allows reading only the ordinary files below the program's own folder")
	errTooLarge = fmt.Errorf("the file is larger than the limit of %d MB", maxFileSize>>20)
	errIsFolder = errors.New("it is a folder, not a file")
)

// gate is the only way to the file system and the environment. When restricted
// it changes nothing, and reads through an os.Root, which no symbolic link leads out of.
type gate struct {
	restricted bool
	root       string
}

func gateOf(in *machine.Interp) gate { return gate{in.Config.Restricted, cmp.Or(in.Config.Root, ".")} }

// home returns the user's folder, which restricted code may not know.
func (g gate) home() string {
	if home, err := os.UserHomeDir(); err == nil && !g.restricted {
		return home
	}
	return "~"
}

// realName returns an existing file's name from the root, without symbolic links.
func (g gate) realName(name string) (string, fs.FileInfo, error) {
	info, err := g.stat(name)
	if err != nil {
		return "", nil, err
	}
	if g.restricted {
		name = filepath.Join(g.root, g.localName(name))
	}
	name, _ = filepath.Abs(name)
	if real, err := filepath.EvalSymlinks(name); err == nil {
		name = real
	}
	return name, info, nil
}

// list returns what is in a folder, or nothing if it cannot be read.
func (g gate) list(folder string) []fs.DirEntry {
	if info, err := g.stat(folder); err != nil || !info.IsDir() {
		return nil
	}
	file, err := g.open(folder)
	if err != nil {
		return nil
	}
	defer file.Close()
	entries, _ := file.ReadDir(0)
	return entries
}

// change runs an action that alters the file system.
func (g gate) change(action func() error) error {
	if g.restricted {
		return errReadOnly
	}
	return action()
}

// confined runs an action on the root, with the name as the root knows it.
func confined[T any](g gate, name string, action func(*os.Root, string) (T, error)) (T, error) {
	var none T
	root, err := os.OpenRoot(g.root)
	if err != nil {
		return none, err
	}
	defer root.Close()
	result, err := action(root, g.localName(name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		err = errOutside
	}
	return result, err
}

// localName makes a name relative to the root, if it lies below. A relative name
// that does not is taken to be relative to the root already.
func (g gate) localName(name string) string {
	full, _ := filepath.Abs(name)
	root, _ := filepath.Abs(g.root)
	realRoot, _ := filepath.EvalSymlinks(root)
	for _, base := range []string{root, realRoot} {
		if local, err := filepath.Rel(base, full); err == nil && filepath.IsLocal(local) {
			return local
		}
	}
	return name
}

func (g gate) stat(name string) (fs.FileInfo, error) {
	if g.restricted {
		return confined(g, name, (*os.Root).Stat)
	}
	return os.Stat(name)
}

// open opens a file or folder for reading.
func (g gate) open(name string) (*os.File, error) {
	if !g.restricted {
		return os.Open(name)
	}
	// Opening a named pipe would wait beyond the reach of the time limit.
	if info, err := g.stat(name); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil, errOutside
	}
	return confined(g, name, (*os.Root).Open)
}

// openFile is open for what must not be a folder.
func (g gate) openFile(name string) (*os.File, error) {
	if info, err := g.stat(name); err == nil && info.IsDir() {
		return nil, errIsFolder
	}
	return g.open(name)
}

// ReadFile returns a file's contents, if the restricted mode and the limit on
// size allow. The error reads "cannot read NAME: why".
func ReadFile(in *machine.Interp, name string) ([]byte, error) {
	file, err := gateOf(in).openFile(name)
	if err != nil {
		return nil, &fileError{"read", name, err}
	}
	defer file.Close()
	data, err := ReadAll(file)
	if err != nil {
		return nil, &fileError{"read", name, err}
	}
	return data, nil
}

// ReadAll returns the rest of an open file, if the limit on size allows.
func ReadAll(file *os.File) ([]byte, error) {
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil && info.Size() > maxFileSize {
		return nil, errTooLarge
	} else if err == nil {
		data.Grow(int(info.Size()) + bytes.MinRead)
	}
	_, err := data.ReadFrom(io.LimitReader(file, maxFileSize+1))
	if data.Len() > maxFileSize {
		return nil, errTooLarge
	}
	return data.Bytes(), err
}

// fileError is a failure in words for the user.
type fileError struct {
	verb, name string
	cause      error
}

func (e *fileError) Unwrap() error { return e.cause }

func (e *fileError) Error() string {
	return fmt.Sprintf("cannot %s %s: %s", e.verb, e.name, reason(e.cause))
}

// reason strips the system call and the file's name from an error.
func reason(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error()
}
