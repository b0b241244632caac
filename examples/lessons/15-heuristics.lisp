;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("Heuristics"

  (:setup (progn (defparameter *meadow* (parse-board (format nil "~{~a~%~}" '("  *     k " "> *  ***  " "     *g*  " " ~~  *-*  " "          "))))
                 (defun trial (heuristic)
                   (multiple-value-bind (solution status stats) (solve *meadow* :strategy :astar :heuristic heuristic)
                     (list status :cost (solution-cost solution) :expanded (stats-expanded stats)))))
   :say "A heuristic is a function that guesses how many actions a state still needs.
A* expands first the node whose cost plus guess is least. The function TRIAL
runs A* on the board *meadow* with a heuristic, and reports the work."
   :ask "Start with no idea at all: give TRIAL the function (constantly 0)."
   :check (equal value (trial (constantly 0))) :uses (trial)
   :hint "CONSTANTLY makes a function, so it needs no #'."
   :answer "(trial (constantly 0))"
   :right ("(trial (lambda (state) (declare (ignore state)) 0))")
   :wrong ("(constantly 0)" "(trial 0)"))

  (:say "The player must end up at home. (state-position state) and (state-home state)
are points, and MANHATTAN-DISTANCE counts the steps between two points."
   :ask "Define (way-home state), the steps from the player to home."
   :check (loop for state in (solution-states (solve *meadow*))
                for steps = (manhattan-distance (state-position state) (state-home state))
                always (check (eql (way-home state) steps)))
   :hint "Give MANHATTAN-DISTANCE the position and the home."
   :answer "(defun way-home (state)
  (manhattan-distance (state-position state) (state-home state)))"
   :right ("(defun way-home (s) (manhattan-distance (state-home s) (state-position s)))")
   :wrong ("(defun way-home (state) 0)"
           "(defun way-home (s) (abs (- (point-x (state-position s)) (point-x (state-home s)))))"))

  (:ask "Give it a TRIAL. The cost stays the same, and the work falls."
   :check (equal value (trial 'way-home)) :uses (way-home)
   :hint "A function is passed with #' before its name."
   :answer "(trial #'way-home)"
   :right ("(trial 'way-home)")
   :wrong ("(trial way-home)" "#'way-home"))

  (:say "A* finds a shortest plan only if the guess is never too high. Given a puzzle and
a heuristic, CHECK-HEURISTIC looks for a state where it is."
   :ask "Check (lambda (state) (* 3 (way-home state))) on *meadow*."
   :check (null value) :uses (check-heuristic way-home)
   :hint "The board comes first, and then the whole LAMBDA form."
   :answer "(check-heuristic *meadow* (lambda (state) (* 3 (way-home state))))"
   :right ("(check-heuristic *meadow* #'(lambda (s) (* (way-home s) 3)))")
   :wrong ("(check-heuristic *meadow* #'way-home)" "nil"))

  (:say "A better guess is higher, yet still never too high. While the gold lies on the
map, the player must go there and then home. (state-pieces state :gold) is a
list of its point, or is empty once it has been taken."
   :ask "Define (via-gold state), which passes the check and takes less work."
   :check (and (check-heuristic *meadow* 'via-gold)
               (< (getf (rest (trial 'via-gold)) :expanded) (getf (rest (trial 'way-home)) :expanded)))
   :hint "If there is gold, add two distances. Otherwise use WAY-HOME."
   :answer "(defun via-gold (state)
  (let ((gold (first (state-pieces state :gold))))
    (if gold
        (+ (manhattan-distance (state-position state) gold)
           (manhattan-distance gold (state-home state)))
        (way-home state))))"
   :right ("(defun via-gold (s)
  (loop for gold in (state-pieces s :gold)
        return (+ (manhattan-distance (state-position s) gold) (manhattan-distance gold (state-home s)))
        finally (return (way-home s))))")
   :wrong ("(defun via-gold (state) (way-home state))" "(defun via-gold (state) (* 3 (way-home state)))")))
