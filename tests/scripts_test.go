package tests

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestScripts runs the command as a user does. The scripts may also say
//
//	status N ARG...
//
// to run gridlisp with those arguments, and require that exit status.
func TestScripts(t *testing.T) {
	folder := filepath.Dir(binary(t))
	testscript.Run(t, testscript.Params{
		Dir: "scripts",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", folder+string(os.PathListSeparator)+env.Getenv("PATH"))
			examples, err := filepath.Abs("../examples")
			env.Setenv("EXAMPLES", examples)
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": requireStatus},
	})
}

func requireStatus(script *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := script.Exec("gridlisp", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		script.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		script.Fatalf("the exit status is %d, not %s", status, args[0])
	}
}
