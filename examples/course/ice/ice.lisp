;;; The skater, S, slides until a rock stops them, and must come to rest on the flag, F.
;;; A state is the skater's point.

(defgame ice
  "A rink. A rock is #."
  (#\Space) (#\# :wall) (#\S :player) (#\F :goal)
  (:wall :shape :block :color "steelblue"))

(defun slide (level point way)
  "The point at which a skater comes to rest."
  (let ((next (next-point level point way)))
    (if (and next (not (level-has-p level next :wall)))
        (slide level next way)
        point)))

(defmethod start-state ((level ice))
  (first (level-pieces level :player)))

(defmethod goal-p ((level ice) state)
  (level-has-p level state :goal))

(defmethod successors ((level ice) state)
  (loop for way in '(:up :right :down :left)
        for next = (slide level state way)
        unless (equalp next state)
          collect (list way next 1)))
