package objects_test

import (
	"context"
	"flag"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/prelude"
)

var simpleTypes = []string{
	"t", "nil", "null", "symbol", "keyword", "list", "atom", "sequence", "character", "standard-char", "function",
	"bit", "fixnum", "integer", "ratio", "float", "number", "(integer -2 3)", "(integer (3))", "(real 1/2 (3))", "(float 0.5 3.0)",
	"(member 2 a #\\a 0.5)", "(eql 3)", "string", "(string 2)", "simple-vector", "(array t (* 2))", "(array * (1 *))", "error",
	"(satisfies consp)",
}

const objects = `(list nil t 'a :b 0 1 2 3 4 -2 -3 (expt 2 70) 1/2 5/2 0.5 0.6 3.0 1d0 #c(1 1) #\a #\Tab "ab" "abc" #(1 2) #*1
	#2A((1 2)) #2A((1)) #2A((1 2) (3 4)) '(1) '(a . 2) '(3 "ab") '((1) . a) #'car (make-condition 'error))`

func drawType(t *rapid.T, depth int) string {
	if depth == 0 {
		return rapid.SampledFrom(simpleTypes).Draw(t, "type")
	}
	switch operator := rapid.SampledFrom([]string{"", "not", "and", "or", "cons"}).Draw(t, "operator"); operator {
	case "":
		return drawType(t, 0)
	case "not":
		return fmt.Sprintf("(not %s)", drawType(t, depth-1))
	case "cons":
		return fmt.Sprintf("(cons %s %s)", drawType(t, 0), drawType(t, 0))
	default:
		return fmt.Sprintf("(%s %s %s)", operator, drawType(t, depth-1), drawType(t, depth-1))
	}
}

func TestSubtypepAgreesWithTypep(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1")
	}
	in := prelude.New(machine.Config{})
	rapid.Check(t, func(t *rapid.T) {
		a, b := drawType(t, 2), drawType(t, 2)
		law := fmt.Sprintf(`(let ((a '%s) (b '%s))
			(and (subtypep (list 'and a b) (list 'or b a))
			     (or (not (subtypep a b))
			         (every (lambda (x) (or (not (typep x a)) (typep x b))) %s))))`, a, b, objects)
		holds := false
		err := in.Run(context.Background(), func() { holds = in.Primary(compile.For(in).Eval(syntax.ReadLibrary(in, law))).IsTrue() })
		if err != nil || !holds {
			t.Fatalf("%s and %s: %v", a, b, err)
		}
	})
}
