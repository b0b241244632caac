;;; What the tests of misuse pass to functions, and splice into forms.

(defpackage :specimens (:use :common-lisp :gridlisp))
(in-package :specimens)

(defstruct crate weight)
(defclass shape () ((size :initarg :size)))
(defgeneric area (shape))
(defmethod area ((shape shape)) 1)

(defun ring (&rest items) (setf (cdr (last items)) items))
(defun nest () (let ((cell (list 1))) (setf (car cell) cell)))

(defmacro makers (&rest forms)
  "A vector of (form . function), so that each use gets a fresh object."
  `(vector ,@(mapcar (lambda (form) `(cons ,(prin1-to-string form) (lambda () ,form))) forms)))

(defparameter cl-user::*arguments*
  (makers
   nil t 0 1 2 3 -1 37 1000 most-positive-fixnum most-negative-fixnum (expt 2 40) (expt 2 70) (- (expt 2 70))
   1/2 -7/3 0.0 1.5 -2.5d0 most-positive-double-float least-positive-single-float #c(1 2) #c(0.0 1d0)
   #\a #\Newline (code-char 0) (code-char #x10ffff)
   (make-symbol "S") (make-symbol "") :key :end :input 'list 'vector 'string 'integer 'character 'bit 'crate 'shape 'error 'equal
   (copy-seq "") (copy-seq "abc") (copy-seq "12") (copy-seq "~a ~a") (copy-seq "(a . ") (copy-seq "*/../*.*") (copy-seq "grid.txt")
   (list 1) (list 3 1 2) (list nil nil) (list #\a #\b) (list "a" "b") (list :a 1 :b 2) (list (cons 1 2) (cons 3 4))
   (list (list 1 2) (list 3)) (list -1 most-positive-fixnum) (list (make-symbol "V") (make-symbol "W"))
   (cons 1 2) (list* 1 2 3) (list (list* 1 2 3)) (ring 1) (ring :a 1) (ring (cons 1 2)) (list (ring 1)) (nest)
   (list 'integer 0 5) (list 'vector t 2) (list 'array 'bit (list 2 '*)) (list 'or 'null 3) (list* 'and 1) (ring 'or)
   (list 'setf (make-symbol "F")) (list 'lambda (list 'x) 'x) (list 'quote) (byte 4 2)
   (vector) (vector 3 1 2) (let ((v (vector 1))) (setf (aref v 0) v)) (copy-seq #*101)
   (make-array '(2 2)) (make-array '()) (make-array '(0 3)) (make-array '(2 2) :element-type 'bit)
   (make-array 4 :fill-pointer 2 :adjustable t) (make-array 3 :element-type 'character :fill-pointer 0)
   (make-array 2 :displaced-to (vector 1 2 3) :displaced-index-offset 1)
   (make-hash-table) (let ((table (make-hash-table :test 'equalp))) (setf (gethash 1 table) table))
   #'list #'car #'< #'area (lambda (&rest all) (declare (ignore all)) (values)) (constantly 1)
   (make-crate) (let ((crate (make-crate))) (setf (crate-weight crate) crate)) (make-instance 'shape)
   (find-class 'shape) (find-class 'crate) (find-class 'integer) (find-method #'area '() (list (find-class 'shape)))
   (make-condition 'simple-error) (make-condition 'type-error :datum 1 :expected-type 'list)
   (with-simple-restart (again "") (find-restart 'again))
   (make-package (gensym) :use '()) (let ((package (make-package (gensym)))) (delete-package package) package)
   (make-string-input-stream "a (b) 1") (make-string-output-stream) (make-broadcast-stream) (make-concatenated-stream)
   (make-synonym-stream (make-symbol "S")) (let ((stream (make-string-input-stream ""))) (close stream) stream)
   (open "grid.txt") (open "grid.txt" :element-type '(unsigned-byte 8))
   (pathname "a/b.c") (copy-readtable nil) (make-random-state) (copy-pprint-dispatch)
   (copy-tree '((0) ((1 0 1)))) (copy-tree '((0 9) ((0 1 0) (2 9 2) (0 1 0)))) (copy-tree '((0) ((1 0) (1))))
   (list (list 0) (ring (list 1 1))) (list (list 0) (list (ring 1)))
   (parse-board "> g") (make-board) (make-point :x 1 :y 0) (make-point :x -1 :y 'a) (solve '((0) ((1 0 1))))
   (solve (parse-board "> g")) (make-problem :start 0 :goal-p #'plusp :successors (constantly '((up 1 1))))
   (root-node (make-problem :start 0 :goal-p #'plusp :successors (constantly '((up 1 1))))) :bfs))

(defparameter cl-user::*fragments*
  (makers
   nil t 0 -1 1.5 (expt 2 70) #\a "text" (vector 1) 'x 'y 'pi :key 'list 'otherwise '&rest '&optional '&key '&body '&whole '&aux
   'for 'in 'collect 'into '= 'and '(x) '(x y) '(x 1) '(x 1 2 3) '(1) '(nil) '(t) '(:key) '(:key . 1) '("text") '((x)) '((x 1))
   '((x 1) (x 2)) '((1 2)) '((x . 1)) '(((x))) '((x (y) y)) '((x . y) . z) '(x . y) '(x y . 1) '(&rest) '(&key (x)) '(&optional (x 1 2 3))
   '(declare) '(declare 1) '(declare (special . x)) '(declare (special 1)) '(declare (type)) '(declare . x)
   '(quote) '(function 1) '(lambda) '(lambda x) '(setf x) '(setf) '(values) '(values x y) '(car x) '(car) '(list 1 2)
   '(go x) '(return) '(:include) '(:constructor 1) '(:report) '(error (x)) '(eql)
   '(gridlisp::unquote) '(gridlisp::quasiquote (gridlisp::unquote-splicing x))
   (ring 'x) (ring '(x 1)) (ring 'progn) (list (ring 'x)) (list 'declare (ring 'special)) (nest) (list (nest))))
