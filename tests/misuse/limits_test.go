package misuse

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"gridlisp/prelude"
)

// monsters makes data that are small in memory, but endless or huge to walk.
const monsters = `
(defun ring (&rest items) (setf (cdr (last items)) items))
(defun wrapped (times core wrap) (dotimes (i times core) (setf core (funcall wrap core))))
(defun doubled (&rest head) (wrapped 100 'null (lambda (x) (append head (list x x)))))
(defun self-keyed ()
  (let ((table (make-hash-table :test 'equalp)))
    (setf (gethash 1 table) 1 (gethash (list table) table) 1)
    (remhash 1 table)
    table))`

func openWithMonsters(t *testing.T, config prelude.Config) *prelude.Lisp {
	lisp := prelude.Open(config)
	if _, err := lisp.Eval(t.Context(), "monsters", monsters); err != nil {
		t.Fatal(err)
	}
	return lisp
}

func TestEndlessWorkCanBeStopped(t *testing.T) {
	for _, code := range []string{
		`(tree-equal (doubled) (doubled))`,
		`(typep 1 (doubled 'or))`,
		`(eval (doubled 'list))`,
		`(eval (list 'gridlisp::quasiquote (doubled)))`,
		`(print 1 (wrapped 100 (make-broadcast-stream) (lambda (s) (make-broadcast-stream s s))))`,
		`(make-array '(100000 100000 0) :initial-contents (make-list 100000 :initial-element (make-list 100000)))`,
		`(grid-p (list '(0) (make-list 200000 :initial-element (make-list 200000))))`,
		`(labels ((again () (unwind-protect (loop) (again)))) (again))`,
		`(loop (block nil (unwind-protect (sleep 1000) (return))))`,
		`(loop (handler-case (loop) (condition ())))`,
	} {
		lisp := openWithMonsters(t, prelude.Config{Restricted: true})
		ctx, cancel := context.WithTimeout(t.Context(), patience/2)
		watchdog := time.AfterFunc(hopeless, func() { panic(code + " cannot be stopped") })
		if _, err := lisp.Eval(ctx, "test", code); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s gave %v", code, err)
		}
		watchdog.Stop()
		cancel()
	}
}

func TestLimitsLeaveTheInterpreterWhole(t *testing.T) {
	lisp := openWithMonsters(t, prelude.Config{})
	for _, c := range []struct{ code, want string }{
		{`(error "~a" (equalp (doubled) (doubled)))`, "T"},
		{`(equalp (self-keyed) (self-keyed))`, "nested more than"},
		{`(destructuring-bind #1=(#1#) 1)`, "nested more than"},
		{`(error "~{~a~}" (ring 1))`, "circular"},
		{`(let ((tree (wrapped 99000 nil #'list)))
		    (labels ((again (x) (unless x (subst-if 1 #'again tree)))) (again nil)))`, "stack is exhausted"},
	} {
		_, err := lisp.Eval(t.Context(), "test", c.code)
		if failure, ok := errors.AsType[*prelude.Error](err); !ok || !strings.Contains(failure.Message, c.want) {
			t.Errorf("%s gave %v", c.code, err)
		}
	}
}

func TestRestrictedCodeCannotHandleAFullHeap(t *testing.T) {
	lisp := prelude.Open(prelude.Config{Restricted: true, MaxMemory: 100 << 20})
	_, err := lisp.Eval(t.Context(), "test", `(handler-case (loop collect (make-string 10000)) (condition ()))`)
	if !errors.Is(err, prelude.ErrMemory) {
		t.Errorf("got %v", err)
	}
}
