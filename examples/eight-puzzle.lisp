;;; A problem defined by methods: slide the tiles of a 3x3 tray into order.
;;; A state is a string of the tiles, row by row, with a dot for the gap.
;;;
;;;   gridlisp examples/eight-puzzle.lisp

(defclass tray ()
  ((tiles :initarg :tiles :reader tiles)))

(defparameter *in-order* "12345678.")

(defun steps-between (a b)
  (+ (abs (- (mod a 3) (mod b 3)))
     (abs (- (floor a 3) (floor b 3)))))

(defmethod start-state ((problem tray))
  (tiles problem))

(defmethod goal-p ((problem tray) state)
  (string= state *in-order*))

(defmethod successors ((problem tray) state)
  (loop with gap = (position #\. state)
        for place below 9
        when (= (steps-between place gap) 1)
          collect (let ((next (copy-seq state)))
                    (rotatef (char next place) (char next gap))
                    (list (char state place) next 1))))

(defmethod heuristic ((problem tray) state)
  (loop for tile across state
        for place from 0
        unless (char= tile #\.)
          sum (steps-between place (position tile *in-order*))))

;;; With this, (animate (solve tray)) slides the tiles, and SAVE-PICTURE draws them.
(defmethod depict ((problem tray) state)
  (list (subseq state 0 3) (subseq state 3 6) (subseq state 6 9)))

(let ((tray (make-instance 'tray :tiles "7245.6831")))
  (dolist (strategy '(:astar :idastar :greedy))
    (multiple-value-bind (solution status stats) (solve tray :strategy strategy)
      (format t "~(~8a ~a~) in ~d moves, ~d nodes expanded~%"
              strategy status (solution-cost solution) (stats-expanded stats)))))
