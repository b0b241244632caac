//go:build !unix

package streams

import (
	"io/fs"
	"os"
)

// takeOwner has nothing to do where a file takes its rights from its folder.
func takeOwner(*os.File, fs.FileInfo) bool { return true }
