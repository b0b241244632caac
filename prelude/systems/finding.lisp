;;;; Finding the .asd file that defines a system.

(define-condition missing-component (simple-error) ())

(defvar *central-registry* '() "Folders in which to look for a system's .asd file first.")

(defvar *local-project-directories* '() "Folders below which to look for a system's .asd file.")

(defvar %*definition-dates* (make-hash-table :test 'equal) "When each .asd file that has been loaded was written.")

(defun load-asd (file &key &allow-other-keys)
  "Load the definitions of systems in FILE."
  (%announce-asdf)
  (let ((*package* (find-package "ASDF-USER")) (*readtable* (copy-readtable nil)) (file (truename file)))
    ;; First, since the file may ask for its own systems.
    (setf (gethash (namestring file) %*definition-dates*) (file-write-date file))
    (handler-bind ((error (lambda (condition)
                            (declare (ignore condition))
                            (remhash (namestring file) %*definition-dates*))))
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

(defun find-system (name &optional (errorp t))
  "Return the system called NAME, loading its .asd file if need be. If there is none, signal an
error, or return NIL if ERRORP is NIL."
  (let* ((name (coerce-name name))
         (primary (subseq name 0 (position #\/ name)))
         (known (or (gethash name %*systems*) (gethash primary %*systems*)))
         (file (if known (system-source-file known) (or (%own-definition primary) (%library-definition primary)))))
    (when (and file (equal (pathname-type file) "asd") (probe-file file)
               (not (eql (gethash (namestring file) %*definition-dates*) (file-write-date file))))
      (load-asd file))
    (or (gethash name %*systems*)
        (%infer-system name (gethash primary %*systems*))
        (and errorp (error 'missing-component :format-control "there is no system called ~a: ~a"
                                              :format-arguments (list name (%where-sought primary file)))))))

(defun %where-sought (name file)
  (if file
      (format nil "~a does not define it" (namestring file))
      (format nil "gridlisp downloads nothing, and found no ~a.asd~{~%  in ~a~}~{~%  below ~a~}~
                   ~:[~;~%  but restricted mode sees another folder only with --allow-read DIR~]"
              name (mapcar #'namestring (%own-folders)) (mapcar #'namestring (%library-trees)) (%restricted-p))))

(defun %infer-system (name primary)
  "Define the system NAME, if it is a file of the PACKAGE-INFERRED-SYSTEM PRIMARY."
  (let* ((path (and (typep primary 'package-inferred-system) (subseq name (1+ (length (component-name primary))))))
         (file (and path (file-exists-p (subpathname (component-pathname primary) path :type "lisp")))))
    (when file
      (let ((packages (loop for (key . names) in (cddr (let ((*package* (find-package "ASDF-USER")))
                                                         (%first-package-form file)))
                            append (case key
                                     ((:use :mix :reexport :use-reexport :mix-reexport) names)
                                     ((:import-from :shadowing-import-from) (list (first names)))
                                     (:local-nicknames (mapcar #'second names))))))
        (%define-system name `(:depends-on ,(mapcar #'string-downcase (remove-if #'%provided-package-p packages))
                               :components ((:file ,path :pathname ,file)))
                        (system-source-file primary))))))

(defun %first-package-form (file)
  (with-open-file (in file)
    (loop for form = (read in) when (and (consp form) (member (first form) '(defpackage define-package))) return form)))

(defun %provided-package-p (name)
  "A package with a / in its name is a file, which may have changed."
  (and (find-package (string name)) (not (find #\/ (string name)))))

(defun system-source-directory (system)
  "Return the folder of the .asd file of SYSTEM."
  (pathname-directory-pathname (system-source-file (find-system system))))

(defun system-relative-pathname (system name &key type)
  "Return the pathname of the file NAME in the folder of SYSTEM."
  (subpathname (system-source-directory system) name :type type))

(defun component-version (component)
  "Return the version of COMPONENT as a string, or NIL."
  (let ((version (%option component :version)))
    (if (consp version)
        (funcall (if (eq (first version) :read-file-line) #'read-file-line #'read-file-form)
                 (system-relative-pathname component (second version)))
        version)))
