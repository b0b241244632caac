;;; The parts of a Flow grid, which is the plain list (SPECIFIER MATRIX OPTION...).
;;; SPECIFIER is (EMPTY) or (EMPTY BRIDGE), and MATRIX is a list of rows.
;;; These functions also take a grid that is filled in or half drawn.

(export '(grid-empty grid-bridge grid-matrix grid-width grid-height grid-colors
          grid-endpoints cell-at))

(defun grid-specifier (grid)
  (first (%check-grid-outline grid)))

(defun grid-matrix (grid)
  "Return the list of GRID's rows.
  (grid-matrix '((0) ((1 0 1)))) => ((1 0 1))"
  (second (%check-grid-outline grid)))

(defun grid-empty (grid)
  "Return the element that marks an empty cell of GRID.
  (grid-empty '((0) ((1 0 1)))) => 0"
  (first (grid-specifier grid)))

(defun grid-bridge (grid)
  "Return the element that marks a bridge of GRID, or NIL if it names none.
  (grid-bridge '((0 9) ((1 0 1)))) => 9"
  (second (grid-specifier grid)))

(defun grid-width (grid)
  "Return the number of cells in a row of GRID, or in the longest row of a level.
  (grid-width '((0) ((1 0 1)))) => 3"
  (if (level-p grid)
      (%level-width grid)
      (length (first (grid-matrix grid)))))

(defun grid-height (grid)
  "Return the number of rows of GRID, which may be a level.
  (grid-height '((0) ((1 0 1)))) => 1"
  (length (if (level-p grid) (level-rows grid) (grid-matrix grid))))

(defun hole-marks (thing)
  "A list of the element that marks a hole, if THING is a grid that names one."
  (if (consp thing)
      (loop for (option mark) on (cddr (%check-grid-outline thing)) by #'cddr
            when (eq option :hole) return (list mark))
      (and (level-p thing) '(nil))))

(defun hole-p (cell grid)
  (member cell (hole-marks grid) :test #'equal))

(defun color-p (cell grid)
  (not (or (member cell (grid-specifier grid) :test #'equal)
           (hole-p cell grid))))

(defun bridge-p (cell grid)
  (member cell (rest (grid-specifier grid)) :test #'equal))

(defun grid-colors (grid)
  "Return GRID's colours, in the order in which they first appear.
  (grid-colors '((0) ((1 0 1) (2 0 2)))) => (1 2)"
  (let ((seen (make-hash-table :test #'equal)))
    (loop for row in (grid-matrix grid)
          nconc (loop for cell in row
                      when (and (color-p cell grid) (not (gethash cell seen)))
                        do (setf (gethash cell seen) t)
                        and collect cell))))

(defun grid-endpoints (grid color)
  "Return the points of GRID that hold COLOR, in reading order.
  (grid-endpoints '((0) ((1 0 1))) 1) => (#S(POINT :X 0 :Y 0) #S(POINT :X 2 :Y 0))"
  (points-where (lambda (cell) (equal cell color)) grid))

(defun cell-at (grid x y)
  "Return the element in column X and row Y of GRID, which may be a level, counting from 0. SETF changes it.
  (cell-at '((0) ((1 0 1))) 2 0) => 1"
  (if (level-p grid)
      (or (%level-cell grid x y) (error "there is no cell at x = ~s, y = ~s on the level; both count from 0" x y))
      (first (row-from grid x y))))

(defun (setf cell-at) (cell grid x y)
  "Put CELL in column X and row Y of GRID."
  (if (level-p grid)
      (change-level grid x y cell)
      (setf (first (row-from grid x y)) cell)))

(defun row-from (grid x y)
  "The tail of row Y that starts in column X."
  (or (and (integerp x) (integerp y) (>= x 0) (>= y 0)
           (nthcdr x (nth y (grid-matrix grid))))
      (no-such-cell x y "grid" (grid-width grid) (grid-height grid))))

(defun no-such-cell (x y what width height)
  (error "there is no cell at x = ~s, y = ~s: the ~a is ~d wide and ~d high, and both count from 0"
         x y what width height))
