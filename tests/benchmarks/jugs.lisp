;;; Breadth-first search that keeps small lists in an EQUAL table: pouring between four jugs.
(defparameter *sizes* '(83 47 37 29))

(defun pour (state from to)
  (let ((amount (min (nth from state) (- (nth to *sizes*) (nth to state))))
        (next (copy-list state)))
    (decf (nth from next) amount)
    (incf (nth to next) amount)
    next))

(defun with-level (state jug level)
  (append (subseq state 0 jug) (list level) (nthcdr (1+ jug) state)))

(defun moves (state)
  (loop for jug below 4
        collect (with-level state jug 0)
        when (< jug 2) collect (with-level state jug (nth jug *sizes*))
        append (loop for other below 4 unless (= jug other) collect (pour state jug other))))

(defun explore (start limit)
  (let ((seen (make-hash-table :test #'equal)))
    (setf (gethash start seen) 0)
    (do ((layer (list start)) (depth 1 (1+ depth)))
        ((or (null layer) (> (hash-table-count seen) limit)) (list depth (hash-table-count seen)))
      (setf layer (mapcan (lambda (state)
                            (remove-if-not (lambda (next)
                                             (unless (gethash next seen)
                                               (setf (gethash next seen) depth)))
                                           (moves state)))
                          layer)))))

(print (explore '(0 0 0 0) 60000))
