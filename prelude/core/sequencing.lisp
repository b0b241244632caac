;;;; Order of evaluation, binding, and several values.

(defmacro return (&optional value)
  "Leave the innermost loop, or block named NIL, which returns VALUE.
  (dolist (x '(1 2 3)) (when (evenp x) (return x))) => 2"
  `(return-from nil ,value))

(defmacro prog1 (first &body forms)
  "Evaluate FIRST and then FORMS, and return the value of FIRST."
  (%with-gensyms (value)
    `(let ((,value ,first)) ,@forms ,value)))

(defmacro prog2 (first second &body forms)
  "Evaluate all the forms in order, and return the value of SECOND."
  `(progn ,first (prog1 ,second ,@forms)))

(defmacro prog (bindings &body body)
  "LET, TAGBODY and a block named NIL in one."
  (%expand-prog 'let bindings body))

(defmacro prog* (bindings &body body)
  "LET*, TAGBODY and a block named NIL in one."
  (%expand-prog 'let* bindings body))

(defun %expand-prog (binder bindings body)
  (multiple-value-bind (forms declarations) (%parse-body body)
    `(block nil (,binder ,bindings ,@declarations (tagbody ,@forms)))))

(defmacro psetq (&rest pairs)
  "Like SETQ, but evaluates all the values before it sets any variable. Return NIL."
  (do ((rest pairs (cddr rest))) ((null rest) `(psetf ,@pairs))
    (unless (symbolp (car rest))
      (%program-error "PSETQ needs the name of a variable, but got ~s" (car rest)))))

(defmacro destructuring-bind (lambda-list list &body body)
  "Evaluate BODY with the variables in LAMBDA-LIST bound to the matching parts of LIST.
  (destructuring-bind (a (b c)) '(1 (2 3)) (list c b a)) => (3 2 1)"
  `(%destructure destructuring-bind ,lambda-list ,list ,@body))

(defmacro multiple-value-bind (variables form &body body)
  "Evaluate BODY with VARIABLES bound to the values of FORM.
  (multiple-value-bind (whole left) (floor 7 2) (list whole left)) => (3 1)"
  `(%bind-values ,variables ,form ,@body))

(defmacro multiple-value-list (form)
  "Return the values of FORM as a list.
  (multiple-value-list (floor 7 2)) => (3 1)"
  `(multiple-value-call #'list ,form))

(defmacro multiple-value-setq (variables form)
  "Set VARIABLES to the values of FORM, and return the first."
  (if variables
      `(values (setf (values ,@variables) ,form))
      `(values ,form)))

(defmacro nth-value (n form)
  "Return value N of FORM, counting from 0.
  (nth-value 1 (floor 7 2)) => 1"
  (if (and (integerp n) (<= 0 n 4))
      (let ((variables (mapcar #'%fresh-symbol (make-list (1+ n) :initial-element 'value))))
        `(%bind-values ,variables ,form ,@(last variables)))
      `(nth ,n (multiple-value-list ,form))))

(defun constantly (value)
  "Return a function that takes any arguments and returns VALUE."
  (lambda (&rest arguments)
    (declare (ignore arguments))
    value))

(defun complement (function)
  "Return a function that is true whenever FUNCTION is false.
  (remove-if (complement #'oddp) '(1 2 3)) => (1 3)"
  (lambda (&rest arguments) (not (apply function arguments))))
