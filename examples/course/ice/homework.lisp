;;; Finish the two functions of the starter.
;;; FOLLOW may use SLIDE, from ice.lisp.

(starter "ice.lisp" "starter.lisp")
(expect 'opposite 'follow)

(deftest opposites (:points 1)
  "(opposite way) is the way back."
  (check (equal (mapcar #'opposite '(:up :right :down :left)) '(:down :left :up :right))))

(deftest follows (:points 3)
  "(follow level route) is where the skater ends."
  (dolist (level (load-grids "rinks.txt" :game 'ice))
    (check (goal-p level (follow level (solution-actions (solve level))))
           (not (goal-p level (follow level '(:down)))))))
