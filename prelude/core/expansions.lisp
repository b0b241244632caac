;;;; What the kernel's private operators mean, in standard terms. The compiler never
;;;; expands these macros: they are for MACROEXPAND, and so for code walkers and STEP.

(defmacro %named-lambda (name lambda-list &body body)
  (declare (ignore name))
  `(function (lambda ,lambda-list ,@body)))

(defmacro %function-lambda (name lambda-list &body body)
  (multiple-value-bind (forms doc) (%body-in-block name body)
    `(function (lambda ,lambda-list ,@(and doc (list doc)) ,@forms))))

(defun %body-in-block (name body)
  "Return BODY with its forms in the block of the function NAME, and apart from that its docstring."
  (multiple-value-bind (forms declarations doc) (%parse-body body t)
    (values `(,@declarations (block ,(if (consp name) (second name) name) ,@forms)) doc)))

(defmacro %macro-lambda (name lambda-list &body body)
  (%with-gensyms (form environment operator)
    (let* ((tail (loop for rest on lambda-list when (eq (first rest) '&environment) return rest))
           (pattern (if tail (append (ldiff lambda-list tail) (cddr tail)) lambda-list))
           (after-whole (if (eq (first pattern) '&whole) (cddr pattern) pattern)))
      (multiple-value-bind (forms doc) (%body-in-block name body)
        `(%named-lambda ,name (,form ,(if tail (second tail) environment))
           ,@(and doc (list doc))
           (%destructure ,name (,@(ldiff pattern after-whole) ,operator . ,after-whole) ,form ,@forms))))))

(defmacro %bind-values (variables form &body body)
  (%with-gensyms (others)
    `(multiple-value-call (function (lambda (&optional ,@variables &rest ,others) ,@body)) ,form)))

(defmacro %destructure (name pattern list &body body)
  `(let* ,(%pattern-bindings name pattern list) ,@body))

(defun %pattern-bindings (name pattern form)
  "Return the bindings of a LET* that matches PATTERN, or a plain variable, to the value of FORM."
  (if (listp pattern)
      (%with-gensyms (parts)
        (do ((bindings (list `(,parts (%fitting-list ,form ',pattern ',name))))
             (section nil)
             (rest pattern (cdr rest)))
            ((atom rest) (if rest (append bindings `((,rest ,parts))) bindings))
          (if (member (car rest) lambda-list-keywords)
              (setq section (car rest))
              (setq bindings (append bindings (%parameter-bindings name (car rest) section parts))
                    section (if (eq section '&whole) nil section)))))
      `((,pattern ,form))))

(defun %parameter-bindings (name parameter section parts)
  "SECTION is the lambda list keyword that PARAMETER follows. The variable PARTS holds what is not yet matched."
  (flet ((optional (variable specifier present value)
           (append (%pattern-bindings name variable `(if ,present ,value ,(second specifier)))
                   (and (third specifier) `((,(third specifier) (if ,present t nil)))))))
    (let ((specifier (if (consp parameter) parameter (list parameter))))
      (ecase section
        ((nil) `(,@(%pattern-bindings name parameter `(car ,parts)) (,parts (cdr ,parts))))
        ((&whole &rest &body) (%pattern-bindings name parameter parts))
        (&optional `(,@(optional (first specifier) specifier parts `(car ,parts)) (,parts (cdr ,parts))))
        (&key (destructuring-bind (key variable)
                  (if (consp (first specifier))
                      (first specifier)
                      (list (intern (symbol-name (first specifier)) "KEYWORD") (first specifier)))
                (optional variable specifier `(nth-value 2 (get-properties ,parts '(,key))) `(getf ,parts ',key))))
        (&aux (list parameter))))))
