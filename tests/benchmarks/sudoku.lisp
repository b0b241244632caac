;;; Backtracking over a matrix, with sets as lists: every way to finish a thin Sudoku.
(defun taken (grid row column)
  (let ((top (* 3 (floor row 3))) (left (* 3 (floor column 3))) (digits '()))
    (dotimes (i 9 digits)
      (pushnew (aref grid row i) digits)
      (pushnew (aref grid i column) digits)
      (pushnew (aref grid (+ top (floor i 3)) (+ left (mod i 3))) digits))))

(defvar *found* 0)

(defun fill-in (grid &optional (cell 0))
  (multiple-value-bind (row column) (floor cell 9)
    (cond ((= cell 81) (when (= (incf *found*) 6000) (throw 'enough *found*)))
          ((plusp (aref grid row column)) (fill-in grid (1+ cell)))
          (t (dolist (digit (set-difference '(1 2 3 4 5 6 7 8 9) (taken grid row column)))
               (setf (aref grid row column) digit)
               (fill-in grid (1+ cell)))
             (setf (aref grid row column) 0)))))

(let ((grid (make-array '(9 9) :initial-element 0)))
  (dotimes (i 9) (setf (aref grid i (mod (* 4 i) 9)) (1+ i)))
  (print (catch 'enough (fill-in grid))))
