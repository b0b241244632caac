;;;; The simple loops. Each is a TAGBODY that goes back to its start.

(defmacro dolist ((variable list &optional result) &body body)
  "Evaluate BODY with VARIABLE bound to each element of LIST. Return RESULT.
  (let ((sum 0)) (dolist (x '(1 2 3) sum) (incf sum x))) => 6"
  (multiple-value-bind (forms declarations) (%parse-body body)
    (%with-gensyms (rest again)
      `(block nil
         (let ((,rest ,list))
           (tagbody
              ,again
              (unless (endp ,rest)
                (let ((,variable (car ,rest)))
                  ,@declarations
                  (setq ,rest (cdr ,rest))
                  (tagbody ,@forms))
                (go ,again))))
         ,@(if result `((let ((,variable nil))
                          ,@(and declarations `((declare (%unset ,variable)) ,@declarations))
                          ,result)))))))

(defmacro dotimes ((variable count &optional result) &body body)
  "Evaluate BODY with VARIABLE counting from 0 to one less than COUNT. Return RESULT.
  (let ((seen '())) (dotimes (i 3 seen) (push i seen))) => (2 1 0)"
  (%with-gensyms (end)
    `(do ((,variable 0 (1+ ,variable))
          (,end ,count))
         ((>= ,variable ,end) ,result)
       ,@body)))

(defmacro do (steppers (end-test &rest results) &body body)
  "Each stepper is (variable first next). Until END-TEST is true, evaluate BODY and
give all the variables their next values at once. Then evaluate RESULTS.
  (do ((i 0 (1+ i)) (sum 0 (+ sum i))) ((= i 4) sum)) => 6"
  (%expand-do 'let #'%assign-together steppers end-test results body))

(defmacro do* (steppers (end-test &rest results) &body body)
  "Like DO, but each variable is bound and stepped after those before it."
  (%expand-do 'let* (lambda (steps) `(setq ,@(apply #'append steps))) steppers end-test results body))

(defun %expand-do (binder assigner steppers end-test results body)
  (multiple-value-bind (forms declarations) (%parse-body body)
    (%with-gensyms (again)
      `(block nil
         (,binder ,(mapcar #'%stepper-binding steppers)
           ,@declarations
           (tagbody
              ,again
              (unless ,end-test
                (tagbody ,@forms)
                ,(funcall assigner (mapcan #'%stepper-step steppers))
                (go ,again)))
           ,@results)))))

(defun %stepper-binding (stepper)
  (cond ((atom stepper) stepper)
        ((cdddr stepper) (%program-error "a variable of DO is written (name first next), not ~s" stepper))
        (t (list (first stepper) (second stepper)))))

(defun %stepper-step (stepper)
  (if (and (consp stepper) (cddr stepper))
      (list (list (first stepper) (third stepper)))))

(defun %assign-together (steps)
  (if (cdr steps)
      (%with-gensyms (next)
        `(let ((,next ,(second (first steps))))
           ,(%assign-together (rest steps))
           (setq ,(first (first steps)) ,next)))
      `(setq ,@(first steps))))
