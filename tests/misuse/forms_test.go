package misuse

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func TestMacrosAndSpecialForms(t *testing.T) {
	isSyntax := func(s *subject, name value.Value) bool {
		return s.IsSpecialOperator(name) || !s.Meaning(name, machine.Macro).IsNil()
	}
	eachName(t, isSyntax, func(s *subject, name value.Value) {
		text := value.SymbolName(name)
		s.explore("("+text+")", s.fragments, func(parts []value.Value) { compile.For(s.Interp).Eval(value.NewCons(name, value.List(parts...))) })
		s.try("("+text+" x . 1)", func() { compile.For(s.Interp).Eval(value.ListOnto([]value.Value{name, s.Name("x")}, value.Fixnum(1))) })
	})
}

// Damage to sound code reaches deeper into LOOP, DEFCLASS and the like than random forms do.
func TestDamagedTranscripts(t *testing.T) {
	files, _ := filepath.Glob("../transcripts/standard/*.txt")
	transcripts := make([][]byte, len(files))
	for i, file := range files {
		transcripts[i], _ = os.ReadFile(file)
	}
	useScratchFolder(t)
	for i, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			s := newSubject(t)
			for _, text := range strings.Split(string(transcripts[i]), "\n> ")[1:] {
				for range *effort {
					s.tryDamaged(text)
				}
				s.try(text, func() { compile.For(s.Interp).Eval(s.firstForm(text)) })
			}
		})
	}
}

func (s *subject) firstForm(text string) value.Value {
	form, _, _ := syntax.NewReader(s.Interp, "transcript", text).Next()
	return form
}

// tryDamaged evaluates the first form of a text, with the CAR or CDR of one cons replaced.
func (s *subject) tryDamaged(text string) {
	var form value.Value
	var damaged string
	s.try(text, func() {
		form = s.firstForm(text)
		cells := consesOf(form, nil)
		if len(cells) == 0 {
			return
		}
		cell, part := pick(s, cells), s.Call(pick(s, pick(s, [][]specimen{s.fragments, s.fragments, s.arguments})).make)
		if s.random.IntN(4) == 0 {
			cell.Cdr = part
		} else {
			cell.Car = part
		}
		damaged = value.MustString(s.CallLibrary("write-to-string", form, s.Keyword("circle"), value.T))
	})
	if damaged != "" {
		s.try(damaged, func() { s.Brief(s.Primary(compile.For(s.Interp).Eval(form))) })
	}
}

// consesOf adds the conses of a form, up to a number that ends a circular one.
func consesOf(form value.Value, cells []*value.Cons) []*value.Cons {
	if cell, ok := form.AsCons(); ok && len(cells) < 500 {
		return consesOf(cell.Cdr, consesOf(cell.Car, append(cells, cell)))
	}
	return cells
}
