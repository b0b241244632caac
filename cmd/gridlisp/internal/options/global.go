package options

import (
	"io"
	"os"

	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
)

// Global are the flags that every command takes.
type Global struct {
	Safe      bool
	AllowRead []string
	Features  []string
	MaxMemory ByteSize
	Encoding  reader.Encoding
}

// InterpConfig sets up an interpreter for the user's own code.
func (l *Global) InterpConfig(input io.Reader, output io.Writer) machine.Config {
	return machine.Config{Stdin: input, Stdout: output, Stderr: os.Stderr, Features: l.Features,
		MaxMemory: int64(l.MaxMemory), Encoding: l.Encoding, Restricted: l.Safe, AllowRead: l.AllowRead}
}

// PlanMemory is the most that the native solver may use for one puzzle.
const PlanMemory = 1 << 30

// SolverMemory leaves half of the memory to the collector.
func (l *Global) SolverMemory() int { return int(min(PlanMemory, l.MaxMemory/2)) }

// StdinName stands for standard input among the names of files.
const StdinName = "-"
