;;; SOLVE runs a native solver or a strategy, and trusts neither until it has checked the answer.

(export '(solve))

(defvar *solve-keywords* '(:strategy :heuristic :timeout :limit :fill :prune :order :on-expand))

(defconstant +deepest-solve+ 500)

(defun solve (puzzle &rest options &key strategy heuristic timeout limit fill prune order on-expand &allow-other-keys)
  "Solve PUZZLE, which is a grid, a board, a state of either, a level or a problem. Return a solution or NIL; then :SOLVED,
:UNSOLVABLE or :UNKNOWN; then statistics; then the reason for :UNKNOWN, or a short one for :UNSOLVABLE.
Without a STRATEGY, the games go to the native solvers, and other problems to :ASTAR.
HEURISTIC is a function of a state. TIMEOUT is in seconds and LIMIT in nodes expanded. With FILL false,
a grid's cells may stay empty. PRUNE is T, NIL or a list of :DEAD-ENDS, :REGIONS, :CUT-OFF and functions that are
true of a hopeless state. ORDER, :CONSTRAINED or :FIXED, says which colour moves.
ON-EXPAND is called with each node. Other keywords go to the strategy.
  (solution-cost (solve (read1))) => 60
  (nth-value 1 (solve (read1) :strategy :bfs :limit 10)) => :UNKNOWN"
  (declare (ignore heuristic timeout limit fill prune order on-expand))
  (warn-of-replaced-protocol)
  (let* ((function (%resolve-strategy strategy))
         (arguments (options-except (list* '%watcher '%from *solve-keywords*) options))
         (outer *run*)
         (run (new-run puzzle options)))
    (when (> (run-depth run) +deepest-solve+)
      (error "SOLVE is inside ~d other calls of SOLVE; does the strategy ~(~a~) call itself without end?" +deepest-solve+ strategy))
    (unless (or function (run-game run))
      (setf strategy :astar function (find-strategy :astar)))
    (check-keywords arguments strategy function)
    (multiple-value-bind (solution status reason)
        (unwind-protect (if function (solve-by run strategy function arguments) (solve-natively run options))
          (when outer (count-inner-search outer (run-stats run))))
      (when (and outer (eq status :unknown))
        (stop-at-limit outer))
      (values solution status (run-stats run) reason))))

(defun solve-natively (run options)
  (let ((ignored (loop for (key value) on (options-among '(:heuristic :on-expand :prune :order) options) by #'cddr
                       when (or value (eq key :prune)) return key))
        (stats (run-stats run))
        status answer cost optimal-p reason)
    (when ignored
      (warn "the native solver ignores ~s; add :strategy :astar, for example" ignored))
    (setf (stats-seconds stats)
          (%run-timed (lambda ()
                        (setf (values status answer cost optimal-p reason
                                      (stats-expanded stats) (stats-generated stats) (stats-max-frontier stats))
                              (%game-solve (run-game run) (run-timeout run) (run-limit run))))
                      nil))
    (values (and answer (make-solution :start (run-game run) :answer answer :cost cost :optimal-p (or optimal-p (zerop cost))))
            status reason)))

(defun solve-by (run name function arguments)
  (let ((own-p (own-search-p run name function))
        (restore (restorer (run-problem run))))
    (unwind-protect
         (multiple-value-bind (answer claim reason) (call-strategy run function arguments)
           ;; In a game, the answer may be the very grid that the strategy has drawn on.
           (unless (run-game run) (funcall restore))
           (cond (answer (checked-solution run name answer claim own-p))
                 ((not (eq claim :unsolvable)) (values nil :unknown reason))
                 (own-p (values nil :unsolvable))
                 (t (multiple-value-call #'values nil (settle-unsolvable run name)))))
      (funcall restore))))

(defun call-strategy (run function arguments)
  "Call a strategy's FUNCTION within the limits of RUN. Return its answer, its claim, and why it may have neither."
  (let ((*run* run)
        (%*longest-queue* 0)
        (stats (run-stats run))
        (reason "the search ran out of time")
        answer claim)
    (flet ((try-strategy ()
             (handler-case (setf (values answer claim reason)
                                 (catch run
                                   (multiple-value-bind (answer claim) (apply function (run-problem run) arguments)
                                     (values answer claim "the search gave up"))))
               (heap-exhausted-error (condition)
                 (setf reason (princ-to-string condition))))))
      (setf (run-searching-p run) t
            (stats-seconds stats) (%run-timed #'try-strategy (run-timeout run))
            (run-searching-p run) nil))
    ;; A strategy's queue knows the frontier better than EXPAND, which never sees a node dropped.
    (when (plusp %*longest-queue*)
      (setf (stats-max-frontier stats) %*longest-queue*))
    (values answer claim reason)))

(defun checked-solution (run name answer claim own-p)
  "Return the solution that the strategy NAME means by ANSWER, and the status. OWN-P says that the CLAIM is the library's."
  (let (solution fault)
    ;; Finding the paths in a filled grid is a search too.
    (%run-timed (lambda () (setf (values solution fault) (verify-answer run answer)))
                (and (run-timeout run) (consp answer) (max (run-timeout run) 1)))
    (unless (or solution fault)
      (return-from checked-solution (values nil :unknown "the check of the strategy's answer ran out of time")))
    (when (and fault own-p)
      (error "the plan that ~(~a~) found fails when it is replayed: ~a; SUCCESSORS must make new states, and the same ones each time"
             name fault))
    (when fault (reject run name fault))
    (when (cond ((solution-optimal-p solution) nil)
                (own-p (own-claim-holds-p run claim))
                ((or (member claim '(:cheapest :fewest-steps)) (and (solution-p answer) (solution-optimal-p answer)))
                 (proven-cheapest-p run (solution-cost solution))))
      (setf (solution-optimal-p solution) t))
    (values solution :solved)))

(defun check-keywords (arguments name function)
  "Refuse ARGUMENTS that are neither for SOLVE nor for the FUNCTION of the strategy NAME."
  (let ((keys (and arguments function (keywords-of function))))
    (loop for key in arguments by #'cddr
          do (unless (or (eq keys t) (member key keys) (getf arguments :allow-other-keys))
               (%program-error "SOLVE has no keyword ~s, ~:[and there is no :STRATEGY to pass it to~*~;nor has the strategy ~(~a~)~]~@[; did you mean ~(~s~)?~]"
                               key function name
                               (and (symbolp key) (first (%similar-names (symbol-name key) (append keys *solve-keywords*)))))))))

(defun keywords-of (function)
  "The keywords that FUNCTION takes, or T if it may take any."
  (let* ((parameters (%lambda-list function))
         (keys (member '&key parameters)))
    (if (or (null parameters) (member '&allow-other-keys keys) (and (not keys) (intersection '(&rest &optional) parameters)))
        t
        (loop for parameter in (ldiff (rest keys) (member '&aux keys))
              for name = (if (consp parameter) (first parameter) parameter)
              collect (if (consp name) (first name) (intern (symbol-name name) :keyword))))))

(defvar *replaced-protocol* '())

(defun warn-of-replaced-protocol ()
  (loop for name in '(start-state goal-p successors heuristic state-key)
        for own in (list #'start-state #'goal-p #'successors #'heuristic #'state-key)
        do (unless (or (member name *replaced-protocol*) (%meaning name :refusal)
                       (and (fboundp name) (eq (symbol-function name) own)))
             (push name *replaced-protocol*)
             (warn "your ~a replaces the library's, so SOLVE does not call it; to extend it, use (defmethod ~:*~(~a~) ((problem your-class)~:[ state~;~]) ...)"
                   name (eq name 'start-state)))))
