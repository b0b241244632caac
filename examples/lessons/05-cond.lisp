;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("Choosing with COND"

  (:say "A test returns NIL for false, and anything else is true. (= n 0), (< n 0) and
(oddp n) are tests. AND, OR and NOT combine them: (and (< 0 n) (oddp n))."
   :ask "Define (inside-p x width), which is true if X is from 0 up and less than WIDTH."
   :check (and (inside-p 0 3) (inside-p 2 3) (inside-p 4 5) (not (inside-p 3 3)) (not (inside-p -1 3)))
   :hint "Both (>= x 0) and (< x width) must hold."
   :answer "(defun inside-p (x width) (and (>= x 0) (< x width)))"
   :right ("(defun inside-p (x width) (< -1 x width))"
           "(defun inside-p (x width) (when (<= 0 x (1- width)) x))")
   :wrong ("(defun inside-p (x width) (< 0 x width))"
           "(defun inside-p (x width) (<= 0 x width))"
           "(defun inside-p (x width) (<= 0 x 2))"))

  (:say "COND chooses among several clauses. Each is a list of a test and a result, and
the first whose test is true wins. T is always true, so it means \"otherwise\":

  (defun sign (n)
    (cond ((< n 0) 'minus)
          ((= n 0) 'zero)
          (t 'plus)))

The two opening parentheses in a row start the clause and then its test."
   :ask "Define (kind cell): the symbol EMPTY for 0, BRIDGE for -1, and otherwise COLOR."
   :check (and (eq (kind 0) 'empty) (eq (kind -1) 'bridge) (eq (kind 1) 'color) (eq (kind 7) 'color))
   :hint "Follow SIGN. The first clause is ((= cell 0) 'empty)."
   :answer "(defun kind (cell)
  (cond ((= cell 0) 'empty)
        ((= cell -1) 'bridge)
        (t 'color)))"
   :right ("(defun kind (cell) (case cell (0 'empty) (-1 'bridge) (t 'color)))")
   :wrong ("(defun kind (cell) (cond ((= cell 0) 'empty) (t 'color)))"
           "(defun kind (cell) (cond ((= cell 0) empty) ((= cell -1) bridge) (t color)))"))

  (:say "The order of the clauses matters, since COND stops at the first that fits.
A cell with no free neighbour is stuck, one with just one has a forced move,
and any other has a choice. (null list) and (rest list) can tell them apart."
   :ask "Define (freedom neighbors), which returns STUCK, FORCED or CHOICE for a list."
   :check (and (eq (freedom '()) 'stuck)
               (eq (freedom '(a)) 'forced)
               (eq (freedom '(a b)) 'choice)
               (eq (freedom '(a b c)) 'choice))
   :hint "Test for the empty list first: its REST is empty too."
   :answer "(defun freedom (neighbors)
  (cond ((null neighbors) 'stuck)
        ((null (rest neighbors)) 'forced)
        (t 'choice)))"
   :right ("(defun freedom (all) (case (length all) (0 'stuck) (1 'forced) (t 'choice)))")
   :wrong ("(defun freedom (all) (cond ((null (rest all)) 'forced) ((null all) 'stuck) (t 'choice)))")))
