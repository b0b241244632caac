;;; An assignment on macros. To mark the samples, from this folder:
;;;
;;;   gridlisp grade assignment.lisp handed-in/*
;;;
;;; A macro lives on the submission's side, so the tests use it inside IN-SUBMISSION.

(starter "starter.lisp")

;;; 1. Write your own (unless test form...).

(expect 'unless)

(deftest own-unless (:points 2)
  "UNLESS runs its forms only if the test is false."
  (check (equal (in-submission (list (unless nil 1 2) (unless t (error "this must not run")))) '(2 nil))))

;;; 2. Write (square form), which evaluates FORM once.

(deftest squares (:points 3)
  "SQUARE multiplies a value by itself, and evaluates its form once."
  (let ((right (loop for n below 5 always (eql (in-submission (square n)) (* n n)))))
    (when (check right) (score 1)))
  (check (equal (in-submission (with-notes (square (note 3)))) '(3))))

;;; 3. Write (repeat count form...), without LOOP or DOTIMES.

(forbid 'loop 'dotimes)

(deftest repeats (:points 2)
  "REPEAT runs its forms COUNT times."
  (check (equal (in-submission (with-notes (repeat 2 (note :a) (note :b)))) '(:a :b :a :b))))

(deftest captures-nothing (:points 3 :hidden t)
  "REPEAT makes no variable that its forms can see."
  (check (equal (in-submission (with-notes (let ((i :i) (n :n) (count :count)) (repeat 1 (note (list i n count))))))
                '((:i :n :count)))))
