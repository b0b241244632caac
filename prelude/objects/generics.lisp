;;;; Generic functions and methods.

(defmacro defgeneric (&whole form name lambda-list &body options)
  "Declare NAME a generic function with the parameters LAMBDA-LIST; DEFMETHOD says what it
does. OPTIONS are (:documentation string), (:method ...), (:method-combination operator)
and (:argument-precedence-order parameter...)."
  (let ((methods '()))
    (dolist (option options)
      (case (and (consp option) (car option))
        (:method (push (%method-definition name (cdr option) t) methods))
        ((:documentation :method-combination :argument-precedence-order declare))
        ((:generic-function-class :method-class) (%check-metaobject option))
        (t (%program-error "~s is not an option of DEFGENERIC; code goes in a DEFMETHOD, and a docstring in (:documentation ...)"
                           option))))
    (%with-gensyms (function)
      `(let ((,function (%define-generic ',form ,(second (assoc :documentation options))
                                         ',(cdr (assoc :method-combination options))
                                         ',(cdr (assoc :argument-precedence-order options)))))
         ,@(reverse methods)
         ,function))))

(defmacro defmethod (&whole form name &rest definition)
  "Say what the generic function NAME does for certain arguments. DEFINITION is as in DEFUN,
but a required parameter may be (variable class) or (variable (eql object)), and
:BEFORE, :AFTER or :AROUND may come first. A call runs the most specific method that
fits, which can pass it on with CALL-NEXT-METHOD.
  (progn (defmethod twice ((n number)) (* n 2)) (twice 4)) => 8"
  `(%record-method ,(%method-definition name definition nil) ',form))

(defun %method-definition (name definition inline)
  (let ((qualifiers '()) (variables '()) (specializers '()))
    (do () ((listp (car definition)))
      (push (pop definition) qualifiers))
    (unless definition
      (%program-error "the method ~s needs a list of parameters" name))
    (do ((others (first definition) (cdr others)))
        ((or (null others) (member (car others) lambda-list-keywords))
         (setq variables (reverse variables))
         (multiple-value-bind (body doc) (%body-in-block name (rest definition))
           (let ((use (%next-method-use (list others body)))
                 (parameters (append variables (%allow-other-keys others))))
             `(%define-method ',name ',(reverse qualifiers) (list ,@(reverse specializers)) ',(append variables others)
                              ,(if use
                                   (%chained-method name variables parameters body use)
                                   `(%named-lambda ,name ,parameters ,@body))
                              ,use ,doc ,inline))))
      (push (if (consp (car others)) (caar others) (car others)) variables)
      (push (%specializer-code (car others)) specializers))))

(defun %specializer-code (parameter)
  (let ((specializer (if (and (consp parameter) (cdr parameter)) (second parameter) t)))
    (cond ((and (atom specializer) (or (atom parameter) (null (cddr parameter)))) `',specializer)
          ((and (consp specializer) (eq (first specializer) 'eql)) `(list 'eql ,(second specializer)))
          (t (%program-error "a method's parameter is a name, (name class) or (name (eql object)), but got ~s"
                             parameter)))))

(defun %allow-other-keys (parameters)
  "A method must let pass the keywords that are meant for other methods."
  (if (and (member '&key parameters) (not (member '&allow-other-keys parameters)))
      (let ((aux (member '&aux parameters)))
        (append (ldiff parameters aux) '(&allow-other-keys) aux))
      parameters))

(defun %chained-method (name variables parameters body use)
  "Return code for a function from the next method, or NIL, and what CALL-NEXT-METHOD calls, to this method."
  (%with-gensyms (next target more arguments)
    (let* ((originals (mapcar (lambda (variable) (gensym (symbol-name variable))) variables))
           (fixed (equal variables parameters))
           (call (if fixed `(funcall ,target ,@originals) `(apply ,target ,@originals ,more)))
           (work (if fixed
                     `(let ,(mapcar #'list variables originals) ,@body)
                     `(apply (%named-lambda ,name ,parameters ,@body) ,@originals ,more))))
      `(lambda (,next ,target)
         (%named-lambda ,name ,(if fixed originals `(,@originals &rest ,more))
           ,(if (eq use :call)
                ;; Macros, unlike local functions, cost nothing at each call.
                `(macrolet ((next-method-p () '(if ,next t))
                            (call-next-method (&rest ,arguments) (%next-method-call ',target ,arguments ',call)))
                   ,work)
                `(flet ((next-method-p () (if ,next t))
                        (call-next-method (&rest ,arguments) (if ,arguments (apply ,target ,arguments) ,call)))
                   ,work)))))))

(defun %next-method-call (target arguments usual-call)
  (if arguments `(funcall ,target ,@arguments) usual-call))

(defmacro define-method-combination (name &rest options)
  "Let DEFGENERIC take (:method-combination NAME), which gives the values of all applicable methods
to an operator. OPTIONS are :OPERATOR, by default NAME, and :IDENTITY-WITH-ONE-ARGUMENT."
  (when (and options (listp (first options)))
    (%program-error "the long form of DEFINE-METHOD-COMBINATION is standard Common Lisp, but is left out of gridlisp"))
  (destructuring-bind (&key (operator name) identity-with-one-argument documentation) options
    (declare (ignore documentation))
    `(progn (setf (%meaning ',name :method-combination) (%method-combiner ',operator ',identity-with-one-argument))
            ',name)))

(defun %find-combiner (name)
  (cond ((member name '(+ and append list max min nconc or progn)) (%method-combiner name (not (eq name 'list))))
        ((%meaning name :method-combination))
        (t (%program-error "there is no method combination called ~s: use one of STANDARD + AND APPEND LIST MAX MIN NCONC OR PROGN" name))))

(defun %method-combiner (operator identity-p)
  (lambda (functions)
    (if (and identity-p (null (rest functions)))
        (first functions)
        (eval `(lambda (&rest arguments)
                 (,operator ,@(mapcar (lambda (function) `(apply ,function arguments)) functions)))))))

(defun call-next-method (&rest arguments)
  "Inside a method, call the next most specific one, with ARGUMENTS or else with the same arguments."
  (%program-error "CALL-NEXT-METHOD can be used only inside a DEFMETHOD"))

(defun next-method-p ()
  "Inside a method, return true if there is a next one for CALL-NEXT-METHOD to call."
  (%program-error "NEXT-METHOD-P can be used only inside a DEFMETHOD"))

(defgeneric no-applicable-method (function &rest arguments)
  (:documentation "Called when no method of the generic FUNCTION fits ARGUMENTS. It signals an error.")
  (:method (function &rest arguments)
    (let* ((specializers (mapcar (lambda (method) (third (%describe-method method))) (%generic-methods function)))
           (known (mapcar #'%brief (remove-duplicates specializers :test #'equal :from-end t)))
           (classes (loop for nil in (first specializers) for argument in arguments collect (class-name (class-of argument)))))
      (%signal-fault 'error (format nil "there is no applicable method of ~a for the arguments ~a"
                                    (%brief (nth-value 2 (function-lambda-expression function))) (%brief arguments))
                     (if known
                         (format nil "their classes are ~a, and it has methods for~8{ ~a~}~:[~; and others~]" (%brief classes) known (nthcdr 8 known))
                         "it has no methods yet; write one with DEFMETHOD")
                     nil))))

(defgeneric no-next-method (function method &rest arguments)
  (:documentation "Called when a METHOD of FUNCTION has no next one to pass ARGUMENTS to. It signals an error.")
  (:method (function method &rest arguments)
    (%signal-fault 'error
                   (format nil "there is no next method for the arguments ~a" (%brief arguments))
                   "this method is the least specific one that fits; (next-method-p) tells whether there is another"
                   nil)))

(defun ensure-generic-function (name &key lambda-list documentation argument-precedence-order &allow-other-keys)
  "Return the generic function called NAME, making one with LAMBDA-LIST and DOCUMENTATION if there is none."
  (cond ((not (and (fboundp name) (typep (fdefinition name) 'generic-function)))
         (%define-generic (list 'defgeneric name lambda-list) documentation nil argument-precedence-order))
        (argument-precedence-order (error "changing the order of ~s is left out of ENSURE-GENERIC-FUNCTION: use DEFGENERIC" name))
        (t (fdefinition name))))
