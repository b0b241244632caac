package printer

import (
	"fmt"
	"strings"

	"gridlisp/interp/value"
)

func (p *Printer) structure(v value.Value) {
	s, _ := v.AsStruct()
	p.enclose(Brackets{Prefix: "#S(", Suffix: ")"}, func() {
		p.write(p.nameText(s.Class.Name))
		for i, name := range s.Class.SlotNames {
			if p.space(Linear); p.cutShort(i) {
				return
			}
			p.write(":" + p.spell(value.SymbolName(name), true))
			p.space(Miser)
			p.Print(*s.Slot(i))
		}
	})
}

// nameText returns a type, or the name of a function, as PRIN1 prints it.
func (p *Printer) nameText(name value.Value) string {
	settings := p.Settings
	settings.Escape, settings.Pretty, settings.Circle = true, false, false
	settings.Level, settings.Length = Unlimited, Unlimited
	return settings.Text(name)
}

// opaque writes the objects that the reader has no standard syntax for.
func (p *Printer) opaque(v value.Value) {
	if function, ok := v.AsCallable(); ok {
		if function.Name.IsNil() {
			p.unreadable(v, "FUNCTION (LAMBDA)", true)
		} else {
			p.unreadable(v, "FUNCTION "+p.nameText(function.Name), false)
		}
		return
	}
	switch object := v.Object().(type) {
	case *value.Package:
		if object.Name == "" {
			p.unreadable(v, "PACKAGE (deleted)", true)
		} else {
			p.unreadable(v, "PACKAGE "+quoted(object.Name, '"'), false)
		}
	case *value.Class:
		// SBCL names a class with its package, wherever it is printed from.
		inKeyword := Printer{Settings: p.Settings}
		inKeyword.Package = p.Packages.Keyword
		p.unreadable(v, object.TypeName()+" "+inKeyword.nameText(object.Name), false)
	case *value.Instance:
		p.unreadable(v, p.nameText(object.Class.Name), true)
	case selfPrinting:
		text := object.PrintedForm(p.escaping())
		if p.Readably && strings.HasPrefix(text, "#<") {
			panic(NotReadable(v))
		}
		p.write(text)
	case *value.Table:
		p.unreadable(v, fmt.Sprintf("HASH-TABLE :TEST %s :COUNT %d", p.testText(object), object.Len()), true)
	case described:
		p.unreadable(v, object.TypeName()+" "+object.Describe(), true)
	default:
		p.unreadable(v, object.TypeName(), true)
	}
}

func (p *Printer) testText(table *value.Table) string {
	if custom := table.Custom(); custom != nil {
		return p.nameText(custom.Name)
	}
	return table.Test().String()
}

// described is an object that has something to say after the name of its type.
type described interface {
	value.Object
	Describe() string
}

// selfPrinting is an object that knows its whole text, as a pathname does.
type selfPrinting interface {
	PrintedForm(escape bool) string
}

func (p *Printer) unreadable(v value.Value, description string, withIdentity bool) {
	if p.Readably {
		panic(NotReadable(v))
	}
	if withIdentity {
		description += " " + Identity(v)
	}
	p.write("#<" + description + ">")
}

// Identity returns the text that tells v from others like it.
func Identity(v value.Value) string { return fmt.Sprintf("{%X}", v.Bits()) }

// NotReadable returns the fault of an object that cannot obey *PRINT-READABLY*.
func NotReadable(v value.Value) *value.Fault {
	return value.Errorf("print-not-readable", "%v cannot be printed so that it reads back", v).With("object", v)
}
