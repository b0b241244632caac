;;;; Tests. CHECK has to be a macro: a function would get only T or NIL, and could not
;;;; say which form was false, or what its arguments were.

(export '(deftest check run-tests submitted forbid))

(defstruct trial name function points timeout place)

(defvar *trials* '() "The tests, the newest first.")

(defvar *replaced-trials* '() "The tests that one from another place has replaced.")

(defvar *trial-timeout* nil "The seconds allowed for a test that does not say.")

(defvar *checks-made* nil "How many checks the running test has made, or NIL outside a test.")

(defvar *check-faults* '() "What the running test has found wrong, the latest first.")

(defmacro deftest (name options &body body)
  "Define a test for RUN-TESTS. OPTIONS is a list, which may give :POINTS, for marking, and a :TIMEOUT in seconds.
The test passes if BODY makes a CHECK, every check holds, and it ends in time without an error.
  (deftest adds () (check (= (+ 1 1) 2))) => ADDS"
  (unless (and (symbolp name) (listp options) (or (null options) (keywordp (first options))))
    (%program-error "DEFTEST needs a name and then a list of options, as in (deftest adds () ...) or (deftest adds (:points 2) ...)"))
  (loop for option in options by #'cddr
        do (unless (member option '(:points :timeout))
             (%program-error "DEFTEST has no option ~s; it has :POINTS and :TIMEOUT" option)))
  `(add-trial ',name (%named-lambda ,name () ,@body) ,@options))

(defun add-trial (name function &key (points 1) timeout)
  (check-option :points points '(real 0 1000000) "a number from 0 up")
  (check-option :timeout timeout '(or null (real (0))) "a number of seconds above 0")
  (let ((trial (make-trial :name name :function function :points points :timeout timeout :place (%call-place)))
        (old (find name *trials* :key #'trial-name)))
    (when (and old (not (equal (trial-place trial) (trial-place old))))
      (push old *replaced-trials*))
    (setf *trials* (if old (substitute trial old *trials*) (cons trial *trials*)))
    name))

(defmacro check (&rest forms &environment environment)
  "Return true if each of FORMS is true. Report each that is not, with its place and the values of its arguments.
  (check (= (+ 1 1) 2) (oddp 3)) => T"
  `(notany #'null (list ,@(mapcar (lambda (form) (%written-at form (checking-code form environment))) forms))))

(defun checking-code (form environment)
  "For (= (double 2) 4), return code like (let ((a (double 2))) (note-check ... (list a 4) (= a 4)))."
  (let* ((call-p (and (consp form) (symbolp (first form))
                      (not (special-operator-p (first form)))
                      (not (macro-function (first form) environment))))
         (arguments (and call-p (rest form)))
         (variables (mapcar (lambda (argument) (if (self-evident-p argument) argument (gensym))) arguments)))
    `(let ,(remove-if #'self-evident-p (mapcar #'list variables arguments) :key #'second)
       (note-check ',form (list ,@variables)
                   (multiple-value-list ,(if call-p (%written-at form (cons (first form) variables)) form))))))

(defun self-evident-p (form)
  (if (atom form) (or (not (symbolp form)) (keywordp form) (eq form t) (null form)) (member (first form) '(quote function))))

(defun note-check (form arguments values)
  (when *checks-made* (incf *checks-made*))
  (cond ((first values) t)
        ((null *checks-made*) (format t "~&~a~%" (check-fault form arguments values)))
        ((nthcdr 5 *check-faults*) (setf (first *check-faults*) "and more checks failed") nil)
        (t (push (check-fault form arguments values) *check-faults*) nil)))

(defun check-fault (form arguments values)
  (format nil "~@[~a: ~]~a is false~:{~%  ~a is ~a~}~@[~%  it also returned ~{~a~^, ~}~]"
          (%call-place) (shown form)
          (loop for value in arguments and argument in (and arguments (rest form))
                unless (or (self-evident-p argument) (functionp value)) collect (list (shown argument) (shown value)))
          (mapcar #'shown (rest values))))

(defun shown (object)
  (let ((text (with-standard-io-syntax
                (let ((*print-readably* nil) (*print-length* 100) (*print-level* 10)
                      (*print-pretty* t) (*print-right-margin* 1000))
                  (if (board-p object) (%brief object) (with-output-to-string (out) (%echo object out)))))))
    (if (> (length text) 600) (format nil "~a ..." (subseq text 0 600)) text)))

(defun trial-faults (trial &optional (attempt #'%failure-of))
  "Run TRIAL by means of ATTEMPT, and return a list of what went wrong."
  (let* ((*checks-made* 0)
         (*check-faults* '())
         (*random-state* (make-random-state)) ; no test draws another's numbers
         (failure (funcall attempt (trial-function trial) (or (trial-timeout trial) *trial-timeout*))))
    (cond (failure (reverse (cons failure *check-faults*)))
          ((zerop *checks-made*) (list "it made no CHECK"))
          (t (reverse *check-faults*)))))

(defun run-tests (&rest names)
  "Run the tests with those NAMES, or all of them. Print the failures and a count, and return true if all passed."
  (let ((passed 0) (failed 0))
    (dolist (trial (or (mapcar #'named-trial names) (reverse *trials*)))
      (let ((faults (trial-faults trial)))
        (if faults (incf failed) (incf passed))
        (when faults
          (format t "~&~(~a~) failed~@[: ~a~]~%~{~a~%~}~%" (trial-name trial) (%function-doc (trial-function trial)) faults))))
    (format t "~&~d passed, ~d failed~%" passed failed)
    (zerop failed)))

(defun named-trial (name)
  (or (find name *trials* :key #'trial-name)
      (error "there is no test called ~s" name)))

;;; For assignments. The command "gridlisp grade" does the rest.

(defvar *forbidden* '())

(defun forbid (&rest names)
  "In an assignment, keep submissions from using the library's functions or macros with those NAMES. Return NAMES.
  (forbid 'reverse 'graph-search) => (REVERSE GRAPH-SEARCH)"
  (dolist (name names names)
    (unless (and (symbolp name) (fboundp name) (not (special-operator-p name)))
      (error "FORBID needs the quoted names of functions or macros, but got ~s" name))
    (pushnew name *forbidden*)))

(defun submitted (name)
  "In an assignment, return the submission's own function or strategy called NAME, even if the library has one too.
  (progn (defun twice (n) (* 2 n)) (funcall (submitted 'twice) 4)) => 8"
  (or (some #'%users-function (find-all-symbols (symbol-name name)))
      (error "the submission has no function called ~a" name)))

(defun %checked-trials ()
  "The tests that some files have defined, in order. None may be lost to another of its name."
  (let ((lost (first *replaced-trials*)))
    (cond (lost (error "two tests are called ~a, at ~a and at ~a"
                       (trial-name lost) (trial-place lost) (trial-place (named-trial (trial-name lost)))))
          ((reverse *trials*))
          (t (error "there is no test: one looks like (deftest adds () (check (= (+ 1 1) 2)))")))))
