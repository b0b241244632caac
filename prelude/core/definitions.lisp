;;;; Defining functions, macros and variables.

(defmacro defun (&whole form name lambda-list &body body)
  "Define a function. BODY may start with a docstring, and its last form gives the value.
  (progn (defun twice (x) (* 2 x)) (twice 4)) => 8"
  (%check-name name 'defun #'%function-name-p)
  `(%define-function ',name (%function-lambda ,name ,lambda-list ,@body) ',form))

(defmacro defmacro (&whole form name lambda-list &body body)
  "Define a macro: a function that gets its arguments unevaluated, and returns the
code to evaluate in place of the call.
  (progn (defmacro backwards (form) (reverse form)) (backwards (1 2 list))) => (2 1)"
  (%check-name name 'defmacro #'symbolp)
  `(%define-macro ',name (%macro-lambda ,name ,lambda-list ,@body) ',form))

(defun %check-name (name definer acceptable-p)
  (if (not (and name (funcall acceptable-p name)))
      (%program-error "~s needs a name first, but got ~s" definer name)))

(defmacro lambda (&whole form lambda-list &body body)
  "Make a function without a name.
  (mapcar (lambda (x) (* x x)) '(1 2 3)) => (1 4 9)"
  (declare (ignore lambda-list body))
  (list 'function form))

(defmacro defvar (&whole form name &optional (value nil value-p) doc)
  "Define a special variable. It gets VALUE only if it has none yet, so loading a
file again leaves it alone."
  (%check-name name 'defvar #'symbolp)
  `(progn ,(if value-p
               `(if (%declare-special ',name) (set ',name ,value))
               `(%declare-special ',name))
          (%document-variable ',name ,doc ',form)))

(defmacro defparameter (&whole form name value &optional doc)
  "Define a special variable, and give it VALUE whether or not it has one."
  (%check-name name 'defparameter #'symbolp)
  ;; A file of grids has thousands of these, and one call compiles sooner than three.
  (if (if (consp value) (eq (car value) 'quote))
      `(%define-parameter ',name ,value ,doc ',form)
      `(progn (%declare-special ',name)
              (%define-parameter ',name ,value ,doc ',form))))

(defun %define-parameter (name value doc form)
  (%declare-special name)
  (set name value)
  (%document-variable name doc form))

(defmacro defconstant (&whole form name value &optional doc)
  "Define a variable that can be neither set nor bound."
  (%check-name name 'defconstant #'symbolp)
  `(%document-variable (%define-constant ',name ,value) ,doc ',form))

(defun %document-variable (name doc form)
  (funcall #'(setf %meaning) form name :variable-source)
  (if doc (funcall #'(setf %meaning) doc name :variable-doc))
  name)

(defmacro define-symbol-macro (name expansion)
  "Make the symbol NAME stand for the form EXPANSION."
  (%check-name name 'define-symbol-macro #'symbolp)
  `(progn (setf (%meaning ',name :symbol-macro) '(,expansion)) ',name))

(defmacro define-compiler-macro (name lambda-list &body body)
  "Offer the compiler a faster form for calls to the function NAME."
  `(progn (funcall #'(setf compiler-macro-function) (%macro-lambda ,name ,lambda-list ,@body) ',name)
          ',name))

(defmacro declaim (&rest declarations)
  "PROCLAIM each of the DECLARATIONS, which are not evaluated."
  `(progn ,@(mapcar (lambda (declaration) `(proclaim ',declaration)) declarations)))

(defun compile (name &optional (definition (or (and (symbolp name) (macro-function name))
                                               (fdefinition name))))
  "Turn DEFINITION, a LAMBDA form, into a function, and give it NAME unless that is NIL.
The other values say whether it has anything to warn of, and whether anything in it is sure to fail.
  (funcall (compile nil '(lambda (x) (* x x))) 3) => 9"
  (multiple-value-bind (function mistakes) (if (functionp definition) definition (%review (list 'function definition)))
    (cond ((null name))
          ((and (symbolp name) (macro-function name)) (setf (macro-function name) function))
          ((not (and (fboundp name) (eq function (fdefinition name))))
           (setf (fdefinition name) function)))
    (%compiler-values (or name function) mistakes)))

(defun %compiler-values (result mistakes)
  "Warn of those MISTAKES that are failures, and return the values of COMPILE or COMPILE-FILE."
  (dolist (mistake mistakes)
    (if (cdr mistake) (warn "~a" (car mistake))))
  (values result (and mistakes t) (and (some #'cdr mistakes) t)))

(defmacro %with-gensyms (names &body body)
  `(let ,(mapcar (lambda (name) `(,name (%fresh-symbol ',name))) names)
     ,@body))

(defconstant lambda-list-keywords
  '(&allow-other-keys &aux &body &environment &key &optional &rest &whole)
  "The words that divide a lambda list into its parts.")
