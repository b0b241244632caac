;;; A cellular automaton on a two-dimensional array whose edges wrap round.
(defparameter *size* 64)

(defun make-world ()
  (let ((world (make-array (list *size* *size*) :initial-element 0))
        (seed 7))
    (dotimes (row *size* world)
      (dotimes (column *size*)
        (setf seed (mod (+ (* seed 1103) 12345) 65536))
        (when (< (mod (floor seed 64) 10) 3)
          (setf (aref world row column) 1))))))

(defun live-neighbours (world row column)
  (loop for dr from -1 to 1
        sum (loop for dc from -1 to 1
                  unless (and (= dr 0) (= dc 0))
                    sum (aref world
                              (mod (+ row dr) (array-dimension world 0))
                              (mod (+ column dc) (array-dimension world 1))))))

(defun next-generation (world)
  (let ((next (make-array (array-dimensions world) :initial-element 0)))
    (loop for row from 0 below *size*
          do (loop for column from 0 below *size*
                   do (let ((count (live-neighbours world row column)))
                        (setf (aref next row column)
                              (if (or (= count 3) (and (= count 2) (= (aref world row column) 1))) 1 0)))))
    next))

(defun population (world)
  (loop for i below (array-total-size world) sum (row-major-aref world i)))

(let ((world (make-world)) (total 0))
  (dotimes (generation 150)
    (setf world (next-generation world))
    (incf total (population world)))
  (format t "~a ~a~%" (population world) total))
