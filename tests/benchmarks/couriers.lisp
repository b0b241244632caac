;;; A* with states as structures, an open list kept by SORT, and a problem that is an object: a courier fetches parcels.
(defstruct place x y)
(defstruct courier at parcels)
(defstruct entry state (cost 0) (estimate 0) parent)

(defclass town ()
  ((size :initarg :size :reader town-size)
   (walls :initarg :walls :reader town-walls)))

(defgeneric options (problem state))
(defgeneric finished-p (problem state))
(defgeneric guess (problem state))

(defun same-place-p (a b)
  (and (= (place-x a) (place-x b)) (= (place-y a) (place-y b))))

(defun open-p (town place)
  (and (< -1 (place-x place) (town-size town))
       (< -1 (place-y place) (town-size town))
       (not (find place (town-walls town) :test #'same-place-p))))

(defmethod options ((town town) state)
  (loop for (dx dy) in '((0 1) (1 0) (0 -1) (-1 0))
        for next = (make-place :x (+ (place-x (courier-at state)) dx) :y (+ (place-y (courier-at state)) dy))
        when (open-p town next)
          collect (make-courier :at next :parcels (remove next (courier-parcels state) :test #'same-place-p))))

(defmethod finished-p ((town town) state)
  (null (courier-parcels state)))

(defmethod guess ((town town) state)
  (let ((at (courier-at state)))
    (reduce #'max (courier-parcels state)
            :key (lambda (parcel) (+ (abs (- (place-x parcel) (place-x at))) (abs (- (place-y parcel) (place-y at)))))
            :initial-value 0)))

(defun rank (entry)
  (+ (entry-cost entry) (entry-estimate entry)))

(defun a-star (problem start)
  (let ((open (list (make-entry :state start)))
        (seen (make-hash-table :test #'equalp))
        (expanded 0))
    (loop while open
          do (let ((best (pop open)))
               (when (finished-p problem (entry-state best))
                 (return (list (entry-cost best) expanded)))
               (unless (gethash (entry-state best) seen)
                 (setf (gethash (entry-state best) seen) t)
                 (incf expanded)
                 (dolist (next (options problem (entry-state best)))
                   (unless (gethash next seen)
                     (push (make-entry :state next :cost (1+ (entry-cost best)) :estimate (guess problem next) :parent best)
                           open)))
                 (setf open (stable-sort open #'< :key #'rank)))))))

(defun scatter (count step size)
  (loop for i from 1 to count collect (make-place :x (mod (* i step) size) :y (mod (* i i 3) size))))

(dotimes (round 16)
  (let* ((parcels (scatter 4 (+ 2 (mod round 8)) 13))
         (walls (remove-if (lambda (wall) (member wall parcels :test #'same-place-p)) (scatter 12 (+ 5 round) 13))))
    (format t "~{~a ~}" (a-star (make-instance 'town :size 13 :walls walls)
                                (make-courier :at (make-place :x 6 :y 6) :parcels parcels)))))
(terpri)
