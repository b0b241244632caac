;;; SOLVE changes no puzzle, even if a strategy draws or staggers on it.

(defun restorer (puzzle)
  "A function that makes PUZZLE again what it is now."
  (cond ((and (consp puzzle) (grid-p puzzle)) (grid-restorer puzzle))
        ((and (board-p puzzle) (matrix-p (board-contents puzzle))) (board-restorer puzzle))
        (t #'values)))

(defun grid-restorer (grid)
  (let* ((parts (copy-list grid))
         (matrix (grid-matrix grid))
         (rows (copy-list matrix))
         (cells (mapcar #'copy-list rows)))
    (lambda ()
      (replace grid parts)
      (mapc #'replace (replace matrix rows) cells))))

(defun board-restorer (board)
  (let* ((before (copy-board board))
         (cells (make-array (array-total-size (board-contents board)) :displaced-to (board-contents board)))
         (things (copy-seq cells))
         (player (or (find-if #'player-p things) (make-player)))
         (direction (player-direction player))
         (holding (player-holding player)))
    (lambda ()
      (replace cells things)
      (setf (board-contents board) (board-contents before)
            (board-at board) (board-at before)
            (board-gold board) (board-gold before)
            (player-direction player) direction
            (player-holding player) holding))))
