;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("Pruning"

  (:setup (progn (defparameter *flow* (copy-tree '((0) ((0 1 2 0 0 0) (0 3 0 0 0 0) (0 0 0 4 0 0)
                                                        (0 0 0 0 5 0) (0 3 0 0 6 2) (0 1 5 4 0 6)))))
                 (defun work (&rest options)
                   (multiple-value-bind (solution status stats) (apply #'solve *flow* :strategy :bfs :order :fixed options)
                     (if solution (stats-expanded stats) status))))
   :say "To prune is to drop a state that cannot lead to a solution, and with it all the
states that would follow. The function WORK solves the grid *flow* breadth
first, one colour after another, and returns the number of nodes expanded."
   :ask "See what it takes with no pruning: call WORK with :prune nil."
   :check (eql value (work :prune nil)) :uses (work)
   :hint "The keyword and NIL are its two arguments."
   :answer "(work :prune nil)"
   :right ("(work :prune '())")
   :wrong ("(work)" "(work :prune '(:regions))"))

  (:say "There are three rules. :DEAD-ENDS drops a state with a free cell that no path
can pass through, :REGIONS one with an area that no colour can fill, and
:CUT-OFF one in which a colour cannot reach its goal."
   :ask "Try them one at a time, as in '(:cut-off), until you have found the best."
   :check (eql value (loop for rule in '(:dead-ends :regions :cut-off) minimize (work :prune (list rule)))) :uses (work)
   :hint "The call is (work :prune '(:cut-off)), with each of the three in turn."
   :answer "(work :prune '(:regions))"
   :right ("(loop for rule in '(:dead-ends :regions :cut-off) minimize (work :prune (list rule)))")
   :wrong ("(work :prune '(:cut-off))" "(work :prune '(:dead-ends))"))

  (:setup (defun exits (state point)
            (intersection (neighbors *flow* point) (append (state-free-cells state) (state-heads state) (state-goals state))
                          :test #'equalp))
   :say "A rule of your own is a function that is true of a hopeless state.
(state-free-cells state) lists the empty points, and (exits state point) those
beside POINT that a path could still use. (some test list) is true if the
function TEST is true of any element."
   :ask "Define (trapped-p state), which is true if some free cell has under 2 exits."
   :check (let ((wanted (work :prune (lambda (state)
                                       (notevery (lambda (point) (rest (exits state point))) (state-free-cells state))))))
            (check (eql (work :prune 'trapped-p) wanted)))
   :hint "The test is (lambda (point) (< (length (exits state point)) 2))."
   :answer "(defun trapped-p (state)
  (some (lambda (point) (< (length (exits state point)) 2))
        (state-free-cells state)))"
   :right ("(defun trapped-p (state) (loop for p in (state-free-cells state) thereis (null (rest (exits state p)))))")
   :wrong ("(defun trapped-p (state) t)"
           "(defun trapped-p (state) (some (lambda (p) (null (exits state p))) (state-free-cells state)))"))

  (:ask "What is it worth? Give WORK the keyword :prune and your function."
   :check (eql value (work :prune 'trapped-p)) :uses (trapped-p)
   :hint "A function is passed with #' before its name."
   :answer "(work :prune #'trapped-p)"
   :right ("(work :prune 'trapped-p)")
   :wrong ("(work :prune nil)" "(work :prune (complement #'trapped-p))")))
