;;; Solutions and their parts.

(export '(solution-p solution-actions solution-cost solution-optimal-p solution-paths solution-grid
          solution-states))

(defstruct (solution (:print-object (lambda (solution stream)
                                      (format stream "#<SOLUTION cost ~s~:[~;, optimal~]>"
                                              (solution-cost solution) (solution-optimal-p solution)))))
  "What SOLVE found: its actions, their COST, and OPTIMAL-P, which is true if it is known
that no solution is cheaper."
  cost optimal-p
  problem  ; if it is the user's own
  start    ; the first state
  answer   ; in a game, what its checker and its pictures take
  steps    ; the actions, once they have been asked for
  path)   ; the states after it, in a problem of the user's own

(defun solution-actions (solution)
  "Return the list of SOLUTION's actions.
  (solution-actions (solve '((0) ((1 1))))) => ((1 :RIGHT))"
  (or (solution-steps solution)
      (and (solution-answer solution)
           (setf (solution-steps solution) (%answer-actions (solution-answer solution))))))

(defun solution-paths (solution)
  "Return the paths of a grid's SOLUTION, as a list of (COLOR POINT...). Other solutions have none.
  (solution-paths (solve '((0) ((1 1))))) => ((1 #S(POINT :X 0 :Y 0) #S(POINT :X 1 :Y 0)))"
  (when (solution-answer solution)
    (%answer-paths (solution-answer solution))))

(defun solution-grid (solution)
  "Return a grid's SOLUTION as a fresh grid with every path filled in. Bridges stay as they are.
  (solution-grid (solve '((0) ((1 0 1))))) => ((0) ((1 1 1)))"
  (when (solution-answer solution)
    (%answer-grid (solution-answer solution))))

(defun solution-states (solution)
  "Return the states that SOLUTION passes through, from the start to the goal.
  (mapcar #'state-heading (solution-states (solve (parse-board \">g\") :strategy :bfs))) => (:RIGHT :RIGHT :UP :LEFT :LEFT)"
  (let ((state (solution-start solution)))
    (cons state
          (or (copy-list (solution-path solution))
              (mapcar (lambda (action) (setf state (apply-action state action)))
                      (solution-actions solution))))))

(defun %subject (object)
  "What there is to draw of OBJECT: a state or an answer."
  (cond ((solution-p object) (solution-answer object))
        ((node-p object) (node-state object))
        (t object)))

(defun %story (object)
  "Return the problem of a solution or a node, a list of its states, the actions between them, and their cost."
  (cond ((solution-p object) (list (solution-problem object) (solution-states object) (solution-actions object) (solution-cost object)))
        ((node-p object) (list (%node-problem object) (list (node-state object)) '() 0))))

(defun %grid-like-p (object)
  "Whether OBJECT has a specifier or a matrix where a grid does, and so is meant as one."
  (typep object '(or (cons cons) (cons t (cons (cons cons))))))

(defun %drawable-p (object)
  "Whether OBJECT is a level, a well-formed board or grid with colours, or a solution or state that has a picture."
  (cond ((consp object) (and (grid-p object) (grid-colors object)))
        ((board-p object) (ignore-errors (%game-start object) t))
        ((solution-p object) (or (game-state-p (solution-start object)) (depict (solution-problem object) (solution-start object))))
        (t (or (game-state-p object) (level-p object)))))

(defun %action-name (action)
  "How reports and buttons spell ACTION: symbols in lower case, and a point as (x y)."
  (typecase action
    (symbol (string-downcase action))
    (point (format nil "(~a ~a)" (point-x action) (point-y action)))
    ((and cons (satisfies %proper-list-p)) (format nil "(~{~a~^ ~})" (mapcar #'%action-name action)))
    (t (princ-to-string action))))
