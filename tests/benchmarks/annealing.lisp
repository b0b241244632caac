;;; Floats and structures: improving a round trip by reversing parts of it.
(defstruct town x y)

(defvar *seed* 11)

(defun draw (n) (mod (setf *seed* (mod (* *seed* 48271) 2147483647)) n))

(defun apart (a b)
  (let ((dx (- (town-x a) (town-x b))) (dy (- (town-y a) (town-y b))))
    (sqrt (+ (* dx dx) (* dy dy)))))

(let* ((size 80)
       (trip (coerce (loop repeat size collect (make-town :x (/ (draw 1000) 10.0) :y (/ (draw 1000) 10.0))) 'vector)))
  (flet ((leg (i j) (apart (svref trip (mod i size)) (svref trip (mod j size)))))
    (loop for heat = 20.0 then (* heat 0.99999)
          repeat 600000
          do (let* ((i (draw size)) (j (draw size)) (low (min i j)) (high (max i j)))
               (when (< (- (+ (leg low high) (leg (1+ low) (1+ high))) (leg low (1+ low)) (leg high (1+ high))) heat)
                 (setf (subseq trip (1+ low) (1+ high)) (reverse (subseq trip (1+ low) (1+ high)))))))
    (print (round (loop for i below size sum (leg i (1+ i)))))))
