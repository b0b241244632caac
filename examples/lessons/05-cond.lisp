;;; A lesson of "gridlisp learn". docs/teaching.md explains the format.

'("Choosing with COND"

  (:say "A test returns NIL for false, and anything else is true. (= n 0), (< n 0) and
(oddp n) are tests. AND, OR and NOT combine them: (and (< 0 n) (oddp n))."
   :ask "Define (inside-p x width), which is true if X is from 0 up and less than WIDTH."
   :check (loop for x from -1 to 4 always (eq (not (inside-p x 3)) (not (<= 0 x 2)))) :uses (defun)
   :hint "Both (>= x 0) and (< x width) must hold."
   :answer "(defun inside-p (x width) (and (>= x 0) (< x width)))")

  (:say "COND chooses among several clauses. Each is a list of a test and a result, and
the first whose test is true wins. T is always true, so it means \"otherwise\":

  (defun sign (n)
    (cond ((< n 0) 'minus)
          ((= n 0) 'zero)
          (t 'plus)))

The two opening parentheses in a row start the clause and then its test."
   :ask "Define (kind cell): the symbol EMPTY for 0, BRIDGE for -1, and otherwise COLOR."
   :check (equal (mapcar 'kind '(0 -1 1 7)) '(empty bridge color color)) :uses (defun cond)
   :hint "Follow SIGN. The first clause is ((= cell 0) 'empty)."
   :answer "(defun kind (cell)
  (cond ((= cell 0) 'empty)
        ((= cell -1) 'bridge)
        (t 'color)))")

  (:say "The order of the clauses matters, since COND stops at the first that fits.
A cell with no free neighbour is stuck, one with just one has a forced move,
and any other has a choice. (null list) and (rest list) can tell them apart."
   :ask "Define (freedom neighbors), which returns STUCK, FORCED or CHOICE for a list."
   :check (equal (mapcar 'freedom '(() (a) (a b) (a b c))) '(stuck forced choice choice)) :uses (defun cond)
   :hint "Test for the empty list first: its REST is empty too."
   :answer "(defun freedom (neighbors)
  (cond ((null neighbors) 'stuck)
        ((null (rest neighbors)) 'forced)
        (t 'choice)))"))
