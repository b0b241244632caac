package tests

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
)

// binaryFolder holds the command once a test has asked for it.
var binaryFolder string

func TestMain(m *testing.M) {
	m.Run()
	if binaryFolder != "" {
		os.RemoveAll(binaryFolder)
	}
}

var buildOnce = sync.OnceValues(func() (path string, err error) {
	if binaryFolder, err = os.MkdirTemp("", "gridlisp-test"); err != nil {
		return "", err
	}
	path = filepath.Join(binaryFolder, "gridlisp")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	// Listing the command's files tells go test that cached results depend on them.
	filepath.WalkDir("../cmd", func(string, os.DirEntry, error) error { return nil })
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "gridlisp/cmd/gridlisp").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the command: %v\n%s", err, output)
	}
	return path, nil
})

// binary returns the path of the gridlisp command, which it builds once for all the tests.
func binary(t testing.TB) string {
	t.Helper()
	path, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return path
}
