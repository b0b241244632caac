;;;; Hints for a name that means nothing, or a wrong argument. They are asked for only when
;;;; the error is reported. FORMS is the form that failed, and then each list around it.

(defun %hint-for-function (name)
  (let ((forms (%failing-forms)))
    (cond ((consp name) (%setf-hint (second name)))
          ((fboundp name) (%operator-as-function-hint name))
          ((%left-out-p name) nil)
          ((%outer-call-hint (rest forms)))
          ((and (not (eq name (first (first forms)))) (%bare-operator-hint (first forms))))
          ((null name) "NIL came where a function should, or () stands first in a list that is not quoted")
          (t (%undefined-function-hint name forms)))))

(defun %undefined-function-hint (name forms)
  (let ((call (and (eq (first (first forms)) name) (first forms)))
        (text (symbol-name name)))
    (cond ((%infix-hint call))
          ((and call (eq name t))
           "a clause (t ...) belongs directly inside a COND or CASE; check the parentheses before it")
          ((keywordp name) (%quote-hint call))
          ((member name (%local-names forms)) (%variable-as-function-hint name call))
          ((%later-hint name))
          ((%foreign-hint text))
          ((boundp name) (%variable-as-function-hint name call))
          ((%data-like-p call forms)
           (let ((spelling (%spelling-hint text (%visible-symbols) #'fboundp)))
             (if spelling
                 (format nil "~a If the list is data, put a quote before it: '~a" spelling (%as-typed call))
                 (or (%structure-hint name) (%quote-hint call)))))
          ((%spelling-hint text (%visible-symbols) #'fboundp))
          ((%structure-hint name))
          ((and call (rest forms) (every #'symbolp call) (not (intersection call (%local-names forms))))
           (%quote-hint call))
          (t (format nil "~((defun ~s ...)~) would define it~:[~;; if the list is data, put a quote before it~]" name call)))))

(defun %data-like-p (call forms)
  "True if the arguments of CALL are atoms, and it names variables of which none exists."
  (let ((variables (remove-if #'constantp (rest call))))
    (and variables
         (every #'symbolp variables)
         (notany #'boundp variables)
         (not (intersection variables (%local-names forms))))))

(defun %bare-operator-hint (call)
  "A hint for (reduce + ...), which is no unbound variable because the prompt keeps its history in +."
  (let ((bare (find-if (lambda (part) (member part '(+ - * /))) (rest call))))
    (and bare (format nil "pass the function as #'~s; without #' it is a variable" bare))))

(defun %setf-hint (name)
  (if (fboundp name)
      (format nil "SETF cannot change what ~s returns; ~:*~((defun (setf ~s) (new ...) ...)~) would teach it how" name)
      (%spelling-hint (symbol-name name) (%visible-symbols) #'fboundp)))

(defun %outer-call-hint (forms)
  "Arguments are evaluated first, so the first mistake may be a call further out."
  (let ((outermost (find-if #'%undefined-call-p (maplist #'identity forms) :from-end t)))
    (when outermost
      (let ((name (first (first outermost))))
        (format nil "there is no function called ~s either~@[: ~a~]" name (%undefined-function-hint name outermost))))))

(defun %undefined-call-p (forms)
  "True if the first of FORMS is surely evaluated, and starts with a name that means nothing."
  (destructuring-bind (form &optional parent grandparent &rest others) forms
    (declare (ignore others))
    (and (symbolp (first form)) (not (fboundp (first form)))
         (loop for outer in forms
               never (and (member (first outer) '(flet labels macrolet)) (%mentions-p (first form) (second outer))))
         (let ((operator (first parent)))
           (case operator
             ((nil progn if when unless and or setq setf defvar defparameter) t)
             ((let let* lambda dolist dotimes) (member form (cddr parent)))
             (defun (member form (cdddr parent)))
             (t (or (eq (first grandparent) 'cond)
                    (%plain-function-p operator))))))))

(defun %plain-function-p (name)
  (and (symbolp name) (fboundp name) (not (macro-function name)) (not (special-operator-p name))))

(defun %hint-for-variable (name)
  (let* ((forms (%failing-forms))
         (form (first forms))
         (text (symbol-name name)))
    (cond ((%left-out-p name) nil)
          ((%infix-hint form))
          ((%outer-call-hint forms))
          ((find (char text 0) "[{") "Lisp has only round parentheses: a list is '(1 2 3), and a vector is #(1 2 3)")
          ((%clause-hint name form))
          ((%scope-hint name forms))
          ((%later-hint name))
          ((and (member (first form) '(doc source describe documentation apropos macroexpand-1 fboundp boundp))
                (eq (second form) name))
           (format nil "~s takes the name itself, so put a quote before it: ~:*~((~s '~s)~)" (first form) name))
          ((%foreign-hint text :variable))
          ((%spelling-hint text (%local-names forms) #'identity))
          ((fboundp name) (%function-as-variable-hint name form))
          ((%spelling-hint text (%visible-symbols) #'boundp))
          ((%arithmetic-hint text forms))
          ((eq (first form) 'load) (format nil "the name of a file goes in double quotes: (load \"~(~a~)\")" text))
          ((null form) (format nil "~((defparameter ~s ...)~) gives it one; for the symbol itself, write ~:*~('~s~)" name))
          (t (format nil "for the symbol itself, put a quote before it: ~('~s~); a variable needs a LET or a DEFPARAMETER first" name)))))

(defun %spelling-hint (text symbols meaningful-p)
  (let ((similar (remove-if-not meaningful-p (%similar-names text symbols))))
    (and similar (format nil "did you mean ~{~s~^ or ~}?" (subseq similar 0 (min 2 (length similar)))))))

(defun %quote-hint (form)
  (and form (format nil "a list is evaluated as a call; if this one is data, put a quote before it: '~a" (%as-typed form))))

(defun %as-typed (form)
  (let ((*print-case* :downcase) (*print-length* 6) (*print-level* 3) (*print-pretty* nil))
    (prin1-to-string form)))

(defun %later-hint (name)
  (let ((line (%later-definition (symbol-name name))))
    (and line (format nil "~s is defined on line ~d, but a file runs from the top; move the definition up" name line))))

(defun %operator-as-function-hint (name)
  (case name
    (and "(every #'identity list) tells whether all of a list's elements are true")
    (or "(some #'identity list) finds an element of a list that is true")
    (t (format nil "wrap it in a function, as in ~((lambda (x) (~s ...))~)" name))))

(defun %variable-as-function-hint (name call)
  (cond ((null call) (format nil "~s is a variable; to use the function that it holds, leave out the #' or '" name))
        ((rest call)
         (format nil "~s is a variable. To call the function that it holds, write ~a; to make a list, ~a"
                 name (%as-typed (cons 'funcall call)) (%as-typed (cons 'list call))))
        (t (format nil "~s is a variable, and parentheses mean a call; write ~:*~(~s~) without them" name))))

(defun %function-as-variable-hint (name form)
  (if (or (null form) (not (%plain-function-p name)))
      (format nil "to call ~s, put it inside the parentheses: ~:*~((~s~:[ ...~;~])~)" name (member name '(help quit exit)))
      (format nil "~s is a function: pass it as ~:*~(#'~s~), or call it with its name inside the parentheses: ~:*~((~s ...)~)"
              name)))

(defun %infix-hint (form)
  (and (eql (ignore-errors (list-length form)) 3)
       (member (second form) '(+ - * / = < > <= >= /=))
       (symbolp (first form)) (not (fboundp (first form)))
       (format nil "the operator comes first: ~a" (%as-typed (list (second form) (first form) (third form))))))

(defun %clause-hint (name form)
  (and (eq (first form) 'cond) (fboundp name) (assoc name (remove-if #'atom (rest form)))
       (format nil "a clause of COND has parentheses of its own around the test and the result: ~((cond ((~s ...) result) ...)~)" name)))

(defun %arithmetic-hint (text forms)
  "A hint for a name such as N-1, which is one symbol."
  (let ((at (position-if (lambda (char) (find char "+-*/")) text :from-end t)))
    (and at (< 0 at (1- (length text)))
         (let ((left (find-symbol (subseq text 0 at))))
           (and left (or (boundp left) (member left (%local-names forms)))))
         (format nil "~a is a single name; arithmetic is written ~((~a ~a ~a)~)"
                 text (char text at) (subseq text 0 at) (subseq text (1+ at))))))

(defun %structure-hint (name)
  "A hint for a name such as POINT-Z or MAKE-CAT, which only a DEFSTRUCT seems to be missing for."
  (let* ((structure (%structure-of name))
         (slots (%own-slot-names (%meaning structure :type-source)))
         (text (symbol-name name)))
    (cond (slots (format nil "the structure ~s has the slots ~{~a~^ ~}" structure slots))
          ((eql (search "MAKE-" text) 0)
           (format nil "~((defstruct ~a ...)~) would define it, and so would a DEFUN" (subseq text 5))))))

(defun %hint-for-type-error (condition)
  "A hint for a wrong argument in the user's call of a library function."
  (let* ((forms (%failing-forms))
         (call (first forms))
         (operator (first call))
         (datum (type-error-datum condition))
         (numeric (subtypep (type-error-expected-type condition) 'number)))
    (cond ((not (and (%plain-function-p operator) (%standard-p operator))) nil)
          ((and (subtypep 'function (type-error-expected-type condition)) (%bare-operator-hint call)))
          ((and (symbolp datum) (member (list 'quote datum) call :test #'equal)
                (or (member datum (%local-names forms)) (and (boundp datum) (not (constantp datum)))))
           (format nil "the quote gives the symbol itself; leave it out for the value of ~s" datum))
          ((and numeric (null datum)) "NIL is what a search gives when it finds nothing, and an IF or COND when no case applies")
          ((and numeric (member operator '(= /=))) "= compares only numbers; EQUAL compares anything")
          ((and numeric (member operator '(< > <= >=)) (stringp datum)) "STRING< compares strings")
          ((and numeric (member operator '(+ - * /)) (stringp datum))
           "PARSE-INTEGER reads a number from a string, and (concatenate 'string a b) joins strings")
          ((and numeric (member operator '(+ * min max)) (consp datum))
           (format nil "~((reduce #'~s list)~) works on the elements of a list" operator))
          ((eq operator 'append) "APPEND joins lists; (list x) makes a list of one element")
          ((and (cddr call) (alpha-char-p (char (symbol-name operator) 0)))
           (format nil "it is called as ~a" (%signature operator))))))
