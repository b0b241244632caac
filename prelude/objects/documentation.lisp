;;;; Docstrings.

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

(defun %variable-doc (name)
  (let ((doc (or (%meaning name :variable-doc) (%builtin-variable-doc name))))
    (and (plusp (length doc)) doc)))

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
               ;; Programs print the documentation of PI, which is NIL in other Lisps.
               (and (not (constantp name)) (%variable-doc name)))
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
