;;;; Which variables the code around an error makes, for hints.

(defun %names-bound-by (form)
  "The variables that FORM makes, as far as its shape tells."
  (flet ((names (list)
           (loop for tail on list
                 for name = (if (consp (car tail)) (caar tail) (car tail))
                 when (and name (symbolp name) (not (member name lambda-list-keywords))) collect name)))
    (and (consp (rest form))
         (case (first form)
           ((defun defmacro defmethod defstrategy) (names (find-if #'listp (cddr form))))
           ((let let* lambda do do* multiple-value-bind destructuring-bind with-slots walk)
            (and (listp (second form)) (names (second form))))
           ((dolist dotimes with-open-file) (and (consp (second form)) (names (list (second form)))))
           ((flet labels) (loop for definition in (second form) append (names (second definition))))
           (loop (loop for (word name) on form
                       when (and (symbolp word) (member word '("FOR" "WITH" "INTO") :test #'string=))
                         append (names (ensure-list name))))))))

(defun %local-names (forms)
  (mapcan #'%names-bound-by forms))

(defun %binder-within (name form)
  (and (consp form) (not (eq (first form) 'quote))
       (if (member name (%names-bound-by form))
           form
           (loop for parts on form thereis (%binder-within name (car parts))))))

(defun %scope-hint (name forms)
  "A hint for a variable that is made near by, but not around the place that uses it."
  (let ((binder (%binder-within name (first (last forms)))))
    (cond ((null binder) nil)
          ((not (member binder forms))
           (format nil "~s exists only inside the ~s that makes it; does that close too early?" name (first binder)))
          ((member (first binder) '(let do))
           (format nil "the variables of a ~s cannot see each other's values; those of a ~:*~s* see the ones before them"
                   (first binder)))
          ((eq (first binder) 'let*) (format nil "~s is used before the LET* has made it" name)))))

(defun %hint-for-assignment (name)
  (let ((forms (%failing-forms)))
    (or (%scope-hint name forms)
        (%spelling-hint (symbol-name name) (%local-names forms) #'identity)
        (%spelling-hint (symbol-name name) (%visible-symbols) #'boundp)
        "setting it makes a global; LET makes a local variable, and DEFVAR declares a global one")))
