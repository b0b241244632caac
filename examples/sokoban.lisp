;;; Push every box onto a goal, in as few steps as you can. Levels are the usual .xsb text.
;;; A state is a list of points: the player's, and then the boxes' in reading order.
;;;
;;;   gridlisp play --game sokoban levels/sokoban.txt

(defgame sokoban
  "A warehouse. The player, @, pushes one box, $, at a time, and cannot pull."
  (#\Space) (#\-) (#\_) (#\# :wall) (#\. :goal)
  (#\$ :box) (#\* :goal :box) (#\@ :player) (#\+ :goal :player))

(defun open-point (level point way)
  "The point that lies that WAY from POINT, unless it is a wall."
  (let ((next (next-point level point way)))
    (unless (level-has-p level next :wall) next)))

(defun box-at (point boxes)
  (dolist (box boxes)
    (when (and (= (point-x box) (point-x point)) (= (point-y box) (point-y point)))
      (return box))))

(defun dead-corner-p (level point)
  "A box in a corner can never leave it, so the corner had better be a goal."
  (flet ((wall-p (way) (not (open-point level point way))))
    (and (or (wall-p :up) (wall-p :down))
         (or (wall-p :left) (wall-p :right))
         (not (level-has-p level point :goal)))))

(defun pushed (level box way boxes)
  "The BOXES after BOX is pushed that WAY, or NIL if that is impossible or hopeless."
  (let ((to (open-point level box way)))
    (when (and to (not (box-at to boxes)) (not (dead-corner-p level to)))
      ;; In order, so that the same places make the same state.
      (stable-sort (sort (loop for other in boxes collect (if (eq other box) to other)) #'< :key #'point-x)
                   #'< :key #'point-y))))

(defmethod start-state ((level sokoban))
  (let ((players (level-pieces level :player)))
    (unless (= (length players) 1)
      (error "a level needs one player, @ or +, but this has ~d" (length players)))
    (append players (level-pieces level :box))))

(defmethod goal-p ((level sokoban) state)
  (loop for box in (rest state) always (level-has-p level box :goal)))

(defmethod successors ((level sokoban) state)
  (loop with (player . boxes) = state
        for way in '(:up :right :down :left)
        for next = (open-point level player way)
        for box = (and next (box-at next boxes))
        for after = (if box (pushed level box way boxes) boxes)
        when (and next (or after (not box)))
          collect (list way (cons next after) 1)))

(defmethod heuristic ((level sokoban) state)
  "Each box needs at least the pushes to its nearest goal."
  (loop with goals = (level-pieces level :goal)
        for box in (and goals (rest state))
        sum (loop for goal in goals minimize (manhattan-distance box goal))))

(defmethod depict ((level sokoban) state)
  (list :player (first state) :box (rest state)))
