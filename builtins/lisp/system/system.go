// Package system holds what Lisp knows of the world outside it: the clock, the
// command line, the machine, and how to leave.
package system

import (
	"fmt"
	"os"
	"runtime"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Version is that of gridlisp as a whole.
const Version = "2.0.0"

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	installProcess(in)
	installIdentity(in)
	installClock(in)
	installCalendar(in)
}

func installProcess(in *machine.Interp) {
	args := value.ListOf(in.Config.Args, value.String)
	in.DefineVariable("*args*", "The strings that follow the script's name on the command line.", args)
	in.DefineVariable("*posix-argv*", "The program's name, followed by *ARGS*.", value.NewCons(value.String("gridlisp"), args))
	in.Define("(gc &key full)", "Reclaim unused memory now. Return NIL.", func(Value) Value {
		runtime.GC()
		return value.Nil
	})
	for _, name := range []string{"quit", "exit"} {
		in.Define("("+name+" &rest status)", "Leave gridlisp. The exit status, 0 unless given, may stand alone or after :CODE.",
			func(args []Value) Value { panic(&machine.Exit{Status: exitStatus(in, args)}) })
	}
	in.Define("(%getenv name)", "", func(name Value) Value {
		if text, ok := os.LookupEnv(value.MustString(name)); ok && !in.Config.Restricted {
			return value.String(text)
		}
		return value.Nil
	})
	memory := func() (stats runtime.MemStats) {
		runtime.ReadMemStats(&stats)
		return stats
	}
	in.Define("(%bytes-allocated)", "", func() Value { return value.Int(int(memory().TotalAlloc)) })
	in.Define("(room &optional detail)", "Print how much memory is in use.", func(Value) Value {
		streams.Output(in, value.Nil).WriteString(fmt.Sprintf("%.1f MB of memory is in use. The limit is %d MB.\n",
			float64(memory().HeapAlloc)/(1<<20), in.Config.MaxMemory>>20))
		return in.Values()
	})
}

// exitStatus understands both (exit 2), as in CLISP, and (exit :code 2), as in SBCL.
func exitStatus(in *machine.Interp, args []Value) int {
	status := value.Nil
	if len(args) == 1 {
		status = args[0]
	}
	for i := 0; i+1 < len(args); i += 2 {
		switch args[i] {
		case in.Keyword("code"), in.Keyword("unix-status"):
			status = args[i+1]
		case in.Keyword("abort"):
		default:
			panic(value.TypeError(args[i], "(member :code :unix-status :abort)").Needs("one status, or :CODE and a status"))
		}
	}
	if status.IsNil() {
		return 0
	}
	return value.MustFixnum(status) & 0xFF
}

func installIdentity(in *machine.Interp) {
	for _, fact := range [][3]string{
		{"(lisp-implementation-type)", "Return the name of this Lisp.", "gridlisp"},
		{"(lisp-implementation-version)", "Return the version of gridlisp.", Version},
		{"(machine-type)", "Return the kind of processor.", runtime.GOARCH},
		{"(software-type)", "Return the kind of operating system.", runtime.GOOS},
	} {
		in.Define(fact[0], fact[1], func() Value { return value.String(fact[2]) })
	}
	for _, signature := range []string{"(machine-instance)", "(machine-version)", "(software-version)", "(short-site-name)", "(long-site-name)"} {
		in.Define(signature, "Return NIL: gridlisp does not tell programs this about the computer.", func() Value { return value.Nil })
	}
}
