package marking

import (
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Install defines GRADE, and what the forms of an assignment need from Go.
func Install(in *machine.Interp) {
	self := machine.State[*side](in) // nil unless it is part of an exam
	examOf := func() *exam {
		if *self == nil || *self != (*self).exam.tests {
			panic(value.Errorf("simple-error", "only an assignment's tests may do that, as they mark a submission").
				Hinting(`(grade "assignment.lisp" "yours.lisp") marks one`))
		}
		return (*self).exam
	}
	in.DefineVariable("%*playing*", "", value.Nil)
	in.Define("(%grade assignment submission)", "", func(assignment, submission Value) Value {
		return grade(in, value.MustString(assignment), value.MustString(submission))
	})
	in.Define("(%marking-p)", "", func() Value { return value.Bool(*self != nil && *self == (*self).exam.tests) })
	in.Define("(%their-code-p form)", "", func(form Value) bool { return examOf().isTheirCode(form) })
	in.Define("(%has-crossed-p object)", "", func(object Value) bool { return examOf().copier.IsLinked(object) })
	in.Define("(%exercise name)", "", func(name Value) Value { return examOf().exercise(name) })
	in.Define("(%submitted name)", "", func(name Value) Value { return examOf().submitted(name) })
	in.Define("(%in-submission form &rest values)", "", func(args []Value) Value {
		return examOf().evaluateThere(args[0], args[1:])
	})
	in.Define("(%note-score points)", "", func(points Value) Value {
		e := examOf()
		if earned := min(numbers.ToFloat64(points), e.result.Points); earned > e.result.Score {
			e.result.Score = earned
			e.report(e.soFar(died))
		}
		return points
	})
	in.Define("(%note-measure name number)", "", func(name, number Value) Value {
		r, m := &examOf().result, Measure{value.MustString(name), numbers.ToFloat64(number)}
		if math.IsInf(m.Value, 0) || math.IsNaN(m.Value) {
			panic(value.TypeError(number, "real").Needs("a finite number"))
		} else if number.Kind() == value.KindSingle { // 0.1 is not to show as 0.10000000149
			m.Value, _ = strconv.ParseFloat(strconv.FormatFloat(m.Value, 'g', -1, 32), 64)
		}
		r.Measures = append(slices.DeleteFunc(r.Measures, func(old Measure) bool { return old.Name == m.Name }), m)
		return number
	})
	in.Define("(%set-users-function name function)", "", func(name, function Value) Value {
		in.FindFunction(name)
		in.Cell(name).Function = in.Function(function).Value()
		return name
	})
	in.Define("(%lexical-p symbol environment)", "", compile.For(in).IsLexical)
}

func isOwn(s *value.Symbol) bool { return s.Is(value.Overridden) && s.Function.IsTrue() }

func (s *side) owns(name Value) bool { return s.IsFunctionName(name) && isOwn(s.Cell(name)) }

func grade(in *machine.Interp, assignment, submission string) Value {
	file, text := syntax.Find(in, assignment)
	a, err := Examine(in.Context(), RulesFor(in), Source{[]byte(file), []byte(filepath.Dir(file)), text})
	var m *Marks
	if err == nil {
		m, err = a.Mark(in.Context(), submission)
	}
	if in.Poll(); err != nil {
		panic(value.Errorf("simple-error", "%s", strings.TrimSpace(machine.Report(err, false))))
	}
	table := NewTable([]string{submission}, a.Columns(m))
	in.CallLibrary("format", value.T, value.String("~&~a"), value.String(table.Header()+table.Row(m)+Summary([]*Marks{m})))
	score, most := m.Total()
	return value.List(value.Double(score), value.Double(most))
}
