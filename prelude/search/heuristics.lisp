;;; Testing a heuristic against the true costs of the states near the start.

(export '(check-heuristic))

(defstruct (visit (:constructor new-visit (state guess)))
  state guess
  (ways-in '())   ; a list of (VISIT ACTION COST) for each step that leads here
  (cost nil))     ; of the cheapest way on to a goal that was seen

(defun check-heuristic (puzzle function &rest options &key (limit 100000) fill prune order)
  "Return T if FUNCTION, a heuristic for PUZZLE, is never too high and is consistent: no step lowers it by more than the
step costs. If not, return NIL, the reason and the state. At most LIMIT states are expanded, the nearest first, and a
string after T says so if that left some unseen. FILL, PRUNE and ORDER are as for SOLVE.
  (check-heuristic (parse-board \">g\") (constantly 0)) => T
  (values (check-heuristic (parse-board \">g\") (constantly 1))) => NIL"
  (declare (ignore fill prune order))
  (check-count :limit limit)
  (let ((*run* (new-run puzzle (list* :heuristic (function-option 'check-heuristic function) (options-except '(:limit) options)))))
    (multiple-value-bind (visits goals complete-p) (reachable-visits *run* limit)
      (measure-costs goals)
      (destructuring-bind (&optional reason visit) (or (find-overestimate visits) (find-inconsistency visits))
        (cond (reason (values nil reason (visit-state visit)))
              (complete-p t)
              (t (values t (format nil "the limit of ~d state~:p left others unseen" limit))))))))

(defun reachable-visits (run limit)
  "Explore breadth first. Return a visit for each state seen, those that are goals, and whether there are no others."
  (let ((problem (run-problem run))
        (known (make-hash-table :test #'equal))
        (waiting (make-queue))
        (visits '()) (goals '()))
    (flet ((visit (state)
             (let ((key (state-key problem state)))
               (or (gethash key known)
                   (let ((visit (new-visit state (heuristic problem state))))
                     (push visit visits)
                     (if (goal-p problem state) (push visit goals) (enqueue visit waiting))
                     (setf (gethash key known) visit))))))
      (visit (start-state problem))
      (mapc #'visit (states-of-a-solution run limit))
      (loop for expanded from 0
            until (or (queue-empty-p waiting) (eql expanded limit))
            do (let ((from (dequeue waiting)))
                 (dolist (child (children-of problem (new-node (visit-state from) nil nil 0 0)))
                   (push (list from (node-action child) (node-cost child))
                         (visit-ways-in (visit (node-state child)))))))
      (values (nreverse visits) goals (queue-empty-p waiting)))))

(defun states-of-a-solution (run limit)
  "The goal may lie far beyond the nearest states, so a game's shortest solution is examined too, if LIMIT has room for it."
  (let* ((*run* nil)
         (solution (and limit (run-game run) (not (protocol-extended-p (run-problem run)))
                        (solve (run-game run) :limit (* 2 limit)))))
    (and solution (<= (* 2 (solution-cost solution)) limit) (solution-states solution))))

(defun measure-costs (goals)
  "Give each visit its cost, working back from the GOALS, cheapest first."
  (loop with waiting = (enqueue-all (mapcar (lambda (goal) (cons 0 goal)) goals) (make-heap #'car))
        until (queue-empty-p waiting)
        do (destructuring-bind (cost . visit) (dequeue waiting)
             (unless (visit-cost visit)
               (setf (visit-cost visit) cost)
               (loop for (from nil step) in (visit-ways-in visit)
                     do (enqueue (cons (+ cost step) from) waiting))))))

(defun find-overestimate (visits)
  (dolist (visit visits)
    (when (and (visit-cost visit) (exceeds-p (visit-guess visit) (visit-cost visit) (visit-cost visit)))
      (return (list (format nil "the heuristic is too high: it gives ~a where a goal can be reached at a cost of ~a"
                            (visit-guess visit) (visit-cost visit))
                    visit)))))

(defun find-inconsistency (visits)
  (dolist (to visits)
    (loop for (from action step) in (visit-ways-in to)
          do (when (exceeds-p (visit-guess from) (+ step (visit-guess to)) step)
               (return-from find-inconsistency
                 (list (format nil "the heuristic is inconsistent: it falls from ~a to ~a over the action ~a, which costs ~a"
                               (visit-guess from) (visit-guess to) (%brief action) step)
                       from))))))

(defun exceeds-p (a b cost)
  "Whether A is more than B, by more than floats are rounded. However large they are, that excuses little of the COST at stake."
  (> (- a b) (if (or (floatp a) (floatp b)) (min (* 1e-6 (max (abs a) (abs b))) (/ (max cost 1) 100)) 0)))
