//go:build unix

package streams

import (
	"io/fs"
	"os"
	"syscall"
)

// takeOwner gives a file the owner and group of an old one, and reports whether it can stand in for that.
// It cannot for one with several names, since the others would keep the old contents.
func takeOwner(file *os.File, old fs.FileInfo) bool {
	was := old.Sys().(*syscall.Stat_t)
	file.Chown(int(was.Uid), int(was.Gid)) // some file systems refuse even what changes nothing
	info, err := file.Stat()
	if err != nil {
		return false
	}
	is := info.Sys().(*syscall.Stat_t)
	return is.Uid == was.Uid && is.Gid == was.Gid && was.Nlink == 1
}
