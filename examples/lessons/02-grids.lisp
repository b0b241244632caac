;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("A grid is a list"

  (:setup (defparameter *grid* (copy-tree '((0) ((1 0 0) (2 2 0) (1 0 0)))))
   :say "In a Flow puzzle you join each pair of like cells, and the paths must fill
the grid. A puzzle is kept as a list. This one is called *grid*:

  ((0) ((1 0 0)
        (2 2 0)
        (1 0 0)))

The list has two elements. FIRST and SECOND take them out: (first *grid*)
is (0), which says that 0 marks an empty cell."
   :ask "Take out the other element, the list of rows."
   :value ((1 0 0) (2 2 0) (1 0 0)) :uses (*grid*)
   :hint "It is the second element."
   :answer "(second *grid*)"
   :right ("(cadr *grid*)" "(first (last *grid*))")
   :wrong ("(first *grid*)" "(rest *grid*)"))

  (:say "LENGTH counts the elements of a list."
   :ask "How many rows has *grid*? Let Lisp count them."
   :value 3 :uses (*grid*)
   :check (let ((*grid* '((0) ((1 0 1) (2 0 2)))))
            (or (eql (eval form) 2) (values nil "That gives 3 here, but would be wrong for a grid of 2 rows.")))
   :hint "Give LENGTH the form that you typed last."
   :answer "(length (second *grid*))"
   :right ("(length (cadr *grid*))")
   :wrong ("(length *grid*)" "(length (first (second *grid*)))"))

  (:say "NTH takes any element. It counts from 0, so (nth 0 list) is the first."
   :ask "Take out the middle row."
   :value (2 2 0) :uses (*grid*)
   :hint "Of the rows, (second *grid*), you want number 1."
   :answer "(nth 1 (second *grid*))"
   :right ("(second (second *grid*))")
   :wrong ("(nth 2 (second *grid*))" "(nth 1 *grid*)"))

  (:say "A list is a chain of pairs, called conses. The left half of each, its CAR,
leads to an element. The right half, its CDR, leads to the rest of the list."
   :ask "See for yourself: call DRAW-CONS on that row."
   :uses (draw-cons) :check (equal (eval (second form)) '(2 2 0))
   :hint "Put (draw-cons ...) around your last form."
   :answer "(draw-cons (nth 1 (second *grid*)))"
   :right ("(draw-cons '(2 2 0))")
   :wrong ("(draw-cons *grid*)" "'draw-cons"))

  (:say "A list is all that the solver needs."
   :ask "Call SOLVE on *grid*."
   :check (and (solution-p value) (equalp (solution-grid value) (solution-grid (solve *grid*))))
   :hint "It takes one argument."
   :answer "(solve *grid*)"
   :right ("(solve *grid* :strategy :bfs)")
   :wrong ("*grid*" "(solve '((0) ((1 0 1))))")))
