package prelude_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"strings"
	"sync"
	"testing"

	"gridlisp/prelude"
)

// busywork touches every part of the library that keeps state. N differs between interpreters.
const busywork = `
(defvar *n* %d)
(defstruct crate weight)
(defclass shape () ((size :initarg :size :reader size)))
(defmethod print-object ((s shape) stream) (format stream "<~r>" (size s)))
(define-condition jam (error) ())
(defun depth (n) (if (zerop n) 0 (1+ (depth (1- n)))))
(set-macro-character #\! (lambda (stream char) (declare (ignore stream char)) *n*))
(defpackage :mine (:use :cl))
(let ((table (make-hash-table :test #'equal)))
  (loop for i below 100 do (setf (gethash (list (random 10) (gensym)) table) (make-crate :weight i))))
(assert (solve (generate-grid 5 5 :seed *n*)))
(assert (solve '((0) ((1 0 1))) :strategy :astar))
(assert (solve (parse-board "> g")))
(handler-case (error 'jam) (jam () (depth 30000)))
(write (list (make-instance 'shape :size !) (go-double !) (isqrt (expt ! 40))) :pretty t)`

func TestInterpretersRunSideBySide(t *testing.T) {
	var all sync.WaitGroup
	for n, name := range []string{"zero", "one", "two", "three"} {
		all.Go(func() {
			var output strings.Builder
			lisp := prelude.Open(prelude.Config{Stdout: &output})
			defer lisp.Close()
			lisp.Define("(go-double n)", "", func(ctx context.Context, args []prelude.Value) (any, error) {
				return lisp.Call(ctx, "*", 2, args[0])
			})
			_, err := lisp.Eval(t.Context(), "busywork", fmt.Sprintf(busywork, n))
			if want := fmt.Sprintf("(<%s> %d %.0f)", name, 2*n, math.Pow(float64(n), 20)); err != nil || output.String() != want {
				t.Errorf("got %q and %v, want %q", &output, err, want)
			}
		})
	}
	all.Wait()
}

func TestDataComeBackUnchanged(t *testing.T) {
	lisp := prelude.Open(prelude.Config{})
	huge := new(big.Int).Lsh(big.NewInt(1), 100)
	want := []any{nil, true, -7, huge, big.NewRat(1, 3), float32(1.5), 2.5, "é", prelude.Char('x'),
		prelude.Symbol("UP"), prelude.Symbol("|a b|"), []any{[]any{1}}}
	v, _ := lisp.Value(want)
	if got, err := v.Go(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v and %v", got, err)
	}
}

func TestUnfitDataAreErrors(t *testing.T) {
	lisp := prelude.Open(prelude.Config{})
	foreign, _ := prelude.Open(prelude.Config{}).Value(prelude.Symbol("a"))
	circular := []any{nil}
	circular[0] = circular
	for i, data := range []any{foreign, circular, math.NaN(), struct{}{}, prelude.Symbol("12"), prelude.Symbol(""), prelude.Char(-1)} {
		if _, err := lisp.Value(data); err == nil || strings.Contains(err.Error(), "failed inside") {
			t.Errorf("case %d gave %v", i, err)
		}
	}
	nest, _ := lisp.Eval(t.Context(), "nest", "'#1=(#1#)")
	if _, err := nest.Go(); err == nil {
		t.Error("a list that contains itself was converted")
	}
}

func TestLispCannotHandleAStopInGo(t *testing.T) {
	lisp := prelude.Open(prelude.Config{})
	ctx, cancel := context.WithCancel(t.Context())
	lisp.Define("(give-up)", "", func(ctx context.Context, _ []prelude.Value) (any, error) {
		cancel()
		return nil, ctx.Err()
	})
	if _, err := lisp.Eval(ctx, "test", "(ignore-errors (give-up))"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestExitsCrossGoFunctions(t *testing.T) {
	lisp := prelude.Open(prelude.Config{})
	lisp.Define("(via-go function &key times)", "", func(ctx context.Context, args []prelude.Value) (any, error) {
		return lisp.Call(ctx, args[0])
	})
	if got, err := lisp.Eval(t.Context(), "test", "(block out (via-go (lambda () (return-from out 1))) 2)"); got.String() != "1" {
		t.Errorf("got %v and %v", got, err)
	}
	_, err := lisp.Eval(t.Context(), "test", "(via-go (lambda () (exit 3)))")
	if exit, ok := errors.AsType[*prelude.Exit](err); !ok || exit.Status != 3 {
		t.Errorf("got %v", err)
	}
}
