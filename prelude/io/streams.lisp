;;;; Macros that open a stream for a while, and questions to the user.

(defmacro with-open-stream ((variable stream) &body body)
  "Evaluate BODY with VARIABLE bound to STREAM, and close STREAM however BODY ends."
  (%with-gensyms (opened abort)
    `(let ((,opened ,stream) (,abort t))
       (unwind-protect
            (multiple-value-prog1 (let ((,variable ,opened)) ,@body)
              (setq ,abort nil))
         (when ,opened
           (close ,opened :abort ,abort))))))

(defmacro with-open-file ((variable filename &rest options) &body body)
  "Evaluate BODY with VARIABLE bound to a stream of the file FILENAME, then close it.
OPTIONS are those of OPEN. If BODY is left early, a file that was to be created or
replaced is left as it was.
  (with-open-file (in \"no-such-file\" :if-does-not-exist nil) in) => NIL"
  `(with-open-stream (,variable (open ,filename ,@options)) ,@body))

(defmacro with-input-from-string ((variable string &key index (start 0) end) &body body)
  "Evaluate BODY with VARIABLE bound to a stream that gives the characters of STRING.
The place INDEX is then set to how far it got.
  (with-input-from-string (in \"3 4\") (+ (read in) (read in))) => 7"
  (multiple-value-bind (forms declarations) (%parse-body body)
    `(let ((,variable (make-string-input-stream ,string ,start ,end)))
       ,@declarations
       (multiple-value-prog1 (progn ,@forms)
         ,@(when index `((setf ,index (%string-input-index ,variable))))
         (close ,variable)))))

(defmacro with-output-to-string ((variable &optional string &key element-type) &body body)
  "Evaluate BODY with VARIABLE bound to a stream, and return what was written to it.
Given a STRING with a fill pointer, add to that and return the value of BODY.
  (with-output-to-string (out) (princ 12 out) (princ 'ab out)) => \"12AB\""
  (if string
      `(let ((,variable (prog1 (%make-appending-stream ,string) ,element-type))) ,@body)
      (%with-gensyms (stream)
        `(let ((,stream (make-string-output-stream :element-type ,element-type)))
           (let ((,variable ,stream)) ,@body)
           (get-output-stream-string ,stream)))))

(defun %ask (yes no control arguments)
  ;; YES and NO list the answers that are understood, the one to suggest first.
  (loop (format *query-io* "~&~@[~? ~]" control arguments)
        (format *query-io* "(~a or ~a) " (first yes) (first no))
        (finish-output *query-io*)
        (let ((answer (string-trim '(#\Space #\Tab #\Return) (read-line *query-io*))))
          (cond ((member answer yes :test #'equalp) (return t))
                ((member answer no :test #'equalp) (return nil))))
        (format *query-io* "~&Please type ~s for yes or ~s for no.~%" (first yes) (first no))))

(defun y-or-n-p (&optional control &rest arguments)
  "Ask a question, worded as by FORMAT, until the user answers y or n. Return true for y."
  (%ask '("y" "yes") '("n" "no") control arguments))

(defun yes-or-no-p (&optional control &rest arguments)
  "Ask a question, worded as by FORMAT, until the user answers yes or no. Return true for yes."
  (%ask '("yes") '("no") control arguments))
