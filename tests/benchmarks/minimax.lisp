;;; A whole game tree, with higher-order functions and keyword arguments: noughts and crosses.
(defparameter *lines* '((0 1 2) (3 4 5) (6 7 8) (0 3 6) (1 4 7) (2 5 8) (0 4 8) (2 4 6)))

(defun won-p (board mark)
  (some (lambda (line) (every (lambda (square) (eq (elt board square) mark)) line)) *lines*))

(defun play (board &key mark square)
  (let ((next (copy-seq board)))
    (setf (elt next square) mark)
    next))

(defun worth (board mark)
  (let ((other (if (eq mark 'x) 'o 'x)))
    (cond ((won-p board other) -1)
          ((not (position nil board)) 0)
          (t (reduce #'max (loop for square below 9
                                 unless (elt board square)
                                   collect (play board :mark mark :square square))
                     :key (lambda (next) (- (worth next other))))))))

(print (worth (make-array 9 :initial-element nil) 'x))
