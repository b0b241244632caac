package objects

import (
	"cmp"
	"slices"
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// builtInClasses has a line for each class: its name, then its parents.
const builtInClasses = `T
NUMBER T
COMPLEX NUMBER
REAL NUMBER
RATIONAL REAL
RATIO RATIONAL
INTEGER RATIONAL
FIXNUM INTEGER
BIGNUM INTEGER
FLOAT REAL
SINGLE-FLOAT FLOAT
DOUBLE-FLOAT FLOAT
CHARACTER T
SYMBOL T
SEQUENCE T
LIST SEQUENCE
CONS LIST
NULL SYMBOL LIST
ARRAY T
VECTOR ARRAY SEQUENCE
SIMPLE-VECTOR VECTOR
STRING VECTOR
BIT-VECTOR VECTOR
FUNCTION T
HASH-TABLE T
PACKAGE T
RANDOM-STATE T
READTABLE T
PATHNAME T
LOGICAL-PATHNAME PATHNAME
STREAM T
BROADCAST-STREAM STREAM
CONCATENATED-STREAM STREAM
ECHO-STREAM STREAM
FILE-STREAM STREAM
STRING-STREAM STREAM
SYNONYM-STREAM STREAM
TWO-WAY-STREAM STREAM
STRUCTURE-OBJECT T
STANDARD-OBJECT T
GENERIC-FUNCTION FUNCTION STANDARD-OBJECT
STANDARD-GENERIC-FUNCTION GENERIC-FUNCTION
METHOD STANDARD-OBJECT
STANDARD-METHOD METHOD
METHOD-COMBINATION STANDARD-OBJECT
CLASS STANDARD-OBJECT
BUILT-IN-CLASS CLASS
STRUCTURE-CLASS CLASS
STANDARD-CLASS CLASS`

// commonClasses are those that classOf finds without a search.
type commonClasses struct {
	top, fixnum, single, double, character, symbol, null, cons *value.Class
	array, vector, simpleVector, text, bitVector               *value.Class
	function, genericFunction, structureObject, standardObject *value.Class
}

func (o *objectSystem) installClasses() {
	o.builtIn = make(map[string]*value.Class, 64)
	for line := range strings.Lines(builtInClasses) {
		names := strings.Fields(line)
		o.addBuiltIn(names[0], names[1:]...)
	}
	c := o.builtIn
	o.commonClasses = commonClasses{
		c["T"], c["FIXNUM"], c["SINGLE-FLOAT"], c["DOUBLE-FLOAT"], c["CHARACTER"], c["SYMBOL"], c["NULL"], c["CONS"],
		c["ARRAY"], c["VECTOR"], c["SIMPLE-VECTOR"], c["STRING"], c["BIT-VECTOR"],
		c["FUNCTION"], c["STANDARD-GENERIC-FUNCTION"], c["STRUCTURE-OBJECT"], c["STANDARD-OBJECT"],
	}
	o.structureObject.Kind, o.standardObject.Kind = value.StructureClass, value.StandardClass

	in := o.in
	in.Define("(class-of object)", `Return the class that OBJECT is a direct instance of.
  (class-name (class-of 'a)) => SYMBOL`,
		func(object Value) Value { return value.Of(o.classOf(object)) })
	in.Define("(class-name class)", "Return the symbol that names CLASS.",
		func(class Value) Value { return mustClass(class).Name })
	in.Define("((setf class-name) new class)", "Give CLASS the name NEW.", func(name, class Value) Value {
		mustClass(class).Name = in.Symbol(name).Value()
		return name
	})
	in.Define("(find-class name &optional errorp environment)",
		"Return the class called NAME. If there is none, signal an error, or return NIL if ERRORP is NIL.",
		func(name, errorp, _ Value) Value {
			if errorp.IsNil() && o.findClass(name, false) == nil {
				return value.Nil
			}
			return value.Of(o.namedClass(name))
		})
	in.Define("((setf find-class) new name &optional errorp environment)", "Make NAME stand for the class NEW, or for none.",
		func(class, name, _, _ Value) Value {
			if !class.IsNil() {
				mustClass(class)
			}
			o.defineType(name, classMeaning, class)
			return class
		})
}

func (o *objectSystem) addBuiltIn(name string, parents ...string) *value.Class {
	class := &value.Class{Name: o.in.Name(name)}
	class.Precedence = append(make([]*value.Class, 0, 6), class)
	for _, parent := range parents {
		ancestors := o.builtIn[parent].Precedence
		class.Precedence = slices.DeleteFunc(class.Precedence, func(c *value.Class) bool { return slices.Contains(ancestors, c) })
		class.Precedence = append(class.Precedence, ancestors...)
	}
	o.builtIn[name] = class
	o.classes = append(o.classes, class)
	return class
}

func mustClass(v Value) *value.Class { return value.Must[*value.Class](v, "class") }

// findClass returns the class with that name, or nil.
func (o *objectSystem) findClass(name Value, library bool) *value.Class {
	text := value.SymbolName(name)
	if class, ok := value.As[*value.Class](o.meaning(name, classMeaning, library)); ok {
		return class
	}
	if class := o.builtIn[text]; class != nil && class.Name == name {
		return class
	}
	return nil
}

// namedClass returns the class that the designator must be or name.
func (o *objectSystem) namedClass(designator Value) *value.Class {
	if class, ok := value.As[*value.Class](designator); ok {
		return class
	}
	class := o.findClass(designator, false)
	if class == nil {
		panic(cmp.Or(o.in.Unsupported(designator), value.Errorf("error", "there is no class called %v", designator).
			Hinting("DEFCLASS, DEFSTRUCT and DEFINE-CONDITION make classes, and must come before the code that uses them")))
	}
	return class
}

func (o *objectSystem) classOf(v Value) *value.Class {
	if s, ok := v.AsStruct(); ok {
		return s.Class
	}
	if instance, ok := value.As[*value.Instance](v); ok {
		return instance.Class
	}
	switch v.Kind() {
	case value.KindFixnum:
		return o.fixnum
	case value.KindCons:
		return o.cons
	case value.KindSymbol:
		if v.IsNil() {
			return o.null
		}
		return o.symbol
	case value.KindChar:
		return o.character
	case value.KindSingle:
		return o.single
	case value.KindDouble:
		return o.double
	case value.KindArray:
		return o.classOfArray(value.MustArray(v))
	case value.KindFunction:
		if fn, _ := machine.AsFunction(v); fn.Owner() != nil {
			return o.genericFunction
		}
		return o.function
	}
	if sample, ok := value.As[*classSample](v); ok {
		return sample.class
	}
	name := v.Object().TypeName()
	if class := o.builtIn[name]; class != nil {
		return class
	}
	return o.addBuiltIn(name, "T")
}

func (o *objectSystem) classOfArray(a *value.Array) *value.Class {
	switch {
	case !a.IsVector():
		return o.array
	case a.Element == value.CharElement:
		return o.text
	case a.Element == value.BitElement:
		return o.bitVector
	case a.Element == value.AnyElement && a.IsSimple():
		return o.simpleVector
	}
	return o.vector
}
