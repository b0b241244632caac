;;;; The macros that change a place, and the places that contain other places.

(defmacro incf (place &optional (amount 1) &environment environment)
  "Add AMOUNT to PLACE, and return the sum.
  (let ((n 1)) (incf n 2) n) => 3"
  (%modify-by '+ place (list amount) environment))

(defmacro decf (place &optional (amount 1) &environment environment)
  "Take AMOUNT from PLACE, and return what is left."
  (%modify-by '- place (list amount) environment))

(defmacro push (item place &environment environment)
  "Put ITEM at the front of the list in PLACE, and return the new list.
  (let ((stack '(b))) (push 'a stack) stack) => (A B)"
  (if (and (symbolp place) (eq place (macroexpand-1 place environment)))
      `(setq ,place (cons ,item ,place))
      (%with-gensyms (new)
        (%modify place environment (lambda (list) `(cons ,new ,list)) (list new) (list item)))))

(defmacro pushnew (item place &rest options &environment environment)
  "PUSH ITEM unless the list in PLACE has it. The OPTIONS are those of ADJOIN."
  (%with-gensyms (new old)
    (%modify place environment
             (lambda (list)
               (if options
                   `(adjoin ,new ,list ,@options)
                   `(let ((,old ,list)) (if (member ,new ,old) ,old (cons ,new ,old))))) ; which makes no call
             (list new) (list item))))

(defmacro pop (place &environment environment)
  "Take the first element off the list in PLACE, and return it.
  (let ((stack '(a b))) (list (pop stack) stack)) => (A (B))"
  (multiple-value-bind (temporaries parts news store read) (get-setf-expansion place environment)
    (%with-gensyms (list)
      (%let* `(,@temporaries ,list) `(,@parts ,read)
             `(progn ,(%store news `(cdr ,list) store) (car ,list))))))

(defmacro remf (place key &environment environment)
  "Remove KEY from the property list in PLACE. Return true if it was there."
  (multiple-value-bind (temporaries parts news store read) (get-setf-expansion place environment)
    (%with-gensyms (indicator plist found)
      (%let* `(,@temporaries ,indicator) `(,@parts ,key)
             `(multiple-value-bind (,plist ,found) (%remove-property ,read ,indicator)
                ,(%store news plist store)
                ,found)))))

(defun remprop (symbol indicator)
  "Remove the property INDICATOR of SYMBOL. Return true if it was there."
  (remf (symbol-plist symbol) indicator))

(define-setf-expander getf (place key &optional default &environment environment)
  (multiple-value-bind (temporaries parts news store read) (get-setf-expansion place environment)
    (%with-gensyms (indicator fallback new)
      (values `(,@temporaries ,indicator ,fallback) `(,@parts ,key ,default) (list new)
              `(progn ,(%store news `(%put-property ,read ,indicator ,new) store) ,new)
              `(getf ,read ,indicator ,fallback)))))

(defun %expand-byte-place (reader writer byte place environment)
  (multiple-value-bind (temporaries parts news store read) (get-setf-expansion place environment)
    (%with-gensyms (specifier new)
      (values (cons specifier temporaries) (cons byte parts) (list new)
              `(progn ,(%store news (%library-call (list writer new specifier read)) store) ,new)
              (%library-call (list reader specifier read))))))

(define-setf-expander ldb (byte place &environment environment)
  (%expand-byte-place 'ldb 'dpb byte place environment))

(define-setf-expander mask-field (byte place &environment environment)
  (%expand-byte-place 'mask-field 'deposit-field byte place environment))

(define-setf-expander the (type place &environment environment)
  (multiple-value-bind (temporaries parts news store read) (get-setf-expansion place environment)
    (values temporaries parts news `(progn (the ,type (values ,@news)) ,store) `(the ,type ,read))))

(define-setf-expander values (&rest places &environment environment)
  (let* ((expansions (%expand-places places environment))
         (news (mapcar (lambda (expansion) (or (first (third expansion)) (make-symbol "NEW"))) expansions))
         (extras (mapcan (lambda (expansion) (copy-list (rest (third expansion)))) expansions)))
    (values (append (apply #'append (mapcar #'first expansions)) extras)
            (append (apply #'append (mapcar #'second expansions)) (make-list (length extras)))
            news
            `(values ,@(mapcar #'fourth expansions))
            `(values ,@(mapcar #'fifth expansions)))))

(define-setf-expander apply (function &rest forms)
  (unless (and (consp function) (member (first function) '(function quote)) (symbolp (second function)))
    (%program-error "to set an APPLY form, its function must be written #'name, not ~s" function))
  (multiple-value-bind (variables values arguments) (%temporaries forms)
    (%with-gensyms (new)
      (values variables values (list new)
              `(apply ,(list 'function (list 'setf (second function))) ,new ,@arguments)
              `(apply ,function ,@arguments)))))
