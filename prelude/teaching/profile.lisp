;;;; Finding where the time goes.

(export '(profile))

(defmacro profile (form)
  "Return the values of FORM, and print on *TRACE-OUTPUT* each function's share of its time: in the
function itself, and in all that it called. The library's time goes to the function that your code called."
  `(%profile (lambda () (multiple-value-prog1 ,form))))

(defun %profile (function)
  (%call-sampled function #'%print-profile))

(defun %print-profile (rows)
  (let* ((most-rows 25)
         (seconds (reduce #'+ rows :key #'first))
         (rows (sort (remove-if (lambda (row) (and (zerop (first row)) (string= (third row) "(top level)"))) rows)
                     (lambda (a b) (if (= (first a) (first b)) (> (second a) (second b)) (> (first a) (first b)))))))
    (if (zerop seconds)
        (format *trace-output* "~&That took too little time for a profile.~%")
        (format *trace-output* "~&Profile of ~,3f seconds:~%  itself  in all~%" seconds))
    (loop for (self total name place) in rows
          repeat most-rows
          do (format *trace-output* "~7,1f%~7,1f%  ~a~@[  ~a~]~%" (* 100 (/ self seconds)) (* 100 (/ total seconds)) name place))
    (when (> (length rows) most-rows)
      (format *trace-output* "  ... and ~d more~%" (- (length rows) most-rows)))))
