;;;; What "gridlisp learn" needs to try out a learner's definitions.

(defun %try-quietly (form)
  "Evaluate FORM and discard what it prints. Return its value and NIL, or NIL and the message of its error."
  (let* ((*standard-output* (make-broadcast-stream))
         (*trace-output* *standard-output*))
    (handler-case (values (eval form) nil)
      (serious-condition (condition) (values nil (%final-message condition))))))
