package tests

import (
	"runtime/debug"
	"testing"
)

// A value is a tagged pointer, or a number that only looks like one, so the collector must keep
// what the first points into and pass over the second. cmd/playground/check runs this on WebAssembly too.
func TestValuesSurviveTheCollector(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(2))
	newSession().replay(t, `
> (defstruct box item)
BOX
> (defun sample (n)
    (list n (- n) (ash n 32) (+ (ash 1 61) (* n 8192)) (- most-negative-fixnum (- n)) (code-char (+ 64 n))
          (float n) (float n 1d0) (expt 7 (+ 30 n)) (/ n 1009) (format nil "~r" n) (vector n (list n))
          (make-box :item (list n)) (make-array 2 :element-type 'double-float :initial-element (float n 1d0))))
SAMPLE
> (defun descend (n)
    (let ((mine (sample (mod n 500))))
      (and (or (zerop n) (first (mapcar #'descend (list (1- n)))))
           (equalp mine (sample (mod n 500))))))
DESCEND
> (descend 3000)
T
> (let ((kept (make-array 500)) (table (make-hash-table :test 'eq)))
    (dotimes (i 10000)
      (let* ((n (mod (* i 7) 500)) (sample (sample n)) (symbol (gensym)))
        (when (consp (aref kept n)) (remhash (car (aref kept n)) table))
        (setf (gethash symbol table) n
              (aref kept n) (cons symbol (lambda () sample)))))
    (loop for (symbol . closure) across kept
          count (equalp (funcall closure) (sample (gethash symbol table)))))
500
`)
}
