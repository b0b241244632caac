;;;; Systems, as ASDF describes them in a .asd file.

(defclass component ()
  ((name :initarg :name :reader component-name)
   (pathname :initarg :pathname :initform nil :accessor component-pathname)
   (%parent :initarg %parent :reader component-parent)
   (version :initarg :version :initform nil)
   (depends-on :initarg :depends-on :initform '())
   (in-order-to :initarg :in-order-to :initform '())
   (if-feature :initarg :if-feature :initform nil)
   ;; These two are the parent's unless they are given.
   (around-compile :initarg :around-compile)
   (encoding :initarg :encoding)
   ;; Options that need not be kept have an initarg too, so that MAKE-INSTANCE refuses only the unknown ones.
   (%unused :initarg :description :initarg :long-description :initarg :properties :initarg :perform :initarg :serial)
   (%loaded :initform nil :accessor %loaded-from))
  (:documentation "A file or folder of a system, or the system itself."))

(defclass source-file (component) ((type :initarg :type :initform nil :reader file-type)))

(defclass cl-source-file (source-file) ((type :initform "lisp")))

(defclass cl-source-file.cl (cl-source-file) ((type :initform "cl")))

(defclass cl-source-file.lsp (cl-source-file) ((type :initform "lsp")))

(defclass static-file (source-file) ())

(defclass doc-file (static-file) ())

(defclass html-file (doc-file) ((type :initform "html")))

(defclass module (component)
  ((children :initarg :components :initform '() :accessor component-children)
   (default-component-class :initarg :default-component-class)))

(defclass system (module)
  ((%source :accessor system-source-file)
   (weakly-depends-on :initarg :weakly-depends-on :initform '())
   ;; A new symbol each time that anything of the system is loaded.
   (%stamp :initform nil :accessor %load-stamp)
   (%unused :initarg :author :initarg :maintainer :initarg :license :initarg :licence :initarg :long-name
            :initarg :homepage :initarg :bug-tracker :initarg :mailto :initarg :source-control :initarg :class
            :initarg :defsystem-depends-on :initarg :build-operation :initarg :build-pathname :initarg :entry-point)))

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

(defun %inherited (component slot default)
  "Return the SLOT of COMPONENT, or else of the nearest module around it that has a value there."
  (cond ((null component) default)
        ((slot-boundp component slot) (slot-value component slot))
        (t (%inherited (component-parent component) slot default))))

(defmacro defsystem (name &body options)
  "Define the system NAME. Of the OPTIONS, :DEPENDS-ON, :COMPONENTS, :SERIAL and :PATHNAME say what to load."
  `(%define-system ,(coerce-name name) ',options (or *load-truename* (getcwd))))

(defun %define-system (name options source)
  (mapc #'%load-dependency (getf options :defsystem-depends-on))
  (let ((system (%make-component (getf options :class :system) name options nil (pathname-directory-pathname source))))
    (setf (system-source-file system) source
          (gethash name %*systems*) system)))

(defun %component-class (type parent)
  (or (find-if (lambda (name) (and name (find-class name nil) (subtypep name 'component)))
               (list type (find-symbol (string type)) (find-symbol (string type) "GRIDLISP")))
      (and (eq type :file) (%component-class (%inherited parent 'default-component-class 'cl-source-file) nil))
      (error "there is no kind of component called ~s: the usual ones are :FILE, :MODULE and :STATIC-FILE" type)))

(defun %make-component (type name options parent folder)
  (let ((component (apply #'make-instance (%component-class type parent) :name (coerce-name name) '%parent parent options)))
    (setf (component-pathname component) (%component-place component folder))
    (when (typep component 'module)
      (setf (component-children component)
            (loop for child in (component-children component)
                  do (unless (and (consp child) (consp (rest child)))
                       (error "a component is written like (:file \"name\"), but ~a has ~s" name child))
                  collect (%make-component (first child) (second child) (cddr child) component (component-pathname component)))))
    (loop for (key method) on options by #'cddr
          when (eq key :perform) do (%define-perform component method))
    component))

(defun %component-place (component folder)
  (let ((given (or (component-pathname component) (if (typep component 'system) "" (component-name component)))))
    (merge-pathnames (cond ((typep component 'module) (ensure-directory-pathname given))
                           ((pathnamep given) given)
                           (t (format nil "~a~@[.~a~]" (coerce-name given) (file-type component))))
                     folder)))

(defun %define-perform (component method)
  "METHOD is (operation qualifier... (o c) form...)."
  (let ((tail (member-if #'listp (rest method))))
    (eval `(defmethod perform ,@(ldiff (rest method) tail)
               ((,(first (first tail)) ,(first method)) (,(second (first tail)) (eql ,component)))
             ,@(rest tail)))))
