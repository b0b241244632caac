;;; That there is no solution, or no cheaper one, is reported only when the library has proved it.

(defun own-search-p (run strategy function)
  "Whether the library's own strategy is to search by the problem's own rules, so that its claim is a proof."
  (and (not (functionp strategy)) (%library-function-p function)
       (null (run-pruners run))
       (not (and (run-game run) (protocol-extended-p (run-problem run))))))

(defun protocol-extended-p (problem)
  (some (lambda (function) (%user-method-p function problem))
        (list #'start-state #'goal-p #'successors #'state-key)))

(defun own-claim-holds-p (run claim)
  (case claim
    (:fewest-steps (not (eq (stats-step-cost (run-stats run)) t)))
    (:cheapest (run-admissible-p run))))

(defun proven-cheapest-p (run cost)
  "Whether a search of about the size of RUN's shows that no solution is cheaper than COST."
  (let* ((limit (proof-limit run 100000))
         (best (reference-search run (if (run-game run) :astar :ucs) limit limit
                               (lambda (solution) (or (solution-optimal-p solution) (< (solution-cost solution) cost))))))
    (and best (<= cost (solution-cost best)))))

(defun settle-unsolvable (run name)
  "Return the status and the reason that are due when the strategy NAME says that there is no solution."
  (multiple-value-bind (solution status reason)
      ;; A native solver's steps are small, and only the user's limits end it.
      (reference-search run :bfs (or (run-limit run) (proof-limit run 1000000))
                      (and (run-limit run) (proof-limit run 1000000)) #'identity)
    (when solution
      (reject run name (format nil "it says that there is no solution, but there is one of cost ~a" (solution-cost solution))))
    (values status (if (eq status :unknown)
                       (format nil "the strategy says that there is no solution, which is unproven: ~a" reason)
                       reason))))

(defun proof-limit (run least)
  (max least (* 2 (stats-expanded (run-stats run)))))

(defun reference-search (run strategy limit native-limit decisive-p)
  "Solve the problem of RUN in the time that it has left: a game natively, and if that settles nothing, by STRATEGY.
Return a solution that is DECISIVE-P or NIL, the status and the reason."
  (let ((*run* nil)
        (game (and (run-game run) (%game-start (run-game run) :prune (%pruning-names) :order :constrained)))
        (time-left (and (run-timeout run) (- (run-timeout run) (stats-seconds (run-stats run))))))
    (flet ((ask (strategy limit last-p)
             (multiple-value-bind (solution status stats reason)
                 (solve (or game (run-problem run)) :strategy strategy :limit limit :timeout (and time-left (max time-left 0)))
               (when time-left (decf time-left (stats-seconds stats)))
               (let ((solution (and solution (funcall decisive-p solution) solution)))
                 (when (or solution last-p (eq status :unsolvable))
                   (return-from reference-search (values solution status reason)))))))
      (when game (ask :native native-limit (protocol-extended-p game)))
      (ask strategy limit t))))

(defun reject (run name fault)
  (error "the strategy ~(~a~) gave a wrong answer: ~a~:[~;; a plain board or grid is judged by the game's own rules, whatever its methods say~]"
         name fault (and (run-game run) (protocol-extended-p (run-problem run)))))
