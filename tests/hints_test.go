package tests

import (
	"context"
	"errors"
	"strings"
	"testing"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/machine"
)

func TestHintsForClassicMistakes(t *testing.T) {
	for _, mistake := range [][2]string{
		{"(lenght '(1 2))", "did you mean LENGTH?"},
		{"(get_hash 1 2)", "did you mean GETHASH?"},
		{"(even? 2)", "did you mean EVENP?"},
		{"(defvar *size* 3) size", "did you mean *SIZE*?"},
		{"(defun f (width) (* widht 2)) (f 1)", "did you mean WIDTH?"},
		{"(defun f (lst) (car list)) (f 1)", "did you mean LST?"},
		{"(car (a b c))", "put a quote before it: '(a b c)"},
		{"(a b c)", "put a quote before it: '(a b c)"},
		{"(red green)", "did you mean READ? If the list is data, put a quote before it: '(red green)"},
		{"(list red)", "put a quote before it: 'red"},
		{"(doc mapcar)", "(doc 'mapcar)"},
		{"(let ((x 1)) (+ 'x 1))", "leave it out for the value of X"},
		{"(load maze.lisp)", `(load "maze.lisp")`},
		{"(mapcar car '((1)))", "pass it as #'car"},
		{"(reduce + '(1 2))", "#'+"},
		{"(defun f (g x) (g x)) (f #'car 1)", "(funcall g x)"},
		{"(defun f (x) (* (x) 2)) (f 1)", "write x without them"},
		{"(apply #'and '(1 2))", "(every #'identity list)"},
		{"print(1)", "(print ...)"},
		{"(defun f (x) (x + 1)) (f 1)", "(+ x 1)"},
		{"(1 + 2)", "the operator comes first"},
		{"(defun f (n) (f n-1)) (f 1)", "(- n 1)"},
		{"(define (square x) (* x x))", "Common Lisp uses DEFUN"},
		{"(while (< i 3) (print i))", "(loop while test do ...)"},
		{"(if true 1 2)", "Common Lisp uses T"},
		{"(let ((size (+ later 1))) size)", "a variable needs a LET"},
		{"(cond (null (list 1)) (t 2))", "parentheses of its own"},
		{"(progn (cond (nil 1)) (t 2))", "directly inside a COND"},
		{"(let ((a 1) (b (+ a 1))) b)", "LET*"},
		{"(progn (let ((a 1))) (print a))", "only inside the LET"},
		{"(greet)\n(defun greet () 1)", "defined on line 2"},
		{"(defstruct dog name age) (dog-colour (make-dog))", "the slots NAME AGE"},
		{`(= "a" "b")`, "EQUAL"},
		{"(+ '(1 2))", "(reduce #'+ list)"},
		{"(nth '(1 2) 0)", "(nth n list)"},
	} {
		program, want := mistake[0], mistake[1]
		in := newSession().in
		err := in.Run(context.Background(), func() { syntax.LoadText(in, "mistake.lisp", program) })
		if failure, ok := errors.AsType[*machine.Error](err); !ok {
			t.Errorf("%s gives %v", program, err)
		} else if !strings.Contains(failure.Hint, want) {
			t.Errorf("%s has the hint %q, without %q", program, failure.Hint, want)
		}
	}
}
