package streams

import (
	"errors"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

const newFolderMode = 0o777

// UnixEpoch is the start of 1970 as a universal time, which counts seconds from 1900.
const UnixEpoch = 2208988800

func installFiles(in *machine.Interp) {
	g := accessOf(in)
	must := func(verb, name string, err error) {
		if err != nil {
			panic(FileFault(name, &fileError{verb, name, err}))
		}
	}
	find := func(filename Value) (*pathname, fs.FileInfo) {
		name := Filename(in, filename)
		p, info, err := g.truename(name)
		must("find", name, err)
		return p, info
	}
	in.Define("(probe-file filename)", `Return the full pathname of a file, or NIL if there is none.
  (probe-file "no-such-file") => NIL`,
		func(filename Value) Value {
			name := Filename(in, filename)
			p, _, err := g.truename(name)
			if err == nil {
				return value.Of(p)
			}
			if _, refused := errors.AsType[refusal](err); refused {
				must("find", name, err)
			}
			return value.Nil
		})
	in.Define("(truename filename)", "Return the full pathname of a file, which must exist.", func(filename Value) Value {
		p, _ := find(filename)
		return value.Of(p)
	})
	in.Define("(file-write-date filename)", "Return the universal time at which a file was last changed.", func(filename Value) Value {
		_, info := find(filename)
		return value.Int(int(info.ModTime().Unix()) + UnixEpoch)
	})
	// A date alone would miss an edit that is made within one tick of the clock.
	in.Define("(%file-state filename)", "Return a number that changes with a file's contents, or NIL.", func(filename Value) Value {
		if data, err := ReadFile(in, Filename(in, filename)); err == nil {
			return value.Int(int(crc32.ChecksumIEEE(data)))
		}
		return value.Nil
	})
	in.Define("(file-author filename)", "Return NIL: who wrote a file is not known.", func(filename Value) Value {
		find(filename)
		return value.Nil
	})
	in.Define("(delete-file filename)", "Delete a file.", func(filename Value) Value {
		name := Filename(in, filename)
		must("delete", name, g.change(func() error {
			if info, err := os.Lstat(name); err == nil && info.IsDir() {
				return errIsFolder
			}
			return os.Remove(name)
		}))
		return value.T
	})
	in.Define("(rename-file filename new-name)", "Give a file a NEW-NAME, whose missing parts stay as they were. Return that, and the full pathnames before and after.",
		func(filename, newName Value) Value {
			name := Filename(in, filename)
			before, _ := find(filename)
			after := value.Of(mustPathname(newName).merge(mustPathname(FullPathname(name))))
			must("rename", name, g.change(func() error { return os.Rename(name, Filename(in, after)) }))
			if file, ok := value.As[*fileStream](filename); ok {
				file.pathname = mustPathname(after)
			}
			truename, _ := find(after)
			return in.Values(after, value.Of(before), value.Of(truename))
		})
	in.Define("(ensure-directories-exist filename &key verbose)", "Make the folders in FILENAME that are missing. Return FILENAME, and whether there were any.",
		func(filename, _ Value) Value {
			folder := filepath.Dir(Filename(in, filename))
			info, err := g.stat(folder)
			missing := err != nil || !info.IsDir()
			if missing {
				must("make the folder", folder, g.change(func() error { return os.MkdirAll(folder, newFolderMode) }))
			}
			return in.Values(filename, value.Bool(missing))
		})
	in.Define("(directory pattern &key resolve-symlinks)",
		`Return the full pathnames of the files that fit PATTERN, such as "maps/*.txt", in order. A folder ** stands for any depth of folders.`,
		func(pattern, _ Value) Value {
			s := directorySearch{in: in, fileAccess: g, pattern: parsePathname(Filename(in, pattern)), found: map[string]*pathname{}}
			start := "./"
			if s.pattern.rooted {
				start = "/"
			}
			s.visit(start, s.pattern.folders)
			return value.ListOf(slices.Sorted(maps.Keys(s.found)), func(name string) Value { return value.Of(s.found[name]) })
		})
}

func (fa fileAccess) truename(name string) (*pathname, fs.FileInfo, error) {
	real, info, err := fa.realName(name)
	if err == nil && info.IsDir() {
		return folderPathname(real), info, nil
	}
	return parsePathname(real), info, err
}
