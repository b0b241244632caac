;;; From the text of a map to a board, and the check that a board makes sense.

(export '(read1 read-board parse-board board-ok-p))

(defun read1 ()
  "Return a fresh board of the GameLand walkthrough's map, and make it (WM-BOARD *W*).
  (board-gold (read1)) => #S(POINT :X 3 :Y 6)"
  (parse-board "
~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~
~~     B     B   k ~~
~~   ***     ***   ~~
~~*-*     v     *-*~~
~~  **         **  ~~
~~ g **   d   ** a ~~
~~    BB     BB    ~~
~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~"))

(defun read-board (file)
  "Return a fresh board of the map in FILE, and make it (WM-BOARD *W*)."
  (setf (wm-board (working-memory)) (%read-board file)))

(defun parse-board (text)
  "Return a fresh board of the map in the string TEXT, and make it (WM-BOARD *W*).
Cells that a short row lacks are water.
  (board-at (parse-board \"g <\")) => #S(POINT :X 2 :Y 0)"
  (check-option 'parse-board text 'string "the text of a map")
  (setf (wm-board (working-memory)) (contents->board (%map-contents text #'thing-drawn-at))))

(defun contents->board (contents)
  (let ((board (make-board :width (1- (array-dimension contents 1)) :height (1- (array-dimension contents 0))
                           :contents contents)))
    (walk (x y thing endp contents board)
      (place-thing thing (make-point :x x :y y) board))))

(defun thing-drawn-at (char point)
  (if (char->type char)
      (char->piece char)
      (error "~a: ~s stands for nothing on a GameLand map" (point-in-words point) char)))

(defun place-thing (thing point board)
  (setf (piece-at point board) thing)
  (cond ((player-p thing) (setf (board-at board) point))
        ((gold-p thing) (setf (board-gold board) point))))

(defun board-ok-p (board)
  "Return T if BOARD makes sense. If not, return NIL and then a message for each fault.
  (board-ok-p (read1)) => T
  (nth-value 1 (board-ok-p (parse-board \"> k\"))) => \"the board has no gold\""
  (let ((faults (cond ((not (board-p board))
                       (list (format nil "~a is not a board" (%brief board))))
                      ((not (matrix-p (board-contents board)))
                       (list "the board's contents are not a two-dimensional array"))
                      (t (append (size-faults board) (cell-faults board)
                                 (player-faults board) (gold-faults board))))))
    (if faults
        (values-list (cons nil faults))
        t)))

(defun size-faults (board)
  (loop for name in '("height" "width")
        for stated in (list (board-height board) (board-width board))
        for size in (array-dimensions (board-contents board))
        unless (eql stated (1- size))
          collect (format nil "the board's ~a is ~s, but the largest index is ~d" name stated (1- size))))

(defun cell-faults (board)
  (loop for point in (points-where (complement #'thing-p) board)
        repeat 1
        collect (format nil "~a holds ~a, which is not a thing"
                        (point-in-words point) (%brief (piece-at point board)))))

(defun player-faults (board)
  (let ((points (points-where #'player-p board)))
    (cond ((null points) (list "the board has no player"))
          ((rest points) (list (format nil "the board has ~d players" (length points))))
          ((not (equalp (first points) (board-at board)))
           (list (format nil "the player is at ~a, but BOARD-AT is ~s"
                         (point-in-words (first points)) (board-at board))))
          ((not (find (player-direction (board-player board)) "^>v<"))
           (list "the player's direction is not one of ^ > v <")))))

(defun gold-faults (board)
  (let ((points (points-where #'gold-p board)))
    (cond ((points-where #'holds-gold-p board) '())
          ((null points) (list "the board has no gold"))
          ((rest points) (list (format nil "the board has ~d pieces of gold" (length points))))
          ((not (equalp (first points) (board-gold board)))
           (list (format nil "the gold is at ~a, but BOARD-GOLD is ~s"
                         (point-in-words (first points)) (board-gold board)))))))

(defun board-player (board)
  (piece-at (board-at board) board))

(defun holds-gold-p (thing)
  (and (player-p thing) (some #'gold-p (player-holding thing))))

(defun point-in-words (point)
  (format nil "row ~d, column ~d" (1+ (point-y point)) (1+ (point-x point))))
