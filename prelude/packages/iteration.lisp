;;;; Going through the symbols of packages.

(defun find-all-symbols (name)
  "Return the symbols called NAME, from every package."
  (remove-duplicates (loop for package in (list-all-packages)
                           for (symbol status) = (multiple-value-list (find-symbol (string name) package))
                           when (member status '(:internal :external)) collect symbol)))

(defvar %*temporaries* 0)

(defun gentemp (&optional (prefix "T") (package *package*))
  "Intern and return a symbol that is new to PACKAGE."
  (check-type prefix string)
  (loop for name = (format nil "~a~d" prefix (incf %*temporaries*))
        unless (nth-value 1 (find-symbol name package)) return (values (intern name package))))

(defun %package-entries (packages statuses)
  "Return a (symbol status package) for each symbol that PACKAGES reach in one of those ways."
  (mapcan (lambda (package)
            (delete-if-not (lambda (entry) (member (second entry) statuses)) (%accessible-symbols package)))
          (ensure-list packages)))

(defun %package-symbols (packages statuses)
  (mapcar #'first (%package-entries packages statuses)))

(defmacro do-symbols ((variable &optional (package '*package*) result) &body body)
  "Run BODY with VARIABLE bound to each symbol that PACKAGE reaches, then return RESULT."
  `(dolist (,variable (%package-symbols (list ,package) '(:internal :external :inherited)) ,result) ,@body))

(defmacro do-external-symbols ((variable &optional (package '*package*) result) &body body)
  "Run BODY with VARIABLE bound to each symbol that PACKAGE exports, then return RESULT."
  `(dolist (,variable (%package-symbols (list ,package) '(:external)) ,result) ,@body))

(defmacro do-all-symbols ((variable &optional result) &body body)
  "Run BODY with VARIABLE bound to each symbol of every package, then return RESULT."
  `(dolist (,variable (%package-symbols (list-all-packages) '(:internal :external)) ,result) ,@body))

(defmacro with-package-iterator ((name packages &rest statuses) &body body)
  "Run BODY, in which each (NAME) returns true, a symbol, its status and its package, until the symbols
of PACKAGES run out. STATUSES are some of :INTERNAL, :EXTERNAL and :INHERITED."
  (unless (and statuses (subsetp statuses '(:internal :external :inherited)))
    (%program-error "WITH-PACKAGE-ITERATOR needs some of :INTERNAL, :EXTERNAL and :INHERITED, but got ~s" statuses))
  (%with-gensyms (entries)
    `(let ((,entries (%package-entries ,packages ',statuses)))
       (macrolet ((,name () '(and ,entries (values-list (cons t (pop ,entries))))))
         ,@body))))
