;;;; Code as data: definitions, expansions, and the conses that they are made of.

(export '(source show-expansion draw-cons))

(defun source (name &optional kind)
  "Return the form that defined NAME, as a fresh list that you can change and EVAL.
A generic function's methods follow as further values. If NAME means several things,
KIND picks one: :FUNCTION, :STRATEGY, :VARIABLE or :TYPE. What is written in Go gives NIL.
  (subseq (source 'stagger) 0 2) => (DEFUN STAGGER)
  (first (source :bfs)) => DEFSTRATEGY
  (first (source 'point-x)) => DEFSTRUCT"
  (unless (%function-name-p name)
    (error "SOURCE needs a quoted name, as in (source 'stagger), but got ~a" (%brief name)))
  (check-type kind (member nil :function :strategy :variable :type))
  (let ((forms (some (lambda (kind) (%definitions name kind))
                     (cond (kind (list kind))
                           ((consp name) '(:function))
                           (t '(:function :strategy :variable :type))))))
    (cond (forms (values-list (mapcar #'%as-the-user-would-write forms)))
          (t (format *error-output* "~&; ~a~%" (%why-no-source name kind))
             nil))))

(defun %why-no-source (name kind)
  (cond ((not (%doc-entries name)) (%nothing-called name))
        (kind (format nil "~s has no definition in Lisp as a ~(~a~)" name kind))
        (t (format nil "~s has no definition in Lisp; ~(~:*(doc '~s)~) explains it" name))))

(defun %definitions (name kind)
  (remove nil
          (ecase kind
            (:function
             (cond ((not (fboundp name)) '())
                   ((typep (fdefinition name) 'generic-function) (%generic-definitions name))
                   (t (list (or (%meaning name :source)
                                (%meaning (%structure-of (if (consp name) (second name) name)) :type-source))))))
            (:strategy (list (if (keywordp name)
                                 (or (%library-meaning (%strategy-symbol name) :strategy-source)
                                     (%meaning (%strategy-symbol name) :strategy-source))
                                 (%meaning name :strategy-source))))
            (:variable (list (%meaning name :variable-source)))
            (:type (list (%meaning name :type-source))))))

(defun %generic-definitions (name)
  (let ((form (%meaning name :source)))
    (cons (and (eq (first form) 'defgeneric) form)
          (mapcar (lambda (method) (fourth (%describe-method method))) (%generic-methods (fdefinition name))))))

(defun %structure-of (name)
  "The structure that the function NAME is named after, as MAKE-POINT and POINT-X are, or NIL."
  (when (and (symbolp name) (symbol-package name) (not (%standard-p name)) (not (%meaning name :source)))
    (let ((text (symbol-name name)))
      (flet ((structure-named (start end)
               (let ((symbol (find-symbol (subseq text start end) (symbol-package name))))
                 (and (eq (first (%meaning symbol :type-source)) 'defstruct) symbol))))
        (or (and (member (subseq text 0 (min 5 (length text))) '("MAKE-" "COPY-") :test #'string=)
                 (structure-named 5 nil))
            (loop for end from (1- (length text)) above 0
                    thereis (and (char= (char text end) #\-) (structure-named 0 end))))))))

(defun %private-p (object)
  (and (symbolp object)
       (eq (symbol-package object) (find-package "GRIDLISP"))
       (not (eq object (find-symbol (symbol-name object))))
       (not (member object '(quasiquote unquote unquote-splicing)))))

(defun %copy-renaming (form rename)
  "Copy FORM, with what the function RENAME returns in the place of each atom."
  (let ((copies (make-hash-table :test #'eq)))
    (labels ((copy (part)
               (cond ((atom part) (funcall rename part))
                     ((gethash part copies))
                     (t (let ((new (setf (gethash part copies) (list nil))))
                          (setf (car new) (copy (car part))
                                (cdr new) (copy (cdr part)))
                          new)))))
      (copy form))))

(defun %as-the-user-would-write (form)
  "Copy FORM, with the user's symbols for its local variables."
  (%copy-renaming form (lambda (atom)
                         (cond ((or (not (%private-p atom)) (boundp atom)) atom)
                               ((not (or (fboundp atom) (%used-as-data-p atom form))) (intern (symbol-name atom)))
                               (t (%imported atom))))))

(defun %imported (symbol)
  "Return a private SYMBOL, which the user can now type too if it is a function or a type and its name was free."
  (when (and (not (find-symbol (symbol-name symbol))) (or (fboundp symbol) (%meaning symbol :type-source)))
    (import symbol))
  symbol)

(defun %mentions-p (symbol tree &optional opaque)
  "True if SYMBOL is in TREE, outside the lists that start with one of OPAQUE."
  (if (consp tree)
      (and (not (member (car tree) opaque))
           (or (%mentions-p symbol (car tree) opaque) (%mentions-p symbol (cdr tree) opaque)))
      (eq symbol tree)))

(defun %used-as-data-p (symbol form)
  "True if FORM may count on SYMBOL being the library's, as a type or a constant."
  (and (consp form)
       (or (case (first form)
             ((quote quasiquote) (%mentions-p symbol form '(unquote unquote-splicing)))
             ((case ecase typecase etypecase handler-case)
              (loop for clause in (cddr form) thereis (and (consp clause) (%mentions-p symbol (first clause)))))
             ((check-type the handler-bind with-slots defmethod defgeneric defstruct defclass define-condition deftype)
              (and (%meaning symbol :type-source) (%mentions-p symbol form))))
           (loop for parts on form thereis (%used-as-data-p symbol (car parts))))))

(defun show-expansion (form &key steps)
  "Print, laid out for reading, the code that the macro call FORM stands for:
try (show-expansion '(when ready (go-on))). With STEPS, print the whole form after each macro's turn, until none is left.
A name like #:REST is a fresh symbol, which cannot clash with one of yours."
  (let ((*print-pretty* t) (*print-case* :downcase) (rename (%display-names)))
    (multiple-value-bind (expansion macro) (if steps (%expand-first form) (macroexpand-1 form))
      (unless macro
        (format t "~&~a ~:[is not a call to a macro~;calls no macro~]~:[; put a quote before the call~;~]~%"
                (%brief form) steps (consp form)))
      (loop for turn from 1 to *step-limit*
            while macro
            do (format t "~&~:[~2*~;; ~d. ~a~%~]~s~%" steps turn macro (%copy-renaming expansion rename))
               (setf (values expansion macro) (and steps (%expand-first expansion))))
      (when macro
        (format t "... the rest is not shown; *STEP-LIMIT* allows ~d steps~%" *step-limit*))))
  (values))

(defun %display-names ()
  "A function for %COPY-RENAMING that drops GRIDLISP::, and numbers fresh symbols that would look alike."
  (let ((fresh '()))
    (lambda (atom)
      (cond ((%private-p atom) (%imported atom) (values (intern (symbol-name atom))))
            ((or (not (symbolp atom)) (symbol-package atom)) atom)
            (t (pushnew atom fresh)
               (make-symbol (format nil "~a~[~;~:;~:*-~d~]" (symbol-name atom)
                                    (count atom (member atom fresh) :test #'string=))))))))

(defun draw-cons (object &key file)
  "Draw the conses of OBJECT as boxes and arrows: try (draw-cons '(a (b c) d)).
The left half of a box is the CAR, the right half is the CDR, and / is NIL. In text, a cons that is shared is
drawn once, after #1=, and is #1# from then on. With FILE, write a picture as SAVE-PICTURE does."
  (let ((diagram (%cons-diagram object #'%brief)))
    (if file (save-picture diagram file) (show diagram))))
