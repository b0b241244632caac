;;; Visiting the cells of a board, a grid or an array, and finding their neighbours.

(export '(walk piece-at neighbors empty-neighbors))

(defmacro walk ((x y cell endp thing &optional result) &body body)
  "Run BODY for each cell of THING, a board, a grid, a level or a two-dimensional array, row
by row. X is the column, Y the row, and ENDP is true on a row's last cell.
A grid's holes are left out. Return RESULT, unless RETURN leaves early.
  (walk (x y cell endp (read1)) (when (gold-p cell) (return (list x y)))) => (3 6)"
  (%with-gensyms (whole cells holes width index)
    `(let* ((,whole ,thing)
            (,cells (cell-array ,whole))
            (,holes (hole-marks ,whole))
            (,width (array-dimension ,cells 1)))
       (dotimes (,index (array-total-size ,cells) ,result)
         (unless (and ,holes (equal (row-major-aref ,cells ,index) (first ,holes)))
           (let* ((,x (mod ,index ,width))
                  (,y (floor ,index ,width))
                  (,cell (row-major-aref ,cells ,index))
                  (,endp (if ,holes
                             (only-holes-after-p ,cells ,x ,y (first ,holes))
                             (= (1+ ,x) ,width))))
             (declare (ignorable ,x ,y ,cell ,endp))
             ,@body))))))

(defun only-holes-after-p (cells x y hole)
  (loop for column from (1+ x) below (array-dimension cells 1)
        always (equal (aref cells y column) hole)))

(defun matrix-p (thing)
  (and (arrayp thing) (= (array-rank thing) 2)))

(defun cell-array (thing)
  (cond ((board-p thing) (board-contents thing))
        ((matrix-p thing) thing)
        ((consp thing) (%grid-array thing))
        ((level-p thing) (level-array thing))
        (t (error "~a is not a board, a grid or a two-dimensional array" (%brief thing)))))

(defun points-where (test thing)
  "The points of THING whose cells pass TEST, in reading order."
  (let ((points '()))
    (walk (x y cell endp thing (nreverse points))
      (when (funcall test cell)
        (push (make-point :x x :y y) points)))))

(defun piece-at (point board)
  "Return what lies at POINT of BOARD, which may also be a grid or an array. SETF changes it.
  (piece-at (make-point :x 3 :y 6) (read1)) => #S(GOLD :COST 0)"
  (if (or (consp board) (level-p board))
      (cell-at board (point-x point) (point-y point))
      (aref (cells-around point board) (point-y point) (point-x point))))

(defun (setf piece-at) (piece point board)
  "Put PIECE at POINT of BOARD."
  (if (or (consp board) (level-p board))
      (setf (cell-at board (point-x point) (point-y point)) piece)
      (setf (aref (cells-around point board) (point-y point) (point-x point)) piece)))

(defun cells-around (point board)
  "The array of BOARD's cells, which must include POINT."
  (let ((cells (cell-array board)))
    (if (array-in-bounds-p cells (point-y point) (point-x point))
        cells
        (no-such-cell (point-x point) (point-y point) "board" (array-dimension cells 1) (array-dimension cells 0)))))

(defun starting-point (thing)
  "Where the player stands, or a grid's first endpoint."
  (or (cond ((board-p thing) (board-at thing))
            ((consp thing) (first (points-where (lambda (cell) (color-p cell thing)) thing)))
            ((level-p thing) (first (level-pieces thing :player)))
            (t (first (points-where #'player-p thing))))
      (error "there is no player to look around from; give a point")))

(defun neighbors (thing &optional (point (starting-point thing)))
  "Return the points of THING, a board or a grid, that are one step from POINT,
clockwise from the top. A grid's shape decides which they are. POINT is by default the player's, or a grid's first endpoint.
THING may be a level too.
  (neighbors (read1) (make-point)) => (#S(POINT :X 1 :Y 0) #S(POINT :X 0 :Y 1))"
  (when (level-p thing)
    (return-from neighbors (loop for way in '(:up :right :down :left) when (next-point thing point way) collect it)))
  (let ((points (%neighbors (if (consp thing) thing (cell-array thing)) point)))
    (flet ((in-hole-p (point)
             (and (< -1 (point-x point) (grid-width thing))
                  (< -1 (point-y point) (grid-height thing))
                  (hole-p (piece-at point thing) thing))))
      (cond ((null (hole-marks thing)) points)
            ((in-hole-p point) '())
            (t (remove-if #'in-hole-p points))))))

(defun empty-neighbors (thing &optional (point (starting-point thing)))
  "Return the NEIGHBORS of POINT that can be entered: on a board, those without an
obstacle; on a grid, those that are empty or a bridge; on a level, those without a :WALL.
  (empty-neighbors '((0) ((1 0 1) (2 0 2))) (make-point)) => (#S(POINT :X 1 :Y 0))"
  (remove-if (lambda (next)
               (let ((cell (piece-at next thing)))
                 (cond ((consp thing) (color-p cell thing))
                       ((level-p thing) (level-has-p thing next :wall))
                       (t (not (%stepping-on cell))))))
             (neighbors thing point)))
