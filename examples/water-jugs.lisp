;;; A problem that is no grid at all: measure out 4 litres with a 3-litre and a 5-litre jug.
;;; A state is a list of the litres in the small jug and in the large one.
;;;
;;;   gridlisp examples/water-jugs.lisp

(defun pourings (state)
  "Each way on from STATE, as (action state cost). The cost is the water that moves."
  (destructuring-bind (small large) state
    (let ((up (min small (- 5 large)))
          (down (min large (- 3 small))))
      (remove 0 `((:fill-small (3 ,large) ,(- 3 small))
                  (:fill-large (,small 5) ,(- 5 large))
                  (:empty-small (0 ,large) ,small)
                  (:empty-large (,small 0) ,large)
                  (:pour-into-large (,(- small up) ,(+ large up)) ,up)
                  (:pour-into-small (,(+ small down) ,(- large down)) ,down))
              :key #'third))))

(defun jugs (litres)
  (make-problem :start '(0 0)
                :goal-p (lambda (state) (member litres state))
                :successors #'pourings))

(let ((solution (solve (jugs 4) :strategy :ucs)))
  (loop for action in (solution-actions solution)
        for state in (rest (solution-states solution))
        do (format t "~(~16a~) ~a~%" action state))
  (format t "That moves ~d litres.~%" (solution-cost solution)))

(format t "6 litres: ~(~a~)~%" (nth-value 1 (solve (jugs 6) :strategy :ucs)))
