;;;; Compiler macros. A LAMBDA written in a call to one of these functions becomes
;;;; the body of a loop, so it costs no closure and RETURN-FROM out of it is a jump.

(defun %lambda-p (form)
  (and (consp form)
       (or (eq (car form) 'lambda)
           (and (eq (car form) 'function) (consp (cdr form)) (%lambda-p (second form))))))

(defun %over-lists (operator function lists bindings make-statement result)
  "Return a loop over LISTS. MAKE-STATEMENT gets the form that calls FUNCTION on their
elements, the first element, and the name of a block around it all."
  (let ((rests (mapcar (lambda (list) (declare (ignore list)) (make-symbol "REST")) lists)))
    (%with-gensyms (again done)
      `(block ,done
         (let (,@(mapcar #'list rests lists) ,@bindings)
           (tagbody
              ,again
              (when (and ,@(mapcar (lambda (rest) `(or (consp ,rest) (and ,rest (%not-a-list ',operator ,rest)))) rests))
                ,(funcall make-statement `(funcall ,function ,@(mapcar (lambda (rest) `(car ,rest)) rests))
                          `(car ,(first rests)) done)
                ,@(mapcar (lambda (rest) `(setq ,rest (cdr ,rest))) rests)
                (go ,again)))
           ,result)))))

(defun %not-a-list (operator object)
  (error 'simple-type-error :datum object :expected-type 'list
                            :format-control "~s needs a list, but got ~s" :format-arguments (list operator object)))

(defun %collecting (form head tail)
  (%with-gensyms (new)
    `(let ((,new (list ,form)))
       (if ,tail (funcall #'(setf cdr) ,new ,tail) (setq ,head ,new))
       (setq ,tail ,new))))

(define-compiler-macro mapc (&whole form function list &rest more)
  (if (%lambda-p function)
      (%with-gensyms (first)
        `(let ((,first ,list))
           ,(%over-lists 'mapc function (cons first more) '()
                         (lambda (call element done) (declare (ignore element done)) call)
                         first)))
      form))

(define-compiler-macro mapcar (&whole form function list &rest more)
  (if (%lambda-p function)
      (%with-gensyms (head tail)
        (%over-lists 'mapcar function (cons list more) (list head tail)
                     (lambda (call element done) (declare (ignore element done)) (%collecting call head tail))
                     head))
      form))
