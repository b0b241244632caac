;;;; Tests. CHECK has to be a macro: a function would get only T or NIL, and could not
;;;; say which form was false, or what its arguments were.

(export '(deftest check run-tests))

(defstruct trial name function points timeout hidden place)

(defvar *trials* '() "The names of the tests, the newest first.")

(defvar *assignment-p* nil "Whether something has been loaded that only an assignment has.")

(defvar *replaced-trials* '() "The tests that one from another place has replaced.")

(defvar *trial-timeout* nil "The seconds allowed for a test that does not say.")

(defvar *checks-made* nil "How many checks the running test has made, or NIL outside a test.")

(defvar *check-faults* '() "What the running test has found wrong, the latest first: conses of a place and a text.")

(defvar *score* nil "The most that the running test has given SCORE.")

(defmacro deftest (name options &body body)
  "Define a test for RUN-TESTS. OPTIONS is a list, which may give a :TIMEOUT in seconds and, for marking, :POINTS and :HIDDEN.
The test passes if BODY makes a CHECK, every check holds, and it ends in time without an error.
  (deftest adds () (check (= (+ 1 1) 2))) => ADDS"
  (unless (and (symbolp name) (listp options) (or (null options) (keywordp (first options))))
    (%program-error "DEFTEST needs a name and then a list of options, as in (deftest adds () ...) or (deftest adds (:points 2) ...)"))
  (loop for option in options by #'cddr
        do (unless (member option '(:points :timeout :hidden))
             (%program-error "DEFTEST has no option ~s; it has :POINTS, :TIMEOUT and :HIDDEN" option)))
  `(add-trial ',name (%named-lambda ,name () ,@body) ,@options))

(defun add-trial (name function &key (points 1 points-p) timeout hidden)
  (check-option :points points '(real 0 1000000) "a number from 0 up")
  (check-option :timeout timeout '(or null (real (0))) "a number of seconds above 0")
  (let ((trial (make-trial :name name :function function :points points :timeout timeout :hidden hidden :place (%call-place)))
        (old (%meaning name :trial)))
    (when (and old (not (equal (trial-place trial) (trial-place old))))
      (push old *replaced-trials*))
    (unless old (push name *trials*))
    (setf (%meaning name :trial) trial
          *assignment-p* (or *assignment-p* points-p))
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
  (if (atom form) (or (not (symbolp form)) (typep form '(or keyword boolean))) (member (first form) '(quote function))))

(defun note-check (form arguments values)
  (when *checks-made* (incf *checks-made*))
  (cond ((first values) t)
        ((null *checks-made*) (format t "~&~a~%" (check-fault form arguments values)))
        ((nthcdr 5 *check-faults*) (setf (first *check-faults*) '(0 . "and more checks failed")) nil)
        (t (push (cons (nth-value 1 (%call-place)) (check-fault form arguments values)) *check-faults*) nil)))

(defun check-fault (form arguments values)
  (format nil "~@[~a: ~]~a is false~:{~%  ~a is ~a~}~@[~%  it also returned ~{~a~^, ~}~]~@[~%  ~a~]"
          (%call-place) (shown form)
          (loop for value in arguments and argument in (and arguments (rest form))
                unless (or (self-evident-p argument) (functionp value)) collect (list (shown argument) (shown value)))
          (mapcar #'shown (rest values))
          (and (consp form) (member (first form) '(eq eql equal equalp))
               (string= (shown (first arguments)) (shown (second arguments)))
               "they print alike, but they are, or they hold, different objects")))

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
         (*score* nil)
         (*random-state* (make-random-state)) ; no test draws another's numbers
         (failure (funcall attempt (trial-function trial) (or (trial-timeout trial) *trial-timeout*))))
    (cond (failure (reverse (cons failure *check-faults*)))
          ((plusp *checks-made*) (reverse *check-faults*))
          ((null *score*) '((0 . "it made no CHECK")))
          ((< *score* (trial-points trial)) `((0 . ,(format nil "it scored ~a of ~a" *score* (trial-points trial))))))))

(defun run-tests (&rest names)
  "Run the tests with those NAMES, or all. Print the failures and a count. Return true if some ran and all passed."
  (when *assignment-p*
    (error "an assignment is loaded, and its tests must run apart from the answers: use (grade \"assignment.lisp\" \"yours.lisp\")"))
  (let ((passed 0) (failed 0))
    (dolist (trial (mapcar #'named-trial (or names (reverse *trials*))))
      (let ((faults (trial-faults trial)))
        (if faults (incf failed) (incf passed))
        (when faults
          (format t "~&~(~a~) failed~@[: ~a~]~%~{~a~%~}~%" (trial-name trial) (%function-doc (trial-function trial))
                  (mapcar #'cdr faults)))))
    (format t "~&~d passed, ~d failed~%" passed failed)
    (and (zerop failed) (plusp passed))))

(defun named-trial (name)
  (or (and (symbolp name) (%meaning name :trial))
      (error "there is no test called ~s" name)))

(defun %checked-trials ()
  "The tests that some files have defined, in order. None may be lost to another of its name."
  (let ((lost (first *replaced-trials*)))
    (cond (lost (error "two tests are called ~a, at ~a and at ~a"
                       (trial-name lost) (trial-place lost) (trial-place (named-trial (trial-name lost)))))
          ((mapcar #'named-trial (reverse *trials*)))
          (t (error "there is no test: one looks like (deftest adds () (check (= (+ 1 1) 2)))")))))
