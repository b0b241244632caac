;;; Nodes, and the record that SOLVE keeps while a strategy expands them.

(export '(root-node expand node-state node-parent node-action node-cost node-depth node-path node-key
          stats-expanded stats-generated stats-max-frontier stats-seconds))

(defstruct (node (:constructor new-node (state parent action cost depth))
                 (:print-object (lambda (node stream)
                                  (format stream "#<NODE depth ~s cost ~s ~a>"
                                          (node-depth node) (node-cost node) (%brief (node-state node))))))
  "A STATE and the way to it: the ACTION that led to it from the node PARENT, and the COST and
the number of steps, DEPTH, from the start."
  state parent action cost depth)

(defstruct (stats (:print-object (lambda (stats stream)
                                   (format stream "#<STATS expanded ~d generated ~d max-frontier ~d>"
                                           (stats-expanded stats) (stats-generated stats) (stats-max-frontier stats)))))
  "The work of a search: the nodes EXPANDED and GENERATED, the most that waited at once,
MAX-FRONTIER, and the SECONDS that it took."
  (expanded 0) (generated 0) (max-frontier 0) (seconds 0.0))

(defstruct run
  "One call of SOLVE: its options, and what has been seen so far."
  problem heuristic limit fill on-expand
  (stats (make-stats))
  (step-cost nil)     ; what every step has cost: NIL before the first, T once two differ
  (admissible-p t))   ; whether every estimate is known not to be too high

(defvar *run* nil)

(defun root-node (problem)
  "Return the node of PROBLEM's start state.
  (node-depth (root-node (read1))) => 0"
  (new-node (start-state problem) nil nil 0 0))

(defun expand (problem node)
  "Return the children of NODE in PROBLEM. Inside SOLVE it also counts them, calls the
:ON-EXPAND function, and ends the search when the :LIMIT is reached.
  (let ((board (read1))) (mapcar #'node-action (expand board (root-node board)))) => (:FORWARD :LEFT :RIGHT)"
  (let ((run *run*))
    (when run (note-expansion run node))
    (multiple-value-bind (children step-cost) (children-of problem node)
      (when run (note-children run children step-cost))
      children)))

(defun children-of (problem node)
  (%children node (successors problem (node-state node)) (and *run* (run-step-cost *run*))))

(defun node-key (problem node)
  "Return the STATE-KEY of NODE's state in PROBLEM.
  (let ((problem (make-problem :start 7 :goal-p #'evenp :successors #'list))) (node-key problem (root-node problem))) => 7"
  (state-key problem (node-state node)))

(defun node-path (node)
  "Return the list of nodes from the root to NODE.
  (length (node-path (root-node (read1)))) => 1"
  (do ((node node (node-parent node))
       (path '() (cons node path))
       (length 1 (1+ length))
       ;; A circle leads back to the landmark, which moves up at each power of two.
       (landmark nil (if (= (logcount length) 1) node landmark)))
      ((null node) path)
    (when (eq node landmark)
      (error "~a is its own ancestor: its parents go round in a circle" node))))

(defun note-expansion (run node)
  (let ((stats (run-stats run)))
    (when (and (run-limit run) (>= (stats-expanded stats) (run-limit run)))
      (throw run nil))
    (incf (stats-expanded stats))
    (when (run-on-expand run)
      ;; What the hook asks about the problem is no part of the search.
      (let ((*run* nil))
        (funcall (run-on-expand run) node)))))

(defun note-children (run children step-cost)
  (setf (run-step-cost run) step-cost)
  (let* ((stats (run-stats run))
         (waiting (- (incf (stats-generated stats) (length children))
                     (1- (stats-expanded stats)))))
    (when (> waiting (stats-max-frontier stats))
      (setf (stats-max-frontier stats) waiting))))

(defun game-p (problem state)
  "Whether PROBLEM is one of the games, and not a problem that merely borrows their states.
A structure that includes BOARD may have rules of its own."
  (and (game-state-p state) (or (listp problem) (member (type-of problem) '(board native-problem)))))

(defun note-estimate (run state estimate)
  "Return ESTIMATE. It is surely not too high if it is 0, or no more than the game's own."
  (unless (realp estimate)
    (error "a heuristic must return a number, but for ~a it returned ~a" (%brief state) (%brief estimate)))
  (unless (and (run-admissible-p run)
               (<= 0 estimate (if (game-p (run-problem run) state) (%game-estimate state) 0)))
    (setf (run-admissible-p run) nil))
  estimate)
