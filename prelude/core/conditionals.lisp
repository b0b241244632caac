;;;; Choosing. Everything here comes down to IF.

(defun %progn (forms)
  (if (cdr forms) (cons 'progn forms) (car forms)))

(defmacro when (test &body body)
  "Evaluate BODY if TEST is true, and otherwise return NIL.
  (when (> 2 1) 'yes) => YES"
  `(if ,test ,(%progn body)))

(defmacro unless (test &body body)
  "Evaluate BODY if TEST is false, and otherwise return NIL.
  (unless (> 1 2) 'yes) => YES"
  `(if ,test nil ,(%progn body)))

(defmacro and (&rest forms)
  "Evaluate FORMS until one is false. Return the value of the last one evaluated.
  (and 1 2 3) => 3"
  (if (cdr forms)
      `(if ,(car forms) ,(if (cddr forms) `(and ,@(cdr forms)) (cadr forms)))
      (if forms (car forms) t)))

(defmacro or (&rest forms)
  "Evaluate FORMS until one is true, and return its value.
  (or nil 2 3) => 2"
  (if (cdr forms)
      (let ((value (make-symbol "VALUE")))
        `(let ((,value ,(car forms)))
           (if ,value ,value ,(if (cddr forms) `(or ,@(cdr forms)) (cadr forms)))))
      (car forms)))

(defmacro cond (&rest clauses)
  "Each clause is (test form...). Evaluate the forms of the first whose test is true.
  (cond ((> 1 2) 'more) ((< 1 2) 'less) (t 'same)) => LESS"
  (%choose clauses))

(defun %choose (clauses)
  (let ((clause (car clauses)))
    (if (null clauses)
        nil
        (if (atom clause)
            (%program-error "a clause of COND is written (test form...), not ~s" clause)
            (if (null (cdr clause))
                `(or ,(car clause) ,(%choose (cdr clauses)))
                (if (eq (car clause) t)
                    (%progn (cdr clause))
                    `(if ,(car clause) ,(%progn (cdr clause)) ,(%choose (cdr clauses)))))))))

(defmacro case (key &body clauses)
  "Each clause is (keys form...). Evaluate the forms of the first whose keys, which
are not evaluated, include KEY. A last clause of T or OTHERWISE takes any key.
  (case (+ 1 1) ((1 3) 'odd) ((2 4) 'even) (t 'large)) => EVEN"
  (%with-gensyms (value)
    `(let ((,value ,key))
       (cond ,@(maplist (lambda (rest)
                          (if (and (null (cdr rest)) (consp (car rest)) (member (caar rest) '(t otherwise)))
                              `(t nil ,@(cdar rest))
                              (%case-clause value (car rest))))
                        clauses)))))

(defun %case-keys (clause)
  (cond ((atom clause) (%program-error "a clause of CASE is written (keys form...), not ~s" clause))
        ((listp (car clause)) (car clause))
        (t (list (car clause)))))

(defun %case-clause (value clause)
  `((or ,@(mapcar (lambda (key) `(eql ,value ',key)) (%case-keys clause)))
    ,@(or (cdr clause) '(nil))))

(defmacro ecase (key &body clauses)
  "Like CASE, but it is an error if no clause has the key."
  (%with-gensyms (value)
    `(let ((,value ,key))
       (cond ,@(mapcar (lambda (clause) (%case-clause value clause)) clauses)
             (t (error (%no-case-error 'ecase ,value ',(%all-case-keys clauses))))))))

(defun %all-case-keys (clauses)
  (apply #'append (mapcar #'%case-keys clauses)))

(defun %no-case-error (operator value keys)
  (%type-error value (cons 'member keys) "~s has no clause for ~s; it takes one of ~s" operator value keys))

(defmacro ccase (place &body clauses)
  "Like ECASE, but the error has a STORE-VALUE restart that sets PLACE and tries again."
  (%with-gensyms (value)
    (%correctable-cond value place (mapcar (lambda (clause) (%case-clause value clause)) clauses)
                       `(%no-case-error 'ccase ,value ',(%all-case-keys clauses)))))

(defun %correctable-cond (variable place clauses failure)
  "Return code that tries CLAUSES with VARIABLE bound to PLACE. While none fits, it signals FAILURE to get PLACE a new value."
  (%with-gensyms (done again)
    `(block ,done
       (tagbody
          ,again
          (let ((,variable ,place))
            (return-from ,done (cond ,@clauses (t (setf ,place (%ask-for-value ,failure)) (go ,again)))))))))
