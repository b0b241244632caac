;;; The simplest player there is: it steps at random.

(export '(stagger))

(defun stagger (&optional board (steps 10))
  "Take up to STEPS random steps to empty neighbours, picking up tools, and print
BOARD by ONSTREAM first and after each step. Stop early at the gold, when stuck,
or at (WM-TOOLONG *W*) steps. Return the board and the number of steps taken.
BOARD is by default (WM-BOARD *W*), or (READ1). Given a grid, grow a path from
one of its endpoints, in a copy.
  (let ((*standard-output* (make-broadcast-stream))) (nth-value 1 (stagger (read1) 3))) => 3"
  (check-option 'stagger steps '(integer 0) "a whole number of steps")
  (let* ((world (if (consp board)
                    (copy-tree (%check-grid-outline board))
                    (or board (wm-board (working-memory)) (read1))))
         (take-step (if (consp world) (path-stepper world) (player-stepper world)))
         (most (min steps (wm-toolong (working-memory))))
         (taken 0))
    (onstream world)
    (loop while (and (< taken most) (funcall take-step))
          do (incf taken)
             (onstream world))
    (values world taken)))

;;; A stepper is a function that takes one step, or returns NIL if the walk is over.

(defun player-stepper (board)
  (unless (and (board-p board) (board-at board))
    (error "STAGGER needs a grid, or a board with a player, but got ~a" (%brief board)))
  (lambda ()
    (let ((choices (empty-neighbors board)))
      (when (and choices (not (holds-gold-p (board-player board))))
        (move-player board (pick-at-random choices))))))

(defun move-player (board to)
  (let ((from (board-at board))
        (player (board-player board))
        (found (piece-at to board)))
    (when (eq (%stepping-on found) :takes)
      (push found (player-holding player)))
    (setf (player-direction player) (direction-between from to)
          (piece-at from board) (make-blank))
    (place-thing player to board)))

(defun direction-between (from to)
  (car (rassoc (list (- (point-x to) (point-x from)) (- (point-y to) (point-y from)))
               (fixed-steps (game-constants))
               :test #'equal)))

(defun path-stepper (grid)
  (let* ((starts (remove-if-not (lambda (point) (empty-neighbors grid point))
                                (points-where (lambda (cell) (color-p cell grid)) grid)))
         (path (and starts (list (pick-at-random starts))))
         (color (and path (piece-at (first path) grid))))
    (lambda ()
      (let ((choices (and path (ways-on path grid))))
        (when choices
          (push (pick-at-random choices) path)
          (unless (bridge-p (piece-at (first path) grid) grid)
            (setf (piece-at (first path) grid) color))
          t)))))

(defun ways-on (path grid)
  "The points that PATH, newest point first, can grow to. It crosses a bridge straight."
  (destructuring-bind (here &optional before &rest older) path
    (declare (ignore older))
    (remove-if-not (lambda (next) (or (null before) (%path-may-go-p grid before here next)))
                   (empty-neighbors grid here))))
