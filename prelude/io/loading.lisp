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

(defvar *compile-file-pathname* nil "The file that COMPILE-FILE or a system is at work on, or NIL.")

(defvar *compile-file-truename* nil "The same as *COMPILE-FILE-PATHNAME*.")

(defun compile-file-pathname (filename &key output-file &allow-other-keys)
  "Return the pathname to give LOAD after COMPILE-FILE."
  (let ((usual (make-pathname :type "fasl" :defaults (merge-pathnames filename))))
    (if output-file (merge-pathnames output-file usual) usual)))

(defun compile-file (filename &key output-file verbose print (external-format :default))
  "Look for mistakes in the file FILENAME, and evaluate its macros and what else it needs while it is compiled.
Return a pathname for LOAD, or NIL if the file cannot be read, and then the other values of COMPILE."
  (declare (ignore verbose print))
  (let* ((*compile-file-pathname* (%find-source filename))
         (*compile-file-truename* *compile-file-pathname*)
         (output (compile-file-pathname *compile-file-pathname* :output-file output-file)))
    (multiple-value-bind (readable mistakes) (%compile-file *compile-file-pathname* output external-format)
      ;; The output is a copy of the source. LOAD takes the usual one for its source, so restricted code can do without it.
      (when (and readable (not (equal output *compile-file-pathname*)) (or output-file (not (%restricted-p))))
        (with-open-file (from *compile-file-pathname* :external-format :latin-1)
          (with-open-file (to output :direction :output :if-exists :supersede :external-format :latin-1)
            (loop for char = (read-char from nil) while char do (write-char char to)))))
      (%compiler-values (and readable output) mistakes))))

(defmacro with-compilation-unit (options &body body)
  "Evaluate BODY. OPTIONS have no effect."
  (declare (ignore options))
  `(progn ,@body))
