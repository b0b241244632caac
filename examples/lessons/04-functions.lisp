;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("Your own functions"

  (:say "DEFUN makes a function from a name, a list of parameters and a body:

  (defun square (n)
    (* n n))

A form may take several lines. Lisp waits until its parentheses are closed."
   :ask "Define (empty-cells row), which counts the zeros in a list.
The call (count 0 row) does the counting."
   :check (and (eql (empty-cells '(1 0 0)) 2) (eql (empty-cells '(2 2)) 0) (eql (empty-cells '(0 3 0 0)) 3))
   :hint "It starts (defun empty-cells (row), and the body is the call to COUNT."
   :answer "(defun empty-cells (row) (count 0 row))"
   :right ("(defun empty-cells (cells) (length (remove-if-not #'zerop cells)))")
   :wrong ("(defun empty-cells (row) (length row))" "(defun empty-cells (row) (count row 0))"))

  (:setup (defparameter *rows* (copy-tree '((1 0 2) (0 0 0) (1 0 2))))
   :say "A function is a value too. #'square is the function called SQUARE, and MAPCAR
calls a function on each element: (mapcar #'square '(1 2 3)) is (1 4 9).
The variable *rows* holds ((1 0 2) (0 0 0) (1 0 2))."
   :ask "Count the empty cells in each of *rows*."
   :value (1 3 1) :uses (*rows*)
   :hint "Give MAPCAR your function, with #' before its name, and then *rows*."
   :answer "(mapcar #'empty-cells *rows*)"
   :right ("(loop for row in *rows* collect (count 0 row))")
   :wrong ("(empty-cells *rows*)" "(mapcar #'length *rows*)"))

  (:say "A function may call itself on a smaller problem. (if test this that) chooses,
and NULL tells whether a list is empty. This adds up a list of numbers:

  (defun total (numbers)
    (if (null numbers)
        0
        (+ (first numbers) (total (rest numbers)))))"
   :ask "Define (all-empty-cells rows), which counts the zeros in a list of rows."
   :check (and (eql (all-empty-cells '()) 0)
               (eql (all-empty-cells '((0 1))) 1)
               (eql (all-empty-cells '((0 0) (1 0) (0 0))) 5))
   :hint "Follow TOTAL, but add the EMPTY-CELLS of the first row."
   :answer "(defun all-empty-cells (rows)
  (if (null rows)
      0
      (+ (empty-cells (first rows)) (all-empty-cells (rest rows)))))"
   :right ("(defun all-empty-cells (rows) (reduce #'+ (mapcar #'empty-cells rows)))")
   :wrong ("(defun all-empty-cells (rows) (empty-cells (first rows)))"
           "(defun all-empty-cells (rows) (mapcar #'empty-cells rows))"))

  (:say "After (trace name), Lisp reports each call of that function, until (untrace)."
   :ask "TRACE your ALL-EMPTY-CELLS."
   :check (member 'all-empty-cells (trace))
   :hint "TRACE takes the bare name, with no quote."
   :answer "(trace all-empty-cells)"
   :right ("(trace empty-cells all-empty-cells)")
   :wrong ("(trace empty-cells)" "(trace)"))

  (:ask "Now call it on *rows*, and watch."
   :value 5 :uses (all-empty-cells)
   :hint "It takes one argument."
   :answer "(all-empty-cells *rows*)"
   :right ("(funcall 'all-empty-cells *rows*)")
   :wrong ("(all-empty-cells (rest *rows*))" "5")))
