;;;; Loading and testing systems. Files are loaded from their source, and nothing is written.

(defclass operation () ())

(defclass load-op (operation) ())

(defclass load-source-op (load-op) ())

(defclass compile-op (operation) ())

(defclass prepare-op (operation) ())

(defclass test-op (operation) ())

(defvar %*compilation* (constantly nil) "The function that stands for compiling the present component: see %PERFORM-LOAD.")

(defgeneric perform (operation component)
  (:documentation "Do to COMPONENT itself what OPERATION asks for.")
  (:method (operation component) nil)
  (:method ((operation compile-op) component) (funcall %*compilation*))
  (:method ((operation load-op) (file cl-source-file))
    (let* ((*package* (find-package "COMMON-LISP-USER"))
           (*compile-file-pathname* (component-pathname file))
           (*compile-file-truename* *compile-file-pathname*)
           (hook (or (%inherited file 'around-compile nil) 'funcall)))
      (funcall (coerce (if (stringp hook) (read-from-string hook) hook) 'function)
               (lambda (&key &allow-other-keys)
                 (%load-from-system (component-pathname file) (or (%inherited file 'encoding nil) :default)))))))

(defgeneric operation-done-p (operation component)
  (:documentation "A method that returns NIL for LOAD-OP has COMPONENT loaded every time.")
  (:method (operation component) t))

(defun %perform-load (operation component)
  "A file is compiled as it loads, so OPERATION is done within COMPILE-OP, whose methods may bind variables for it."
  (let* ((done nil)
         (%*compilation* (lambda () (unless (shiftf done t) (perform operation component)))))
    (perform (make-instance 'prepare-op) component)
    (unless (typep operation 'load-source-op)
      (perform (make-instance 'compile-op) component))
    (funcall %*compilation*)))

(defun %load-from-system (file &optional (encoding :default))
  "An installed library is not the user's to mend, and is not told of a Lisp that this only passes for."
  (let* ((%*as-compiled* t)
         (%*in-installed-system* (some (lambda (folder) (string-prefix-p folder (namestring file))) (%library-folders :installed)))
         (borrowed-features (and %*in-installed-system* (intersection '(:sbcl :clisp) *features*))))
    (setq *features* (remove-if (lambda (feature) (member feature borrowed-features)) *features*))
    (unwind-protect (load file :external-format encoding)
      (setq *features* (append borrowed-features *features*)))))

(defvar %*systems-under-way* '())

(defvar %*systems-done* nil "A table of the systems that the outermost operation has brought up to date.")

(defvar %*operation* 'load-op "How files are to be loaded.")

(defvar %*forced* '() "The names of the systems to load even if they have not changed, or :ALL.")

(defun %dependency-name (dependency)
  "Return the name in an element of :DEPENDS-ON, or NIL if there is nothing more to load, and the least version."
  (if (atom dependency)
      (coerce-name dependency)
      (ecase (first dependency)
        (:version (values (coerce-name (second dependency)) (third dependency)))
        (:require (require (second dependency)) nil)
        (:feature (and (featurep (second dependency)) (%dependency-name (third dependency)))))))

(defun %check-version (name version least)
  (unless (or (null least) (and version (version<= least version)))
    (%missing "~a is needed in version ~a or later, but has ~:[no version~;the version ~:*~a~]" name least version)))

(defun %load-dependency (dependency)
  "Return the %LOAD-STAMP of the system, once that is up to date."
  (multiple-value-bind (name least) (%dependency-name dependency)
    (cond ((null name) nil)
          ((%foreign-module-p name) (%check-version name (asdf-version) least))
          (t (let ((system (find-system name)))
               (%check-version name (and least (component-version system)) least)
               (%load-system system))))))

(defun %prerequisites (component operations)
  "Return an (operation dependency) for each thing that :IN-ORDER-TO puts before one of OPERATIONS on COMPONENT."
  (loop for (goal . steps) in (slot-value component 'in-order-to)
        when (member (%operation-name goal) operations)
          append (loop for (operation . dependencies) in steps
                       append (mapcar (lambda (dependency) (list (%operation-name operation) dependency)) dependencies))))

(defun %load-prerequisites (component)
  (append (%prerequisites component '(prepare-op compile-op load-op load-source-op))
          (mapcar (lambda (dependency) (list 'load-op dependency)) (slot-value component 'depends-on))))

(defun %in-order (module)
  "Return the wanted children of MODULE, each after those that it depends on."
  (let ((children (component-children module)) (order '()))
    (labels ((sibling (name child)
               (or (find name children :key #'component-name :test #'string=)
                   (%missing "~a depends on ~a, which is not a component of ~a" (coerce-name child) name (coerce-name module))))
             (visit (child path)
               (when (member child path)
                 (error "these components depend on one another: ~{~a~^, ~}" (mapcar #'coerce-name (reverse path))))
               (when (and (featurep (or (slot-value child 'if-feature) '(:and))) (not (member child order)))
                 (loop for (nil dependency) in (%load-prerequisites child)
                       for name = (%dependency-name dependency)
                       when name do (visit (sibling name child) (cons child path)))
                 (push child order))))
      (dolist (child children (reverse order))
        (visit child '())))))

(defun %load-component (component stale &optional stamps)
  "Load what has changed in COMPONENT, and all that follows it, or everything if STALE. Return true if anything was loaded.
A system has changed if the STAMPS of those that it depends on have."
  (let ((state (cons stamps (and (typep component 'source-file) (%file-state (component-pathname component)))))
        (operation (make-instance %*operation*)))
    (setq stale (or stale (not (equal state (%loaded-from component))) (not (operation-done-p operation component))))
    (when (typep component 'module)
      (dolist (child (%in-order component))
        (setq stale (%load-component child stale))))
    (when stale
      (setf (%loaded-from component) nil)
      (%perform-load operation component)
      (setf (%loaded-from component) state))
    stale))

(defun %load-system (system)
  (when (member system %*systems-under-way*)
    (error "the system ~a depends on itself" (coerce-name system)))
  (let ((%*systems-done* (or %*systems-done* (make-hash-table))))
    (unless (gethash system %*systems-done*)
      (let ((stamps (let ((%*systems-under-way* (cons system %*systems-under-way*)))
                      (append (loop for name in (slot-value system 'weakly-depends-on)
                                    when (find-system name nil) collect (%load-dependency name))
                              (loop for (operation dependency) in (%load-prerequisites system)
                                    when (eq operation 'test-op) do (test-system dependency)
                                    collect (%load-dependency dependency)))))
            (forced (or (eq %*forced* :all) (member (coerce-name system) %*forced* :test #'string=))))
        (setf (gethash system %*systems-done*) t)
        (when (%load-component system forced stamps)
          (setf (%load-stamp system) (make-symbol "STAMP")))))
    (%load-stamp system)))

(defun %operation-name (operation)
  (or (find (if (symbolp operation) operation (type-of operation)) '(prepare-op compile-op load-op load-source-op test-op) :test #'string=)
      (error "the operation ~s is left out: gridlisp only loads and tests systems" operation)))

(defun operate (operation system &key force version &allow-other-keys)
  "Load SYSTEM, after those that it depends on, and test it if OPERATION is TEST-OP. A file that is loaded already is loaded
again only if it, or one before it, has changed, or if FORCE is T, :ALL or a list with its system's name."
  (%announce-asdf)
  (let* ((operation (%operation-name operation))
         (%*operation* (if (eq operation 'load-source-op) operation 'load-op))
         (%*forced* (if (eq force :all) force (mapcar #'coerce-name (if (eq force t) (list system) force)))))
    (%load-dependency (list :version system version))
    (when (eq operation 'test-op)
      (loop for (step dependency) in (%prerequisites (find-system system) '(test-op))
            do (multiple-value-bind (name least) (%dependency-name dependency)
                 (when name (operate step name :version least))))
      (perform (make-instance 'test-op) (find-system system)))
    t))

(defun load-system (name &rest options)
  "OPERATE with LOAD-OP."
  (apply #'operate 'load-op name options))

(defun test-system (name &rest options)
  "OPERATE with TEST-OP."
  (apply #'operate 'test-op name options))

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
