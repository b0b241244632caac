;;; Hints for a name that means nothing. They are asked for only when the error is
;;; reported. FORMS is the form that failed, and then each list around it.

(defun %hint-for-function (name)
  (when (symbolp name)
    (let* ((forms (%failing-forms))
           (call (and (eq (first (first forms)) name) (first forms))))
      (cond ((fboundp name) (%operator-as-function-hint name))
            ((%library-meaning name :left-out) nil)
            ((and call (%infix-hint call)))
            ((and call (eq name t))
             "a clause (t ...) belongs directly inside a COND or CASE; check the parentheses before it")
            ((keywordp name) (%quote-hint call))
            ((member name (%local-names forms)) (%variable-as-function-hint name call))
            ((%later-hint name))
            ((%foreign-hint (symbol-name name)))
            ((boundp name) (%variable-as-function-hint name call))
            ((%accessor-hint name call))
            ((%spelling-hint (symbol-name name) (%visible-symbols) #'fboundp))
            ((and call (every #'atom call) (rest forms)) (%quote-hint call))
            (t (format nil "~((defun ~s ...)~) would define it~:[~;; if the list is data, put a quote before it~]" name call))))))

(defun %hint-for-variable (name)
  (let* ((forms (%failing-forms))
         (form (first forms))
         (text (symbol-name name)))
    (cond ((%infix-hint form))
          ((%clause-hint name form))
          ((%scope-hint name forms))
          ((%later-hint name))
          ((and (member (first form) '(doc source describe documentation apropos macroexpand-1 fboundp boundp))
                (eq (second form) name))
           (format nil "~s takes the name itself, so put a quote before it: ~:*~((~s '~s)~)" (first form) name))
          ((%foreign-hint text :variable))
          ((fboundp name) (%function-as-variable-hint name form))
          ((and (%undefined-call-p form forms) (%hint-for-function (first form))))
          ((%spelling-hint text (%local-names forms) #'identity))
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
  (if (or (special-operator-p name) (macro-function name) (null form) (consp (second (member name form))))
      (format nil "to call ~s, put it inside the parentheses: ~:*~((~s ...)~)~:[~;; the function itself is ~2:*~(#'~s~)~]"
              name (not (or (special-operator-p name) (macro-function name))))
      (format nil "~s is a function: pass it as ~:*~(#'~s~), or call it as ~:*~((~s ...)~)" name)))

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

(defun %undefined-call-p (form forms)
  (and form (symbolp (first form)) (not (fboundp (first form)))
       (not (%mentions-p (first form) (mapcar #'second (rest forms))))))

(defun %accessor-hint (name call)
  "A hint for a misnamed function of a structure, such as POINT-Z."
  (let* ((structure (%structure-of name))
         (slots (and structure call (%own-slot-names (%meaning structure :type-source)))))
    (and slots
         (not (%spelling-hint (symbol-name name) (%visible-symbols) #'fboundp))
         (format nil "the structure ~s has the slots ~{~a~^ ~}" structure slots))))

(defun %names-bound-by (form)
  "The variables that FORM makes, as far as its shape tells."
  (flet ((names (list)
           (loop for tail on list
                 for name = (if (consp (car tail)) (caar tail) (car tail))
                 when (and name (symbolp name) (not (member name lambda-list-keywords))) collect name)))
    (and (consp (rest form))
         (case (first form)
           ((defun defmacro defmethod defstrategy) (names (find-if #'listp (cddr form))))
           ((let let* lambda do do* multiple-value-bind destructuring-bind with-slots walk)
            (and (listp (second form)) (names (second form))))
           ((dolist dotimes with-open-file) (and (consp (second form)) (names (list (second form)))))
           ((flet labels) (loop for definition in (second form) append (names (second definition))))
           (loop (loop for (word name) on form
                       when (and (symbolp word) (member word '("FOR" "WITH" "INTO") :test #'string=))
                         append (names (if (listp name) name (list name)))))))))

(defun %local-names (forms)
  (mapcan #'%names-bound-by forms))

(defun %binder-within (name form)
  (and (consp form) (not (eq (first form) 'quote))
       (if (member name (%names-bound-by form))
           form
           (loop for parts on form thereis (%binder-within name (car parts))))))

(defun %scope-hint (name forms)
  "A hint for a variable that is made near by, but not around the place that uses it."
  (let ((binder (%binder-within name (first (last forms)))))
    (cond ((null binder) nil)
          ((not (member binder forms))
           (format nil "~s exists only inside the ~s that makes it; does that close too early?" name (first binder)))
          ((member (first binder) '(let do))
           (format nil "the variables of a ~s cannot see each other's values; those of a ~:*~s* see the ones before them"
                   (first binder)))
          ((eq (first binder) 'let*) (format nil "~s is used before the LET* has made it" name)))))
