;;; Solutions and their parts.

(export '(solution-p solution-actions solution-cost solution-optimal-p solution-paths solution-grid
          solution-states))

(defstruct (solution (:print-object (lambda (solution stream)
                                      (format stream "#<SOLUTION cost ~s~:[~;, optimal~]>"
                                              (solution-cost solution) (solution-optimal-p solution)))))
  "What SOLVE found: the list of ACTIONS, their COST, and OPTIMAL-P, which is true if it is known
that no solution is cheaper."
  actions cost optimal-p
  start    ; the first state
  trail)   ; the states after it, unless a native solver found it

(defun solution-paths (solution)
  "Return the paths of a grid's SOLUTION, as a list of (COLOR POINT...). Other solutions have none.
  (solution-paths (solve '((0) ((1 1))))) => ((1 #S(POINT :X 0 :Y 0) #S(POINT :X 1 :Y 0)))"
  (when (game-state-p (solution-start solution))
    (%drawn-paths (solution-start solution) (solution-actions solution))))

(defun solution-grid (solution)
  "Return a grid's SOLUTION as a fresh grid with every path filled in. Bridges stay as they are.
  (solution-grid (solve '((0) ((1 0 1))))) => ((0) ((1 1 1)))"
  (when (game-state-p (solution-start solution))
    (%drawn-grid (solution-start solution) (solution-actions solution))))

(defun solution-states (solution)
  "Return the states that SOLUTION passes through, from the start to the goal.
  (mapcar #'state-heading (solution-states (solve (parse-board \">g\") :strategy :bfs))) => (:RIGHT :RIGHT :UP :LEFT :LEFT)"
  (let ((state (solution-start solution)))
    (cons state
          (or (copy-list (solution-trail solution))
              (mapcar (lambda (action) (setf state (apply-action state action)))
                      (solution-actions solution))))))

(defun %state-and-actions (object)
  "What there is to draw of OBJECT: a state and, for a solution, the actions that follow it."
  (cond ((solution-p object) (values (solution-start object) (solution-actions object)))
        ((node-p object) (node-state object))
        (t object)))

(defun %drawable-p (object)
  "Whether OBJECT is a well-formed board or grid with colours, or a solution or state of one."
  (cond ((consp object) (and (grid-p object) (grid-colors object)))
        ((board-p object) (ignore-errors (%game-start object t) t))
        ((solution-p object) (game-state-p (solution-start object)))
        (t (game-state-p object))))
