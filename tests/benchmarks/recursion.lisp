;;; Plain calls: Ackermann's function, and routes counted across a lattice.
(defun ackermann (m n)
  (cond ((zerop m) (1+ n))
        ((zerop n) (ackermann (1- m) 1))
        (t (ackermann (1- m) (ackermann m (1- n))))))

(defun routes (x y)
  (if (or (= x 0) (= y 0)) 1 (+ (routes (1- x) y) (routes x (1- y)))))

(print (list (ackermann 3 8) (routes 12 12)))
