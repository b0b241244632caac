;;;; LOOP: the macro, and the state that its clauses fill in.
;;;;
;;;; The expansion binds the variables, and then runs
;;;;   (tagbody prologue first-steps again body later-steps (go again) end epilogue)
;;;; The clauses are in loop-clauses.lisp and loop-for.lisp.

(defmacro loop (&rest clauses)
  "Repeat. With only forms, do so until RETURN. Otherwise the clauses say how, as in
FOR x IN list, FOR i FROM a TO b, REPEAT n, WHILE test, WHEN test, DO form, COLLECT form, SUM form.
  (loop for x in '(1 2 3 4) when (evenp x) collect (* x x)) => (4 16)
  (loop for i from 1 to 4 sum i) => 10"
  (if (every #'listp clauses)
      (%with-gensyms (again)
        `(block nil (tagbody ,again (progn ,@clauses) (go ,again))))
      (%expand-loop clauses)))

(defmacro loop-finish ()
  "End the innermost LOOP as if it had run out: do its FINALLY forms, and return its result."
  '(go %loop-end))

(defvar %*tokens* '() "The clauses that are left.")

(defvar %*clause* '() "The tokens from the start of the present clause.")

(defvar %*loop-name* nil)

(defvar %*loop-variables* '() "The user's variables so far.")

(defvar %*loop-types* '() "A list of (variable declaration...).")

(defvar %*loop-result* nil "The form for the value of a loop that runs out.")

(defvar %*accumulators* '() "A list of (into kind variable helper).")

;;; These are all in reverse order.

(defvar %*layers* '() "Lists of bindings, each made in parallel.")

(defvar %*prologue* '())

(defvar %*first-steps* '())

(defvar %*later-steps* '())

(defvar %*loop-body* '())

(defvar %*epilogue* '())

(defun %expand-loop (clauses)
  (let ((%*tokens* clauses) %*clause* %*loop-name* %*loop-variables* %*loop-result* %*accumulators*
        %*loop-types* %*layers* %*prologue* %*first-steps* %*later-steps* %*loop-body* %*epilogue*)
    (when (%accept "NAMED")
      (setq %*loop-name* (%next-token)))
    (do () ((null %*tokens*))
      (%loop-clause))
    (let* ((again (make-symbol "AGAIN"))
           (form `(progn (tagbody ,@(reverse %*prologue*)
                            ,@(reverse %*first-steps*)
                            ,again
                            ,@(reverse %*loop-body*)
                            ,@(reverse %*later-steps*)
                            (go ,again)
                            %loop-end)
                         ,@(reverse %*epilogue*)
                         ,%*loop-result*)))
      (dolist (bindings %*layers* `(block ,%*loop-name* ,form))
        (when bindings
          (let ((declarations (mapcan (lambda (binding) (cdr (assoc (car binding) %*loop-types*))) bindings)))
            (setq form `(let ,bindings ,@(and declarations `((declare ,@declarations))) ,form))))))))

(defun %loop-error (control &rest arguments)
  (%program-error "~?, in the LOOP clause ~{~s~^ ~}" control arguments (ldiff %*clause* %*tokens*)))

(defun %next-token ()
  (when (null %*tokens*)
    (%loop-error "something is missing at the end"))
  (let ((token (car %*tokens*)))
    (setq %*tokens* (cdr %*tokens*))
    token))

(defun %word-p (token &rest words)
  "LOOP knows its words by name, in whatever package."
  (and (symbolp token) (member (symbol-name token) words :test #'string=)))

(defun %accept (&rest words)
  "If the next token is one of the WORDS, take it and return that word."
  (let ((found (and %*tokens* (apply #'%word-p (car %*tokens*) words))))
    (when found
      (%next-token)
      (car found))))

(defun %expect (&rest words)
  (or (apply #'%accept words)
      (%loop-error "expected ~{~a~^ or ~}, but got ~s" words (%next-token))))

(defun %compound-forms ()
  (unless (consp (car %*tokens*))
    (%loop-error "expected a form in parentheses, but got ~s" (%next-token)))
  (do ((forms '() (cons (%next-token) forms)))
      ((atom (car %*tokens*)) (nreverse forms))))

(defun %loop-type ()
  (cond ((%accept "OF-TYPE") (%next-token))
        ((and %*tokens* (member (car %*tokens*) '(fixnum float t nil))) (%next-token))))

(defun %default-value (type)
  (cond ((member type '(nil t)) nil)
        ((subtypep type 'double-float) 0d0)
        ((subtypep type 'float) 0.0)
        ((subtypep type 'number) 0)))

(defun %new-layer ()
  (setq %*layers* (cons '() %*layers*)))

(defun %bind (variable value)
  "Add a binding to the newest layer, and return its variable."
  (rplaca %*layers* (append (car %*layers*) (list (list variable value))))
  variable)

(defun %bind-temporary (name value)
  (%bind (make-symbol name) value))

(defun %bind-user-variable (variable value)
  (cond ((not (symbolp variable)) (%loop-error "~s cannot be a variable" variable))
        ((member variable %*loop-variables*) (%loop-error "the variable ~s is bound twice" variable)))
  (setq %*loop-variables* (cons variable %*loop-variables*))
  (%bind variable value))

(defun %declare-type (variable type &optional unset)
  "Return VARIABLE. If it is UNSET, its first value is only a placeholder, and need not be of TYPE."
  (when type
    (setq %*loop-types* (acons variable `((type ,type ,variable) ,@(and unset `((%unset ,variable)))) %*loop-types*)))
  variable)

(defun %bind-pattern (pattern type)
  (cond ((null pattern))
        ((atom pattern) (%bind-user-variable (%declare-type pattern type t) (%default-value type)))
        (t (%bind-pattern (car pattern) (if (consp type) (car type) type))
           (%bind-pattern (cdr pattern) (if (consp type) (cdr type) type)))))

(defun %assign-pattern (pattern form)
  "Return the form that sets the variables in PATTERN to the parts of FORM's value."
  (cond ((null pattern) `(progn ,form))
        ((atom pattern) `(setq ,pattern ,form))
        (t (%with-gensyms (list)
             `(let ((,list ,form))
                ,@(and (car pattern) (list (%assign-pattern (car pattern) `(car ,list))))
                ,@(and (cdr pattern) (list (%assign-pattern (cdr pattern) `(cdr ,list)))))))))

(defun %emit (form)
  (setq %*loop-body* (cons form %*loop-body*)))

(defun %emit-steps (first later)
  "Add forms that go before the first pass and before later ones. After other clauses
have begun the body, they must stay in their place there."
  (cond ((null %*loop-body*)
         (setq %*first-steps* (revappend first %*first-steps*)
               %*later-steps* (revappend later %*later-steps*)))
        ((equal first later) (mapc #'%emit first))
        (t (let ((started (%bind-temporary "STARTED" nil)))
             (%emit `(if ,started (progn ,@later) (progn (setq ,started t) ,@first)))))))
