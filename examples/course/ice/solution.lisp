;;; The model answer. It earns marks, so a site leaves it out.

(defun opposite (way)
  (getf '(:up :down :down :up :left :right :right :left) way))

(defun follow (level route)
  (reduce (lambda (point way) (slide level point way)) route :initial-value (start-state level)))
