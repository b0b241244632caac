;;; Two strategies of one's own. Each works on both games, and on any other problem.
;;;
;;;   gridlisp compare -l examples/my-strategies.lisp --strategy astar,hasty,widening examples/maps/orchard.txt

(defstrategy hasty (problem &key (weight 3))
  "Like A*, but trust the heuristic WEIGHT times as much: less work, and perhaps a longer plan."
  (best-first problem
              (lambda (node)
                (+ (node-cost node) (* weight (node-estimate problem node))))))

(defstrategy widening (problem &key (widest 4096))
  "Try beam search with a beam that doubles each time it fails."
  (loop for width = 1 then (* 2 width)
        while (<= width widest)
        thereis (funcall (find-strategy :beam) problem :width width)))
