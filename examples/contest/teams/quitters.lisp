(defstrategy entry (problem)
  "Always the first move, and never back."
  (loop for node = (root-node problem) then (first (expand problem node))
        until (or (null node) (goal-p problem (node-state node)))
        finally (return node)))
