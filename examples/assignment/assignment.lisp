;;; An assignment in three parts. To mark the samples, from this folder:
;;;
;;;   gridlisp grade assignment.lisp handed-in/*

(forbid 'heuristic)   ; the library has a good one for boards

;;; 1. Write (guess state), a heuristic for GameLand.

(defparameter *boards* (list (read1) (generate-map 12 8 :seed 1) (generate-map 12 8 :seed 2)))

(defun nodes-expanded (function)
  "The work of A* on all the boards, with that heuristic. A search that gives up early must not count as a quick one."
  (loop for board in *boards*
        sum (multiple-value-bind (solution status stats) (solve board :strategy :astar :heuristic function)
              (declare (ignore solution))
              (check (eq status :solved))
              (stats-expanded stats))))

(defun check-guess ()
  (dolist (board *boards*)
    (check (check-heuristic board (submitted 'guess) :limit 2000))))

(defun check-saving (share)
  (check-guess)   ; or else a wild guess would do best
  (check (<= (nodes-expanded (submitted 'guess)) (* share (nodes-expanded (constantly 0))))))

(deftest admissible (:points 2)
  "GUESS is never too high, and is consistent."
  (check-guess))

(deftest saves-work (:points 1)
  "With GUESS, A* expands at most 90% of the nodes that it would with none."
  (check-saving 9/10))

(deftest saves-half (:points 2)
  "With GUESS, A* expands at most half of them."
  (check-saving 1/2))

;;; 2. Write the strategy JOIN-UP for Flow. It may return any answer, and calls COUNT-NODE for each step that it tries.

(defun check-grids (size &optional limit)
  (dotimes (seed 5)
    (let ((grid (generate-grid size size :seed seed)))
      (check (solve grid :strategy (submitted 'join-up) :limit limit)))))

(deftest small-grids (:points 2)
  "JOIN-UP solves 4x4 grids."
  (check-grids 4))

(deftest large-grids (:points 3)
  "JOIN-UP solves 7x7 grids in 5,000 nodes each."
  (check-grids 7 5000))

;;; 3. Write (make-agent), which returns a function from a view to an action.

(defun outcomes (limit)
  (loop for seed below 10
        collect (nth-value 1 (run-agent (generate-map 9 6 :seed seed) (make-agent) :limit limit))))

(deftest stays-dry (:points 2)
  "The agent does not drown."
  (check (zerop (count :drowned (outcomes 500)))))

(deftest fetches-gold (:points 3)
  "The agent wins on at least three maps of ten."
  (check (>= (count :solved (outcomes 5000)) 3)))
