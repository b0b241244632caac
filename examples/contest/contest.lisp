;;; A class contest. Each team writes the strategy ENTRY, for Flow. To rank the samples, from this folder:
;;;
;;;   gridlisp grade --sort nodes contest.lisp teams/*

(defparameter *grids* (load-grids "grids"))

(deftest solves-all (:points 7)
  "ENTRY solves each grid in 2,000 nodes. There is a point for each, and one more for all."
  (loop for grid in *grids*
        for (solution nil stats) = (multiple-value-list (solve grid :strategy (submitted 'entry) :limit 2000))
        count (check solution) into solved
        sum (stats-expanded stats) into nodes
        do (score solved)
        finally (measure "nodes" nodes)))
