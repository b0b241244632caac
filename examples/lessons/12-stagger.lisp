;;; A lesson of "gridlisp learn". docs/teaching.md explains the format.

'("Staggering about"

  (:say "A player needs to know where it can go. EMPTY-NEIGHBORS takes a board, and lists
the points beside the player that are not blocked."
   :ask "Where can the player of (read1) go?"
   :check (equalp value (empty-neighbors (read1)))
   :hint "Put one call inside the other."
   :answer "(empty-neighbors (read1))")

  (:say "The simplest player picks one of those at random, again and again.
(stagger board steps) does that, and prints the board after each step."
   :ask "Stagger 2 steps on (read1)."
   :check (board-p value) :uses (stagger)
   :hint "The board comes first, and then the number."
   :answer "(stagger (read1) 2)")

  (:say "Like much of gridlisp, STAGGER is written in Lisp, for you to read and change."
   :ask "Get its SOURCE."
   :check (and (consp value) (eq (second value) 'stagger))
   :hint "SOURCE takes a quoted name."
   :answer "(source 'stagger)")

  (:say "Luck will hardly bring the gold home. That takes a plan.
SOLVE finds the shortest one."
   :ask "How many actions does it take? Call SOLUTION-COST on the solution of (read1)."
   :value 60 :uses (solve)
   :hint "There are three calls, one inside another: SOLUTION-COST, SOLVE and READ1."
   :answer "(solution-cost (solve (read1)))"))
