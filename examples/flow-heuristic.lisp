;;; Heuristics of one's own for Flow, given to greedy search with little pruning to help it.
;;;
;;;   gridlisp examples/flow-heuristic.lisp

(defparameter *grid*
  '((0) ((0 0 0 0 0 0 0)
         (0 1 0 0 0 0 2)
         (0 0 0 3 4 0 0)
         (0 0 5 0 0 0 0)
         (0 0 0 0 3 4 0)
         (0 2 0 0 6 5 0)
         (1 0 0 6 7 0 7))))

(defun gaps (state)
  "How far the unfinished paths are from their goals."
  (reduce #'+ (mapcar #'manhattan-distance (state-heads state) (state-goals state))))

(defun gaps-and-cells (state)
  "Also count the cells that are still to be covered."
  (+ (gaps state) (* 2 (length (state-free-cells state)))))

(loop for (name guess) in `(("no idea" ,(constantly 0)) ("gaps" gaps) ("gaps and cells" gaps-and-cells))
      do (multiple-value-bind (solution status stats) (solve *grid* :strategy :greedy :heuristic guess :order :fixed :prune '(:dead-ends))
           (declare (ignore solution))
           (format t "~15a ~(~a~) after ~d nodes~%" name status (stats-expanded stats))))
