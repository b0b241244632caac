;;;; Places. A place expands into five values: temporary variables, the forms that
;;;; they are bound to, variables for the new values, a form that stores those,
;;;; and a form that reads the place.

(defun get-setf-expansion (place &optional environment)
  "Return the five values that say how to read and set PLACE while evaluating its parts only once."
  (let ((expander (%setf-expander place environment)))
    (if expander
        (funcall expander place environment)
        (multiple-value-bind (expansion expanded) (macroexpand-1 place environment)
          (%with-gensyms (new)
            (cond (expanded (get-setf-expansion expansion environment))
                  ((symbolp place) (values '() '() (list new) `(setq ,place ,new) place))
                  ((and (consp place) (symbolp (car place)) (not (special-operator-p (car place))))
                   (%expand-call-place place new
                                       (lambda (arguments)
                                         `(funcall ,(%like place (list 'function (list 'setf (car place))))
                                                   ,new ,@arguments))))
                  (t (%program-error "~s is not a place, so it cannot be set" place))))))))

(defun %like (place form)
  "Return FORM, marked as the library's if PLACE is."
  (if (%library-call-p place) (%library-call form) form))

(defun %temporaries (forms)
  "Return variables for those FORMS that are not constant, the forms for them, and
what to write in place of all the FORMS."
  (let* ((variables '())
         (values '())
         (arguments (mapcar (lambda (form)
                              (if (constantp form)
                                  form
                                  (car (setq values (cons form values)
                                             variables (cons (make-symbol "PART") variables)))))
                            forms)))
    (values (nreverse variables) (nreverse values) arguments)))

(defun %expand-call-place (place new make-store)
  (multiple-value-bind (variables values arguments) (%temporaries (cdr place))
    (values variables values (list new)
            (funcall make-store arguments)
            (%like place (cons (car place) arguments)))))

(defun %let* (variables values form)
  (if variables `(let* ,(mapcar #'list variables values) ,form) form))

(defun %store (news value store)
  "Return the form that binds NEWS to the values of VALUE, and then does STORE."
  (cond ((or (cdr news) (null news)) `(multiple-value-bind ,news ,value ,store))
        ((and (consp store) (eq (car store) 'setq) (equal (cddr store) news)) `(setq ,(second store) ,value))
        ((and (consp store) (eq (car store) 'funcall) (eq (third store) (car news))
              (not (member (car news) (cdddr store))) (%simple-p (cdddr store)))
         `(funcall ,(second store) ,value ,@(cdddr store)))
        (t `(let ((,(car news) ,value)) ,store))))

(defun %simple-p (forms)
  "True if each form is a constant or a temporary, so that none can tell when it is evaluated."
  (every (lambda (form) (or (constantp form) (and (symbolp form) (null (symbol-package form))))) forms))

(defun %modify (place environment make-value &optional variables values)
  "Return the form that binds VARIABLES to VALUES, and sets PLACE to the form that
MAKE-VALUE makes of a form that reads it."
  (multiple-value-bind (temporaries parts news store read) (get-setf-expansion place environment)
    (%let* (append variables temporaries) (append values parts)
           (%store news (funcall make-value read) store))))

(defmacro setf (&rest pairs &environment environment)
  "Each pair is a place and a value. Store the values in order, and return the last.
A place is a variable, or a form that reads a part of something, such as (CAR X).
  (let ((row (list 1 2))) (setf (first row) 9) row) => (9 2)"
  (cond ((null pairs) nil)
        ((null (cdr pairs))
         (%program-error "SETF takes places and values in pairs, but ~s has no partner" (car pairs)))
        ((cddr pairs) `(progn (setf ,(first pairs) ,(second pairs)) (setf ,@(cddr pairs))))
        ((symbolp (car pairs)) `(setq ,@pairs))
        (t (%modify (first pairs) environment (lambda (read) (declare (ignore read)) (second pairs))))))

(defun %expand-places (places environment)
  (mapcar (lambda (place) (multiple-value-list (get-setf-expansion place environment))) places))

(defun %with-parts (expansions form)
  (%let* (apply #'append (mapcar #'first expansions)) (apply #'append (mapcar #'second expansions)) form))

(defun %store-together (expansions values result)
  "Return the form that evaluates all the VALUES, stores each in its place, and returns RESULT."
  (let ((form `(progn ,@(mapcar #'fourth expansions) ,result)))
    (mapc (lambda (expansion value) (setq form `(multiple-value-bind ,(third expansion) ,value ,form)))
          (reverse expansions) (reverse values))
    form))

(defmacro psetf (&rest pairs &environment environment)
  "Like SETF, but evaluates all the values before it stores any. Return NIL."
  (labels ((expand (pairs stores)
             (cond ((null pairs) `(progn ,@(reverse stores) nil))
                   ((null (cdr pairs))
                    (%program-error "PSETF takes places and values in pairs, but ~s has no partner" (car pairs)))
                   (t (multiple-value-bind (temporaries parts news store)
                          (get-setf-expansion (first pairs) environment)
                        (%let* temporaries parts
                               `(multiple-value-bind ,news ,(second pairs)
                                  ,(expand (cddr pairs) (cons store stores)))))))))
    (expand pairs '())))

(defmacro rotatef (&rest places &environment environment)
  "Give each place the value of the next, and the last that of the first. Return NIL.
  (let ((a 1) (b 2)) (rotatef a b) (list a b)) => (2 1)"
  (let* ((expansions (%expand-places places environment))
         (reads (mapcar #'fifth expansions)))
    (and places
         (%with-parts expansions (%store-together expansions (append (cdr reads) (list (car reads))) nil)))))

(defmacro shiftf (place next &rest more &environment environment)
  "Give each place the value of the next form, and return what the first place held."
  (let* ((forms (list* place next more))
         (expansions (%expand-places (butlast forms) environment))
         (reads (mapcar #'fifth expansions))
         (olds (mapcar #'%fresh-symbol (third (first expansions)))))
    (%with-parts expansions
                 `(multiple-value-bind ,olds ,(first reads)
                    ,(%store-together expansions (append (rest reads) (last forms)) `(values ,@olds))))))

(defmacro define-setf-expander (name lambda-list &body body)
  "Say how SETF treats a call of NAME. BODY returns the values of GET-SETF-EXPANSION."
  `(%define-setf-expander ',name (%macro-lambda ,name ,lambda-list ,@body)))

(defun %define-setf-expander (name expander)
  (funcall #'(setf %meaning) expander name :setf-expander)
  name)

(defmacro defsetf (name updater &rest more)
  "Say how SETF treats a call of NAME: by calling UPDATER on the same arguments and
the new value, or by (defsetf name lambda-list (new...) form...), which is like a macro."
  (if (and updater (symbolp updater))
      `(%define-setf-expander ',name (%short-setf-expander ',updater))
      (destructuring-bind (news &body body) more
        (let* ((tail (member '&environment updater))
               (environment (if tail (second tail) (make-symbol "ENVIRONMENT"))))
          `(%define-setf-expander
            ',name
            (%long-setf-expander
             ',news
             (%function-lambda ,name (,environment ,@news ,@(ldiff updater tail) ,@(cddr tail)) ,@body)))))))

(defun %short-setf-expander (updater)
  (lambda (place environment)
    (declare (ignore environment))
    (%with-gensyms (new)
      (%expand-call-place place new (lambda (arguments) (append (list updater) arguments (list new)))))))

(defun %long-setf-expander (names make-store)
  (lambda (place environment)
    (multiple-value-bind (variables values arguments) (%temporaries (cdr place))
      (let ((news (mapcar #'%fresh-symbol names)))
        (values variables values news
                (apply make-store environment (append news arguments))
                (%like place (cons (car place) arguments)))))))

(defmacro define-modify-macro (name lambda-list function &optional doc)
  "Define a macro like INCF, which sets a place to FUNCTION of its value and any further arguments."
  (let* ((rest (member '&rest lambda-list))
         (parameters (mapcar (lambda (parameter) (if (consp parameter) (car parameter) parameter))
                             (remove '&optional (ldiff lambda-list rest)))))
    (%with-gensyms (place environment)
      `(defmacro ,name (,place ,@lambda-list &environment ,environment)
         ,@(and doc (list doc))
         (%modify-by ',function ,place (list* ,@parameters ,(second rest)) ,environment)))))

(defun %modify-by (function place arguments environment)
  ;; As in SBCL, the place is read after the arguments are evaluated.
  (multiple-value-bind (temporaries parts news store read) (get-setf-expansion place environment)
    (multiple-value-bind (variables values arguments) (%temporaries arguments)
      (let ((call (list* function read arguments)))
        (%let* (append temporaries variables) (append parts values)
               (%store news (if (member function '(+ -)) (%library-call call) call) store))))))
