;;; A guess that is too high, a search that never turns back, and a timid agent.

(defun guess (state)
  (* 3 (manhattan-distance (state-position state) (state-home state))))

(defstrategy join-up (problem)
  (loop for node = (root-node problem) then (first (expand problem node))
        until (or (null node) (goal-p problem (node-state node)))
        finally (return node)))

(defun make-agent ()
  (constantly :left))
