;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("A first strategy"

  (:say "A search keeps a stock of nodes: plans that are not finished yet. Again and
again it takes one out and expands it, which adds a node for each action that
could come next. A strategy decides which node to take. :BFS takes the oldest,
and :ASTAR the most promising."
   :ask "Give COMPARE-STRATEGIES the board (read1) and the list '(:bfs :astar)."
   :uses (compare-strategies)
   :check (flet ((cost (name)
                   (getf (find name value :key (lambda (row) (princ-to-string (getf row :strategy))) :test #'string=)
                         :cost)))
            (or (and (= (length value) 2) (cost :bfs) (eql (cost :astar) 60))
                (values nil "The table should have a row for BFS and one for ASTAR, both on (read1).")))
   :hint "The list of strategies needs its quote."
   :answer "(compare-strategies (read1) '(:bfs :astar))"
   :right ("(compare-strategies (list (read1)) '(astar bfs))")
   :wrong ("(compare-strategies (read1) '(:dfs :ucs))"
           "(compare-strategies (parse-board \">g\") '(:bfs :astar))"))

  (:say "Both plans are as short as can be, but one took less work. Strategies are small."
   :ask "Get the SOURCE of :GREEDY."
   :check (equal value (source :greedy))
   :hint "A keyword needs no quote."
   :answer "(source :greedy)"
   :right ("(source 'greedy)")
   :wrong ("(source :bfs)" "'(source greedy)"))

  (:say "LAMBDA makes a function without a name. This one gives each node a score, and
BEST-FIRST expands the lowest first. (node-cost node) is how many actions have
been taken, and (node-estimate problem node) guesses how many are still to come."
   :ask "Define the strategy HASTY, whose score is the cost plus 3 times the estimate."
   :check (flet ((work (strategy) (stats-expanded (nth-value 2 (solve (read1) :strategy strategy :limit 100000))))
                 (weighted (reopen)
                   (lambda (problem)
                     (best-first problem (lambda (node) (+ (node-cost node) (* 3 (node-estimate problem node))))
                                 :reopen reopen))))
            (let ((yours (work 'hasty)) (wanted (work (weighted nil))))
              (or (= yours wanted) (= yours (work (weighted t)))
                  (values nil (format nil "On (read1) HASTY expands ~d nodes, but that score would expand ~d."
                                      yours wanted)))))
   :hint "Follow GREEDY, but with the score
(+ (node-cost node) (* 3 (node-estimate problem node)))."
   :answer "(defstrategy hasty (problem)
  (best-first problem
              (lambda (node)
                (+ (node-cost node) (* 3 (node-estimate problem node))))))"
   :right ("(defstrategy hasty (p) (best-first p (lambda (n) (+ (node-total p n) (* 2 (node-estimate p n))))))"
           "(defstrategy hasty (p) (best-first p (lambda (n) (+ (/ (node-cost n) 3) (node-estimate p n))) :reopen t))")
   :wrong ("(defstrategy hasty (problem) (best-first problem #'node-cost))"
           "(defstrategy hasty (p) (best-first p (lambda (n) (* 3 (node-estimate p n)))))"
           "(defstrategy hasty (p) (best-first p (lambda (n) (+ (node-cost n) (* 2 (node-estimate p n))))))"))

  (:ask "Compare HASTY with :ASTAR on (read1). Which expands fewer nodes?"
   :uses (compare-strategies)
   :check (flet ((cost (name)
                   (getf (find name value :key (lambda (row) (princ-to-string (getf row :strategy))) :test #'string=)
                         :cost)))
            (or (and (= (length value) 2) (cost 'hasty) (eql (cost :astar) 60))
                (values nil "The table should have a row for HASTY and one for ASTAR, both on (read1).")))
   :hint "The list is '(hasty :astar)."
   :answer "(compare-strategies (read1) '(hasty :astar))"
   :right ("(compare-strategies (read1) '(:astar hasty))")
   :wrong ("(compare-strategies (read1) '(hasty))" "(compare-strategies (read1) '(hasty :bfs))")))
