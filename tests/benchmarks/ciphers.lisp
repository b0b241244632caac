;;; Strings and classes: encipher messages, and break the shifts by counting letters.
(defclass cipher () ())
(defclass shift (cipher) ((amount :initarg :amount :accessor amount)))
(defclass keyed (cipher) ((key :initarg :key :accessor key)))

(defgeneric offset-at (cipher index))

(defmethod offset-at ((cipher shift) index)
  (declare (ignore index))
  (amount cipher))

(defmethod offset-at ((cipher keyed) index)
  (letter-number (char (key cipher) (mod index (length (key cipher))))))

(defun letter-number (char)
  (- (char-code (char-upcase char)) (char-code #\A)))

(defun encipher (cipher text &key (sign 1))
  (let ((result (make-string (length text))))
    (dotimes (i (length text) result)
      (let ((char (char text i)))
        (setf (char result i)
              (if (alpha-char-p char)
                  (code-char (+ (char-code #\a) (mod (+ (letter-number char) (* sign (offset-at cipher i))) 26)))
                  char))))))

(defun englishness (text)
  (loop for char across text
        for rank = (position char "etaoinshr")
        when rank sum (- 9 rank)))

(defun crack (text)
  (let ((tries (loop for amount below 26
                     collect (let ((plain (encipher (make-instance 'shift :amount amount) text :sign -1)))
                               (list :text plain :score (englishness plain))))))
    (getf (first (stable-sort tries #'> :key (lambda (try) (getf try :score)))) :text)))

(defparameter *lines*
  '("the search expands the nearest node and then the next" "a state is seen once or else it is seen twice"
    "there is no path into the east of this maze" "heuristics that never overestimate are the honest ones"))

(let ((right 0) (checksum 0))
  (dotimes (round 300)
    (dolist (line *lines*)
      (let* ((message (format nil "~a ~r" line (mod round 100)))
             (keyed (make-instance 'keyed :key (subseq (remove #\Space line) 0 (+ 3 (mod round 9))))))
        (when (string-equal message (crack (encipher (make-instance 'shift :amount round) message)))
          (incf right))
        (incf checksum (or (search "e" (encipher keyed message)) 0)))))
  (format t "~a ~a~%" right checksum))
