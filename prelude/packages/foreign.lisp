;;;; The names from SBCL and CLISP that course programs use most. They are
;;;; reached through those packages, as SB-EXT:WITH-TIMEOUT or EXT:GETENV.

(defconstant single-float-positive-infinity (%infinity 1.0) "A single float above all others.")

(defconstant single-float-negative-infinity (- (%infinity 1.0)) "A single float below all others.")

(defconstant double-float-positive-infinity (%infinity 1d0) "A double float above all others.")

(defconstant double-float-negative-infinity (- (%infinity 1d0)) "A double float below all others.")

(defun seed-random-state (&optional seed)
  "Return the random state that the integer SEED determines. Any other SEED is as for MAKE-RANDOM-STATE."
  (if (integerp seed) (%seeded-random-state seed) (make-random-state seed)))

(define-condition timeout (serious-condition) ()
  (:report "the time limit was reached"))

(defmacro with-timeout (seconds &body body)
  "Evaluate BODY. If it takes longer than SECONDS, abandon it and signal SB-EXT:TIMEOUT."
  `(%call-with-timeout ,seconds (lambda () ,@body)))

(defun %call-with-timeout (seconds function)
  (let ((results :unfinished))
    (%run-timed (lambda () (setq results (multiple-value-list (funcall function))))
                (and (plusp seconds) seconds))
    (if (listp results) (values-list results) (error 'timeout))))

(deftype control-stack-exhausted () 'storage-condition)

(define-condition heap-exhausted-error (storage-condition) ()
  (:documentation "The memory limit was reached."))

(defmacro define-hash-table-test (name hash-function)
  "Let MAKE-HASH-TABLE take the function NAME as its test, with HASH-FUNCTION to hash the keys."
  `(progn (setf (%meaning ',name :hash-function) #',hash-function) ',name))

(defmacro defglobal (name value &optional doc)
  "The same as DEFVAR."
  `(defvar ,name ,value ,doc))

(defmacro truly-the (type form)
  "The same as THE."
  `(the ,type ,form))

(defun get-bytes-consed ()
  "Return how many bytes have been allocated so far."
  (%bytes-allocated))

(defvar *invoke-debugger-hook* nil "Like *DEBUGGER-HOOK*, but it comes first, and BREAK calls it too.")

;;; The environment and the command line.

(defun posix-getenv (name)
  "Return the value of the environment variable NAME, or NIL."
  (%getenv name))

(defun getenv (name)
  "The same as SB-EXT:POSIX-GETENV."
  (%getenv name))

(defun command-line-arguments ()
  "Return the strings that follow the script's name on the command line."
  *args*)

;;; Settings for things that gridlisp does not have.

(define-condition interactive-interrupt (serious-condition) ())

(define-condition compiler-note (condition) ())

(defvar *evaluator-mode* :compile "Has no effect.")

(defmacro without-package-locks (&body body)
  "Evaluate BODY: no package is locked."
  `(progn ,@body))

(defun unlock-package (package)
  "Return true: no package is locked."
  (and (find-package package) t))

(defun disable-debugger ()
  "Do nothing: an unhandled error always ends a script."
  (values))

(defvar %*bytes-between-collections* (* 50 1024 1024))

(defun bytes-consed-between-gcs ()
  "Return what SETF last stored here, which has no effect."
  %*bytes-between-collections*)

(defun (setf bytes-consed-between-gcs) (bytes)
  (setq %*bytes-between-collections* bytes))
