package streams

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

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
func (fa fileAccess) home() string {
	if home, err := os.UserHomeDir(); err == nil && !fa.Restricted {
		return home
	}
	return "~"
}

// realName returns an existing file's name from the root, without symbolic links.
func (fa fileAccess) realName(name string) (string, fs.FileInfo, error) {
	if fa.Restricted {
		at, info, err := fa.admit(name, toLoad)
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
func (fa fileAccess) list(folder string) []fs.DirEntry {
	if info, err := fa.stat(folder); err != nil || !info.IsDir() {
		return nil
	}
	file, err := fa.open(folder, toLoad)
	if err != nil {
		return nil
	}
	defer file.Close()
	entries, _ := file.ReadDir(0)
	return entries
}

// change runs an action that alters the file system.
func (fa fileAccess) change(action func() error) error {
	if fa.Restricted {
		return errReadOnly
	}
	return action()
}

func (fa fileAccess) stat(name string) (fs.FileInfo, error) {
	if !fa.Restricted {
		return os.Stat(name)
	}
	_, info, err := fa.admit(name, toLoad)
	return info, err
}

// open opens a file or folder for reading.
func (fa fileAccess) open(name string, why purpose) (*os.File, error) {
	if !fa.Restricted {
		return os.Open(name)
	}
	at, _, err := fa.admit(name, why)
	if err != nil {
		return nil, err
	}
	return os.OpenInRoot(at.folder, at.local) // in case a link has been put there since
}

// openFile is open for what must not be a folder.
func (fa fileAccess) openFile(name string, why purpose) (*os.File, error) {
	if info, err := fa.stat(name); err == nil && info.IsDir() {
		return nil, errIsFolder
	}
	return fa.open(name, why)
}

// ReadFile returns a file's contents, if the restricted mode and the limit on
// size allow. The error reads "cannot read NAME: why".
func ReadFile(in *machine.Interp, name string) ([]byte, error) { return accessOf(in).read(name) }

func (fa fileAccess) read(name string) ([]byte, error) {
	file, err := fa.openFile(name, toLoad)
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
