package streams

import (
	"bytes"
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
	errTooLarge = fmt.Errorf("the file is larger than the limit of %d MB", maxFileSize>>20)
	errIsFolder = errors.New("it is a folder, not a file")
)

// fileAccess is the only way to the file system and the environment. When restricted
// it changes nothing, and reads only what admit lets through.
type fileAccess struct{ *machine.Config }

func accessOf(in *machine.Interp) fileAccess { return fileAccess{&in.Config} }

// home returns the user's folder, which restricted code may not know.
func (g fileAccess) home() string {
	if home, err := os.UserHomeDir(); err == nil && !g.Restricted {
		return home
	}
	return "~"
}

// realName returns an existing file's name from the root, without symbolic links.
func (g fileAccess) realName(name string) (string, fs.FileInfo, error) {
	if g.Restricted {
		at, info, err := g.admit(name, toLoad)
		return filepath.Join(at.folder, at.local), info, err
	}
	info, err := os.Stat(name)
	if err != nil {
		return "", nil, err
	}
	name, _ = filepath.Abs(name)
	if real, err := filepath.EvalSymlinks(name); err == nil {
		name = real
	}
	return name, info, nil
}

// list returns what is in a folder, or nothing if it cannot be read.
func (g fileAccess) list(folder string) []fs.DirEntry {
	if info, err := g.stat(folder); err != nil || !info.IsDir() {
		return nil
	}
	file, err := g.open(folder, toLoad)
	if err != nil {
		return nil
	}
	defer file.Close()
	entries, _ := file.ReadDir(0)
	return entries
}

// change runs an action that alters the file system.
func (g fileAccess) change(action func() error) error {
	if g.Restricted {
		return errReadOnly
	}
	return action()
}

func (g fileAccess) stat(name string) (fs.FileInfo, error) {
	if !g.Restricted {
		return os.Stat(name)
	}
	_, info, err := g.admit(name, toLoad)
	return info, err
}

// open opens a file or folder for reading.
func (g fileAccess) open(name string, why purpose) (*os.File, error) {
	if !g.Restricted {
		return os.Open(name)
	}
	at, _, err := g.admit(name, why)
	if err != nil {
		return nil, err
	}
	return os.OpenInRoot(at.folder, at.local) // in case a link has been put there since
}

// openFile is open for what must not be a folder.
func (g fileAccess) openFile(name string, why purpose) (*os.File, error) {
	if info, err := g.stat(name); err == nil && info.IsDir() {
		return nil, errIsFolder
	}
	return g.open(name, why)
}

// ReadFile returns a file's contents, if the restricted mode and the limit on
// size allow. The error reads "cannot read NAME: why".
func ReadFile(in *machine.Interp, name string) ([]byte, error) { return accessOf(in).read(name) }

func (g fileAccess) read(name string) ([]byte, error) {
	file, err := g.openFile(name, toLoad)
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
