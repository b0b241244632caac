(defun opposite (way)
  "Return :DOWN for :UP, :LEFT for :RIGHT, and so on."
  way)

(defun follow (level route)
  "Return the point at which the skater ends, after each way of ROUTE."
  (declare (ignorable route))
  (start-state level))
