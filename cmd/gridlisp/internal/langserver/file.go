package langserver

import (
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/sourcegraph/go-lsp"

	"gridlisp/cmd/internal/editor"
	"gridlisp/interp/reader"
)

// A file is one version of a text, with plain line ends and no byte order mark.
type file struct {
	editor.Document
	uri lsp.DocumentURI
	// lines has the place at which each starts, and one that is past the end. A mark lies before place 0.
	lines      []int
	isReplaced atomic.Bool
}

func newFile(uri lsp.DocumentURI, text string) *file {
	text, isMarked := strings.CutPrefix(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), reader.Mark)
	f := &file{Document: editor.NewDocument(text), uri: uri, lines: []int{0}}
	if isMarked {
		f.lines[0] = -1
	}
	end := 0
	for line := range strings.SplitSeq(text, "\n") {
		f.lines, end = append(f.lines, f.Place(end+len(line))+1), end+len(line)+1
	}
	return f
}

// offset takes a position past the end of a line to mean that end.
func (f *file) offset(p lsp.Position) int {
	if p.Line < 0 || p.Line+1 >= len(f.lines) {
		return len(f.Text)
	}
	return f.Offset(min(f.lines[p.Line]+p.Character, f.lines[p.Line+1]-1))
}

func (f *file) position(place int) lsp.Position {
	next, _ := slices.BinarySearch(f.lines, place+1)
	return lsp.Position{Line: next - 1, Character: place - f.lines[next-1]}
}

func (f *file) rangeOf(r editor.Range) lsp.Range {
	return lsp.Range{Start: f.position(r.From), End: f.position(r.To)}
}

// findFile returns the one of some files that has a path, however that is spelt, or nil.
func findFile(files []*file, path string) *file {
	wanted, _ := os.Stat(path)
	for _, f := range files {
		if info, err := os.Stat(pathOf(f.uri)); err == nil && os.SameFile(info, wanted) {
			return f
		}
	}
	return nil
}

// pathOf returns "" for what is no file, such as a buffer that was never saved.
func pathOf(uri lsp.DocumentURI) string {
	u, err := url.Parse(string(uri))
	if err != nil || u.Scheme != "file" {
		return ""
	}
	if onDrive := strings.TrimPrefix(u.Path, "/"); filepath.VolumeName(onDrive) != "" {
		u.Path = onDrive
	} else if u.Host != "" && u.Host != "localhost" {
		u.Path = "//" + u.Host + u.Path
	}
	return filepath.FromSlash(u.Path)
}

func uriOf(path string) lsp.DocumentURI {
	u := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	return lsp.DocumentURI(u.String())
}
