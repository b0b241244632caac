;;; A hint is the first step of what SOLVE finds.

(export '(hint))

(defun hint (puzzle)
  "Return the next action of a solution of PUZZLE, which is anything that SOLVE takes, or a node.
Return NIL if there is none, or it is solved already.
  (hint '((0) ((1 0 1)))) => (1 :RIGHT)
  (hint '((0) ((1 2) (2 1)))) => NIL"
  (unless (or (typep puzzle '(or node board level plain-problem (satisfies game-state-p) (satisfies %grid-like-p)))
              (%user-method-p #'start-state puzzle))
    (error "HINT needs a puzzle or a node, but got ~a; for a state of a problem of your own, give (root-node problem state)"
           (%brief puzzle)))
  (multiple-value-bind (solution status stats reason)
      (cond ((not (node-p puzzle)) (solve puzzle))
            ((game-state-p (node-state puzzle)) (solve (node-state puzzle)))
            (t (solve (%node-problem puzzle) '%from puzzle)))
    (declare (ignore stats))
    (when (eq status :unknown)
      (error "HINT cannot tell whether there is a solution: ~a" reason))
    (and solution (first (solution-actions solution)))))
