;;; SOLVE runs a native solver or a strategy, and believes neither until it has checked the answer.

(export '(solve))

(defun solve (puzzle &rest options &key strategy heuristic timeout limit (fill :puzzle) on-expand &allow-other-keys)
  "Solve PUZZLE, which is a grid, a board or a problem. Return a solution or NIL; then :SOLVED, :UNSOLVABLE
or :UNKNOWN; then statistics; then a short reason for :UNSOLVABLE, or that memory ran out.
Without a STRATEGY, grids and boards go to the native solvers, and other problems to :ASTAR.
HEURISTIC is a function of a state. TIMEOUT is in seconds and LIMIT in nodes expanded. With FILL false,
a grid's cells may stay empty. ON-EXPAND is called with each node. Other keywords go to the strategy.
  (solution-cost (solve (read1))) => 60
  (nth-value 1 (solve (read1) :strategy :bfs :limit 10)) => :UNKNOWN"
  (when timeout (check-option :timeout timeout '(real 0) "a number of seconds"))
  (check-count :limit limit)
  (warn-of-replaced-protocol)
  (let* ((function (%resolve-strategy strategy))
         (arguments (loop for (key value) on options by #'cddr
                          unless (member key '(:strategy :heuristic :timeout :limit :fill :on-expand))
                            nconc (list key value)))
         (*run* (make-run :problem puzzle :limit limit :fill fill
                          :heuristic (and heuristic (function-option :heuristic heuristic))
                          :on-expand (and on-expand (function-option :on-expand on-expand))))
         (start (start-state puzzle)))
    (cond (function (solve-by strategy function arguments start timeout))
          ((not (game-p puzzle start)) (solve-by :astar (find-strategy :astar) arguments start timeout))
          (arguments (error "SOLVE has no keyword ~s, and there is no :STRATEGY to pass it to" (first arguments)))
          (t (when (or heuristic on-expand)
               (warn "the native solver ignores ~s; add :strategy :astar, for example" (if heuristic :heuristic :on-expand)))
             (solve-natively start timeout)))))

(defun solve-natively (start timeout)
  (let ((stats (run-stats *run*))
        status answer cost optimal-p reason)
    (setf (stats-seconds stats)
          (%run-timed (lambda ()
                        (setf (values status answer cost optimal-p reason
                                      (stats-expanded stats) (stats-generated stats) (stats-max-frontier stats))
                              (%game-solve start timeout (run-limit *run*))))
                      nil))
    (values (and answer (make-solution :start start :answer answer :cost cost :optimal-p (or optimal-p (zerop cost))))
            status stats reason)))

(defun solve-by (name function arguments start timeout)
  (let* ((run *run*)
         (stats (run-stats run))
         (restore (restorer (run-problem run)))
         (%*longest-queue* 0)
         node claim reason)
    (flet ((try-strategy ()
             (handler-case (catch run
                             (setf (values node claim) (apply function (run-problem run) arguments)))
               (heap-exhausted-error (condition)
                 (setf reason (princ-to-string condition))))))
      (setf (stats-seconds stats) (unwind-protect (%run-timed #'try-strategy timeout)
                                    (funcall restore))))
    ;; A strategy's queue knows the frontier better than EXPAND, which never sees a node dropped.
    (when (plusp %*longest-queue*)
      (setf (stats-max-frontier stats) %*longest-queue*))
    (cond (node (values (believe name node claim start) :solved stats nil))
          ((eq claim :unsolvable) (values nil :unsolvable stats nil))
          (t (values nil :unknown stats reason)))))

(defvar *replaced-protocol* '())

(defun warn-of-replaced-protocol ()
  (loop for name in '(start-state goal-p successors heuristic state-key)
        for own in (list #'start-state #'goal-p #'successors #'heuristic #'state-key)
        do (unless (or (member name *replaced-protocol*)
                       (and (fboundp name) (eq (symbol-function name) own)))
             (push name *replaced-protocol*)
             (warn "your ~a replaces the library's, so SOLVE does not call it; to extend it, use (defmethod ~:*~(~a~) ((problem your-class)~:[ state~;~]) ...)"
                   name (eq name 'start-state)))))
