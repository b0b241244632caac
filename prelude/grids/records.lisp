;;; Points and boards.

(export '(point make-point point-p copy-point point-x point-y
          board make-board board-p copy-board board-g board-h board-gold board-at
          board-width board-height board-contents
          make-grid))

(defstruct point
  "A place on a board or grid: X is the column and Y the row, from 0 at the top left."
  (x 0)
  (y 0))

(defstruct board
  "A GameLand map. CONTENTS is an array of things, indexed by row, then column.
WIDTH and HEIGHT are its largest indices. AT and GOLD are the points of the
player and the gold. G and H are free for a search's costs."
  g
  h
  gold
  at
  width
  height
  (contents (make-grid)))

(defun make-grid ()
  "Return an array with the height and width that *F* gives, for a board's contents.
  (array-dimensions (make-grid)) => (10 21)"
  (let ((constants (game-constants)))
    (make-array (list (fixed-height constants) (fixed-width constants)))))
