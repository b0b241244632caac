package tests

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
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

// Importing net links the C library wherever a C compiler is installed, so that the binary is no longer
// static and starts later. Only readline and pflag do, for a remote mode and flags that gridlisp never uses; building
// with -tags netgo undoes the harm. Without os/exec, only marking starts a process.
func TestCommandNeedsNoNetworkProcessesOrC(t *testing.T) {
	mayImportNet := []string{"github.com/chzyer/readline", "github.com/spf13/pflag"}
	binary(t) // so that a cached result depends on the command's files
	list := exec.Command("go", "list", "-tags", "netgo", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "gridlisp/cmd/gridlisp")
	list.Env = append(os.Environ(), "CGO_ENABLED=1")
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(output)) {
		names := strings.Fields(line)
		for _, name := range names[1:] {
			if slices.Contains([]string{"os/exec", "runtime/cgo", "C"}, name) || name == "net" && !slices.Contains(mayImportNet, names[0]) {
				t.Errorf("%s imports %s", names[0], name)
			}
		}
	}
}
