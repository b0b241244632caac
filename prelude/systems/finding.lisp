;;;; Finding the .asd file that defines a system.

(define-condition missing-component (simple-error) ())

(defvar *central-registry* '() "Folders in which to look for a system's .asd file first.")

(defvar *local-project-directories* '() "Folders below which to look for a system's .asd file.")

(defvar %*definition-states* (make-hash-table :test 'equal) "The %FILE-STATE of each .asd file when it was loaded.")

(defvar %*package-systems* '() "Pairs of a package's name and the system that defines it.")

(defun load-asd (file &key &allow-other-keys)
  "Load the definitions of systems in FILE."
  (%announce-asdf)
  (let ((*package* (find-package "ASDF-USER")) (*readtable* (copy-readtable nil)) (file (truename file)))
    ;; First, since the file may ask for its own systems.
    (setf (gethash (namestring file) %*definition-states*) (%file-state file))
    (handler-bind ((error (lambda (condition)
                            (declare (ignore condition))
                            (remhash (namestring file) %*definition-states*))))
      (%load-from-system file))))

(defun %own-folders ()
  (remove-duplicates (mapcar (lambda (entry) (merge-pathnames (ensure-directory-pathname (eval entry)) (getcwd)))
                             `(,@*central-registry* "" ,@(and *load-truename* (list (pathname-directory-pathname *load-truename*)))))
                     :test #'equal :from-end t))

(defun %library-trees ()
  (mapcar #'ensure-directory-pathname (append *local-project-directories* (%library-folders))))

(defun %own-definition (name)
  (some (lambda (folder) (ignore-errors (file-exists-p (make-pathname :name name :type "asd" :defaults folder)))) (%own-folders)))

(defun %library-definition (name)
  "Of several files, the least deep wins, and then the last, which Quicklisp's names make the newest."
  (loop for tree in (%library-trees)
        thereis (loop for below in '((:relative) (:relative :wild) (:relative :wild :wild-inferiors))
                      thereis (first (last (directory (merge-pathnames (make-pathname :directory below :name name :type "asd") tree)))))))

(defun %primary-name (name)
  (subseq name 0 (position #\/ name)))

(defun locate-system (name)
  "Return whether the system NAME can be found, NIL, its .asd file, and the system if it is defined already."
  (let* ((name (coerce-name name))
         (primary (%primary-name name))
         (known (or (gethash name %*systems*) (gethash primary %*systems*)))
         (file (if known (system-source-file known) (or (%own-definition primary) (%library-definition primary)))))
    (values (and file t) nil file (gethash name %*systems*))))

(defun find-system (name &optional (errorp t))
  "Return the system called NAME, loading its .asd file if need be. If there is none, signal an
error, or return NIL if ERRORP is NIL."
  (let* ((name (coerce-name name))
         (file (nth-value 2 (locate-system name)))
         (state (and file (equal (pathname-type file) "asd") (%file-state file))))
    (when (and state (not (equal state (gethash (namestring file) %*definition-states*))))
      (load-asd file))
    (or (%infer-system name (gethash (%primary-name name) %*systems*) (gethash name %*systems*))
        (gethash name %*systems*)
        (and errorp (%missing "there is no system called ~a: ~a" name (%where-sought (%primary-name name) file))))))

(defun %missing (control &rest arguments)
  (error 'missing-component :format-control control :format-arguments arguments))

(defun %where-sought (name file)
  (if file
      (format nil "~a does not define it" (namestring file))
      (format nil "gridlisp downloads nothing, and found no ~a.asd~{~%  in ~a~}~{~%  below ~a~}~
                   ~:[~;~%  but restricted mode sees another folder only with --allow-read DIR~]"
              name (mapcar #'namestring (%own-folders)) (mapcar #'namestring (%library-trees)) (%restricted-p))))

(defun %infer-system (name primary known)
  "Define the system NAME, if it is a file of the PACKAGE-INFERRED-SYSTEM PRIMARY, and not KNOWN as it now stands."
  (let* ((path (and (typep primary 'package-inferred-system) (typep known '(or null package-inferred-system))
                    (find #\/ name) (subseq name (1+ (length (component-name primary))))))
         (file (and path (file-exists-p (subpathname (component-pathname primary) path :type "lisp"))))
         (needed (and file (mapcan #'%package-systems (%packages-named-in file)))))
    (when (and file (not (and known (equal needed (slot-value known 'depends-on)))))
      (%define-system name `(:class package-inferred-system :depends-on ,needed :components ((:file ,path :pathname ,file))
                             :around-compile ,(%inherited primary 'around-compile nil))
                      (system-source-file primary)))))

(defun %packages-named-in (file)
  "Return the names of the packages that the first package of FILE needs."
  (let ((*package* (find-package "ASDF-USER")))
    (with-open-file (in file)
      (loop for form = (read in)
            when (typep form '(cons (member defpackage define-package)))
              return (loop for (key . names) in (cddr form)
                           append (case key
                                    ((:use :mix :reexport :use-reexport :mix-reexport) names)
                                    ((:import-from :shadowing-import-from) (list (first names)))
                                    (:local-nicknames (mapcar #'second names))))))))

(defun %package-systems (name)
  "Return a list of the system that defines the package NAME, or NIL if it comes with gridlisp or is loaded in some other way."
  (let ((system (or (cdr (assoc name %*package-systems* :test #'string=)) (string-downcase name))))
    (and (or (gethash system %*systems*) (not (find-package (string name)))) (list system))))

(defun register-system-packages (system packages)
  "Tell package-inferred systems that SYSTEM defines PACKAGES."
  (dolist (package (ensure-list packages))
    (push (cons package (coerce-name system)) %*package-systems*)))

(defun system-source-directory (system)
  "Return the folder of the .asd file of SYSTEM."
  (pathname-directory-pathname (system-source-file (find-system system))))

(defun system-relative-pathname (system name &key type)
  "Return the pathname of the file NAME in the folder of SYSTEM."
  (subpathname (system-source-directory system) name :type type))

(defun component-version (component)
  "Return the version of COMPONENT as a string, or NIL."
  (let ((version (slot-value component 'version)))
    (if (consp version)
        (apply (ecase (first version) (:read-file-line #'read-file-line) (:read-file-form #'read-file-form))
               (system-relative-pathname component (second version)) (cddr version))
        version)))
