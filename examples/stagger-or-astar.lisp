;;; How often does staggering about reach the gold, and how does A* do?
;;;
;;;   gridlisp examples/stagger-or-astar.lisp

(defparameter *field* "
~~~~~~~~~~~
~ >   *   ~
~   * * * ~
~   *   *g~
~~~~~~~~~~~")

(defun steps-to-gold (patience)
  "Stagger without printing. Return the steps taken, or NIL if PATIENCE ran out first."
  (let* ((*standard-output* (make-broadcast-stream))
         (steps (nth-value 1 (stagger (parse-board *field*) patience))))
    (when (< steps patience)
      steps)))

(zap)
(let ((lucky (remove nil (loop repeat 20 collect (steps-to-gold 200)))))
  (format t "stagger reached the gold in ~d of 20 runs of 200 steps.~%" (length lucky))
  (when lucky
    (format t "Its best run took ~d steps, one way.~%" (reduce #'min lucky))))

(let ((plan (solution-actions (solve (parse-board *field*) :strategy :astar))))
  (format t "A* takes ~d steps, there and back.~%" (count :forward plan)))
