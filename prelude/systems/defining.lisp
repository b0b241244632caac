;;;; Systems, as ASDF describes them in a .asd file.

(defclass component ()
  ((name :initarg :name :reader component-name)
   (pathname :accessor component-pathname)
   (%options :initarg %options :reader %component-options)
   (%loaded :initform nil :accessor %loaded-date))
  (:documentation "A file or folder of a system, or the system itself."))

(defclass source-file (component) ((type :initarg :type :initform nil :reader file-type)))

(defclass cl-source-file (source-file) ((type :initform "lisp")))

(defclass static-file (source-file) ())

(defclass module (component) ((children :accessor component-children)))

(defclass system (module) ((%source :accessor system-source-file)))

(defclass package-inferred-system (system) ()
  (:documentation "A system whose every file is a system too, and depends on the packages that it names."))

(defvar %*systems* (make-hash-table :test 'equal) "The systems that are defined, by name.")

(defun asdf-version ()
  "Return the version of ASDF whose definitions are understood."
  "3.3.1")

(defun %announce-asdf ()
  (dolist (feature '(:asdf :asdf2 :asdf3 :asdf3.1 :asdf3.2 :asdf3.3))
    (pushnew feature *features*)))

(defun coerce-name (name)
  "Return the string that NAME, or the component NAME, is known by."
  (etypecase name
    (string name)
    (symbol (string-downcase name))
    (component (component-name name))))

(defun %option (component key)
  (getf (%component-options component) key))

(defmacro defsystem (name &body options)
  "Define the system NAME. Of the OPTIONS, :DEPENDS-ON, :COMPONENTS, :SERIAL and :PATHNAME say what to load."
  `(%define-system ,(coerce-name name) ',options (or *load-truename* (getcwd))))

(defun %define-system (name options source)
  (mapc #'%load-dependency (getf options :defsystem-depends-on))
  (let ((system (%make-component (getf options :class :system) name options (pathname-directory-pathname source) :file)))
    (setf (system-source-file system) source
          (gethash name %*systems*) system)))

(defun %component-class (type)
  (or (find-if (lambda (class) (and class (subtypep class 'component)))
               (mapcar (lambda (name) (and name (find-class name nil)))
                       (list type (find-symbol (string type)) (find-symbol (string type) "GRIDLISP"))))
      (find-class (if (eq type :file) 'cl-source-file 'static-file))))

(defun %make-component (type name options folder file-class)
  (let ((component (apply #'make-instance (%component-class (if (eq type :file) file-class type))
                          :name (coerce-name name) '%options options :allow-other-keys t options))
        (file-class (getf options :default-component-class file-class)))
    (setf (component-pathname component) (%component-place component folder))
    (when (typep component 'module)
      (setf (component-children component)
            (loop for child in (%option component :components)
                  do (unless (and (consp child) (consp (rest child)))
                       (error "a component is written like (:file \"name\"), but ~a has ~s" name child))
                  collect (%make-component (first child) (second child) (cddr child) (component-pathname component) file-class))))
    (loop for (key method) on options by #'cddr
          when (eq key :perform) do (%define-perform component method))
    component))

(defun %component-place (component folder)
  (let ((given (or (%option component :pathname) (if (typep component 'system) "" (component-name component)))))
    (merge-pathnames (cond ((typep component 'module) (ensure-directory-pathname (if (symbolp given) (coerce-name given) given)))
                           ((pathnamep given) given)
                           (t (format nil "~a~@[.~a~]" (coerce-name given) (file-type component))))
                     folder)))

(defun %define-perform (component method)
  "METHOD is (operation qualifier... (o c) form...)."
  (let ((tail (member-if #'listp (rest method))))
    (eval `(defmethod perform ,@(ldiff (rest method) tail)
               ((,(first (first tail)) ,(first method)) (,(second (first tail)) (eql ,component)))
             ,@(rest tail)))))
