;;;; Modules, and what stands in for the compiling of files. A function is compiled
;;;; when it is defined, so a "compiled" file is only its source.

(defvar *modules* '()
  "The names of the modules that PROVIDE has announced.")

(defun provide (module)
  "Note that MODULE has been loaded, so that REQUIRE does not load it again."
  (pushnew (string module) *modules* :test #'string=)
  t)

(defun require (module &optional filenames)
  "Unless MODULE has been provided, load FILENAMES, or else the file named like MODULE."
  (let ((name (string module)))
    (unless (member name *modules* :test #'string=)
      (cond (filenames (mapc #'load (if (listp filenames) filenames (list filenames))))
            ((load (string-downcase name) :if-does-not-exist nil))
            ((load name :if-does-not-exist nil))
            ((%foreign-module-p name))
            (t (error "there is no module ~a: REQUIRE found no file ~(~a~).lisp" name name)))
      (list name))))

(defun %foreign-module-p (name)
  "Is NAME a module that comes with SBCL? What gridlisp has of those needs no loading."
  (or (member name '("asdf" "uiop") :test #'string-equal)
      (eql 0 (search "sb-" name :test #'char-equal))))

(defvar *compile-verbose* nil "Has no effect: COMPILE-FILE prints nothing.")

(defvar *compile-print* nil "Has no effect: COMPILE-FILE prints nothing.")

(defvar *compile-file-pathname* nil "Always NIL, since files are loaded from their source.")

(defvar *compile-file-truename* nil "Always NIL, since files are loaded from their source.")

(defun compile-file-pathname (filename &key output-file &allow-other-keys)
  "Return the pathname to give LOAD after COMPILE-FILE."
  (let ((usual (make-pathname :type "fasl" :defaults (merge-pathnames filename))))
    (if output-file (merge-pathnames output-file usual) usual)))

(defun compile-file (filename &key output-file verbose print external-format)
  "Return a pathname that LOAD accepts for the source file FILENAME. Nothing is
compiled until it is called, so an OUTPUT-FILE is a copy of the source."
  (declare (ignore verbose print external-format))
  (let* ((source (%find-source filename))
         (output (if output-file (compile-file-pathname source :output-file output-file) source)))
    (unless (equal output source)
      (with-open-file (from source :external-format :latin-1)
        (with-open-file (to output :direction :output :if-exists :supersede :external-format :latin-1)
          (do ((char (read-char from nil) (read-char from nil))) ((null char))
            (write-char char to)))))
    (values output nil nil)))

(defmacro with-compilation-unit (options &body body)
  "Evaluate BODY. OPTIONS have no effect."
  (declare (ignore options))
  `(progn ,@body))
