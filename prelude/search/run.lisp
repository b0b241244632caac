;;; The record that SOLVE keeps while a strategy works: its options and its counts.

(export '(count-node stats-expanded stats-generated stats-max-frontier stats-seconds))

(defstruct (stats (:print-object (lambda (stats stream)
                                   (format stream "#<STATS expanded ~d generated ~d max-frontier ~d>"
                                           (stats-expanded stats) (stats-generated stats) (stats-max-frontier stats)))))
  "The work of a search: the nodes EXPANDED and GENERATED, the most that waited at once,
MAX-FRONTIER, and the SECONDS that it took."
  (expanded 0) (generated 0) (max-frontier 0) (seconds 0.0)
  step-cost)   ; what every step has cost: NIL before the first, T once two differ

(defstruct run
  "One call of SOLVE: its options, and what has been seen so far."
  problem options heuristic limit timeout on-expand
  watcher             ; RECORD-SEARCH's function of each node and its children, or of NIL and COUNT-NODE's picture
  rules               ; keywords for %GAME-START
  pruners             ; the user's functions among the :PRUNE rules
  start               ; the first state
  game                ; the same, if the problem is one of the games, whose rules no method can change
  (depth 0)           ; the number of runs that it is inside
  (stats (make-stats))
  searching-p         ; whether the strategy is at work
  expanding-p         ; whether the next call of SUCCESSORS is EXPAND's, which does its own counting
  (calls-ahead 0)     ; the other calls of SUCCESSORS, less those of COUNT-NODE: a step that makes both counts once
  plain-p             ; whether EXPAND has nothing to do but count
  admissible-p)       ; whether the estimates are known not to be too high: T, NIL or :SO-FAR

(defvar *run* nil)

(defun new-run (puzzle options)
  "Return the record for a search of PUZZLE under OPTIONS, which are keywords of SOLVE."
  (let ((options (append options (inherited-options puzzle))))
    (destructuring-bind (&key heuristic timeout limit on-expand prune &allow-other-keys) options
      (let* ((rules (game-rules options))
             (game (game-start puzzle rules))
             (*run* (make-run :problem (if (game-state-p puzzle) game puzzle) :options options :rules rules :game game
                              :depth (if *run* (1+ (run-depth *run*)) 0)
                              :limit (tighter-limit (check-count :limit limit))
                              :timeout (check-option :timeout timeout '(or null (real 0)) "a number of seconds")
                              :heuristic (and heuristic (function-option :heuristic heuristic))
                              :on-expand (and on-expand (function-option :on-expand on-expand))
                              :watcher (getf options '%watcher)
                              :pruners (remove-if #'keywordp (pruning-rules prune)))))
        (setf (run-start *run*) (or game (first-state puzzle))
              (run-plain-p *run*) (not (or (run-limit *run*) on-expand (run-pruners *run*) (run-watcher *run*)))
              (run-admissible-p *run*) (or (and game (not heuristic) (not (%user-method-p #'heuristic puzzle))) :so-far))
        *run*))))

(defun first-state (problem)
  "Where a search of PROBLEM sets out: at its start, unless HINT asks about a later state."
  (let ((later (and *run* (eq problem (run-problem *run*)) (getf (run-options *run*) '%from))))
    (if later (node-state later) (start-state problem))))

(defun inherited-options (puzzle)
  "A strategy that hands its own problem on to SOLVE or CHECK-SOLUTION means the same options."
  (and *run* (eq puzzle (run-problem *run*)) (not (eq *run* *guessing*))
       (options-among '(:fill :prune :order :heuristic :on-expand %watcher) (run-options *run*))))

(defun options-among (keys options &optional (test #'member))
  (loop for (key value) on options by #'cddr
        when (funcall test key keys) nconc (list key value)))

(defun options-except (keys options)
  (options-among keys options (complement #'member)))

;;; The games' own rules.

(defun game-start (puzzle rules)
  "The first state of PUZZLE if it is one of the games, whatever methods have been added.
A structure that includes BOARD, or a list that is no grid, may have rules of its own."
  (and (or (consp puzzle) (game-state-p puzzle) (eq (type-of puzzle) 'board))
       (ignore-errors (apply #'%game-start puzzle rules))))

(defun game-rules (options)
  (loop for (key value) on (options-among '(:fill :prune :order) options) by #'cddr
        collect key
        collect (ecase key
                  (:fill value)
                  (:prune (remove-if-not #'keywordp (pruning-rules value)))
                  (:order (check-option :order value '(member :constrained :fixed) ":CONSTRAINED or :FIXED")))))

(defun pruning-rules (prune)
  "The list of keywords and functions that a value of :PRUNE stands for."
  (let ((names (%pruning-names)))
    (if (eq prune t)
        names
        (loop for rule in (ensure-list prune)
              collect (check-option :prune rule `(or (member ,@names) function (and symbol (satisfies fboundp)))
                                    (format nil "T, NIL or a list of ~{~s~^, ~} and functions of a state" names))))))

;;; Counting.

(defun count-node (&optional (children 0) picture)
  "Count one expansion that made that many CHILDREN, in a strategy that does not call EXPAND.
Like EXPAND, it ends the search when the :LIMIT of SOLVE is reached. Return NIL. RECORD-SEARCH shows the PICTURE
at this step: a grid as far as it is filled, a board or a state, or a function that makes one if it is wanted.
  (nth-value 1 (solve (read1) :strategy (lambda (board) (loop (count-node 3))) :limit 5)) => :UNKNOWN"
  (unless (and (typep children 'fixnum) (>= children 0))
    (check-option 'count-node children '(and fixnum (integer 0)) "a whole number from 0 up"))
  (when (and *run* (minusp (decf (run-calls-ahead *run*))))
    (stop-at-limit *run*)
    (%count-expansion (run-stats *run*) children)
    (when (run-watcher *run*)
      (funcall (run-watcher *run*) nil picture)))
  nil)

(defun stop-at-limit (run)
  (when (and (run-limit run) (>= (stats-expanded (run-stats run)) (run-limit run)))
    (throw run (values nil nil (format nil "the search reached its limit of ~d node~:p" (run-limit run))))))

(defun tighter-limit (limit)
  "A search inside a strategy may use no more nodes than that has left."
  (let ((left (and *run* (run-limit *run*) (max 0 (- (run-limit *run*) (stats-expanded (run-stats *run*)))))))
    (if (and limit left) (min limit left) (or limit left))))

(defun count-inner-search (run inner)
  (let ((stats (run-stats run)))
    (incf (stats-expanded stats) (stats-expanded inner))
    (incf (stats-generated stats) (stats-generated inner))
    (setf %*longest-queue* (max %*longest-queue* (stats-max-frontier inner)))))
