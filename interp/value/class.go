package value

import "slices"

// ClassKind tells what made a class.
type ClassKind uint8

// The kinds of class.
const (
	BuiltInClass ClassKind = iota
	StructureClass
	StandardClass
	ConditionClass
)

// Class is the part of a class that data, the printer and the evaluator need.
type Class struct {
	Header
	Name       Value
	Kind       ClassKind
	Precedence []*Class // the class itself, then its ancestors
	SlotNames  []Value  // never changes for a structure class
	Details    any      // belongs to the object system
	// Summary, if set, spells one of the library's structures for a message.
	Summary func(Value) string
}

func (c *Class) TypeName() string {
	return [...]string{"BUILT-IN-CLASS", "STRUCTURE-CLASS", "STANDARD-CLASS", "STANDARD-CLASS"}[c.Kind]
}

// Inherits reports whether c is ancestor or descends from it.
func (c *Class) Inherits(ancestor *Class) bool {
	return c == ancestor || slices.Contains(c.Precedence, ancestor)
}

// Instance is an object of a standard or condition class. An unbound slot holds Missing.
type Instance struct {
	Header
	Class  *Class
	Slots  []Value
	Layout any // belongs to the object system, which updates Slots when it finds that the class has changed
}

func (i *Instance) TypeName() string { return SymbolName(i.Class.Name) }
