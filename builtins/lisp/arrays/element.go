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

// Upgrade returns the kind of array that holds elements of a type, which may be Missing.
// The commonest types need no help from the type system.
func Upgrade(in *machine.Interp, specifier Value) value.Element {
	if specifier.IsMissing() {
		return value.AnyElement
	}
	switch name, _ := SplitType(in, specifier); name {
	case "T", "*", "NUMBER", "SYMBOL", "BOOLEAN", "LIST", "STRING":
		return value.AnyElement
	case "SINGLE-FLOAT", "SHORT-FLOAT":
		return value.SingleElement
	case "DOUBLE-FLOAT", "LONG-FLOAT":
		return value.DoubleElement
	case "CHARACTER", "BASE-CHAR", "STANDARD-CHAR":
		return value.CharElement
	case "BIT":
		return value.BitElement
	case "":
		specifier = in.CallLibrary("%expand-type", specifier)
	}
	return machine.State[upgrades](in).of(in, specifier)
}

// upgrades remembers answers, since SUBTYPEP is slow.
type upgrades struct{ known *value.Table }

const mostUpgrades = 1000

func (u *upgrades) of(in *machine.Interp, specifier Value) value.Element {
	if u.known == nil || u.known.Len() >= mostUpgrades {
		u.known = value.NewTable(value.TestEqual)
	}
	if answer, ok := u.known.Get(specifier); ok {
		return value.Element(value.MustFixnum(answer))
	}
	upgraded := narrowest(in, specifier)
	u.known.Put(in.CallLibrary("copy-tree", specifier), value.Fixnum(int(upgraded)))
	return upgraded
}

func narrowest(in *machine.Interp, specifier Value) value.Element {
	for element := value.CharElement; element < value.ElementCount; element++ {
		if in.CallLibrary("subtypep", specifier, element.Specifier(in.Packages)).IsTrue() {
			return element
		}
	}
	return value.AnyElement
}
