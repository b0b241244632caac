;;; The files that "gridlisp compare" loads share an interpreter, so one team's strategy could run with another's helper.

(defvar *definitions* '() "Lists of a name, the form that defines it, the user's file, and the file that the form is in.")

(defun %note-definitions (owner file form)
  (dolist (form (%top-level-forms (list form) 'defun 'defmacro 'defvar 'defparameter 'defconstant 'defstruct
                                  'defclass 'define-condition 'deftype 'defgeneric 'defmethod 'defstrategy))
    (push (list (if (eq (first form) 'defmethod) (method-heading form) (defined-name form)) form owner file)
          *definitions*)))

(defun method-heading (form)
  "The name, the qualifiers and the classes of a DEFMETHOD."
  (let ((rest (member-if #'listp (cddr form))))
    (append (ldiff (rest form) rest) (mapcar #'second (remove-if #'atom (first rest))))))

(defun %refuse-clashes ()
  (loop with teams = (mapcar #'third (remove 'defstrategy *definitions* :key #'caadr :test-not #'eq))
        and later = (make-hash-table :test #'equal)
        for (name nil owner file) in *definitions*
        when (member owner teams :test #'string=)
          do (destructuring-bind (other other-file) (gethash name later (list owner file))
               (unless (or (string= owner other) (string= file other-file))
                 (error "~a and ~a both define ~s; rename one, or rank them with gridlisp grade" owner other name))
               (setf (gethash name later) (list owner file)))))
