;;; For seeing what a macro evaluates, and how often: (with-notes (+ (note 1) (note 2))) gives (1 2).

(defvar *notes* '())

(defun note (value)
  (push value *notes*)
  value)

(defmacro with-notes (&body body)
  `(let ((*notes* '()))
     ,@body
     (reverse *notes*)))
