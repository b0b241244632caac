;;;; Compiler macros. A LAMBDA written in a call to a mapping function here becomes
;;;; the body of a loop, so it costs no closure and RETURN-FROM out of it is a jump.

(defun %lambda-p (form)
  (and (consp form)
       (or (eq (car form) 'lambda)
           (and (eq (car form) 'function) (consp (cdr form)) (%lambda-p (second form))))))

(defun %over-lists (operator function lists bindings make-statement result)
  "Return a loop over LISTS. MAKE-STATEMENT gets the form that calls FUNCTION on their
elements."
  (let ((rests (mapcar (lambda (list) (declare (ignore list)) (make-symbol "REST")) lists)))
    (%with-gensyms (again done)
      `(let (,@(mapcar #'list rests lists) ,@bindings)
         (tagbody
            ,again
            ,(funcall make-statement
                      `(funcall ,function
                                ,@(mapcar (lambda (rest)
                                            `(cond ((consp ,rest) (car ,rest))
                                                   (,rest (%not-a 'list ',operator ,rest))
                                                   (t (go ,done))))
                                          rests)))
            ,@(mapcar (lambda (rest) `(setq ,rest (cdr ,rest))) rests)
            (go ,again)
            ,done)
         ,result))))

(defun %not-a (type operator object)
  (error (%type-error object type "~s needs a ~(~a~), but got ~s" operator type object)))

(defun %collecting (form head tail)
  (%with-gensyms (new)
    `(let ((,new (list ,form)))
       (if ,tail (funcall #'(setf cdr) ,new ,tail) (setq ,head ,new))
       (setq ,tail ,new))))

(define-compiler-macro mapc (&whole form function list &rest more)
  (if (%lambda-p function)
      (%with-gensyms (first)
        `(let ((,first ,list))
           ,(%over-lists 'mapc function (cons first more) '() #'identity first)))
      form))

(define-compiler-macro mapcar (&whole form function list &rest more)
  (if (%lambda-p function)
      (%with-gensyms (head tail)
        (%over-lists 'mapcar function (cons list more) (list head tail) (lambda (call) (%collecting call head tail)) head))
      form))

(defun %over-sequence (operator sequence make-step result)
  "Return a loop over one list or vector. MAKE-STEP gets the form that takes the next
element, and the one that goes round again. What its form returns ends the loop."
  (%with-gensyms (rest index again done)
    `(block ,done
       (let ((,rest ,sequence) (,index -1))
         (tagbody
            ,again
            (return-from ,done
              ,(funcall make-step
                        `(cond ((consp ,rest) (prog1 (car ,rest) (setq ,rest (cdr ,rest))))
                               ((and ,rest (< (setq ,index (1+ ,index))
                                              (if (vectorp ,rest) (length ,rest) (%not-a 'sequence ',operator ,rest))))
                                (aref ,rest ,index))
                               (t (return-from ,done ,result)))
                        `(go ,again))))))))

(define-compiler-macro map (&whole form type function sequence &rest more)
  (if (and (null type) (%lambda-p function) (null more))
      (%over-sequence 'map sequence (lambda (next again) `(progn (funcall ,function ,next) ,again)) nil)
      form))

(define-compiler-macro every (&whole form function sequence &rest more)
  (if (and (%lambda-p function) (null more))
      (%over-sequence 'every sequence (lambda (next again) `(if (funcall ,function ,next) ,again nil)) t)
      form))

(define-compiler-macro some (&whole form function sequence &rest more)
  (if (and (%lambda-p function) (null more))
      (%over-sequence 'some sequence (lambda (next again) `(or (funcall ,function ,next) ,again)) nil)
      form))

(define-compiler-macro find-if (&whole form function sequence &rest more)
  (if (and (%lambda-p function) (null more))
      (%with-gensyms (element)
        (%over-sequence 'find-if sequence
                        (lambda (next again) `(let ((,element ,next)) (if (funcall ,function ,element) ,element ,again)))
                        nil))
      form))

;;; So does a :TEST, except those that the builtin applies without a call.

(define-compiler-macro find (&whole form item sequence &optional option test &rest more)
  (if (and (eq option :test) (null more)
           (consp test) (member (car test) '(function lambda))
           (not (member (second test) '(eq eql equal equalp = string=))))
      (%with-gensyms (sought all same-p element)
        `(let ((,sought ,item) (,all ,sequence) (,same-p ,test))
           ,(%over-sequence 'find all
                            (lambda (next again)
                              `(let ((,element ,next)) (if (funcall ,same-p ,sought ,element) ,element ,again)))
                            nil)))
      form))
