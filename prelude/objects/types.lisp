;;;; Defining, testing and converting between types.

(defmacro deftype (&whole form name lambda-list &body body)
  "Make NAME a type. BODY returns the type that it stands for, as a macro returns code.
  (progn (deftype digit () '(integer 0 9)) (typep 7 'digit)) => T"
  `(progn (%define-type ',name (%macro-lambda ,name ,(%default-to-star lambda-list) ,@body))
          (%record-type ',name ',form ,(nth-value 2 (%parse-body body t)))))

(defun %default-to-star (lambda-list)
  "In a DEFTYPE, an argument that is left out is * unless it has a default."
  (let ((optional nil))
    (mapcar (lambda (item)
              (cond ((member item lambda-list-keywords)
                     (setq optional (member item '(&optional &key)))
                     item)
                    ((not optional) item)
                    ((atom item) (list item ''*))
                    ((null (cdr item)) (list (car item) ''*))
                    (t item)))
            lambda-list)))

(define-compiler-macro typep (&whole form &rest arguments)
  (let ((type (second arguments)))
    (if (and (consp type) (eq (car type) 'quote) (null (cddr arguments)))
        (%constant-typep (first arguments) (second type))
        form)))

(defun %constant-typep (object type)
  "Return code that tests OBJECT against TYPE without looking TYPE up each time."
  (case type
    (cons `(consp ,object))
    (list `(listp ,object))
    (null `(null ,object))
    (atom `(atom ,object))
    (symbol `(symbolp ,object))
    (number `(numberp ,object))
    (integer `(integerp ,object))
    (character `(characterp ,object))
    (string `(stringp ,object))
    (t `(%site-typep ,object ',(%type-site type)))))

(defun %typecase-clauses (object clauses)
  "Turn the CLAUSES of a TYPECASE on the variable OBJECT into those of a COND."
  (mapcar (lambda (clause)
            (unless (consp clause)
              (%program-error "a clause of TYPECASE is a list (type form...), but got ~s" clause))
            `(,(if (member (car clause) '(t otherwise)) t `(typep ,object ',(car clause)))
              ,@(or (cdr clause) '(nil))))
          clauses))

(defmacro typecase (form &body clauses)
  "Run the first of CLAUSES, each (type form...), whose type the value of FORM has.
  (typecase 3 (symbol :name) (integer :count) (t :other)) => :COUNT"
  (%with-gensyms (object)
    `(let ((,object ,form))
       (cond ,@(%typecase-clauses object clauses)))))

(defmacro etypecase (form &body clauses)
  "Like TYPECASE, but signal an error if no clause fits."
  (%with-gensyms (object)
    `(let ((,object ,form))
       (cond ,@(%typecase-clauses object clauses)
             (t (error (%no-clause-error 'etypecase ,object ',(mapcar #'car clauses))))))))

(defmacro ctypecase (place &body clauses)
  "Like ETYPECASE, but the restart STORE-VALUE puts a new value in PLACE and tries again."
  (%with-gensyms (object)
    (%correctable-cond object place (%typecase-clauses object clauses)
                       `(%no-clause-error 'ctypecase ,object ',(mapcar #'car clauses)))))

(defun %type-error (datum type control &rest arguments)
  "Return a TYPE-ERROR that reports in its own words."
  (make-condition 'simple-type-error :datum datum :expected-type type
                                     :format-control control :format-arguments arguments))

(defun %no-clause-error (operator object types)
  (%type-error object (cons 'or types) "~s has no clause for ~a: it takes ~{~s~^ or ~}"
               operator (%brief object) types))

(defun %ask-for-value (condition)
  "Signal CONDITION, and return the value that is given to STORE-VALUE."
  (restart-case (error condition)
    (store-value (new)
      :report "Supply a new value."
      new)))

(defmacro check-type (place type &optional description)
  "Signal an error unless the value of PLACE is of TYPE, which DESCRIPTION may put in words."
  (%with-gensyms (again)
    `(tagbody
        ,again
        (unless (typep ,place ',type)
          (setf ,place (%check-type-failed ',place ,place ',type ,description))
          (go ,again)))))

(defun %check-type-failed (place object type description)
  (%ask-for-value
   (%type-error object type "The value of ~s is ~s, which is not ~:[of type ~s~;~:*~a~]."
                place object description type)))

(defun coerce (object type)
  "Return OBJECT converted to TYPE: a kind of sequence, float, complex, character or function.
  (coerce \"ab\" 'list) => (#\\a #\\b)
  (coerce 1/2 'float) => 0.5"
  (let ((target (%expand-type type)))
    (cond ((typep object target) object)
          ((and (numberp object) (%coerce-number object target)))
          ((and (typep object '(or string symbol)) (= (length (string object)) 1)
                (typep (char (string object) 0) target))
           (char (string object) 0))
          ((and (typep object 'sequence)
                (%kind-of-p target '(list vector string simple-vector simple-string bit-vector) 'sequence))
           (%coerce-sequence object target))
          ((and (typep object '(or symbol cons)) (%kind-of-p target '(function) 'function))
           (eval `(function ,object)))
          (t (error (%type-error object type "COERCE cannot turn ~a into a value of type ~s"
                                 (%brief object) type))))))

(define-compiler-macro coerce (&whole form object type)
  (let ((name (and (consp type) (eq (first type) 'quote) (second type))))
    (case name
      (float `(float ,object))
      (single-float `(float ,object 1f0))
      (double-float `(float ,object 1d0))
      ((list vector string simple-vector)
       (%with-gensyms (sequence)
         `(let ((,sequence ,object))
            (if (typep ,sequence ',name) ,sequence (%convert-sequence ,sequence ',name)))))
      (t form))))

(defun %convert-sequence (object type)
  "COERCE to a plain kind of sequence that OBJECT is not of, without a study of TYPE."
  (if (or (listp object) (vectorp object)) (concatenate type object) (coerce object type)))

(defun %kind-of-p (type usual-names family)
  "Is TYPE a subtype of FAMILY? For the USUAL-NAMES there is no need to work it out."
  (or (member (if (consp type) (car type) type) usual-names)
      (and type (subtypep type family))))

(defun %coerce-number (number type)
  "Return NUMBER as a float or complex of TYPE, or NIL if it cannot be one."
  (flet ((fitting (result) (and (typep result type) result)))
    (cond ((eq (if (consp type) (car type) type) 'complex)
           (let ((part (if (and (consp type) (cdr type) (not (eq (second type) '*))) (second type) 'real)))
             (complex (coerce (realpart number) part) (coerce (imagpart number) part))))
          ((complexp number) nil)
          ((member type '(double-float long-float)) (float number 1d0))
          ((not (%kind-of-p type '(float single-float short-float) 'float)) nil)
          (t (or (fitting (float number 1f0)) (fitting (float number 1d0)))))))
