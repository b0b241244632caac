;;; What a walk along a row of cells costs. Two bugs are planted here, for the lesson
;;; on debugging in "gridlisp learn".

(defun toll (cell)
  "Open ground costs 1, a tree 3, a wall 4 and water 5."
  (case cell
    (#\. 1)
    (#\T 3)
    (#\+ 4)
    (#\~ 5)))

(defun road-toll (road)
  "The tolls of all the cells of the string ROAD, added up."
  (let ((total 0))
    (loop for i from 1 below (length road)
          do (incf total (toll (char road i))))
    total))
