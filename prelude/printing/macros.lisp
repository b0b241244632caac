;;;; Macros for printing.

(defmacro formatter (control)
  "Return a function of a stream and arguments that does as FORMAT does with the string CONTROL,
and returns the arguments that it did not use.
  (format nil (formatter \"~a!\") 'hi) => \"HI!\""
  (unless (stringp control)
    (%program-error "FORMATTER needs a string, but got ~s" control))
  `(lambda (stream &rest arguments) (%format-some stream ,control arguments)))

(defmacro print-unreadable-object ((object stream &key type identity) &body body)
  "Print #<, what BODY prints, and > to STREAM. TYPE adds the type of OBJECT, and IDENTITY a number
that tells it from others. It is meant for methods of PRINT-OBJECT."
  `(%print-unreadable ,object ,stream ,type ,identity ,(and body `(lambda () ,@body))))

(defun %print-unreadable (object stream type identity body)
  (let ((number (%unreadable-identity object)))
    (write-string "#<" stream)
    (when type
      (write (type-of object) :stream stream :circle nil :level nil :length nil)
      (write-char #\Space stream))
    (when body
      (funcall body))
    (when identity
      (when (or body (not type))
        (write-char #\Space stream))
      (write-string number stream))
    (write-char #\> stream)
    nil))

(defmacro with-standard-io-syntax (&body body)
  "Run BODY with the variables that control reading and printing bound to their standard values,
so that what it prints can be read back anywhere."
  `(%with-standard-io-syntax (lambda () ,@body)))

(defun %with-standard-io-syntax (body)
  (let ((*package* (find-package "COMMON-LISP-USER"))
        (*print-array* t) (*print-base* 10) (*print-case* :upcase) (*print-circle* nil) (*print-escape* t)
        (*print-gensym* t) (*print-length* nil) (*print-level* nil) (*print-lines* nil) (*print-miser-width* nil)
        (*print-pprint-dispatch* (copy-pprint-dispatch nil)) (*print-pretty* nil) (*print-radix* nil)
        (*print-readably* t) (*print-right-margin* nil)
        (*read-base* 10) (*read-default-float-format* 'single-float) (*read-eval* t) (*read-suppress* nil)
        (*readtable* (copy-readtable nil)))
    (funcall body)))
