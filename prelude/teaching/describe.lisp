;;;; Descriptions of objects.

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
    (dolist (name (%public-slot-names object))
      (format stream "  ~a = ~a~%" name
              (if (slot-boundp object name) (%brief (slot-value object name)) "(no value)")))))

(defun %public-slot-names (object)
  (remove-if (lambda (name) (member name '(%message %hint))) (%slot-names object)))

(defmethod describe-object ((class class) stream)
  (format stream "~s is a class.~@[ It inherits from ~{~s~^, ~}.~]~%~@[~a~%~]"
          (class-name class) (mapcar #'class-name (rest (%class-precedence class))) (documentation class t)))

(defmethod describe-object ((function generic-function) stream)
  (format stream "~s is a generic function.~%~@[~a~%~]" function (documentation function t))
  (dolist (method (%generic-methods function))
    (destructuring-bind (name qualifiers specializers form) (%describe-method method)
      (declare (ignore name form))
      (format stream "  a method ~{~s ~}for ~s~%" qualifiers specializers))))

(defmethod describe-object ((name symbol) stream)
  (format stream "~s is a symbol~@[ of the package ~a~].~%"
          name (and (symbol-package name) (package-name (symbol-package name))))
  (when (and (boundp name) (not (eq name (symbol-value name))))
    (format stream "Its value is ~a.~%" (%brief (symbol-value name))))
  (when (symbol-plist name)
    (format stream "Its properties are ~a.~%" (%brief (symbol-plist name))))
  (dolist (entry (%doc-entries name))
    (terpri stream)
    (%print-entry entry stream)))

(defmethod describe-object ((function function) stream)
  (format stream "~s is a function.~%" function)
  (%print-entry (%function-entry function) stream)
  (loop for (name value) in (%captured function)
        do (format stream "It holds ~a = ~a~%" name (%brief value))))

(defmethod describe-object ((list cons) stream)
  (let ((length (ignore-errors (list-length list))))
    (format stream "~a is ~:[a cons, but not a list that ends in NIL~;a list of ~:*~d element~:p~].~%" (%brief list) length)
    (format stream "  its CAR is ~a~%  its CDR is ~a~%" (%brief (car list)) (%brief (cdr list)))))

(defmethod describe-object ((array array) stream)
  (format stream "~a is ~[an array of one element~;~:[a vector of ~d element~:p~;a string of ~d character~:p~]~:;~*an array of ~{~d~^ by ~} elements~].~%"
          (%brief array) (array-rank array) (stringp array)
          (if (vectorp array) (length array) (array-dimensions array))))

(defmethod describe-object ((table hash-table) stream)
  (format stream "~a is a hash table that compares keys by ~s, and holds ~d.~%"
          (%brief table) (hash-table-test table) (hash-table-count table))
  (loop for key being the hash-keys of table using (hash-value value)
        for shown from 0
        when (= shown 20) do (format stream "  ...~%") (return)
        do (format stream "  ~a -> ~a~%" (%brief key) (%brief value))))
