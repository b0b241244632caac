;;; No answer is believed until it has been replayed under the rules.

(export '(check-solution as-solution))

(defun check-solution (puzzle answer &rest options &key fill)
  "Return T if ANSWER solves PUZZLE, or else NIL and the reason. An answer is a solution, a goal node, a list of actions
or of paths, a filled grid, or a string of GameLand's action letters. With FILL false, a grid's cells may stay empty.
  (check-solution (parse-board \">g\") \"FLLF\") => T
  (check-solution '((0) ((1 0 1))) '((0) ((1 1 1)))) => T
  (nth-value 1 (check-solution (read1) '(:forward))) => \"the plan ends without the gold\""
  (declare (ignore fill))
  (let ((fault (nth-value 1 (verify-answer (new-run puzzle options) answer))))
    (if fault (values nil fault) t)))

(defun as-solution (puzzle answer &rest options &key fill)
  "Return ANSWER, which is anything that CHECK-SOLUTION takes, as a solution of PUZZLE that can be drawn and taken apart.
A wrong answer is an error. With FILL false, a grid's cells may stay empty.
  (solution-actions (as-solution '((0) ((1 0 1))) '((0) ((1 1 1))))) => ((1 :RIGHT) (1 :RIGHT))"
  (declare (ignore fill))
  (multiple-value-bind (solution fault) (verify-answer (new-run puzzle options) answer)
    (or solution (error "that is no solution: ~a" fault))))

(defun verify-answer (run answer)
  "Return the solution that ANSWER is in the problem of RUN, or NIL and the reason."
  (let ((*run* run))
    (multiple-value-bind (plan path) (plan-of answer)
      (cond ((and (run-game run) (game-state-p answer)) (verify-in-game (run-game run) answer answer answer))
            ((not (or (stringp plan) (%proper-list-p plan)))
             (values nil (format nil "~a is not a solution, a goal node, a list or a string" (%brief answer))))
            ((run-game run) (verify-in-game (run-game run) answer plan (first (last path))))
            (t (verify-by-successors (run-problem run) (run-start run) (coerce plan 'list) path))))))

(defun plan-of (answer)
  "Return ANSWER as plain data, and the states on its way if it has them."
  (cond ((solution-p answer) (values (solution-actions answer) (solution-path answer)))
        ((node-p answer) (let ((steps (rest (node-path answer))))
                           (values (mapcar #'node-action steps) (mapcar #'node-state steps))))
        ((typep answer '(and vector (not string))) (coerce answer 'list))
        (t answer)))

(defun verify-in-game (start answer plan end)
  "A search that set out from a later state, or has actions of its own, may still END in paths or a filled grid."
  (multiple-value-bind (solution fault) (game-solution start plan)
    (let ((end (cond ((node-p answer) (node-state answer))
                     ((solution-p answer) (or (solution-paths answer) end))
                     (t end))))
      (cond (solution)
            ((and (game-state-p end) (not (%game-goal-p end))) (values nil (not-a-goal end)))
            ((and (or (game-state-p end) (and (consp end) (%proper-list-p end)))
                  (game-solution start end)))
            (t (values nil fault))))))

(defun game-solution (start data)
  (multiple-value-bind (answer fault cost) (%game-answer start data)
    (if fault
        (values nil fault)
        (make-solution :start start :answer answer :cost cost :optimal-p (or (zerop cost) (%game-costs-alike-p start))))))

(defun verify-by-successors (problem start actions path)
  (multiple-value-bind (goal fault) (replay problem start actions path)
    (if fault
        (values nil fault)
        (multiple-value-bind (actions path) (plan-of goal)
          (make-solution :problem problem :start start :steps actions :path path :cost (node-cost goal) :optimal-p (zerop (node-cost goal))
                         :answer (and (game-state-p start) (%game-answer start actions)))))))

(defun not-a-goal (state)
  (format nil "it ends in ~a, which is not a goal" (%brief state)))
