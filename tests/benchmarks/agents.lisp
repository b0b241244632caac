;;; Classes, generic functions and slots: robots that sweep a room.
(defclass robot () ((x :initform 0 :accessor x) (y :initarg :y :accessor y) (load :initform 0 :accessor carried)))
(defclass hasty (robot) ())
(defclass tidy (robot) ((turns :initform 0)))

(defgeneric stride (robot))
(defmethod stride ((robot robot)) 1)
(defmethod stride ((robot hasty)) (+ 2 (call-next-method)))

(defgeneric act (robot room))
(defmethod act ((robot robot) room)
  (with-slots (x y) robot
    (setf x (mod (+ x (stride robot)) 20))
    (when (zerop x) (setf y (mod (1+ y) 20)))))
(defmethod act :after ((robot tidy) room)
  (incf (slot-value robot 'turns))
  (incf (carried robot) (shiftf (aref room (y robot) (x robot)) 1)))

(let ((room (make-array '(20 20) :initial-element 3)))
  (print (loop repeat 500
               for robots = (loop for y below 12 collect (make-instance (nth (mod y 3) '(robot hasty tidy)) :y y))
               do (dotimes (turn 200) (dolist (robot robots) (act robot room)))
               sum (reduce #'+ robots :key #'carried))))
