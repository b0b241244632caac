;;; Boards and grids as plain text. A method of your own changes how they print.

(export '(onstream onstring))

(defun onstring (thing)
  "Return what ONSTREAM prints for THING, as a string.
  (onstring (make-wall)) => \"*\""
  (with-output-to-string (stream)
    (onstream thing stream)))

(defgeneric onstream (thing &optional stream)
  (:documentation "Print THING, a board, a grid or one of their cells, on STREAM as it looks on a map.
  (with-output-to-string (out) (onstream (make-key) out)) => \"k\""))

(defmethod onstream (thing &optional (stream *standard-output*))
  (princ thing stream))

(defmethod onstream ((thing blank) &optional (stream *standard-output*))
  (princ " " stream))

(defmethod onstream ((thing piece) &optional (stream *standard-output*))
  (princ (piece->char thing) stream))

(defmethod onstream ((thing player) &optional (stream *standard-output*))
  (princ (player-direction thing) stream))

(defmethod onstream ((board board) &optional (stream *standard-output*))
  (terpri stream)
  (walk (x y cell endp board)
    (onstream cell stream)
    (when endp (terpri stream))))

(defmethod onstream ((grid cons) &optional (stream *standard-output*))
  (let ((widest 1)
        (cells (cell-array grid)))
    (walk (x y cell endp cells)
      (setf widest (max widest (length (cell-text cell grid)))))
    (terpri stream)
    (walk (x y cell endp cells)
      (when (and (> widest 1) (> x 0))
        (princ " " stream))
      (format stream "~v@a" widest (cell-text cell grid))
      (when endp (terpri stream)))))

(defun cell-text (cell grid)
  (cond ((color-p cell grid) (princ-to-string cell))
        ((bridge-p cell grid) "+")
        ((hole-p cell grid) "#")
        (t ".")))
