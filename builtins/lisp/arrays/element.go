package arrays

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// SplitType returns the name of a type specifier, if that is a standard symbol,
// and its parameters.
func SplitType(in *machine.Interp, specifier Value) (name string, parameters Value) {
	if c, ok := specifier.AsCons(); ok {
		specifier, parameters = c.Car, c.Cdr
	}
	if specifier.IsSymbol() {
		if s := in.Symbol(specifier); s.Home == in.Symbol(value.T).Home {
			name = s.Name
		}
	}
	return name, parameters
}

// Upgrade returns the kind of array that holds elements of a type. If a new
// one should be filled with a zero other than the usual, it returns that too,
// and otherwise Missing. Common types need no help from the type system.
func Upgrade(in *machine.Interp, specifier Value) (element value.Element, zero Value) {
	if specifier.IsMissing() {
		return value.AnyElement, value.Missing
	}
	name, parameters := SplitType(in, specifier)
	switch name {
	case "T", "*", "FIXNUM", "NUMBER", "SYMBOL", "BOOLEAN", "LIST", "STRING", "SIGNED-BYTE":
		return value.AnyElement, value.Missing
	case "SINGLE-FLOAT", "SHORT-FLOAT":
		return value.AnyElement, value.Single(0)
	case "DOUBLE-FLOAT", "LONG-FLOAT":
		return value.AnyElement, value.Double(0)
	case "CHARACTER", "BASE-CHAR", "STANDARD-CHAR":
		return value.CharElement, value.Missing
	case "BIT":
		return value.BitElement, value.Missing
	case "UNSIGNED-BYTE":
		if value.Car(parameters) != value.Fixnum(1) {
			return value.AnyElement, value.Missing
		}
	}
	return machine.State[upgrades](in).of(in, in.CallLibrary("%expand-type", specifier)), value.Missing
}

// upgrades remembers answers for unusual element types, since SUBTYPEP is slow.
type upgrades struct{ known *value.Table }

const mostUpgrades = 1000

func (u *upgrades) of(in *machine.Interp, specifier Value) value.Element {
	if u.known == nil || u.known.Len() >= mostUpgrades {
		u.known = value.NewTable(value.TestEqual)
	}
	if answer, ok := u.known.Get(specifier); ok {
		return value.Element(value.MustFixnum(answer))
	}
	upgraded := value.AnyElement
	for _, element := range []value.Element{value.BitElement, value.CharElement} {
		if in.CallLibrary("subtypep", specifier, typeOf(in, element)).IsTrue() {
			upgraded = element
		}
	}
	u.known.Put(specifier, value.Fixnum(int(upgraded)))
	return upgraded
}

func typeOf(in *machine.Interp, element value.Element) Value { return in.Name(element.String()) }
