;;; This puzzle is a list, and the list is code.
;;; In the playground, change the text or the
;;; picture, and the other follows.

(defparameter *puzzle*
  '((_)
    ((R _ _ _ B)
     (_ _ _ _ _)
     (_ Y _ _ _)
     (_ _ G _ _)
     (G Y R _ B))))

;;; A map is data too. Put the cursor in it.

(defparameter *island* (parse-board "
~~~~~~~~~~~~~
~a  ~~  B  k~
~   ~   B   ~
~ >     *****
~   ~   - g ~
~~~~~~~~~~~~~"))

(format t "Row 3 is ~a.~%" (third (second *puzzle*)))

(let ((solution (solve *puzzle*)))
  (if solution (animate solution) 'no-solution))
