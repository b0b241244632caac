(defstrategy entry (problem)
  "Breadth first."
  (graph-search problem (make-queue)))
