package streams

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"gridlisp/interp/machine"
)

const newFileMode = 0o666

// draft is a file being written.
type draft struct {
	*os.File
	// target is the file that this one replaces when it is whole, if any.
	target string
	// disposable is true if the file should not outlive a failure.
	disposable bool
	// keepsOld is true if the target is to live on with .bak after its name.
	keepsOld bool
}

// openDraft opens a file for writing in place, with the flags of os.OpenFile.
func (g gate) openDraft(name string, flags int) (d draft, err error) {
	err = g.change(func() error {
		d.File, err = os.OpenFile(name, flags, newFileMode)
		return err
	})
	d.disposable = flags&os.O_EXCL != 0
	return d, err
}

// replacement opens a hidden file that takes the place of name when it is
// finished. A device or a pipe has nothing to lose, and is written directly.
func (g gate) replacement(name string) (draft, error) {
	if g.restricted {
		return draft{}, errReadOnly
	}
	// These may be links to the ordinary file that output is redirected to.
	if name == "/dev/stdout" || name == "/dev/stderr" || strings.HasPrefix(name, "/dev/fd/") {
		return g.openDraft(name, os.O_WRONLY|os.O_APPEND)
	}
	old, err := g.stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return draft{}, err
	case old.IsDir():
		return draft{}, errIsFolder
	default:
		// Opening the old file also shows that the user may change it.
		direct, err := g.openDraft(name, os.O_WRONLY)
		if err != nil || !old.Mode().IsRegular() {
			return direct, err
		}
		direct.Close()
	}
	target := followLinks(name)
	folder, _ := filepath.Split(target)
	d, err := g.openDraft(folder+".gridlisp-"+rand.Text(), os.O_RDWR|os.O_CREATE|os.O_EXCL)
	if err == nil && old != nil {
		d.Chmod(old.Mode().Perm()) // some file systems have no modes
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
func (d draft) finish() error {
	err := d.Close()
	if err == nil && d.target != "" && d.keepsOld {
		err = os.Rename(d.target, d.target+".bak")
	}
	if err == nil && d.target != "" {
		err = os.Rename(d.Name(), d.target)
	}
	if err != nil {
		d.abandon()
	}
	return err
}

// abandon closes the file, and removes it if it is new.
func (d draft) abandon() {
	d.Close()
	if d.disposable {
		os.Remove(d.Name())
	}
}

// WriteFile makes a file of what write writes, if the restricted mode allows.
// An old file stays as it was unless all goes well. The error reads "cannot write NAME: why".
func WriteFile(in *machine.Interp, name string, write func(io.Writer) error) error {
	d, err := gateOf(in).replacement(name)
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
