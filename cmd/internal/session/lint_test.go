package session

import (
	"strings"
	"testing"

	"gridlisp/builtins/lisp/lint"
	"gridlisp/interp/machine"
)

func TestLintMarksEachMistake(t *testing.T) {
	for _, c := range []struct{ text, marked, says string }{
		{"(defun score (x) (scroe x))", "(scroe x)", "did you mean SCORE?"},
		{"(defun f (é)\n  (list é\n bonus))", "bonus", "no variable called BONUS"},
		{"(defun f (total) (setq totl total))", "totl", "did you mean TOTAL?"},
		{"(defun f () (g 1 2)) (defun g (x) x)", "(g 1 2)", "G takes 1 argument, but got 2"},
		{"(defun f () (neighbors 1 2)) (defun neighbors (x) x)", "(neighbors 1 2)", "takes 1 argument"},
		{"(member 1 '(1) :tset #'eq)", "(member 1 '(1) :tset #'eq)", "no keyword :TSET"},
		{"(defstruct spot x) (make-spot :y 1)", "(make-spot :y 1)", "no keyword :Y"},
		{"(flet ((f (a) a)) (f))", "(f)", "F takes 1 argument"},
		{"(defun f (x) (cond x (t 1)))", "(cond x (t 1))", "a clause of COND"},
		{"(defun f (x &rest) x)", "(defun f (x &rest) x)", "out of place"},
		{"(defun f (x spare) x)", "spare", "never used"},
		{"(mapcar (lambda (cell) 0) '(1))", "cell", "never used"},
		{`(format t "~a~%~{~a~}" 1)`, `(format t "~a~%~{~a~}" 1)`, "takes 2 arguments, but got 1"},
		{"(defpackage :p (:use :cl)) (in-package :p) (defun f () y)", "y", "called Y;"},
		{"(defun f () (g)", "(", "never closed"},
	} {
		warnings, err := Lint(t.Context(), machine.Config{}, lint.Text{Name: "a.lisp", Text: c.text})
		if err != nil || len(warnings) != 1 {
			t.Errorf("%s: got %v, %v", c.text, warnings, err)
		} else if w := warnings[0]; c.text[w.Start:w.End] != c.marked || !strings.Contains(w.String(), c.says) {
			t.Errorf("%s: marked %q with %v", c.text, c.text[w.Start:w.End], w)
		}
	}
}

func TestLintPassesSoundPrograms(t *testing.T) {
	for _, text := range []string{
		"(defvar *x* (loop)) (defun f () *x*) (loop (print (f)))",
		"(defun f () (with-pair (a b) (a b))) (defmacro with-pair (names form) `'(,names ,form))",
		"(let ((n 0)) (defun next () (incf n))) (next)",
		"(setf (symbol-function 'same) #'identity) (setq count 1) (same count)",
		"(defun f (x) (f x)) (f 1) (defun f (x y) (f y x))",
		"(defun f (x y) (declare (ignore x)) (dotimes (i 3) (loop for cell in y repeat 2)))",
		"(defgeneric size (thing &key)) (defmethod size (thing &key scale) scale) (size 1 :scale 2)",
		"(defvar *rules* (make-hash-table)) (defmacro rule (name) (setf (gethash name *rules*) t) `(defun ,name ())) (rule one) (one)",
		"(defvar *size* (read)) (defmacro size () *size*) (defun f () (size)) (print #.*size*)",
		`(format t "~a item~:p~[ ~a~;~]~^" 1 1)`,
		"(eval-when (:compile-toplevel :execute) (setf (macro-function 'quoted) (lambda (f e) e `',f))) (quoted (1 2))",
		"((0) ((1 0 1)))",
	} {
		if warnings, err := Lint(t.Context(), machine.Config{}, lint.Text{Name: "a.lisp", Text: text}); err != nil || warnings != nil {
			t.Errorf("%s: got %v, %v", text, warnings, err)
		}
	}
}
