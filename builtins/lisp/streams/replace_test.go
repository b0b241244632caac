//go:build unix

package streams

import (
	"os"
	"syscall"
	"testing"
)

func TestReplacedFileKeepsOwnerModeAndNames(t *testing.T) {
	t.Chdir(t.TempDir())
	rights := func() [3]uint32 {
		var s syscall.Stat_t
		syscall.Stat("file", &s)
		return [3]uint32{s.Uid, s.Gid, uint32(s.Mode)}
	}
	os.WriteFile("file", []byte("old"), 0o600)
	os.Chown("file", 1234, 1235) // only the superuser may
	os.Chmod("file", 0o764|os.ModeSetgid)
	before := rights()
	for _, name := range []string{"file", "twin"} {
		os.Link("file", name)
		err := WriteFreely(name, Text(name))
		if data, _ := os.ReadFile("file"); err != nil || string(data) != name || rights() != before {
			t.Errorf("after replacing %s: %q, %v, rights %o, not %o", name, data, err, rights(), before)
		}
	}
	if files, _ := os.ReadDir("."); len(files) != 2 {
		t.Errorf("the folder has %v", files)
	}
}
