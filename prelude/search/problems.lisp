;;; The problem protocol. A problem is any object that these five generic functions
;;; know about: a board, a grid, a state of either, what MAKE-PROBLEM returns,
;;; or an object of your own.

(export '(start-state goal-p successors heuristic state-key make-problem manhattan-distance))

(defgeneric start-state (problem)
  (:documentation "Return the state from which a search of PROBLEM starts.
  (start-state (read1)) => #<GAMELAND-STATE x 10 y 4 facing down>"))

(defgeneric goal-p (problem state)
  (:documentation "Return true if STATE solves PROBLEM.
  (let ((board (read1))) (goal-p board (start-state board))) => NIL"))

(defgeneric successors (problem state)
  (:documentation "Return the ways on from STATE in PROBLEM, each a list (ACTION STATE COST).
  (let ((board (read1))) (mapcar #'first (successors board (start-state board)))) => (:FORWARD :LEFT :RIGHT)"))

(defgeneric heuristic (problem state)
  (:documentation "Return a guess at the cost from STATE to a goal of PROBLEM. The default is 0,
and for a board or a grid it is never too high.
  (let ((board (parse-board \">g\"))) (heuristic board (start-state board))) => 4"))

(defgeneric state-key (problem state)
  (:documentation "Return a value that is EQUAL for states of PROBLEM that count as the same.
The default compares states by all that they hold, in structures, arrays and instances too.
  (state-key 'jugs '(0 4)) => (0 4)"))

;;; The defaults. A game's state is the problem of going on from there.

(defmethod start-state (problem)
  (if (game-state-p problem)
      problem
      (error "~a is not a grid, a board or a problem: make one with MAKE-PROBLEM, or give START-STATE a method for it"
             (%brief problem))))

(defmethod goal-p (problem state)
  (if (game-state-p problem) (%game-goal-p state) (no-applicable-method #'goal-p problem state)))

(defmethod successors (problem state)
  (if (game-state-p problem) (%game-successors state) (no-applicable-method #'successors problem state)))

(defmethod heuristic (problem state)
  (if (game-state-p problem) (%game-estimate state) 0))

(defmethod state-key (problem state)
  (if (game-state-p problem) (%game-key state) (%contents-key state)))

;;; SOLVE's :HEURISTIC takes the place of the problem's own.

(defvar *guessing* nil "The run whose :HEURISTIC is being called, and may ask for the problem's own.")

(defmethod heuristic :around (problem state)
  (let ((run *run*))
    (if (and run (run-heuristic run) (eq problem (run-problem run)) (not (eq run *guessing*)))
        (let ((*guessing* run))
          (checked-estimate state (funcall (run-heuristic run) state)))
        (call-next-method))))

(defun checked-estimate (state estimate)
  (if (realp estimate)
      estimate
      (error "a heuristic must return a number, but for ~a it returned ~a" (%brief state) (%brief estimate))))

;;; A strategy that calls SUCCESSORS itself is counted as one that calls EXPAND is.

(defmethod successors :around (problem state)
  (let ((run *run*))
    (if (and run (run-searching-p run) (eq problem (run-problem run))
             (not (shiftf (run-expanding-p run) nil))
             (plusp (incf (run-calls-ahead run))))
        (let ((ways (progn (stop-at-limit run) (%count-expansion (run-stats run) (call-next-method)))))
          (when (run-watcher run)
            (let ((node (new-node state nil nil 0 -1))) ; its depth is not known
              (funcall (run-watcher run) node (%children node ways nil nil))))
          ways)
        (call-next-method))))

;;; GameLand's boards.

(defmethod start-state ((problem board)) (%game-start problem))

(defmethod goal-p ((problem board) state) (%game-goal-p state))

(defmethod successors ((problem board) state) (%game-successors state))

(defmethod heuristic ((problem board) state) (%game-estimate state))

(defmethod state-key ((problem board) state) (%game-key state))

;;; Flow's grids, which are lists. A program may use other lists as problems of its own.

(defmethod start-state ((problem list)) (apply #'%game-start problem (and *run* (run-rules *run*))))

(defmethod goal-p ((problem list) state) (%game-goal-p state))

(defmethod successors ((problem list) state) (%game-successors state))

(defmethod heuristic ((problem list) state)
  (if (game-state-p state) (%game-estimate state) (call-next-method)))

(defmethod state-key ((problem list) state)
  (if (game-state-p state) (%game-key state) (call-next-method)))

;;; Problems made of functions.

(defstruct (plain-problem (:constructor new-plain-problem (start goal-p successors heuristic key))
                          (:print-object (lambda (problem stream)
                                           (format stream "#<PROBLEM from ~a>" (%brief (plain-problem-start problem))))))
  start goal-p successors heuristic key)

(defun make-problem (&key start goal-p successors heuristic key)
  "Return a problem that starts from the state START. The rest are functions of a state:
GOAL-P says if it is solved, SUCCESSORS returns a list of (ACTION STATE COST), HEURISTIC
guesses the cost that is left, and KEY returns what to compare states by, with EQUAL.
  (solution-actions (solve (make-problem :start 1 :goal-p #'evenp :successors (lambda (n) `((:add ,(1+ n) 1)))))) => (:ADD)"
  (new-plain-problem start
                     (function-option :goal-p goal-p)
                     (function-option :successors successors)
                     (function-option :heuristic (or heuristic (constantly 0)))
                     (function-option :key (or key #'%contents-key))))

(defun function-option (name value)
  (check-option name value '(or function (and symbol (not keyword) (not boolean))) "a function"))

(defun check-count (name value)
  (check-option name value '(or null (integer 0)) "a whole number from 0 up"))

(defun check-option (name value type wanted)
  "Return VALUE, which was given for the keyword NAME, if it is of TYPE."
  (if (typep value type)
      value
      (error 'simple-type-error :datum value :expected-type type
                                :format-control "~s needs ~a, but got ~a"
                                :format-arguments (list name wanted (%brief value)))))

(defmethod start-state ((problem plain-problem)) (plain-problem-start problem))

(defmethod goal-p ((problem plain-problem) state) (funcall (plain-problem-goal-p problem) state))

(defmethod successors ((problem plain-problem) state) (funcall (plain-problem-successors problem) state))

(defmethod heuristic ((problem plain-problem) state) (funcall (plain-problem-heuristic problem) state))

(defmethod state-key ((problem plain-problem) state) (funcall (plain-problem-key problem) state))

(defun manhattan-distance (from to)
  "Return the number of steps between the points FROM and TO, with nothing in the way.
  (manhattan-distance (make-point :x 0 :y 0) (make-point :x 3 :y 4)) => 7"
  (+ (abs (- (point-x from) (point-x to)))
     (abs (- (point-y from) (point-y to)))))
