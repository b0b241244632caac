(defstrategy entry (problem)
  "Depth first."
  (graph-search problem (make-stack)))
