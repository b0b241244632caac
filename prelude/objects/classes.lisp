;;;; Classes, their instances and their slots.

(defmacro defclass (&whole form name superclasses slots &rest options)
  "Define the class NAME, which inherits from the list SUPERCLASSES. Each of SLOTS is
a name or (name option...), with :INITARG, :INITFORM, :ACCESSOR, :READER, :WRITER,
:ALLOCATION, :TYPE and :DOCUMENTATION. OPTIONS are :DOCUMENTATION and :DEFAULT-INITARGS.
  (class-name (defclass robot () ((fuel :initarg :fuel :initform 9 :accessor fuel)))) => ROBOT"
  (declare (ignore name))
  (%class-definition form superclasses slots options nil nil))

(defun %class-definition (form parents slots options conditionp report)
  (unless (and (symbolp (second form)) (listp parents) (listp slots))
    (%program-error "~s takes a name, a list of parents, which may be (), and a list of slots" (first form)))
  (dolist (option options)
    (unless (and (consp option) (member (car option) '(:documentation :default-initargs :metaclass)))
      (%program-error "~s is not an option of ~s; all the slots go in one list, as in ((x) (y))" option (first form)))
    (when (eq (car option) :metaclass) (%check-metaobject option))
    (unless (eq option (assoc (car option) options))
      (%program-error "~s has the option ~s twice" (first form) (car option))))
  `(%define-class ',form ',parents
                  (list ,@(mapcar #'%slot-code slots))
                  (list ,@(%default-initarg-code (cdr (assoc :default-initargs options))))
                  ,conditionp ,report ,(second (assoc :documentation options))))

(defun %check-metaobject (option)
  (unless (member (second option) '(standard-class standard-generic-function standard-method))
    (%program-error "~s needs the metaobject protocol, which is left out of gridlisp" option)))

(defun %slot-code (slot)
  "Return code for (specifier . initform-function)."
  (let ((specifier (if (consp slot) slot (list slot))))
    (do ((options (cdr specifier) (cddr options)))
        ((atom options) `'(,specifier))
      (when (eq (first options) :initform)
        (return `(cons ',specifier (lambda () (progn ,(second options)))))))))

(defun %default-initarg-code (plist)
  (and plist
       `(',(first plist) (lambda () ,(second plist)) ,@(%default-initarg-code (cddr plist)))))

(defgeneric make-instance (class &rest initargs &key &allow-other-keys)
  (:documentation "Return a new instance of CLASS, a class or its name, with its slots set by INITARGS.")
  (:method (class &rest initargs)
    ;; Other methods, if there are any, expect the class itself.
    (if (and (symbolp class) (rest (%generic-methods #'make-instance)))
        (apply #'make-instance (find-class class) initargs)
        (%make-instance class initargs))))

(defgeneric allocate-instance (class &rest initargs &key &allow-other-keys)
  (:documentation "Return a new instance of CLASS whose slots have no values. INITARGS are not used.")
  (:method (class &rest initargs) (%allocate-instance class)))

(defgeneric initialize-instance (instance &rest initargs &key &allow-other-keys)
  (:documentation "Fill the slots of a new INSTANCE from INITARGS and the initforms. MAKE-INSTANCE
calls it; give it an :AFTER method to do more.")
  (:method (instance &rest initargs) (apply #'shared-initialize instance t initargs)))

(defgeneric reinitialize-instance (instance &rest initargs &key &allow-other-keys)
  (:documentation "Change the slots of INSTANCE as INITARGS say, and return it.")
  (:method (instance &rest initargs)
    (%check-initargs instance initargs #'reinitialize-instance)
    (apply #'shared-initialize instance '() initargs)))

(defgeneric shared-initialize (instance slot-names &rest initargs &key &allow-other-keys)
  (:documentation "Set the slots of INSTANCE from INITARGS. Those in SLOT-NAMES, or all if that is T,
get their initforms if they still have no value.")
  (:method (instance slot-names &rest initargs) (%fill-slots instance slot-names initargs)))

(defgeneric change-class (instance class &rest initargs &key &allow-other-keys)
  (:documentation "Make INSTANCE one of CLASS, keeping the slots that both classes have. INITARGS set others.")
  (:method (instance class &rest initargs)
    (if (symbolp class)
        (apply #'change-class instance (find-class class) initargs)
        (apply #'update-instance-for-different-class (%switch-class instance class) instance initargs))
    instance))

(defgeneric update-instance-for-different-class (previous current &rest initargs &key &allow-other-keys)
  (:documentation "Fill the slots that CHANGE-CLASS has added to CURRENT, a copy of which was PREVIOUS, from INITARGS.")
  (:method (previous current &rest initargs)
    (%check-initargs current initargs #'update-instance-for-different-class)
    (apply #'shared-initialize current
           (remove-if (lambda (name) (slot-exists-p previous name)) (%slot-names current))
           initargs)))

(defgeneric update-instance-for-redefined-class (instance added discarded values &rest initargs &key &allow-other-keys)
  (:documentation "Called when INSTANCE is first used after its class has changed, to fill the ADDED slots.
VALUES is a property list of what the DISCARDED ones held.")
  (:method (instance added discarded values &rest initargs)
    (%check-initargs instance initargs #'update-instance-for-redefined-class)
    (apply #'shared-initialize instance added initargs)))

(defgeneric make-load-form (object &optional environment)
  (:documentation "Return a form that makes OBJECT again, as a method says. COMPILE-FILE has no need of one."))

(defgeneric slot-unbound (class instance name)
  (:documentation "Called when the slot NAME of INSTANCE, of CLASS, is read but has no value. It signals an error.")
  (:method (class instance name)
    (%signal-missing 'unbound-slot
                     (format nil "the slot ~s of this ~s has no value" name (class-name class))
                     "give it one by an initarg of MAKE-INSTANCE, or by :INITFORM in the DEFCLASS"
                     (list :name name :instance instance)
                     (lambda (value) (setf (slot-value instance name) value)))))

(defgeneric slot-missing (class object name operation &optional new)
  (:documentation "Called when OBJECT, of CLASS, has no slot NAME for OPERATION to read or to set to NEW. It signals an error.")
  (:method (class object name operation &optional new)
    (%signal-fault 'error (format nil "~a has no slot called ~a" (%brief object) (%brief name))
                   (and (%slot-names object) (format nil "its slots are~{ ~s~}" (%slot-names object))) nil)))

(defmacro with-slots (slots object &body body)
  "Run BODY with the SLOTS of OBJECT as variables that SETF can change. Each is a name or (variable name)."
  (%with-gensyms (instance)
    `(let ((,instance ,object))
       (symbol-macrolet ,(mapcar (lambda (slot)
                                   (if (consp slot)
                                       `(,(first slot) (slot-value ,instance ',(second slot)))
                                       `(,slot (slot-value ,instance ',slot))))
                                 slots)
         ,@body))))

(defmacro with-accessors (bindings object &body body)
  "Run BODY with each of BINDINGS, (variable accessor), standing for that accessor of OBJECT."
  (%with-gensyms (instance)
    `(let ((,instance ,object))
       (symbol-macrolet ,(mapcar (lambda (binding) `(,(first binding) (,(second binding) ,instance))) bindings)
         ,@body))))

(defgeneric print-object (object stream)
  (:documentation "Write OBJECT to STREAM. The printer calls it, so a method changes how a structure or instance prints.")
  (:method (object stream)
    (%print-default object stream)
    object))
