;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("A macro of your own"

  (:setup (defparameter *body* (copy-tree '((print 1) (print 2))))
   :say "A backquote builds code from a template. In it a comma fills in one value, and
,@ fills in all the elements of a list. If XS is (1 2), then `(a ,xs ,@xs)
is (A (1 2) 1 2). The variable *body* holds ((print 1) (print 2))."
   :ask "Use *body* to make the list (progn (print 1) (print 2) 'done)."
   :value (progn (print 1) (print 2) 'done) :uses (*body*)
   :hint "It starts with a backquote, and has ,@*body* in the middle."
   :answer "`(progn ,@*body* 'done)"
   :right ("(append '(progn) *body* '('done))")
   :wrong ("`(progn ,*body* 'done)" "'(progn *body* 'done)"))

  (:say "A macro gets its arguments as code, and returns the code to run in their place.
&BODY gathers all the remaining forms in a list:

  (defmacro when-odd (number &body body)
    `(when (oddp ,number) ,@body))

Common Lisp has no WHILE, but (loop while test do (progn ...)) does the job."
   :ask "Define the macro (while test &body body), which repeats BODY while TEST holds."
   :check (and (or (macro-function 'while) (values nil "WHILE must be a macro, or its body would run only once."))
               (let ((n 0) (seen '()))
                 (while (< n 3) (push n seen) (incf n))
                 (values (equal seen '(2 1 0))
                         (format nil "From N = 0, (while (< n 3) (push n seen) (incf n)) makes SEEN ~s, not (2 1 0)." seen)))
               (let ((n 5))
                 (while (< n 3) (incf n))
                 (values (= n 5) "If the test is false from the start, the body should not run at all.")))
   :hint "The template is `(loop while ,test do (progn ...)). The dots are ,@body."
   :answer "(defmacro while (test &body body)
  `(loop while ,test do (progn ,@body)))"
   :right ("(defmacro while (test &rest forms) `(do () ((not ,test)) ,@forms))")
   :wrong ("(defun while (test &rest body) (loop while test do (progn body)))"
           "(defmacro while (test &body body) `(when ,test ,@body))"
           "(defmacro while (test &body body) `(loop ,@body (unless ,test (return))))"))

  (:setup (defmacro swap (a b) `(let ((old ,a)) (setq ,a ,b) (setq ,b old)))
   :say "This macro, which has been defined for you, exchanges two variables:

  (defmacro swap (a b)
    `(let ((old ,a)) (setq ,a ,b) (setq ,b old)))

(let ((x 1) (y 2)) (swap x y) (list x y)) is (2 1), as it should be."
   :ask "Try that form again, but call the variables OLD and NEW."
   :value (1 2) :uses (swap old)
   :hint "Write OLD for each X, and NEW for each Y."
   :answer "(let ((old 1) (new 2)) (swap old new) (list old new))"
   :right ("(let ((new 1) (old 2)) (swap new old) (list new old))")
   :wrong ("(let ((x 1) (y 2)) (swap x y) (list x y))" "(list 1 2)"))

  (:say "Nothing was exchanged. When a macro goes wrong, read the code that it wrote."
   :ask "Give SHOW-EXPANSION the quoted form '(swap old new)."
   :uses (swap)
   :check (let ((text (with-output-to-string (*standard-output*) (print (eval form)))))
            (search "(setq old new)" text :test #'char-equal))
   :hint "Keep the quote, or the SWAP would run."
   :answer "(show-expansion '(swap old new))"
   :right ("(macroexpand-1 '(swap old new))" "(show-expansion '(swap old new) :steps t)")
   :wrong ("(show-expansion '(swap x y))" "(show-expansion (swap old new))"))

  (:say "The macro's own OLD hides yours: it has captured your variable. Another name
would only move the bug. (gensym) makes a new symbol that nobody can type, so
a macro makes one outside its template, and fills it in with a comma:

  (defmacro squared (form)
    (let ((n (gensym)))
      `(let ((,n ,form)) (* ,n ,n))))"
   :ask "Define SWAP again, so that it works whatever the variables are called."
   :check (labels ((names (code)
                     (cond ((consp code) (union (names (car code)) (names (cdr code))))
                           ((and (symbolp code) (symbol-package code) (not (boundp code))) (list code)))))
            ;; Any name in the expansion is one that a variable of the caller's might have.
            (loop for name in (cons 'x (names (macroexpand-all '(swap x x))))
                  for form = `(let ((,name 1) (other 2)) (swap ,name other) (list ,name other))
                  unless (equal (eval form) '(2 1))
                    return (values nil (format nil "~s is ~s" form (eval form)))
                  finally (return t)))
   :hint "Put (let ((old (gensym))) ...) around the template, and write ,old in it."
   :answer "(defmacro swap (a b)
  (let ((old (gensym)))
    `(let ((,old ,a)) (setq ,a ,b) (setq ,b ,old))))"
   :right ("(defmacro swap (a b) `(rotatef ,a ,b))" "(defmacro swap (a b) `(psetq ,a ,b ,b ,a))")
   :wrong ("(defmacro swap (a b) `(let ((kept ,a)) (setq ,a ,b) (setq ,b kept)))"
           "(defmacro swap (a b) (let ((old (gensym))) `(let ((old ,a)) (setq ,a ,b) (setq ,b old))))"
           "(defmacro swap (a b) `(setq ,a ,b ,b ,a))")))
