;;;; Walking into a value. INSPECT never waits: the prompt and the debugger obey :IN and :UP.

(defvar %*inspected* '() "The value in view, and then those that it is a part of.")

(defun inspect (object)
  "Print what OBJECT is, and number its parts. At the prompt, :IN N then looks into a part and
:UP goes back; both leave what they show in *."
  (setf %*inspected* (list object))
  (%print-inspected)
  (values))

(defun %parts (object)
  "A list of (label value) for each part of OBJECT. A slot that has no value has only its label."
  (typecase object
    (cons (if (%proper-list-p object)
              (mapcar (lambda (element) (list nil element)) object)
              `(("CAR" ,(car object)) ("CDR" ,(cdr object)))))
    (string '())
    (vector (map 'list (lambda (element) (list nil element)) object))
    (array (loop for index below (array-total-size object)
                 collect (list (%subscripts object index) (row-major-aref object index))))
    (hash-table (loop for key being the hash-keys of object using (hash-value value) collect (list (%brief key) value)))
    ((and function (not generic-function)) (%captured object))
    (symbol (and (boundp object) (not (eq object (symbol-value object))) `(("its value" ,(symbol-value object)))))
    (t (loop for name in (%public-slot-names object)
             collect (cons (symbol-name name) (and (slot-boundp object name) (list (slot-value object name))))))))

(defun %subscripts (array index)
  (let ((subscripts '()))
    (dolist (dimension (reverse (array-dimensions array)) subscripts)
      (push (mod index dimension) subscripts)
      (setf index (floor index dimension)))))

(defun %print-inspected ()
  (let* ((most-parts 30)
         (object (first %*inspected*))
         (parts (%parts object)))
    (if parts
        (format t "~&~a is of the class ~s.~%" (%brief object) (class-name (class-of object)))
        (describe object))
    (loop for (label . held) in parts
          for number below most-parts
          do (format t "~4d: ~@[~a = ~]~:[(no value)~;~:*~a~]~%" number label (and held (%brief (first held)))))
    (when (> (length parts) most-parts)
      (format t "      ... and so on, up to ~d~%" (1- (length parts))))
    (format t "~:[~;:in N looks into a part.~]~:[~;~2:*~:[~; ~]~*:up goes back.~]~&" parts (rest %*inspected*))
    object))

(defun %inspecting-p () %*inspected*)

(defun %inspect-part (number)
  (let ((part (and (typep number '(integer 0)) (nth number (%parts (first %*inspected*))))))
    (if (rest part)
        (progn (push (second part) %*inspected*) (%print-inspected))
        (progn (format t "~&:in needs the number of a part that has a value.~%") (first %*inspected*)))))

(defun %inspect-whole ()
  (when (rest %*inspected*) (pop %*inspected*))
  (%print-inspected))
