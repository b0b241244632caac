;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("Staggering about"

  (:say "A player needs to know where it can go. EMPTY-NEIGHBORS takes a board, and lists
the points beside the player that are not blocked."
   :ask "Where can the player of (read1) go?"
   :check (equalp value (empty-neighbors (read1)))
   :hint "Put one call inside the other."
   :answer "(empty-neighbors (read1))"
   :right ("(let ((board (read1))) (empty-neighbors board))")
   :wrong ("(read1)" "(length (empty-neighbors (read1)))"))

  (:say "The simplest player picks one of those at random, again and again.
(stagger board steps) does that, and prints the board after each step."
   :ask "Stagger 2 steps on (read1)."
   :uses (stagger)
   :check (flet ((lines (form) (count #\Newline (with-output-to-string (*standard-output*) (eval form)))))
            (= (lines form) (lines '(stagger (read1) 2))))
   :hint "The board comes first, and then the number."
   :answer "(stagger (read1) 2)"
   :right ("(stagger (read1) (+ 1 1))")
   :wrong ("(stagger (read1) 3)" "(stagger 2 (read1))"))

  (:say "Like much of gridlisp, STAGGER is written in Lisp, for you to read and change."
   :ask "Get its SOURCE."
   :check (equal value (source 'stagger))
   :hint "SOURCE takes a quoted name."
   :answer "(source 'stagger)"
   :right ("(source 'stagger :function)")
   :wrong ("(source 'walk)" "'(source stagger)"))

  (:say "Luck will hardly bring the gold home. That takes a plan.
SOLVE finds the shortest one."
   :ask "How many actions does it take? Call SOLUTION-COST on the solution of (read1)."
   :value 60 :uses (solve)
   :hint "There are three calls, one inside another: SOLUTION-COST, SOLVE and READ1."
   :answer "(solution-cost (solve (read1)))"
   :right ("(length (solution-actions (solve (read1))))")
   :wrong ("(solve (read1))" "(solution-cost (solve (read1) :strategy :greedy))")))
