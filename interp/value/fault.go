package value

import (
	"fmt"

	"gridlisp/interp/turns"
)

// Fault describes a Lisp error. Go code signals one by panicking with it, and
// the evaluator makes the condition and runs the handlers.
type Fault struct {
	Type   string // the condition type, such as "program-error"
	Format string // for fmt; a Value among Args takes %v and prints as by PRIN1
	Args   []any
	Slots  []FaultSlot
	Hint   string   // advice for a beginner
	At     Position // where the fault lies, if not at the current call

	// A type error has these in place of Format.
	Datum    Value
	Expected string // a type specifier, as Lisp text
	Wanted   string // the same in English, where the specifier reads badly
}

// FaultSlot is an initarg of a fault's condition, such as "pathname".
type FaultSlot struct {
	Name  string
	Value Value
}

// Errorf returns a fault of the named condition type.
func Errorf(conditionType, format string, args ...any) *Fault {
	return &Fault{Type: conditionType, Format: format, Args: args}
}

// TypeError returns the fault that reads "CAR needs a list, but got 42".
func TypeError(datum Value, expected string) *Fault {
	return &Fault{Type: "type-error", Datum: datum, Expected: expected}
}

// Needs words what a type error wanted, as in "an index below 3".
func (f *Fault) Needs(format string, args ...any) *Fault {
	f.Wanted = fmt.Sprintf(format, args...)
	return f
}

// With adds an initarg.
func (f *Fault) With(name string, v Value) *Fault {
	f.Slots = append(f.Slots, FaultSlot{name, v})
	return f
}

// Hinting adds advice.
func (f *Fault) Hinting(format string, args ...any) *Fault {
	f.Hint = fmt.Sprintf(format, args...)
	return f
}

// MaxDepth is how deep Go code may recurse into data, so that Go's own stack,
// whose overflow is fatal, is never exhausted.
const MaxDepth = 100_000

// Deeper returns depth+1, or panics if that is more than MaxDepth.
func Deeper(depth int) int {
	if depth >= MaxDepth {
		panic(tooDeep())
	}
	turns.Descend()
	return depth + 1
}

func tooDeep() *Fault {
	return Errorf("storage-condition", "the data are nested more than %d deep, or are circular", MaxDepth)
}
