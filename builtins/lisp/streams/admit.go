package streams

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gridlisp/interp/machine"
)

// A refusal is why restricted code may not read a file.
type refusal string

func (r refusal) Error() string { return "restricted mode " + string(r) }

const (
	errOutside  refusal = "reads only below the program's own folder; --allow-read DIR adds a folder"
	errHidden   refusal = "reads no hidden file or folder; --allow-read DIR adds a folder"
	errLoadOnly refusal = "lets a puzzle file load Lisp files, and open nothing else; --allow-read DIR adds a folder"
	errLink     refusal = "follows no link to a file that it may not read; --allow-read DIR adds a folder"
	errSpecial  refusal = "reads only ordinary files"
)

// A purpose is what a file is wanted for.
type purpose bool

const toLoad, toOpen purpose = true, false

// A place is a name below a folder that may be read.
type place struct{ folder, local string }

// admit finds what a name means to restricted code. Both the name as it is written and the one
// that its symbolic links lead to must be allowed. A relative name may also start from the root.
func (fa fileAccess) admit(name string, why purpose) (at place, info fs.FileInfo, err error) {
	if at, info, err = fa.follow(name, why); err == nil || filepath.IsAbs(name) || fa.Root == os.DevNull {
		return at, info, err
	}
	beside, besideInfo, besideErr := fa.follow(filepath.Join(fa.Root, name), why)
	if besideErr == nil || err == errOutside || os.IsNotExist(err) && besideErr != errOutside {
		return beside, besideInfo, besideErr
	}
	return at, nil, err
}

// Located returns a name that means the same file to unrestricted code, as one that starts from the root does not.
func Located(in *machine.Interp, name string) string {
	if in.Config.Restricted && !filepath.IsAbs(name) {
		if _, _, err := accessOf(in).follow(name, toLoad); err != nil {
			return filepath.Join(in.Config.Root, name)
		}
	}
	return name
}

func (fa fileAccess) follow(name string, why purpose) (at place, info fs.FileInfo, err error) {
	name, _ = filepath.Abs(name)
	if _, _, err = fa.placeOf(name); err != nil {
		return at, nil, err
	}
	if name, err = filepath.EvalSymlinks(name); err != nil {
		return at, nil, err
	}
	at, isRoot, err := fa.placeOf(name)
	if err != nil {
		return at, nil, errLink
	}
	isLoadOfLisp := why == toLoad && slices.Contains([]string{".lisp", ".lsp", ".cl"}, strings.ToLower(filepath.Ext(name)))
	switch info, err = os.Stat(name); {
	case err != nil || info.IsDir():
		return at, info, err
	case !info.Mode().IsRegular(): // opening a named pipe would wait beyond the reach of the time limit
		return at, nil, errSpecial
	case isRoot && fa.LoadOnly && !isLoadOfLisp:
		return at, nil, errLoadOnly // even LOAD would show a line of any file, in its error
	}
	return at, info, nil
}

// placeOf finds the folder that has a full name in plain view.
func (fa fileAccess) placeOf(name string) (at place, isRoot bool, err error) {
	err = errOutside
	for i, folder := range slices.Concat(fa.AllowRead, []string{cmp.Or(fa.Root, ".")}) {
		if folder == os.DevNull {
			continue
		}
		folder, _ = filepath.Abs(folder)
		real, _ := filepath.EvalSymlinks(folder)
		for _, base := range []string{real, folder} {
			switch local, failure := filepath.Rel(base, name); {
			case failure != nil || !filepath.IsLocal(local):
			case local != "." && strings.Contains("/"+filepath.ToSlash(local), "/."):
				err = errHidden
			default:
				return place{base, local}, i == len(fa.AllowRead), nil
			}
		}
	}
	return at, false, err
}
