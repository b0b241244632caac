;;;; UIOP's everyday helpers for strings, lists and symbols.

(defun split-string (string &key max (separator '(#\Space #\Tab)))
  "Return the parts of STRING between the characters of SEPARATOR. If there would be
more than MAX, the first ones stay joined."
  (let ((end (length string)) (parts '()))
    (loop for count from 1
          for gap = (and (not (and max (>= count max)))
                         (position-if (lambda (char) (find char separator)) string :end end :from-end t))
          while gap
          do (push (subseq string (1+ gap) end) parts)
             (setq end gap))
    (and (plusp (length string)) (cons (subseq string 0 end) parts))))

(defun strcat (&rest strings)
  "Join STRINGS, which may also be characters or NIL."
  (format nil "~{~@[~a~]~}" strings))

(defun emptyp (object)
  "Return true if OBJECT is NIL, or a vector with no elements."
  (or (null object) (and (vectorp object) (zerop (length object)))))

(defun first-char (string)
  "Return the first character of STRING, or NIL."
  (and (stringp string) (plusp (length string)) (char string 0)))

(defun last-char (string)
  "Return the last character of STRING, or NIL."
  (and (first-char string) (char string (1- (length string)))))

(defun string-prefix-p (prefix string)
  "Return true if STRING begins with PREFIX."
  (let ((end (length (string prefix))))
    (and (<= end (length (string string))) (string= prefix string :end2 end))))

(defun string-suffix-p (string suffix)
  "Return true if STRING ends with SUFFIX."
  (let ((start (- (length (string string)) (length (string suffix)))))
    (and (>= start 0) (string= string suffix :start1 start))))

(defun string-enclosed-p (prefix string suffix)
  "Return true if STRING begins with PREFIX and ends with SUFFIX."
  (and (string-prefix-p prefix string) (string-suffix-p string suffix)))

(defun stripln (string)
  "Return STRING without its line ending, and then that ending or NIL."
  (let ((ending (find-if (lambda (ending) (string-suffix-p string ending))
                         (list (strcat #\Return #\Newline) (string #\Newline) (string #\Return)))))
    (values (subseq string 0 (- (length string) (length ending))) ending)))

(defun frob-substrings (string substrings &optional replacement)
  "Return STRING with REPLACEMENT in place of each of the SUBSTRINGS, which may be (substring . replacement).
That is a string, NIL, or a function of the substring and of a function that emits text."
  (if (null substrings)
      string
      (destructuring-bind (old . new) (if (consp (first substrings)) (first substrings) (cons (first substrings) replacement))
        (with-output-to-string (out)
          (flet ((emit (text) (princ (or text "") out)))
            (loop for start = 0 then (+ end (length (string old)))
                  for end = (and (string/= old "") (search (string old) string :start2 start))
                  do (emit (frob-substrings (subseq string start end) (rest substrings) replacement))
                  while end
                  do (if (functionp new) (funcall new old #'emit) (emit new))))))))

(defun println (object &optional (stream *standard-output*))
  "PRINC OBJECT, and end the line."
  (format stream "~a~%" object)
  (values))

(defun writeln (object &rest options &key (stream *standard-output*) &allow-other-keys)
  "WRITE OBJECT, and end the line."
  (apply #'write object options)
  (terpri stream)
  (values))

(defun ensure-list (object)
  "Return OBJECT if it is a list, and otherwise a list of it."
  (if (listp object) object (list object)))

(define-modify-macro appendf (&rest lists) append "Add the elements of LISTS to the end of the list in a place.")

(defmacro if-let (bindings then &optional else)
  "Bind variables as LET does, or just one, and evaluate THEN if all are true."
  (let ((bindings (if (and bindings (symbolp (first bindings))) (list bindings) bindings)))
    `(let ,bindings (if (and ,@(mapcar #'first bindings)) ,then ,else))))

(defmacro nest (&rest forms)
  "Put each of FORMS at the end of the one before it."
  (reduce (lambda (outer inner) (append outer (list inner))) forms :from-end t))

(defmacro while-collecting (collectors &body body)
  "Evaluate BODY with a function for each of COLLECTORS, and return the list of what each was given."
  (let ((lists (mapcar (lambda (name) (gensym (string name))) collectors)))
    `(let ,lists
       (flet ,(mapcar (lambda (name list) `(,name (item) (push item ,list) (values))) collectors lists)
         ,@body)
       (values ,@(mapcar (lambda (list) `(reverse ,list)) lists)))))

(defun find-symbol* (name package &optional (errorp t))
  "Return the symbol called NAME in PACKAGE. If there is none, signal an error, or return NIL if ERRORP is NIL."
  (cond (errorp (%symbol-to-import (string name) (%existing-package package)))
        ((find-package package) (find-symbol (string name) package))))

(defun symbol-call (package name &rest arguments)
  "Call the function NAME of PACKAGE, which need not exist when the call is read."
  (apply (find-symbol* name package) arguments))

(defun featurep (feature)
  "Return true if FEATURE, a keyword or a list that starts with :AND, :OR or :NOT, holds."
  (if (atom feature)
      (and (member feature *features*) t)
      (ecase (first feature)
        (:and (every #'featurep (rest feature)))
        (:or (some #'featurep (rest feature)))
        (:not (not (featurep (second feature)))))))

(defun version< (a b)
  "Return true if the version A, such as \"3.1\", comes before B."
  (flet ((numbers (version) (mapcar #'parse-integer (split-string version :separator "."))))
    (let ((at (mismatch (numbers a) (numbers b))))
      (and at (< (or (nth at (numbers a)) -1) (or (nth at (numbers b)) -1))))))

(defun version<= (a b)
  "Return true unless the version B comes before A."
  (not (version< b a)))

(defmacro define-package (name &rest options)
  "Like DEFPACKAGE, but it uses CL unless told otherwise, and also takes :MIX, :REEXPORT, :USE-REEXPORT and :MIX-REEXPORT."
  `(%define-mixed-package ,(string name) ',options))

(defun %define-mixed-package (name options)
  (flet ((named (&rest keys) (mapcan (lambda (key) (%package-option-names key options)) keys))
         (exports (package) (loop for symbol being the external-symbols of package collect symbol)))
    (let* ((mixed (named :mix :mix-reexport))
           (used (append mixed (named :use :use-reexport)))
           (plain (remove-if (lambda (option) (member (first option) '(:use :mix :reexport :use-reexport :mix-reexport :recycle :unintern)))
                             options))
           (package (or (%package-named name) (make-package name))))
      (%check-package-options plain)
      ;; Of two mixed symbols with one name, that of the earlier package wins.
      (dolist (other (reverse mixed))
        (shadowing-import (remove-if (lambda (symbol) (member symbol (named :shadow) :test #'string=)) (exports other)) package))
      (%define-package name `((:use ,@(if (or used (assoc :use options)) used '("CL"))) ,@plain))
      (dolist (other (named :reexport :use-reexport :mix-reexport) package)
        (export (mapcar (lambda (symbol) (intern (symbol-name symbol) package)) (exports other)) package)))))
