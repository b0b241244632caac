;;; Walk from P to the dot. Mud costs more to cross, so the cheapest way need not be the shortest.
;;; A state is the walker's point.
;;;
;;;   gridlisp compare --game maze --strategy bfs,ucs,astar levels/maze.txt

(defgame maze
  "A maze. A wall is # or %, and ~ is mud."
  (#\Space) (#\# :wall) (#\% :wall) (#\~ :mud) (#\P :player) (#\. :goal)
  (:mud :shape :block :color "#b98d5f"))

(defmethod start-state ((level maze))
  (or (first (level-pieces level :player))
      (error "the maze has no player: draw one as P")))

(defmethod goal-p ((level maze) state)
  (level-has-p level state :goal))

(defmethod successors ((level maze) state)
  (loop for way in '(:up :right :down :left)
        for next = (next-point level state way)
        when (and next (not (level-has-p level next :wall)))
          collect (list way next (if (level-has-p level next :mud) 5 1))))

(defmethod heuristic ((level maze) state)
  (loop for goal in (or (level-pieces level :goal) (list state))
        minimize (manhattan-distance state goal)))
