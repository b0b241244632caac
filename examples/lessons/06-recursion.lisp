;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("Recursion"

  (:say "A recursive function answers the smallest problem outright, and hands a smaller
one to itself. For a list, those are the empty list and its REST:

  (defun has-p (item list)
    (cond ((null list) nil)
          ((eql (first list) item) t)
          (t (has-p item (rest list)))))"
   :ask "Define (first-color row): the first number in ROW that is not 0, or else NIL."
   :check (and (null (first-color '()))
               (null (first-color '(0 0)))
               (eql (first-color '(0 0 3 1)) 3)
               (eql (first-color '(2 0)) 2)
               (eql (first-color '(0 -1 2)) -1))
   :hint "Follow HAS-P. The second test is (/= (first row) 0)."
   :answer "(defun first-color (row)
  (cond ((null row) nil)
        ((/= (first row) 0) (first row))
        (t (first-color (rest row)))))"
   :right ("(defun first-color (row)
  (cond ((endp row) nil) ((zerop (car row)) (first-color (cdr row))) (t (car row))))"
           "(defun first-color (row) (find-if-not #'zerop row))")
   :wrong ("(defun first-color (row) (first row))"
           "(defun first-color (row) (if (= (first row) 0) (first-color (rest row)) (first row)))"))

  (:say "To build a list, CONS one element onto what the smaller problem returns:

  (defun doubled (numbers)
    (if (null numbers)
        '()
        (cons (* 2 (first numbers)) (doubled (rest numbers)))))"
   :ask "Define (paint row color), which returns ROW with COLOR in place of each 0."
   :check (and (null (paint '() 1)) (equal (paint '(0 2 0) 7) '(7 2 7)) (equal (paint '(3 0) 4) '(3 4)))
   :hint "Follow DOUBLED, but CONS either COLOR or the first element."
   :answer "(defun paint (row color)
  (cond ((null row) '())
        ((= (first row) 0) (cons color (paint (rest row) color)))
        (t (cons (first row) (paint (rest row) color)))))"
   :right ("(defun paint (row color) (nsubstitute color 0 row))")
   :wrong ("(defun paint (row color) (mapcar (constantly color) row))"
           "(defun paint (row color) (substitute 7 0 row))"))

  (:say "A function that calls itself twice explores a tree of choices, as a search does.
A walker must go ACROSS steps to the right and DOWN steps down, in any order.
If either is 0 there is one route. Otherwise the routes are those that start
with a step to the right, and those that start with a step down."
   :ask "Define (routes across down), which counts them."
   :check (and (eql (routes 0 3) 1) (eql (routes 2 0) 1) (eql (routes 1 1) 2) (eql (routes 3 4) 35))
   :hint "Add (routes (- across 1) down) and (routes across (- down 1))."
   :answer "(defun routes (across down)
  (if (or (= across 0) (= down 0))
      1
      (+ (routes (- across 1) down) (routes across (- down 1)))))"
   :right ("(defun routes (a d) (if (zerop a) 1 (/ (* (routes (1- a) d) (+ a d)) a)))")
   :wrong ("(defun routes (across down) (+ across down))"
           "(defun routes (a d) (if (= 0 (* a d)) 1 (* 2 (routes (- a 1) d))))"))

  (:ask "How many routes go 10 across and 10 down? Trees of choices grow fast."
   :value 184756 :uses (routes)
   :hint "Call your function with two numbers."
   :answer "(routes 10 10)"
   :right ("(routes (* 2 5) 10)")
   :wrong ("(routes 10 9)" "184756")))
