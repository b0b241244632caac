;;; Solutions, and how they are checked.

(export '(solution-p solution-actions solution-cost solution-optimal-p solution-paths solution-grid
          solution-states check-solution))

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

(defun check-solution (puzzle solution &key (fill t))
  "Return T if SOLUTION solves PUZZLE, or else NIL and the reason. SOLUTION may also be a list of
paths or of actions, or a string of GameLand's action letters. With FILL false, a grid's cells may stay empty.
  (check-solution (parse-board \">g\") \"FLLF\") => T
  (nth-value 1 (check-solution (read1) '(:forward))) => \"the plan ends without the gold\""
  (let* ((*run* (make-run :fill fill))
         (start (start-state puzzle))
         (answer (if (solution-p solution) (solution-actions solution) solution))
         (fault (cond ((not (typep answer '(or list string)))
                       (format nil "~a is not a solution, a list or a string" (%brief answer)))
                      ((game-state-p start) (%game-fault start answer))
                      (t (nth-value 1 (replay puzzle start (coerce answer 'list)
                                              (when (solution-p solution) (solution-trail solution))))))))
    (if fault (values nil fault) t)))

(defun replay (problem start actions trail)
  "Follow ACTIONS from the state START. Return the goal node that they reach, or NIL and the reason.
One action may lead to several states; then TRAIL, a list of states, says which was meant."
  (let ((nodes (list (new-node start nil nil 0 0))))
    (loop for action in actions
          for number from 1
          do (let ((children (children-by action problem nodes)))
               (unless children
                 (return-from replay
                   (values nil (format nil "action ~d, ~a, is not possible in the state ~a"
                                       number (%brief action) (%brief (node-state (first nodes)))))))
               (setf nodes (or (and trail (nodes-at (pop trail) problem children))
                               children))))
    (or (find-if (lambda (node) (goal-p problem (node-state node))) nodes)
        (values nil (format nil "it ends in ~a, which is not a goal" (%brief (node-state (first nodes))))))))

(defun children-by (action problem nodes)
  "The children that ACTION gives NODES: the cheapest for each state, cheapest first."
  (let ((children (loop for node in nodes
                        nconc (remove action (children-of problem node) :key #'node-action :test-not #'equalp))))
    (if (rest children)
        (let ((seen (make-hash-table :test #'equal)))
          (loop for child in (stable-sort children #'< :key #'node-cost)
                unless (shiftf (gethash (node-key problem child) seen) t)
                  collect child))
        children)))

(defun nodes-at (state problem nodes)
  (let ((key (state-key problem state)))
    (remove-if-not (lambda (node) (equalp (node-key problem node) key)) nodes)))
