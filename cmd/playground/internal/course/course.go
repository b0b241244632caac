// Package course reads a teacher's folder, says what each file is, and keeps from the site what must not be public.
package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gridlisp/cmd/internal/learn"
	"gridlisp/interp/reader"
)

// Every visitor downloads the whole course, and it must leave room for their own files.
const mostFiles, mostBytes = 500, 16 << 20

// A File is one that the site has. page/src/bundled.d.ts has the same type.
type File struct {
	Name  string `json:"name"` // from the course's folder
	Bytes []byte `json:"bytes"`
	Kind  string `json:"kind"`            // lesson, assignment, game, levels or other
	Title string `json:"title,omitempty"` // of a lesson
	Game  string `json:"game,omitempty"`  // of some levels
	Rules string `json:"rules,omitempty"` // the file that defines that game

	path, text string
}

var (
	// privateName is that of a dot file, or of an editor's backup.
	privateName = regexp.MustCompile(`^[.#].|~$|\.bak$`)
	pictureName = regexp.MustCompile(`(?i)\.(png|gif)$`)
	proseName   = regexp.MustCompile(`(?i)\.md$|readme[^/]*$`)
	lispName    = regexp.MustCompile(`(?i)\.(lisp|lsp|cl)$`)
)

// Read returns the files to publish, in order of name. It lists them in the log, with any others that a teacher
// may miss. It passes over the site's own folder.
func Read(ctx context.Context, folder, site string, log io.Writer) (files []*File, err error) {
	siteInfo, _ := os.Stat(site)
	size := int64(0)
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		f := &File{Name: name, Kind: "other", path: filepath.Join(folder, name)}
		if err != nil {
			return fmt.Errorf("cannot read %s: %w", f.path, errors.Unwrap(err))
		}
		info, err := entry.Info()
		isPrivate := name != "." && privateName.MatchString(entry.Name())
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (isPrivate || os.SameFile(info, siteInfo)):
			return fs.SkipDir
		case entry.IsDir() || isPrivate:
			return nil
		case !entry.Type().IsRegular():
			fmt.Fprintln(log, name, "is left out: it is a link, or no ordinary file")
			return nil
		}
		if size += info.Size(); size > mostBytes || len(files) == mostFiles {
			return fmt.Errorf("a course may have %d files and %d MB, and %s is past that", mostFiles, mostBytes>>20, f.path)
		}
		f.Bytes, err = os.ReadFile(f.path)
		if f.text = new(reader.Encoding).Decode(f.Bytes); strings.Contains(f.text, "\x00") && !pictureName.MatchString(name) {
			fmt.Fprintln(log, name, "is left out: it is neither text nor a picture") // an archive might hold anything
		} else {
			files = append(files, f)
		}
		return err
	})
	if err != nil || files == nil {
		return nil, cmp.Or(err, fmt.Errorf("%s has nothing to publish, or is the site's own folder", folder))
	}
	slices.SortStableFunc(files, func(a, b *File) int { return learn.CompareNames(a.Name, b.Name) })
	files, err = classify(ctx, files, log)
	for _, f := range files {
		fmt.Fprintf(log, "%-10s  %s\n", f.Kind, f.Name)
	}
	return files, err
}
