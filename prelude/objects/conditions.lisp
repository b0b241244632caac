;;;; The standard types of condition.

(defmacro define-condition (&whole form name parents slots &rest options)
  "Define NAME as a type of condition that inherits from PARENTS. SLOTS and OPTIONS
are as for DEFCLASS, and the option (:report string-or-function) gives its message.
  (define-condition blocked (error) () (:report \"the way is blocked\")) => BLOCKED"
  (let ((report (assoc :report options)))
    `(progn
       ,(%class-definition form (or parents (if (eq name 'condition) '() '(condition))) slots (remove report options)
                           t (%report-code (second report)))
       ',name)))

(defun %report-code (report)
  (cond ((or (null report) (stringp report)) report)
        ((symbolp report) `(lambda (condition stream) (,report condition stream)))
        (t `(function ,report))))

(defmethod print-object ((condition condition) stream)
  (let ((report (or (slot-value condition '%message) (some #'%class-report (%class-precedence (class-of condition))))))
    (cond (*print-escape* (%print-default condition stream))
          ((stringp report) (write-string report stream))
          (report (funcall report condition stream))
          (t (format stream "Condition ~s was signalled." (type-of condition))))
    condition))

(define-condition condition ()
  ;; An error found by a function written in Go comes already worded.
  ((%message :initarg %message :initform nil)
   (%hint :initarg %hint :initform nil))
  (:documentation "Anything that can be signalled."))

(define-condition serious-condition (condition) ()
  (:documentation "A condition that stops the program unless it is handled."))

(define-condition error (serious-condition) ()
  (:documentation "Something went wrong."))

(define-condition warning (condition) ()
  (:documentation "Something is suspect, but the program goes on."))

(define-condition style-warning (warning) ()
  (:documentation "Code is correct, but could be better."))

(define-condition storage-condition (serious-condition) ()
  (:documentation "The stack or the memory ran out."))

(define-condition simple-condition (condition)
  ((format-control :initarg :format-control :initform nil :reader simple-condition-format-control
    :documentation "Return the FORMAT string of a simple condition.")
   (format-arguments :initarg :format-arguments :initform nil :reader simple-condition-format-arguments
    :documentation "Return the arguments for a simple condition's FORMAT string."))
  (:report (lambda (condition stream)
             (apply #'format stream (or (simple-condition-format-control condition) "")
                    (simple-condition-format-arguments condition))))
  (:documentation "A condition whose message is made by FORMAT."))

(define-condition simple-error (simple-condition error) ()
  (:documentation "What ERROR makes of a string."))

(define-condition simple-warning (simple-condition warning) ()
  (:documentation "What WARN makes of a string."))

(define-condition type-error (error)
  ((datum :initarg :datum :initform nil :reader type-error-datum
    :documentation "Return the value at fault in a type error.")
   (expected-type :initarg :expected-type :initform nil :reader type-error-expected-type
    :documentation "Return the type that a type error wanted."))
  (:report (lambda (condition stream)
             (format stream "The value ~s is not of type ~s"
                     (type-error-datum condition) (type-error-expected-type condition))))
  (:documentation "A value is not of the type that was needed."))

(define-condition simple-type-error (simple-condition type-error) ()
  (:documentation "A type error whose message is made by FORMAT."))

(define-condition program-error (error) ()
  (:documentation "A form is malformed, or a call has the wrong arguments."))

(define-condition control-error (error) ()
  (:documentation "A jump has nowhere to go."))

(define-condition parse-error (error) ()
  (:documentation "Text could not be understood."))

(define-condition cell-error (error)
  ((name :initarg :name :initform nil :reader cell-error-name
    :documentation "Return the name that had no value or definition."))
  (:documentation "A name has no value or definition."))

(define-condition unbound-variable (cell-error) ()
  (:report (lambda (condition stream)
             (format stream "the variable ~s has no value" (cell-error-name condition))))
  (:documentation "A variable has no value."))

(define-condition undefined-function (cell-error) ()
  (:report (lambda (condition stream)
             (format stream "there is no function called ~s" (cell-error-name condition))))
  (:documentation "A function is not defined."))

(define-condition unbound-slot (cell-error)
  ((instance :initarg :instance :initform nil :reader unbound-slot-instance
    :documentation "Return the instance whose slot had no value."))
  (:report (lambda (condition stream)
             (format stream "the slot ~s has no value" (cell-error-name condition))))
  (:documentation "A slot has no value."))

(define-condition arithmetic-error (error)
  ((operation :initarg :operation :initform nil :reader arithmetic-error-operation
    :documentation "Return the name of the calculation that failed.")
   (operands :initarg :operands :initform nil :reader arithmetic-error-operands
    :documentation "Return the arguments of the calculation that failed."))
  (:documentation "A calculation has no result."))

(define-condition division-by-zero (arithmetic-error) ()
  (:documentation "A number was divided by zero."))

(define-condition floating-point-overflow (arithmetic-error) ()
  (:documentation "A float is too large."))

(define-condition floating-point-underflow (arithmetic-error) ()
  (:documentation "A float is too close to zero."))

(define-condition floating-point-inexact (arithmetic-error) ()
  (:documentation "A float had to be rounded."))

(define-condition floating-point-invalid-operation (arithmetic-error) ()
  (:documentation "A calculation on floats has no meaning."))

(define-condition stream-error (error)
  ((stream :initarg :stream :initform nil :reader stream-error-stream
    :documentation "Return the stream on which an error occurred."))
  (:documentation "Reading or writing failed."))

(define-condition end-of-file (stream-error) ()
  (:documentation "There was nothing more to read."))

(define-condition reader-error (parse-error stream-error) ()
  (:documentation "Text is not valid Lisp."))

(define-condition file-error (error)
  ((pathname :initarg :pathname :initform nil :reader file-error-pathname
    :documentation "Return the name of the file in a file error."))
  (:documentation "A file could not be opened or changed."))

(define-condition package-error (error)
  ((package :initarg :package :initform nil :reader package-error-package
    :documentation "Return the package, or its name, in a package error."))
  (:documentation "An operation on a package failed."))

(define-condition print-not-readable (error)
  ((object :initarg :object :initform nil :reader print-not-readable-object
    :documentation "Return the object that could not be printed readably."))
  (:documentation "An object cannot be printed so that it reads back."))
