;;; No answer is believed until it has been replayed under the rules.

(export '(check-solution))

(defun check-solution (puzzle solution &key (fill :puzzle))
  "Return T if SOLUTION solves PUZZLE, or else NIL and the reason. SOLUTION may also be a list of
paths or of actions, or a string of GameLand's action letters. With FILL false, a grid's cells may stay empty.
  (check-solution (parse-board \">g\") \"FLLF\") => T
  (nth-value 1 (check-solution (read1) '(:forward))) => \"the plan ends without the gold\""
  (let* ((*run* (make-run :fill fill))
         (start (start-state puzzle))
         (answer (cond ((solution-p solution) (solution-actions solution))
                       ((typep solution '(and vector (not string))) (coerce solution 'list))
                       (t solution)))
         (fault (cond ((not (or (stringp answer) (ignore-errors (list-length answer))))
                       (format nil "~a is not a solution, a list or a string" (%brief answer)))
                      ((not (game-p puzzle start))
                       (nth-value 1 (replay puzzle start (coerce answer 'list)
                                            (when (solution-p solution) (solution-trail solution)))))
                      ((and (consp puzzle) (consp answer) (equal (first answer) (first puzzle)))
                       "a filled grid does not say which way its paths run; give the solution, or its SOLUTION-PATHS")
                      (t (nth-value 1 (%game-answer start answer))))))
    (if fault (values nil fault) t)))

(defun believe (name node claim start)
  "Return the solution that the strategy NAME means by NODE, once its actions have been replayed from START."
  (unless (node-p node)
    (error "the strategy ~(~a~) must return a goal node or NIL, but returned ~a"
           name (if (solution-p node) "a solution, which is what SOLVE returns" (%brief node))))
  (let* ((problem (run-problem *run*))
         (game (and (game-p problem start) start))
         (steps (rest (node-path node)))
         (actions (mapcar #'node-action steps)))
    (multiple-value-bind (goal fault) (replay problem start actions (mapcar #'node-state steps))
      (when (and fault (member name *built-in-strategies*))
        (error "the plan that ~(~a~) found fails when it is replayed: ~a; SUCCESSORS must make new states, and the same ones each time"
               name fault))
      (multiple-value-bind (answer game-fault) (and (game-state-p start) (%game-answer start actions))
        (reject-if (or fault (and game game-fault)) name)
        (make-solution :start start :answer answer :steps actions :cost (node-cost goal)
                       :trail (mapcar #'node-state (rest (node-path goal)))
                       :optimal-p (known-optimal-p claim (node-cost goal) game))))))

(defun reject-if (fault name)
  (when fault
    (error "the strategy ~(~a~) gave a wrong answer: ~a" name fault)))

(defun known-optimal-p (claim cost game)
  "Whether a strategy's CLAIM holds, given what it met on its way. GAME is a game's first state, or NIL."
  (let* ((step-cost (run-step-cost *run*))
         ;; The games' estimates count actions, so they say nothing if a method has changed the costs.
         (counts-actions-p (and game (eql step-cost 1))))
    (or (zerop cost)
        (and counts-actions-p (%game-costs-alike-p game))
        (and (case claim
               (:fewest-steps (not (eq step-cost t)))
               (:cheapest (and (run-admissible-p *run*) (or (not game) counts-actions-p))))
             (not (and counts-actions-p (beaten-p cost game)))))))

(defun beaten-p (cost game)
  "Whether the native solver finds a plan cheaper than COST, in a second and about as many nodes as the strategy."
  (multiple-value-bind (status answer least) (%game-solve game 1 (max 10000 (stats-expanded (run-stats *run*))))
    (declare (ignore answer))
    (and (eq status :solved) (< least cost))))

(defun replay (problem start actions trail)
  "Follow ACTIONS from the state START. Return the goal node that they reach, or NIL and the reason.
One action may lead to several states; then TRAIL, a list of states, says which was meant."
  (let ((nodes (list (new-node start nil nil 0 0))))
    (loop for action in actions
          for number from 1
          for states = trail then (rest states)
          do (let* ((children (loop for node in nodes nconc (children-of problem node)))
                    (meant (and states (nodes-at (first states) problem children)))
                    (next (or (nodes-by action #'same-action-p meant)
                              (nodes-by action #'equal children)
                              (nodes-by action #'equalp children))))
               (unless next
                 (return-from replay
                   (values nil (format nil "action ~d, ~a, is not possible in the state ~a"
                                       number (%brief action) (%brief (node-state (first nodes)))))))
               (setf nodes (cheapest-of-each-state problem next))))
    (or (find-if (lambda (node) (goal-p problem (node-state node))) nodes)
        (values nil (format nil "it ends in ~a, which is not a goal" (%brief (node-state (first nodes))))))))

(defun nodes-by (action test nodes)
  (remove action nodes :key #'node-action :test-not test))

(defun same-action-p (a b)
  "Whether A and B could be one action, made twice. New closures and instances are not even EQUALP."
  (tree-equal a b :test (lambda (a b)
                          (or (equalp a b)
                              (and (typep a '(or function standard-object))
                                   (eq (class-of a) (class-of b)))))))

(defun nodes-at (state problem nodes)
  (let ((key (state-key problem state)))
    (remove-if-not (lambda (node) (equalp (node-key problem node) key)) nodes)))

(defun cheapest-of-each-state (problem nodes)
  "The cheapest of NODES for each state, cheapest first."
  (if (rest nodes)
      (let ((seen (make-hash-table :test #'equal)))
        (loop for node in (stable-sort nodes #'< :key #'node-cost)
              unless (shiftf (gethash (node-key problem node) seen) t)
                collect node))
      nodes))
