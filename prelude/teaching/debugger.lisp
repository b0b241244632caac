;;;; What the debugger needs in Lisp. Its commands belong to the prompt.

(defun %call-aside (function)
  "Call FUNCTION with the paused program's handlers and streams out of the way."
  (let ((%*handlers* '()) (*debugger-hook* nil) (*break-on-signals* nil)
        (*standard-input* *terminal-io*) (*standard-output* *terminal-io*)
        (*print-readably* nil) (*read-suppress* nil))
    (funcall function)))

(defun %not-kept (name)
  "Stands for a variable that is in scope, but that the paused function does not hold."
  (error "this function makes no use of ~s, so it has not kept it; choose the :frame of the function that binds it" name))

(defun (setf %not-kept) (new name)
  (declare (ignore new))
  (%not-kept name))
