;;; A lesson of "gridlisp learn". docs/teaching.md explains the format.

'("A first strategy"

  (:say "A search keeps a stock of nodes: plans that are not finished yet. Again and
again it takes one out and expands it, which adds a node for each action that
could come next. A strategy decides which node to take. :BFS takes the oldest,
and :ASTAR the most promising."
   :ask "Give COMPARE-STRATEGIES the board (read1) and the list '(:bfs :astar)."
   :check (= (length value) 2) :uses (compare-strategies)
   :hint "The list of strategies needs its quote."
   :answer "(compare-strategies (read1) '(:bfs :astar))")

  (:say "Both plans are as short as can be, but one took less work. Strategies are small."
   :ask "Get the SOURCE of :GREEDY."
   :check (and (consp value) (eq (second value) 'greedy))
   :hint "A keyword needs no quote."
   :answer "(source :greedy)")

  (:say "LAMBDA makes a function without a name. This one gives each node a score, and
BEST-FIRST expands the lowest first. (node-cost node) is how many actions have
been taken, and (node-estimate problem node) guesses how many are still to come."
   :ask "Define the strategy HASTY, whose score is the cost plus 3 times the estimate."
   :check (solve (read1) :strategy 'hasty :limit 100000) :uses (defstrategy)
   :hint "Follow GREEDY, but with the score
(+ (node-cost node) (* 3 (node-estimate problem node)))."
   :answer "(defstrategy hasty (problem)
  (best-first problem
              (lambda (node)
                (+ (node-cost node) (* 3 (node-estimate problem node))))))")

  (:ask "Compare HASTY with :ASTAR on (read1). Which expands fewer nodes?"
   :check (search "HASTY" (prin1-to-string form)) :uses (compare-strategies)
   :hint "The list is '(hasty :astar)."
   :answer "(compare-strategies (read1) '(hasty :astar))"))
