;;; The built-in strategies, and the two searches that most of them are made of.

(export '(bfs dfs ucs greedy astar iddfs idastar beam random-walk
          graph-search best-first deepening-search))

(defvar *built-in-strategies* '(:bfs :dfs :ucs :greedy :astar :iddfs :idastar :beam :random-walk))

(defstrategy bfs (problem)
  "Expand the oldest node first. This finds a plan of the fewest steps."
  ;; The first way to a state is a shortest, so no other need wait, as it would in GRAPH-SEARCH.
  (let* ((root (root-node problem))
         (waiting (enqueue root (make-queue)))
         (visits (make-visits problem)))
    (record-visit root visits)
    (loop for node = (dequeue waiting)
          do (cond ((null node) (return (values nil :unsolvable)))
                   ((goal-p problem (node-state node)) (return (values node :fewest-steps)))
                   (t (enqueue-all (expand problem node visits) waiting))))))

(defstrategy dfs (problem &key depth)
  "Expand the newest node first, going at most DEPTH steps from the start if that is given."
  (check-count :depth depth)
  (if depth
      (multiple-value-bind (goal beyond) (bounded-search problem #'node-depth depth (make-hash-table :test #'equal))
        (values goal (unless (or goal beyond) :unsolvable)))
      (graph-search problem (make-stack))))

(defstrategy ucs (problem)
  "Expand the cheapest node first. This finds a cheapest plan."
  (best-first problem #'node-cost :claim :cheapest))

(defstrategy greedy (problem)
  "Expand first the node that looks closest to the goal."
  (best-first problem (lambda (node) (node-estimate problem node))))

(defstrategy astar (problem)
  "Expand first the node whose cost plus heuristic is least. This finds a cheapest plan
if the heuristic is never too high."
  (best-first problem (lambda (node) (node-total problem node)) :reopen t :claim :cheapest))

(defstrategy iddfs (problem &key depth)
  "Search depth first, one step deeper each time, up to DEPTH if that is given.
This finds a plan of the fewest steps."
  (check-count :depth depth)
  (deepening-search problem #'node-depth :most depth :claim :fewest-steps))

(defstrategy idastar (problem)
  "Search depth first, with a bound on cost plus heuristic that rises each time.
This finds a cheapest plan if the heuristic is never too high."
  (deepening-search problem (lambda (node) (node-total problem node)) :claim :cheapest))

(defstrategy beam (problem &key (width 1000))
  "Search breadth first, keeping at each depth only the WIDTH nodes that look closest to the goal."
  (check-option :width width '(integer 1) "a whole number from 1 up")
  (let ((visits (make-visits problem))
        (layer (enqueue (root-node problem) (make-queue))))
    (loop until (queue-empty-p layer)
          do (let ((next (make-heap (lambda (node) (node-estimate problem node))))
                   (kept 0))
               (loop for node = (dequeue layer)
                     while (and node (< kept width))
                     do (cond ((goal-p problem (node-state node)) (return-from beam node))
                              ((record-visit node visits)
                               (incf kept)
                               (enqueue-all (expand problem node) next))))
               (setf layer next)))))

(defstrategy random-walk (problem &key (steps 10000))
  "Take up to STEPS random steps, starting again at a dead end. After ZAP it takes the same ones."
  (check-count :steps steps)
  (loop with root = (root-node problem)
        for node = root then (if children (pick-at-random children) root)
        for taken from 0
        for children = (cond ((goal-p problem (node-state node)) (return node))
                             ((eql taken steps) (return nil))
                             (t (expand problem node)))))

(defun graph-search (problem frontier &key reopen claim)
  "Expand the nodes of PROBLEM in the order in which they leave the queue FRONTIER. A state is
expanded once or, with REOPEN, again whenever a cheaper way to it turns up. Return a goal
node and CLAIM, or NIL and :UNSOLVABLE.
  (node-cost (graph-search (parse-board \">g\") (make-queue))) => 4"
  (let ((visits (make-visits problem)))
    (enqueue (root-node problem) frontier)
    (loop for node = (dequeue frontier)
          do (cond ((null node) (return (values nil :unsolvable)))
                   ((not (record-visit node visits reopen)))
                   ((goal-p problem (node-state node)) (return (values node claim)))
                   (t (enqueue-all (expand problem node) frontier))))))

(defun best-first (problem score &key reopen claim)
  "Do a GRAPH-SEARCH of PROBLEM that expands first the node for which the function SCORE is least.
  (node-cost (best-first (parse-board \">g\") #'node-cost)) => 4"
  (graph-search problem (make-heap score) :reopen reopen :claim claim))

(defun deepening-search (problem score &key most claim)
  "Search PROBLEM depth first again and again, each time letting in the nodes with the next
higher SCORE, up to MOST. Return a goal node and CLAIM, or NIL and perhaps :UNSOLVABLE.
  (node-cost (deepening-search (parse-board \">g\") #'node-depth)) => 4"
  (let ((visits (make-hash-table :test #'equal))
        (bound (funcall score (root-node problem))))
    (loop until (and most (> bound most))
          do (multiple-value-bind (goal beyond) (bounded-search problem score bound visits)
               (cond (goal (return (values goal claim)))
                     (beyond (setf bound beyond))
                     (t (return (values nil :unsolvable))))))))

(defun bounded-search (problem score bound visits)
  "Search depth first among the nodes whose SCORE is at most BOUND. Return a goal node, or NIL
and the least score beyond BOUND, if any."
  (let ((stack (enqueue (root-node problem) (make-stack)))
        (beyond nil))
    (loop for node = (dequeue stack)
          while node
          do (let ((value (funcall score node)))
               (cond ((not (worth-a-visit-p (node-key problem node) value bound visits)))
                     ((> value bound) (setf beyond (min value (or beyond value))))
                     ((goal-p problem (node-state node)) (return node))
                     (t (enqueue-all (expand problem node) stack))))
          finally (return (values nil beyond)))))

(defun worth-a-visit-p (key value bound visits)
  "VISITS holds each state's least score, and the bound under which it was last seen.
Without that, a game with many ways to each state would take for ever."
  (let ((visit (gethash key visits)))
    (when (or (null visit)
              (< value (car visit))
              (and (= value (car visit)) (/= bound (cdr visit))))
      (setf (gethash key visits) (cons value bound)))))
