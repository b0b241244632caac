;;; A Flow solver with states of its own: constraint propagation, for grids of any shape that must be filled.
;;;
;;;   gridlisp compare -l examples/flow-constraints.lisp --strategy constraints,dfs examples/flow-grid-examples.lisp

;; Each cell chooses a colour, and each link between two cells chooses :ON or :OFF.
(defstruct choice options)
(defstruct (cell (:include choice)) point degree links)   ; its links are pairs (LINK . OTHER-CELL)

(defun beyond (grid from to)
  "Where a step FROM one point TO the next comes to rest: it goes straight over bridges."
  (if (and to (grid-bridge grid) (equal (piece-at to grid) (grid-bridge grid)))
      (beyond grid to (find-if (lambda (next) (not (eq (= (point-x next) (point-x from)) (= (point-y next) (point-y from)))))
                               (remove from (neighbors grid to) :test #'equalp)))
      to))

(defun make-cells (grid)
  (let ((colors (grid-colors grid)) (table (make-hash-table :test #'equalp)) (cells '()))
    (walk (x y mark endp grid)
      (let ((point (make-point :x x :y y)) (color (find mark colors :test #'equal)))
        (when (or color (equal mark (grid-empty grid)))
          (let ((cell (make-cell :point point :options (if color (list color) colors) :degree (if color 1 2))))
            (dolist (next (neighbors grid point))
              (let ((other (gethash (beyond grid point next) table))
                    (link (make-choice :options (if (gethash next table) '(:on :off) '(:on)))))   ; a bridge must be crossed
                (when other
                  (push (cons link other) (cell-links cell))
                  (push (cons link cell) (cell-links other)))))
            (push (setf (gethash point table) cell) cells)))))
    (nreverse cells)))

(defun narrow (choice test)
  "Keep the options that pass TEST. Return true if that dropped some."
  (unless (every test (choice-options choice))
    (or (setf (choice-options choice) (remove-if-not test (choice-options choice)))
        (throw 'contradiction nil))))

(defun may-be (option choice) (member option (choice-options choice)))
(defun undecided-p (choice) (rest (choice-options choice)))

(defun revise (cell)
  "A cell has just DEGREE links that are on, each to a cell of its colour. Return true if that narrowed anything."
  (let* ((open (remove-if-not (lambda (link) (may-be :on link)) (cell-links cell) :key #'car))
         (on (count-if-not #'undecided-p open :key #'car)))
    (unless (<= on (cell-degree cell) (length open)) (throw 'contradiction nil))
    (or (narrow cell (lambda (color) (>= (count-if (lambda (other) (may-be color other)) open :key #'cdr) (cell-degree cell))))
        (loop for (link . other) in open
              thereis (cond ((not (undecided-p link)) (narrow cell (lambda (color) (may-be color other))))
                            ((or (= on (cell-degree cell)) (notany (lambda (color) (may-be color other)) (cell-options cell)))
                             (setf (choice-options link) '(:off)))
                            ((= (length open) (cell-degree cell)) (setf (choice-options link) '(:on))))))))

(defun propagate (agenda)
  "Revise the cells on the AGENDA, and again those around each change. Return NIL at a contradiction."
  (catch 'contradiction
    (loop with waiting = (enqueue-all agenda (make-queue))
          for cell = (or (dequeue waiting) (return t))
          when (revise cell) do (enqueue-all (cons cell (mapcar #'cdr (cell-links cell))) waiting))))

(defun decided (grid cells)
  "A copy of GRID with the colour of each cell that has only one left."
  (let ((filled (copy-tree grid)))
    (dolist (cell (remove-if #'undecided-p cells) filled)
      (setf (piece-at (cell-point cell) filled) (first (cell-options cell))))))

(defun settle (grid cells choices agenda)
  "Propagate, then guess at a link of the cell with the fewest colours. Return a filled grid, or NIL."
  (when (propagate agenda)
    (let* ((unsettled (loop for cell in cells when (find-if #'undecided-p (cell-links cell) :key #'car) collect cell))
           (cell (first (stable-sort unsettled #'< :key (lambda (cell) (length (cell-options cell))))))
           (saved (mapcar #'choice-options choices)))
      (count-node (if cell 2 0) (lambda () (decided grid cells)))   ; the function is for RECORD-SEARCH
      (if cell
          (loop with (link . other) = (find-if #'undecided-p (cell-links cell) :key #'car)
                for guess in '(:on :off)
                do (mapc (lambda (choice options) (setf (choice-options choice) options)) choices saved)
                   (setf (choice-options link) (list guess))
                thereis (settle grid cells choices (list cell other)))
          (let ((filled (decided grid cells)))
            (and (check-solution grid filled) filled))))))   ; a closed loop keeps every constraint, but is no path

(defstrategy constraints (grid)
  "Narrow each cell's colours and links until nothing follows, and only then guess."
  (let ((cells (make-cells grid)))
    (or (settle grid cells (append cells (loop for cell in cells nconc (mapcar #'car (cell-links cell)))) cells)
        (values nil :unsolvable))))
