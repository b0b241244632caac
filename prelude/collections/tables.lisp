;;;; Iteration over hash tables.

(defmacro with-hash-table-iterator ((name table) &body body)
  "Run BODY with NAME as a local macro of no arguments. Each use returns true, the
next key of TABLE and its value, or NIL when there are no more."
  (%with-gensyms (source index next key value step)
    `(let ((,source ,table) (,index 0))
       (flet ((,step ()
                (multiple-value-bind (,next ,key ,value) (%table-next ,source ,index)
                  (when ,next
                    (setq ,index ,next)
                    (values t ,key ,value)))))
         (macrolet ((,name () '(,step)))
           ,@body)))))
