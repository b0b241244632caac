;;; Nodes, and expanding them.

(export '(root-node expand node-state node-parent node-action node-cost node-depth node-path
          node-key node-estimate node-total make-visits))

(defstruct (node (:constructor new-node (state parent action cost depth))
                 (:print-object print-node))
  "A STATE and the way to it: the ACTION that led to it from the node PARENT, and the COST and
the number of steps, DEPTH, from the start."
  state parent action cost depth)

(defun print-node (node stream)
  (format stream "#<NODE depth ~s cost ~s ~a>" (node-depth node) (node-cost node) (%brief (node-state node))))

(defstruct (root (:include node) (:print-object print-node) (:constructor new-root (problem state &aux (cost 0) (depth 0))))
  "The first node of a search knows the problem, so that any node can be drawn."
  problem)

(defun %node-problem (node)
  (let ((root (first (node-path node))))
    (and (root-p root) (root-problem root))))

(defun root-node (problem &optional (state (first-state problem)))
  "Return the node of PROBLEM's start state, or of another STATE. SHOW and HINT take any node.
  (node-depth (root-node (read1))) => 0"
  (new-root problem state))

(defun expand (problem node &optional visits)
  "Return the children of NODE in PROBLEM. Inside SOLVE it also counts them, calls the
:ON-EXPAND function, and ends the search when the :LIMIT is reached.
With VISITS it returns only the children whose states are new there, and records them.
  (let ((board (read1))) (mapcar #'node-action (expand board (root-node board)))) => (:FORWARD :LEFT :RIGHT)"
  (let ((run *run*))
    (cond ((null run) (children-of problem node nil visits))
          ((run-plain-p run) (%count-expansion (run-stats run) (children-of problem node (run-stats run) visits)))
          (t (loop for child in (expand-with-options run problem node)
                   when (or (null visits) (record-visit child visits)) collect child)))))

(defun expand-with-options (run problem node)
  (stop-at-limit run)
  (when (run-on-expand run)
    ;; What the hook asks about the problem is no part of the search.
    (let ((*run* nil))
      (funcall (run-on-expand run) node)))
  (let ((children (children-of problem node (run-stats run))))
    (dolist (hopeless-p (run-pruners run))
      (setf children (delete-if hopeless-p children :key #'node-state)))
    ;; A SOLVE inside SUCCESSORS may have used up what was left.
    (stop-at-limit run)
    (%count-expansion (run-stats run) children)
    (when (run-watcher run)
      (funcall (run-watcher run) node children))
    children))

(defun children-of (problem node &optional stats visits)
  "Return the children of NODE, and note their costs in STATS, if any. A game's own need no list of successors in between."
  (cond ((%runs-builtin-p #'successors problem (node-state node)) (%game-children node stats visits))
        (t (when *run* (setf (run-expanding-p *run*) t))
           (%children node (successors problem (node-state node)) stats visits))))

(defun node-key (problem node)
  "Return the STATE-KEY of NODE's state in PROBLEM.
  (let ((problem (make-problem :start 7 :goal-p #'evenp :successors #'list))) (node-key problem (root-node problem))) => 7"
  (state-key problem (node-state node)))

(defun make-visits (problem)
  "Return an empty record of the states of PROBLEM that a search has reached, for RECORD-VISIT and EXPAND.
  (make-visits (read1)) => #<VISITS of 0>"
  ;; The library's own methods are passed over, for the functions that they would call.
  (%make-visits (cond ((or (listp problem) (%user-method-p #'state-key problem)) (lambda (state) (state-key problem state)))
                      ((plain-problem-p problem) (plain-problem-key problem))
                      ((or (board-p problem) (game-state-p problem)) #'%game-key)
                      (t #'%contents-key))))

(defun node-path (node)
  "Return the list of nodes from the root to NODE.
  (length (node-path (root-node (read1)))) => 1"
  (do ((node node (node-parent node))
       (path '() (cons node path))
       (length 1 (1+ length))
       ;; A circle leads back to the landmark, which moves up at each power of two.
       (checkpoint nil (if (= (logcount length) 1) node checkpoint)))
      ((null node) path)
    (when (eq node checkpoint)
      (error "~a is its own ancestor: its parents go round in a circle" node))))

(defun node-estimate (problem node)
  "Return the HEURISTIC of NODE's state in PROBLEM.
  (let ((board (parse-board \">g\"))) (node-estimate board (root-node board))) => 4"
  (let* ((run *run*)
         (state (node-state node))
         (estimate (checked-estimate state (heuristic problem state))))
    ;; An estimate is surely not too high if it is 0, or no more than the game's own.
    (when (and run (eq (run-admissible-p run) :so-far)
               (not (<= 0 estimate (if (and (run-game run) (game-state-p state)) (%game-estimate state) 0))))
      (setf (run-admissible-p run) nil))
    estimate))

(defun node-total (problem node)
  "Return NODE's cost plus its heuristic in PROBLEM: a guess at the cost of a whole plan through it.
  (let ((board (parse-board \">g\"))) (node-total board (root-node board))) => 4"
  (+ (node-cost node) (node-estimate problem node)))
