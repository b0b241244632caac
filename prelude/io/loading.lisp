;;;; Modules, and what stands in for the compiling of files. A function is compiled
;;;; when it is defined, so a "compiled" file is only its source.

(defvar *modules* '()
  "The names of the modules that PROVIDE has announced.")

(defun provide (module)
  "Note that MODULE has been loaded, so that REQUIRE does not load it again."
  (pushnew (string module) *modules* :test #'string=)
  t)

(defun require (module &optional filenames)
  "Unless MODULE has been provided, load FILENAMES, or else the system or the file named like MODULE.
A system of your own comes before a file, and a file before an installed library."
  (let* ((name (string module)) (system (string-downcase name)))
    (unless (member name *modules* :test #'string=)
      (cond (filenames (mapc #'load (ensure-list filenames)))
            ((%own-definition system) (load-system system))
            ((some #'%load-module-file (list system name)))
            ((%foreign-module-p name) (when (string= system "asdf") (%announce-asdf)))
            ((find-system system nil) (load-system system))
            (t (error "there is no module ~a: there is no file ~a.lisp to load; ~a" name system (%where-sought system nil))))
      (list name))))

(defun %load-module-file (name)
  "Load the file that NAME means, unless there is none or it is the very one that asks."
  (flet ((true-name (file) (or (ignore-errors (probe-file file)) file)))
    (let ((file (ignore-errors (%find-source name))))
      (and file
           (not (member (true-name (enough-namestring file (getcwd))) %*loading* :key #'true-name :test #'equal))
           (load name)))))

(defun %foreign-module-p (name)
  "Is NAME a module that comes with SBCL? What gridlisp has of those needs no loading."
  (or (member name '("asdf" "uiop") :test #'string-equal)
      (eql 0 (search "sb-" name :test #'char-equal))))

(defvar *compile-verbose* nil "Has no effect: COMPILE-FILE prints nothing.")

(defvar *compile-print* nil "Has no effect: COMPILE-FILE prints nothing.")

(defvar *compile-file-pathname* nil "NIL, unless a file of a system is being loaded.")

(defvar *compile-file-truename* nil "NIL, unless a file of a system is being loaded.")

(defun compile-file-pathname (filename &key output-file &allow-other-keys)
  "Return the pathname to give LOAD after COMPILE-FILE."
  (let ((usual (make-pathname :type "fasl" :defaults (merge-pathnames filename))))
    (if output-file (merge-pathnames output-file usual) usual)))

(defun compile-file (filename &key output-file verbose print external-format)
  "Return a pathname that LOAD accepts for the source file FILENAME. Nothing is
compiled until it is loaded, so the output is a copy of the source."
  (declare (ignore verbose print external-format))
  (let* ((source (%find-source filename))
         (output (compile-file-pathname source :output-file output-file)))
    ;; LOAD takes the usual output for its source, so restricted code can do without it.
    (unless (or (equal output source) (and (%restricted-p) (not output-file)))
      (with-open-file (from source :external-format :latin-1)
        (with-open-file (to output :direction :output :if-exists :supersede :external-format :latin-1)
          (do ((char (read-char from nil) (read-char from nil))) ((null char))
            (write-char char to)))))
    (values output nil nil)))

(defmacro with-compilation-unit (options &body body)
  "Evaluate BODY. OPTIONS have no effect."
  (declare (ignore options))
  `(progn ,@body))
