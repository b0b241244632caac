;;;; The standard's tools for a session, whose behaviour each Lisp chooses.

(defvar %*dribbling* nil "NIL, or the file being written and the input and output streams from before.")

(defun dribble (&optional filename)
  "Copy what the program reads and prints to the end of the file FILENAME, until (dribble) is called without one."
  (when %*dribbling*
    (destructuring-bind (file input output) (shiftf %*dribbling* nil)
      (setq *standard-input* input *standard-output* output)
      (close file)))
  (when filename
    (let ((file (open filename :direction :output :if-exists :append :if-does-not-exist :create)))
      (setq %*dribbling* (list file *standard-input* *standard-output*)
            *standard-input* (make-echo-stream *standard-input* file)
            *standard-output* (make-broadcast-stream file *standard-output*))))
  (values))

(defun disassemble (function)
  "Print what there is to see of FUNCTION, or of the function with that name: its source, since gridlisp makes no machine code."
  (check-type function (or function symbol cons))
  (let* ((name (if (functionp function) (nth-value 2 (function-lambda-expression function)) function))
         (source (if (%function-name-p name) (%meaning name :source) name)))
    (format t "~&; gridlisp makes no machine code, and has ~:[no~;only the~] source of ~s~%" source function)
    (when source (write source :pretty t) (terpri))
    nil))

(defun ed (&optional file)
  "Signal an error that says how to edit FILE: gridlisp has no editor, and starts no other program."
  (error "gridlisp has no editor: change ~:[your file~;~:*~a~] in one of your own, and then LOAD it" file))
