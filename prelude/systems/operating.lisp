;;;; Loading and testing systems. Files are loaded from their source, and nothing is written.

(defclass operation () ())

(defclass load-op (operation) ())

(defclass load-source-op (load-op) ())

(defclass compile-op (operation) ())

(defclass prepare-op (operation) ())

(defclass test-op (operation) ())

(defgeneric perform (operation component)
  (:documentation "Do to COMPONENT itself what OPERATION asks for.")
  (:method (operation component) (declare (ignore operation component)) nil)
  (:method ((operation load-op) (file cl-source-file))
    (let* ((*package* (find-package "COMMON-LISP-USER"))
           (*compile-file-pathname* (component-pathname file))
           (*compile-file-truename* *compile-file-pathname*))
      (%load-from-system (component-pathname file)))))

(defgeneric operation-done-p (operation component)
  (:documentation "A .asd file may add methods to this, which have no effect."))

(defun %load-from-system (file)
  "An installed library is not the user's to mend, and is not told of a Lisp that this only passes for."
  (let* ((%*as-compiled* t)
         (%*in-installed-system* (some (lambda (folder) (string-prefix-p folder (namestring file))) (%library-folders :installed)))
         (borrowed-features (and %*in-installed-system* (intersection '(:sbcl :clisp) *features*))))
    (setq *features* (remove-if (lambda (feature) (member feature borrowed-features)) *features*))
    (unwind-protect (load file)
      (setq *features* (append borrowed-features *features*)))))

(defvar %*systems-under-way* '())

(defvar %*systems-done* :none "The systems that the outermost operation has brought up to date.")

(defun %load-dependency (dependency)
  (if (consp dependency)
      (ecase (first dependency)
        (:version (%load-dependency (second dependency)))
        (:require (require (second dependency)))
        (:feature (when (featurep (second dependency)) (%load-dependency (third dependency)))))
      (load-system dependency)))

(defun %wanted-p (component)
  (featurep (or (%option component :if-feature) '(:and))))

(defun %in-order (module)
  "Return the wanted children of MODULE, each after those that it depends on."
  (let ((children (component-children module)) (order '()))
    (labels ((sibling (name child)
               (or (find (coerce-name name) children :key #'component-name :test #'string=)
                   (error "~a depends on ~a, which is not a component of ~a" (coerce-name child) name (coerce-name module))))
             (visit (child path)
               (when (member child path)
                 (error "these components depend on one another: ~{~a~^, ~}" (mapcar #'coerce-name (reverse path))))
               (unless (member child order)
                 (dolist (name (remove-if #'consp (%option child :depends-on)))
                   (visit (sibling name child) (cons child path)))
                 (push child order))))
      (dolist (child children)
        (visit child '())))
    (remove-if-not #'%wanted-p (nreverse order))))

(defun %load-component (component stale)
  "Load what has changed in COMPONENT, and all that follows it, or everything if STALE. Return true if anything was loaded."
  (let ((date (and (typep component 'cl-source-file) (probe-file (component-pathname component))
                   (file-write-date (component-pathname component)))))
    (setq stale (or stale (not (eql (%loaded-date component) (or date t)))))
    (when (typep component 'module)
      (dolist (child (%in-order component))
        (setq stale (%load-component child stale))))
    (when stale
      (setf (%loaded-date component) nil)
      (perform (make-instance 'load-op) component)
      (setf (%loaded-date component) (or date t)))
    stale))

(defun load-system (name &key force &allow-other-keys)
  "Load the system NAME, after those that it depends on. Unless FORCE is true, a file that is loaded
already is loaded again only if it, or one before it, has changed."
  (%announce-asdf)
  (unless (%foreign-module-p (coerce-name name))
    (let ((system (find-system name))
          (%*systems-done* (if (listp %*systems-done*) %*systems-done* (list :done))))
      (when (member system %*systems-under-way*)
        (error "the system ~a depends on itself" (coerce-name system)))
      (unless (member system %*systems-done*)
        (let ((%*systems-under-way* (cons system %*systems-under-way*)))
          (mapc #'%load-dependency (%option system :depends-on)))
        (push system (rest %*systems-done*))
        (%load-component system force))))
  t)

(defun test-system (name &key &allow-other-keys)
  "Load the system NAME, and run the tests that its definition asks for."
  (load-system name)
  (let ((system (find-system name)))
    (loop for (operation . systems) in (rest (assoc 'test-op (%option system :in-order-to)))
          do (dolist (other systems) (operate operation other)))
    (perform (make-instance 'test-op) system)
    t))

(defun operate (operation system &rest options)
  "Test SYSTEM if OPERATION is TEST-OP, and otherwise load it."
  (apply (if (string= (if (symbolp operation) operation (type-of operation)) 'test-op) #'test-system #'load-system) system options))

(defun oos (operation system &rest options)
  "The same as OPERATE."
  (apply #'operate operation system options))

(defun compile-system (name &rest options)
  "The same as LOAD-SYSTEM."
  (apply #'load-system name options))

(defun quickload (systems &key &allow-other-keys)
  "Load a system, or a list of SYSTEMS, from this machine. Return their names."
  (mapc #'load-system (ensure-list systems)))

(defun register-local-projects ()
  "Do nothing: the folders are searched afresh each time."
  nil)
