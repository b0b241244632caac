package streams

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"gridlisp/interp/machine"
)

const newFileMode, privateMode = 0o666, 0o600

// pendingFile is a file being written.
type pendingFile struct {
	*os.File
	// target is the file that this one replaces when it is whole, if any.
	target string
	// disposable is true if the file should not outlive a failure.
	disposable bool
	// keepsOld is true if the target is to live on with .bak after its name.
	keepsOld bool
	// replaces is true if there is a target already, and isCopied if that must be
	// written over, since a new file could not have its owner or its other names.
	replaces, isCopied bool
}

// openInPlace opens a file for writing, with the flags of os.OpenFile.
func (fa fileAccess) openInPlace(name string, flags int) (pendingFile, error) {
	return fa.openWithMode(name, flags, newFileMode)
}

func (fa fileAccess) openWithMode(name string, flags int, mode fs.FileMode) (pendingFile, error) {
	if fa.Restricted {
		return pendingFile{}, errReadOnly
	}
	file, err := os.OpenFile(name, flags, mode)
	return pendingFile{File: file, disposable: flags&os.O_EXCL != 0}, err
}

// replacement opens a hidden file that takes the place of name when it is
// finished. A device or a pipe has nothing to lose, and is written directly.
func (fa fileAccess) replacement(name string) (pendingFile, error) {
	if fa.Restricted {
		return pendingFile{}, errReadOnly
	}
	// These may be links to the ordinary file that output is redirected to.
	if name == "/dev/stdout" || name == "/dev/stderr" || strings.HasPrefix(name, "/dev/fd/") {
		return fa.openInPlace(name, os.O_WRONLY|os.O_APPEND)
	}
	old, err := fa.stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return pendingFile{}, err
	case old.IsDir():
		return pendingFile{}, errIsFolder
	default:
		// Opening the old file also shows that the user may change it.
		direct, err := fa.openInPlace(name, os.O_WRONLY)
		if err != nil || !old.Mode().IsRegular() {
			return direct, err
		}
		direct.Close()
	}
	target := followLinks(name)
	folder, _ := filepath.Split(target)
	mode := fs.FileMode(newFileMode)
	if old != nil {
		mode = privateMode // until it has the old one's
	}
	d, err := fa.openWithMode(fmt.Sprintf("%s.gridlisp-%016x", folder, rand.Uint64()), os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err == nil && old != nil {
		if d.replaces, d.isCopied = true, !takeOwner(d.File, old); !d.isCopied {
			d.Chmod(old.Mode()) // some file systems have no modes
		}
	}
	d.target = target
	return d, err
}

// followLinks returns the name that a chain of symbolic links ends at, which need not exist.
func followLinks(name string) string {
	const mostLinks = 40
	for range mostLinks {
		next, err := os.Readlink(name)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			folder, _ := filepath.Split(name)
			next = folder + next
		}
		name = next
	}
	return name
}

// finish closes the file and puts it in its place.
func (p pendingFile) finish() (err error) {
	if p.replaces {
		err = writeThrough(p.File) // or else a crash could leave neither the old contents nor the new
	}
	if err == nil && p.isCopied && !p.keepsOld {
		return p.copyOver()
	}
	err = cmp.Or(err, p.Close())
	if err == nil && p.target != "" && p.keepsOld {
		err = os.Rename(p.target, p.target+".bak")
	}
	if err == nil && p.target != "" {
		err = os.Rename(p.Name(), p.target)
	}
	if err != nil {
		p.abandon()
	}
	return err
}

// copyOver writes the pending file over its target. If that fails half way, the pending file is the only whole copy, and stays.
func (p pendingFile) copyOver() error {
	defer p.Close()
	target, err := os.OpenFile(p.target, os.O_WRONLY|os.O_TRUNC, 0)
	if err == nil {
		p.Seek(0, io.SeekStart)
		_, err = io.Copy(target, p.File)
		err = cmp.Or(err, writeThrough(target), target.Close())
	}
	if err != nil {
		return fmt.Errorf("%s; what was written is in %s", reason(err), p.Name())
	}
	return os.Remove(p.Name())
}

// writeThrough waits until the disk has a file's contents, on the file systems that can say.
func writeThrough(file *os.File) error {
	if err := file.Sync(); !errors.Is(err, errors.ErrUnsupported) && !errors.Is(err, syscall.EINVAL) {
		return err
	}
	return nil
}

// abandon closes the file, and removes it if it is new.
func (p pendingFile) abandon() {
	p.Close()
	if p.disposable {
		os.Remove(p.Name())
	}
}

// WriteFile makes a file of what write writes, if the restricted mode allows.
// An old file stays as it was unless all goes well. The error reads "cannot write NAME: why".
func WriteFile(in *machine.Interp, name string, write func(io.Writer) error) error {
	return accessOf(in).writeFile(name, write)
}

// WriteFreely is WriteFile for gridlisp's own use, which no mode restricts.
func WriteFreely(name string, write func(io.Writer) error) error {
	return fileAccess{new(machine.Config)}.writeFile(name, write)
}

// Text returns what writes a text, for WriteFile and WriteFreely.
func Text(text string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
}

func (fa fileAccess) writeFile(name string, write func(io.Writer) error) error {
	d, err := fa.replacement(name)
	if err != nil {
		return &fileError{"write", name, err}
	}
	whole := false
	defer func() {
		if !whole {
			d.abandon()
		}
	}()
	buffer := bufio.NewWriter(d)
	if err = cmp.Or(write(buffer), buffer.Flush()); err == nil {
		whole, err = true, d.finish()
	}
	if err != nil {
		return &fileError{"write", name, err}
	}
	return nil
}
