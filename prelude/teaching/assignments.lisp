;;;; What an assignment says, beside its tests. The marker is in marking.lisp, and in Go.

(export '(expect starter forbid allow submitted in-submission score measure grade))

(defvar *expected* '())

(defvar *forbidden* '())

(defvar *allowed* '())

(defvar *starters* '())

(defvar *starting* nil "Whether a starter file is being loaded.")

(defvar *measures* '() "The names that the code gives to MEASURE, with \"\" for any that it computes.")

(defun checked-names (operator names test wanted)
  (setf *assignment-p* t)
  (dolist (name names (copy-list names))
    (unless (and name (symbolp name) (not (special-operator-p name)) (not (eq name 'lambda)) (funcall test name))
      (error "~a needs the quoted names of ~a, but got ~s" operator wanted name))))

(defun expect (&rest names)
  "In an assignment, make the functions with those NAMES exercises: there they mean the submission's, and
the library's of those names are forbidden to it. Return NAMES."
  (dolist (name (checked-names 'expect names (complement #'keywordp) "functions") names)
    (pushnew name *expected*)
    (when (%marking-p) (define-exercise name))))

(defun forbid (&rest names)
  "In an assignment, keep submissions from using the library's functions or macros with those NAMES. Return NAMES."
  (setf *forbidden* (append (checked-names 'forbid names #'fboundp "functions or macros") *forbidden*))
  names)

(defun allow (&rest names)
  "In an assignment, let submissions use what is forbidden by default: a strategy such as :ASTAR, the
solvers that are :NATIVE, or a function such as HINT. Return NAMES."
  (flet ((closed-p (name) (member name (append '(solve :native) *built-in-strategies* *never-allowed*) :test #'string=)))
    (setf *allowed* (append (checked-names 'allow names #'closed-p "what is forbidden by default, such as :ASTAR or HINT") *allowed*)))
  names)

(defun starter (&rest files)
  "In an assignment, load FILES here, and for each submission before it. It may LOAD them too."
  (setf *assignment-p* t)
  (dolist (file files files)
    (let ((*starting* t)) (load file))
    (pushnew (namestring (%find-source file)) *starters* :test #'string=)))

(defun submitted (name)
  "In an assignment, return the submission's own function or strategy called NAME, even if the library has one too."
  (%submitted name))

;;; A file is an assignment if its code so much as has one of these calls, so they are noted as they are compiled.

(define-compiler-macro submitted (&whole form &rest arguments)
  (declare (ignore arguments))
  (setf *assignment-p* t)
  form)

(define-compiler-macro measure (&whole form name number)
  (declare (ignore number))
  (setf *assignment-p* t)
  (pushnew (if (constantp name) (measure-name (eval name)) "") *measures* :test #'string=)
  form)

(defmacro in-submission (&body forms &environment environment)
  "In an assignment, evaluate FORMS on the submission's side, where its macros, places, classes and variables are.
They see copies of the test's local variables. Return the values of the last."
  (setf *assignment-p* t)
  (let* ((symbols (%symbols-in forms))
         (variables (remove-if-not (lambda (symbol) (%lexical-p symbol environment)) symbols)))
    (when (member 'check symbols)
      (%program-error "a CHECK inside IN-SUBMISSION would not count; write (check (in-submission ...))"))
    (if variables
        `(%in-submission '(lambda ,variables (declare (ignorable ,@variables)) ,@forms) ,@variables)
        `(%in-submission '(progn ,@forms)))))

(defun score (points)
  "In a test, note that it has earned that many of its POINTS, even if it goes on to fail or to run out of time."
  (check-option 'score points '(real 0) "a number from 0 up")
  (setf *score* (max points (or *score* 0)))
  (when (%marking-p) (%note-score points))
  points)

(defun measure (name number)
  "In a test, report NUMBER as the figure called NAME, by which a contest is ranked. It counts only if the test passes."
  (check-option 'measure number 'real "a number")
  (%note-measure (measure-name name) number))

(defun measure-name (name)
  (check-option 'measure name '(or string symbol) "a string or a symbol for its name")
  (if (symbolp name) (string-downcase name) name))

(defun grade (assignment submission)
  "Mark the file or folder SUBMISSION with the tests in the file ASSIGNMENT, as the command \"gridlisp grade\" does.
Print the report, and return the score and the most that it could be."
  (values-list (mapcar (lambda (points) (if (< (abs (- points (round points))) 5d-5) (round points) (float points 1f0)))
                       (%grade (namestring assignment)
                               (enough-namestring (or (probe-file submission) (%find-source submission)) (getcwd))))))
