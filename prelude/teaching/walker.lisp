;;;; The code walker, which knows which parts of a form are forms, and what each name means there.

(export '(macroexpand-all))

(defun macroexpand-all (form &optional environment)
  "Return FORM with every macro call in it expanded. Quoted data is left alone.
  (macroexpand-all '(list (when a b) '(when a b))) => (LIST (IF A B) (QUOTE (WHEN A B)))"
  (%map-subforms #'macroexpand-all (macroexpand form environment) environment))

(defun %expand-first (form)
  "Return FORM with only its first macro call expanded, and the name of that macro, or NIL if it has none."
  (let ((name nil))
    (labels ((visit (form environment)
               (multiple-value-bind (expansion expanded) (if name form (macroexpand-1 form environment))
                 (cond (expanded (setf name (if (consp form) (first form) form)) expansion)
                       (name form)
                       (t (%map-subforms #'visit form environment))))))
      (values (visit form nil) name))))

(defun %map-subforms (function form environment)
  "Copy FORM, which is no macro call. FUNCTION gets each form directly in it, and its environment, and replaces it."
  (if (and (consp form) (%proper-list-p form))
      (let ((copy (cons (%map-if-lambda function (first form) environment)
                        (%map-parts function form environment))))
        (cond ((%library-call-p form) (%library-call copy)) ; it still means the library's function
              ((and (eq (first form) 'setq) ; of a symbol macro, which has become a place
                    (loop for old in (rest form) by #'cddr and new in (rest copy) by #'cddr
                          thereis (and (atom old) (consp new))))
               (funcall function `(setf ,@(rest copy)) environment))
              (t copy)))
      form))

(defun %map-parts (function form environment)
  (destructuring-bind (operator &rest parts &aux (head (first parts))) form
    (case operator
      ((quote go) parts)
      (function (mapcar (lambda (name) (%map-if-lambda function name environment)) parts))
      ((block return-from the eval-when macrolet symbol-macrolet)
       (and parts (cons head (%map-body function (rest parts) (%environment-within form environment)))))
      ((let let*) (%map-bindings function parts environment (eq operator 'let*)))
      ((flet labels)
       (let* ((inner (%shadow environment '() head))
              (around (if (eq operator 'labels) inner environment)))
         (cons (mapcar (lambda (definition) (%map-lambda function definition around)) head)
               (%map-body function (rest parts) inner))))
      (tagbody (mapcar (lambda (part) (%map-statement function part environment)) parts))
      (load-time-value (%map-body function parts nil))
      (t (%map-body function parts environment)))))

(defun %map-body (function forms environment)
  (mapcar (lambda (form) (if (typep form '(cons (eql declare))) form (funcall function form environment))) forms))

(defun %map-statement (function part environment)
  "In a TAGBODY an atom is a tag, so a form must not become one."
  (let ((new (if (atom part) part (funcall function part environment))))
    (if (and (consp part) (atom new)) (list 'progn new) new)))

(defun %map-if-lambda (function name environment)
  (if (typep name '(cons (eql lambda))) (%map-lambda function name environment) name))

(defun %map-lambda (function definition environment)
  "DEFINITION is (name lambda-list . body)."
  (cons (first definition) (%map-bindings function (rest definition) environment t)))

(defun %map-bindings (function parts environment sequential)
  "PARTS is (bindings . body). The bindings are those of a LET, or a lambda list."
  (let ((inner environment))
    (flet ((visit (binding)
             (destructuring-bind (&optional name (value nil given) &rest more) (ensure-list binding)
               (prog1 (if given (list* name (funcall function value (if sequential inner environment)) more) binding)
                 (setf inner (%shadow inner (append (last (ensure-list name)) more) '()))))))
      (if (and parts (%proper-list-p parts) (%proper-list-p (first parts)))
          (cons (mapcar #'visit (first parts)) (%map-body function (rest parts) inner))
          parts))))
