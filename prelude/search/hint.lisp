;;; A hint is the first step of what the native solver finds.

(export '(hint))

(defun hint (puzzle-or-state)
  "Return the next action of a solution of a grid, a board or a state of either.
Return NIL if there is none, or it is solved already.
  (hint '((0) ((1 0 1)))) => (1 :RIGHT)
  (hint '((0) ((1 2) (2 1)))) => NIL"
  (multiple-value-bind (solution status stats reason) (solve puzzle-or-state)
    (declare (ignore stats))
    (when (eq status :unknown)
      (error "HINT cannot tell whether there is a solution: ~a" reason))
    (and solution (first (solution-actions solution)))))
