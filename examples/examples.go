// Package examples holds the example files, so that an installed gridlisp can load them without a checkout.
package examples

import (
	"embed"
	"path"
	"path/filepath"
	"strings"
)

// Files are the examples, named from this folder.
//
//go:embed *
var Files embed.FS

// Find returns the example that a name means. The name may start with "examples/", and leave out ".lisp".
func Find(name string) ([]byte, bool) {
	name = strings.TrimPrefix(path.Clean(filepath.ToSlash(name)), "examples/")
	for _, spelling := range []string{name, name + ".lisp"} {
		if data, err := Files.ReadFile(spelling); err == nil {
			return data, true
		}
	}
	return nil, false
}
