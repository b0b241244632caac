;;;; Signalling and handling conditions.

(defvar %*handlers* '()
  "A list for each HANDLER-BIND in force, innermost first, of (type . function).")

(defvar *break-on-signals* nil
  "A type. Signalling a condition of this type stops the program, as BREAK does.")

(defun make-condition (type &rest initargs)
  "Return a new condition of TYPE, with its slots set by INITARGS."
  (%make-condition type initargs))

(defun %designated-condition (datum arguments simple-type)
  "Return the condition that the arguments of ERROR, WARN or SIGNAL describe."
  (cond ((or (stringp datum) (functionp datum))
         (%make-condition simple-type (list :format-control datum :format-arguments arguments)))
        ((not (typep datum 'condition)) (%make-condition datum arguments))
        (arguments (error (%type-error arguments 'null "a ready-made condition takes no more arguments, but got ~s" arguments)))
        (t datum)))

(defun %run-handlers (condition)
  (when (and *break-on-signals* (typep condition *break-on-signals*))
    (let ((*break-on-signals* nil))
      (break "~a" condition)))
  ;; While a handler runs, only those outside its own HANDLER-BIND are in force.
  (let ((%*handlers* %*handlers*))
    (do () ((null %*handlers*))
      (dolist (handler (pop %*handlers*))
        (when (typep condition (car handler))
          (funcall (cdr handler) condition))))))

(defun signal (datum &rest arguments)
  "Offer a condition to the handlers, and return NIL if none takes over.
DATUM and ARGUMENTS describe it as they do for ERROR."
  (%run-handlers (%designated-condition datum arguments 'simple-condition)))

(defun error (datum &rest arguments)
  "Signal an error, which stops the program unless it is handled. DATUM is a FORMAT
string for the ARGUMENTS, a condition type with its initargs, or a condition.
  (handler-case (error \"no ~a\" 'key) (error (e) (princ-to-string e))) => \"no KEY\""
  (let ((condition (%designated-condition datum arguments 'simple-error)))
    (%run-handlers condition)
    (invoke-debugger condition)))

(defun cerror (continue-string datum &rest arguments)
  "Like ERROR, but return NIL if a handler chooses the restart CONTINUE, which CONTINUE-STRING describes."
  (restart-case (error (if (typep datum 'condition) datum (%designated-condition datum arguments 'simple-error)))
    (continue ()
      :report (lambda (stream) (apply #'format stream continue-string arguments))
      nil)))

(defun warn (datum &rest arguments)
  "Print a warning on *ERROR-OUTPUT*, unless a handler muffles it, and return NIL.
DATUM and ARGUMENTS describe it as they do for ERROR."
  (let ((condition (%designated-condition datum arguments 'simple-warning)))
    (unless (typep condition 'warning)
      (error (%type-error condition 'warning "WARN needs a warning, but got ~s" condition)))
    (restart-case (signal condition)
      (muffle-warning ()
        :report "Skip the warning."
        (return-from warn nil)))
    (format *error-output* "~&WARNING: ~a~%" condition)))

(defun %signal-fault (type message hint initargs)
  "Signal the error that a function written in Go has found."
  (error (%fault-condition type message hint initargs)))

(defun %fault-condition (type message hint initargs)
  (when (eq (car initargs) :operation) (setf (cadr initargs) (find-symbol (cadr initargs) "COMMON-LISP")))
  (%make-condition (if (eq type 'error) 'simple-error type)
                   (list* '%message message '%hint hint
                          (append initargs (list :format-control "~a" :format-arguments (list message))))))

(defun %signal-missing (type message hint initargs store)
  "Signal that a name or a slot lacks a meaning, and return the one that a restart is given."
  (restart-case (error (%fault-condition type message hint initargs))
    (use-value (value) :report "Use a value in its place, this once." :interactive %read-value
      value)
    (store-value (value) :report "Give it a value, and go on." :interactive %read-value
      (funcall store value)
      value)))

(defun %signal-wrong-argument (type message hint initargs)
  "Signal that a function written in Go has refused an argument, and return another for it.
A USE-VALUE that the program has set up itself is the one that its handlers mean."
  (let ((condition (%fault-condition type message hint initargs)))
    (when (find-restart 'use-value condition) (error condition))
    (restart-case (error condition)
      (use-value (value) :report "Call the function again, with another value for that argument." :interactive %read-value
        value))))

(defun %read-value ()
  (format *query-io* "~&A form for the value: ")
  (finish-output *query-io*)
  (list (eval (read *query-io*))))

(defun invoke-debugger (condition)
  "Call *DEBUGGER-HOOK*, then stop the program and report CONDITION, with the calls that led to it."
  (check-type condition condition)
  (dolist (variable '(*invoke-debugger-hook* *debugger-hook*))
    (let ((hook (symbol-value variable)))
      (when hook (progv (list variable) '(nil) (funcall hook condition hook)))))
  (%fail condition (%final-message condition) (%final-hint condition)))

(defun %final-message (condition)
  "Word CONDITION for the report of an unhandled error, even if its data are circular or its report fails."
  (or (slot-value condition '%message)
      (handler-case (let ((*print-length* (or *print-length* 100))
                          (*print-level* (or *print-level* 10)))
                      (princ-to-string condition))
        (serious-condition (failure)
          (format nil "~s was signalled, and printing its message failed: ~a"
                  (type-of condition)
                  (or (slot-value failure '%message) (type-of failure)))))))

(defun %final-hint (condition)
  (or (slot-value condition '%hint)
      (ignore-errors
       (typecase condition
         (undefined-function (%hint-for-function (cell-error-name condition)))
         (unbound-variable (%hint-for-variable (cell-error-name condition)))
         (type-error (%hint-for-type-error condition))))))

(defun break (&optional (control "break") &rest arguments)
  "Pause in the debugger, whatever handlers there are. Where there is none, stop the program
and show the calls in progress. CONTROL and ARGUMENTS make the message, as for FORMAT."
  (with-simple-restart (continue "Go on from the break.")
    (let ((*debugger-hook* nil))
      (invoke-debugger (make-condition '%break :format-control control :format-arguments arguments))))
  nil)

(define-condition %break (simple-condition) ())

(defmacro handler-bind (bindings &body body)
  "Run BODY. Each of BINDINGS is (type function): when a condition of that type is
signalled, the function is called with it, on the spot. If it returns, the search goes on."
  `(%handler-bind ,bindings (%guarded ,@body)))

(defmacro %handler-bind (bindings form)
  `(let ((%*handlers*
           (cons (list ,@(mapcar (lambda (binding)
                                   (unless (and (consp binding) (consp (cdr binding)) (null (cddr binding)))
                                     (%program-error "a binding of HANDLER-BIND is (type function), but got ~s" binding))
                                   `(cons ',(first binding) ,(second binding)))
                                 bindings))
                 %*handlers*)))
     ,form))

(defun %with-exits (functions wrap)
  "Return code for HANDLER-CASE and RESTART-CASE. WRAP gets code for an exit to each of
FUNCTIONS, and returns the form to run. An exit leaves that form, then calls its function."
  (%with-gensyms (done left arguments choice)
    (let ((exits '()) (clauses '()) (index 0))
      (dolist (function functions)
        (push `(lambda (&rest ,arguments) (return-from ,left (cons ,index ,arguments))) exits)
        (push `((eql (car ,choice) ,index) (apply ,function (cdr ,choice))) clauses)
        (setq index (+ index 1)))
      `(block ,done
         (let ((,choice (block ,left (return-from ,done ,(funcall wrap (reverse exits))))))
           (cond ,@(reverse clauses)))))))

(defun %check-clause (operator clause pattern)
  (unless (and (consp clause) (consp (cdr clause)) (listp (second clause)))
    (%program-error "a clause of ~s is ~a, but got ~s" operator pattern clause)))

(defmacro handler-case (form &rest clauses)
  "Return the value of FORM. If it signals a condition, leave it and run the first of
CLAUSES, each (type (variable) form...), that has its type. A clause
for :NO-ERROR gets the values of FORM when all goes well.
  (handler-case (/ 1 0) (division-by-zero () :infinite)) => :INFINITE"
  (dolist (clause clauses)
    (%check-clause 'handler-case clause "(type (variable) form...) or (type () form...)"))
  (let ((no-error (assoc :no-error clauses)))
    (%with-gensyms (failed succeeded unused)
      (if no-error
          `(block ,failed
             (multiple-value-call (lambda ,@(cdr no-error))
               (block ,succeeded
                 (return-from ,failed
                   (handler-case (return-from ,succeeded ,form) ,@(remove no-error clauses))))))
          (%with-exits (mapcar (lambda (clause) `(lambda ,(or (second clause) (list unused)) ,@(cddr clause))) clauses)
                       (lambda (exits)
                         `(%handler-bind ,(mapcar (lambda (clause exit) (list (first clause) exit)) clauses exits)
                            ,form)))))))

(defmacro ignore-errors (&body body)
  "Run BODY. If it signals an error, return NIL and the condition.
  (values (ignore-errors (car 5))) => NIL"
  `(handler-case (progn ,@body)
     (error (condition) (values nil condition))))

(defmacro assert (test &optional places datum &rest arguments &environment environment)
  "Signal an error unless TEST is true. DATUM and ARGUMENTS describe it as they do
for ERROR. PLACES lists what the test depends on. The restart CONTINUE tests again.
  (assert (= 4 (+ 2 2))) => NIL"
  (unless (listp places)
    (%program-error "ASSERT takes a list of places before the message, as in (assert ~s () ~s)" test places))
  (%with-gensyms (again)
    (let ((shown (and (not datum) (%shown-arguments test environment))))
      `(tagbody
          ,again
          (let ,shown
            (unless ,(if shown (%call-with-shown test shown environment) test)
              (%assertion-failed
               ,@(if datum
                     (cons datum arguments)
                     `("The assertion ~s failed~@[ with ~{~s = ~s~^, ~}~]."
                       ',test (list ,@(mapcan (lambda (binding) (list `',(second binding) (first binding))) shown)))))
              (go ,again)))))))

(defun %shown-arguments (test environment)
  "If TEST calls a function, return a binding for each argument whose value is worth showing."
  (let ((operator (and (consp test) (first test))))
    (and operator (symbolp operator) (not (special-operator-p operator)) (not (macro-function operator environment))
         (mapcan (lambda (argument) (and (not (constantp argument environment)) (list (list (make-symbol "VALUE") argument))))
                 (rest test)))))

(defun %call-with-shown (test shown environment)
  (cons (first test)
        (mapcar (lambda (argument) (if (constantp argument environment) argument (first (pop shown)))) (rest test))))

(defun %assertion-failed (datum &rest arguments)
  (cerror "Retry assertion." (%designated-condition datum arguments 'simple-error)))
