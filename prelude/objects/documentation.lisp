;;;; Docstrings, and descriptions of objects.

(defvar %*other-docs* (make-hash-table :test #'eq)
  "For objects that have no place of their own for docstrings, a property list of them by kind.")

(defun %documented-function (object kind)
  "Return the function that holds this docstring of OBJECT, if one does."
  (cond ((functionp object) object)
        ((not (and (eq kind 'function) (%function-name-p object))) nil)
        ((and (symbolp object) (special-operator-p object)) nil)
        ((and (symbolp object) (macro-function object)))
        ((fboundp object) (fdefinition object))))

(defun %documented-name (object kind)
  "Return the name that holds this docstring of OBJECT, if one does, and the kind of meaning that it is."
  (cond ((typep object 'class) (values (class-name object) :type-doc))
        ((not (symbolp object)) nil)
        ((member kind '(type structure)) (values object :type-doc))
        ((eq kind 'variable) (values object :variable-doc))))

(defgeneric documentation (object kind)
  (:documentation "Return the docstring of OBJECT, or NIL. For a name, KIND is FUNCTION, VARIABLE or TYPE;
for a function or class it is T.
  (stringp (documentation 'car 'function)) => T")
  (:method (object kind)
    (let ((function (%documented-function object kind)))
      (multiple-value-bind (name meaning) (%documented-name object kind)
        (cond (function (%function-doc function))
              ((and meaning (%meaning name meaning)))
              ((eq meaning :variable-doc)
               (let ((doc (%builtin-variable-doc name)))
                 (and (plusp (length doc)) doc)))
              ((getf (gethash object %*other-docs*) kind))
              ((and (symbolp object) (eq kind 'function)) (%operator-doc object)))))))

(defgeneric (setf documentation) (new object kind)
  (:documentation "Make NEW the docstring of that KIND for OBJECT.")
  (:method (new object kind)
    (check-type new (or string null))
    (let ((function (%documented-function object kind)))
      (multiple-value-bind (name meaning) (%documented-name object kind)
        (cond (function (setf (%function-doc function) new))
              (meaning (setf (%meaning name meaning) new))
              (t (setf (getf (gethash object %*other-docs*) kind) new)))))))

(defun describe (object &optional stream)
  "Print on STREAM what OBJECT is and what it holds."
  (let ((stream (case stream ((nil) *standard-output*) ((t) *terminal-io*) (t stream))))
    (fresh-line stream)
    (describe-object object stream)
    (fresh-line stream)
    (values)))

(defgeneric describe-object (object stream)
  (:documentation "Write a description of OBJECT to STREAM. DESCRIBE calls it, so a method changes what that prints.")
  (:method (object stream)
    (format stream "~a is of the class ~s.~%" (%brief object) (class-name (class-of object)))
    (dolist (name (%slot-names object))
      (unless (member name '(%message %hint))
        (format stream "  ~a = ~a~%" name
                (if (slot-boundp object name) (%brief (slot-value object name)) "(no value)"))))))

(defmethod describe-object ((class class) stream)
  (format stream "~s is a class.~@[ It inherits from ~{~s~^, ~}.~]~%~@[~a~%~]"
          (class-name class) (mapcar #'class-name (rest (%class-precedence class))) (documentation class t)))

(defmethod describe-object ((function generic-function) stream)
  (format stream "~s is a generic function.~%~@[~a~%~]" function (documentation function t))
  (dolist (method (%generic-methods function))
    (destructuring-bind (name qualifiers specializers form) (%describe-method method)
      (declare (ignore name form))
      (format stream "  a method ~{~s ~}for ~s~%" qualifiers specializers))))
