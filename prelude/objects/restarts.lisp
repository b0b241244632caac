;;;; Restarts: the ways to go on that a handler can choose from.

(defvar %*restarts* '() "The restarts in force, innermost first.")

(defvar %*condition-restarts* '() "Lists of a condition and the restarts that are meant for it alone.")

(defstruct (restart (:conc-name %restart-) (:constructor %make-restart) (:copier nil) (:predicate nil)
                    (:print-object %print-restart))
  "A way to go on after a condition."
  name function report-function interactive-function test-function)

(defun restart-name (restart)
  "Return the symbol that names RESTART, or NIL."
  (%restart-name restart))

(defun %print-restart (restart stream)
  (cond (*print-escape* (format stream "#<RESTART ~s>" (%restart-name restart)))
        ((%restart-report-function restart) (funcall (%restart-report-function restart) stream))
        (t (prin1 (%restart-name restart) stream))))

(defmacro restart-bind (bindings &body body)
  "Run BODY with restarts. Each of BINDINGS is (name function), then perhaps
:REPORT-FUNCTION, :INTERACTIVE-FUNCTION or :TEST-FUNCTION. INVOKE-RESTART calls the function."
  `(let ((%*restarts*
           (list* ,@(mapcar (lambda (binding) `(%make-restart :name ',(first binding) :function ,@(rest binding)))
                            bindings)
                  %*restarts*)))
     ,@body))

(defun %parse-restart-clause (clause)
  "Return a clause of RESTART-CASE as (function name option...), with the options of RESTART-BIND."
  (%check-clause 'restart-case clause "(name (parameter...) form...)")
  (do ((body (cddr clause) (cddr body))
       (options '()))
      ((not (and (member (first body) '(:report :interactive :test)) (rest body)))
       `((lambda ,(second clause) ,@body) ,(first clause) ,@options))
    (push (if (stringp (second body))
              `(lambda (stream) (write-string ,(second body) stream))
              `(function ,(second body)))
          options)
    (push (case (first body) (:report :report-function) (:interactive :interactive-function) (t :test-function))
          options)))

(defun %tie-restarts (form count environment)
  "If FORM signals a condition, make it tie the COUNT innermost restarts to that condition."
  (let* ((call (macroexpand form environment))
         (operator (and (consp call) (cdr call) (car call)))
         (type (case operator (error 'simple-error) (warn 'simple-warning) (signal 'simple-condition))))
    (%with-gensyms (condition)
      (cond (type `(let ((,condition (%designated-condition ,(second call) (list ,@(cddr call)) ',type)))
                     (with-condition-restarts ,condition (subseq %*restarts* 0 ,count)
                       (,operator ,condition))))
            ((and (eq operator 'cerror) (cddr call)) `(%tied-cerror ,count ,@(rest call)))
            (t form)))))

(defun %tied-cerror (count continue-string datum &rest arguments)
  (let ((condition (if (typep datum 'condition) datum (%designated-condition datum arguments 'simple-error))))
    (with-condition-restarts condition (subseq %*restarts* 0 count)
      (apply #'cerror continue-string condition arguments))))

(defmacro restart-case (form &body clauses &environment environment)
  "Return the value of FORM. Each of CLAUSES, (name (parameter...) form...), is a
restart meanwhile: invoking it leaves FORM and runs the clause. Its forms may
start with the options :REPORT, :INTERACTIVE and :TEST.
  (restart-case (invoke-restart 'skip 4) (skip (n) (* n 2))) => 8"
  (let ((parsed (mapcar #'%parse-restart-clause clauses)))
    (%with-exits (mapcar #'first parsed)
                 (lambda (exits)
                   `(restart-bind ,(mapcar (lambda (clause exit) (list* (second clause) exit (cddr clause))) parsed exits)
                      ,(%tie-restarts form (length clauses) environment))))))

(defmacro with-simple-restart ((name control &rest arguments) &body body)
  "Run BODY with a restart NAME that leaves it, returning NIL and T.
CONTROL and ARGUMENTS describe the restart, as for FORMAT."
  (%with-gensyms (stream)
    `(restart-case (progn ,@body)
       (,name ()
         :report (lambda (,stream) (format ,stream ,control ,@arguments))
         (values nil t)))))

(defmacro with-condition-restarts (condition restarts &body body)
  "Run BODY with the list RESTARTS meant for CONDITION and no other."
  `(let ((%*condition-restarts* (cons (cons ,condition ,restarts) %*condition-restarts*)))
     ,@body))

(defun %restart-applies-p (restart condition)
  (let ((ties (remove-if-not (lambda (tie) (member restart (cdr tie))) %*condition-restarts*))
        (test (%restart-test-function restart)))
    (and (or (null condition) (null ties) (assoc condition ties))
         (or (null test) (funcall test condition)))))

(defun compute-restarts (&optional condition)
  "Return the restarts in force, innermost first, leaving out those meant for others than CONDITION."
  (remove-if-not (lambda (restart) (%restart-applies-p restart condition)) (copy-list %*restarts*)))

(defun find-restart (name &optional condition)
  "Return the innermost restart called NAME that applies to CONDITION, or NIL."
  (dolist (restart %*restarts*)
    (when (and (or (eq name restart) (eq name (%restart-name restart)))
               (%restart-applies-p restart condition))
      (return restart))))

(defun %active-restart (name &optional condition)
  (or (car (member name %*restarts*))
      (find-restart name condition)
      (%signal-fault 'control-error (format nil "no restart ~s is active" name) nil nil)))

(defun invoke-restart (restart &rest arguments)
  "Go on by RESTART, a restart or its name, giving it ARGUMENTS."
  (apply (%restart-function (%active-restart restart)) arguments))

(defun invoke-restart-interactively (restart)
  "Go on by RESTART, with the arguments that its :INTERACTIVE function returns."
  (let* ((restart (%active-restart restart))
         (ask (%restart-interactive-function restart)))
    (apply #'invoke-restart restart (and ask (funcall ask)))))

(defun %try-restart (name condition &rest arguments)
  (let ((restart (find-restart name condition)))
    (and restart (apply #'invoke-restart restart arguments))))

(defun abort (&optional condition)
  "Invoke the restart ABORT for CONDITION. It is an error if there is none."
  (invoke-restart (%active-restart 'abort condition)))

(defun muffle-warning (&optional condition)
  "In a handler, keep the warning CONDITION from being printed."
  (invoke-restart (%active-restart 'muffle-warning condition)))

(defun continue (&optional condition)
  "Invoke the restart CONTINUE for CONDITION, or return NIL if there is none."
  (%try-restart 'continue condition))

(defun use-value (value &optional condition)
  "Invoke the restart USE-VALUE for CONDITION with VALUE, or return NIL if there is none."
  (%try-restart 'use-value condition value))

(defun store-value (value &optional condition)
  "Invoke the restart STORE-VALUE for CONDITION with VALUE, or return NIL if there is none."
  (%try-restart 'store-value condition value))
