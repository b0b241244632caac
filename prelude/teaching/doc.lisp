;;;; The manual at the prompt. A name has an entry for each thing that it means,
;;;; which is the list (HEADING KIND DOCSTRING).

(export '(doc))

(defun doc (name)
  "Print how NAME is used and what it does, with an example: try (doc 'mapcar).
NAME is a symbol, a string or a function. A keyword names a built-in strategy."
  (let ((entries (%doc-entries name)))
    (fresh-line)
    (if entries
        (loop for (entry . more) on entries
              do (%print-entry entry *standard-output*)
                 (when more (terpri)))
        (format t "~a~%" (%nothing-called name)))
    (values)))

(defun %nothing-called (name)
  (let ((text (if (typep name '(or symbol string)) (string-upcase name) (%brief name))))
    (format nil "nothing is called ~a~@[; ~a~]"
            text (or (%foreign-hint text)
                     (%spelling-hint text (%visible-symbols) #'%doc-entries)
                     (let ((names (remove-if-not #'%doc-entries (%symbols-containing text *package* nil))))
                       (and names (format nil "these have it in their names: ~(~{~s~^ ~}~)"
                                          (subseq names 0 (min 12 (length names))))))))))

(defun %print-entry (entry stream)
  (destructuring-bind (heading kind doc) entry
    (format stream "~a  ; ~a~%" heading kind)
    (with-input-from-string (lines (or doc ""))
      (loop for line = (read-line lines nil)
            while line
            do (format stream "  ~a~%" line)))))

(defun %doc-entries (name)
  (cond ((functionp name) (list (%function-entry name)))
        ((stringp name)
         (multiple-value-bind (symbol found)
             (if (eql (position #\: name) 0)
                 (find-symbol (string-upcase (subseq name 1)) "KEYWORD")
                 (find-symbol (string-upcase name)))
           (and found (%doc-entries symbol))))
        ((symbolp name)
         (remove nil (list (%operator-entry name) (%variable-entry name) (%type-entry name)
                           (%strategy-entry name) (%word-entry name))))
        ((and (%function-name-p name) (fboundp name)) (list (%operator-entry name)))))

(defun %function-entry (function)
  (list (%signature function)
        (if (typep function 'generic-function) "generic function" "function")
        (%function-doc function)))

(defun %operator-entry (name)
  (cond ((not (fboundp name))
         (and (%library-meaning name :left-out)
              (list (string-downcase name) "left out" "This is standard Common Lisp, but gridlisp leaves it out.")))
        ((and (symbolp name) (special-operator-p name))
         (list (%operator-signature name) "special operator" (%operator-doc name)))
        ((and (symbolp name) (macro-function name))
         (list (%signature (macro-function name)) "macro" (documentation name 'function)))
        (t (%function-entry (fdefinition name)))))

(defun %variable-entry (name)
  (when (and (not (keywordp name)) (boundp name) (not (%word-doc name))
             (or (%variable-doc name) (not (%standard-p name))))
    (list (string-downcase name) (if (constantp name) "constant" "variable") (%variable-doc name))))

(defun %type-entry (name)
  (let ((form (%meaning name :type-source))
        (doc (or (documentation name 'type) (second (assoc name *standard-types*)))))
    (when (or form doc)
      (if (eq (first form) 'defstruct)
          (let ((parent (second (assoc :include (remove-if #'atom (and (consp (second form)) (second form)))))))
            (list (string-downcase name)
                  (format nil "structure~@[, a kind of ~(~a~)~]~@[, with the slots ~(~{~a~^ ~}~)~]"
                          parent (%own-slot-names form))
                  doc))
          (list (string-downcase name) (if (eq (first form) 'defclass) "class" "type") doc)))))

(defun %own-slot-names (defstruct)
  (loop for slot in (cddr defstruct)
        unless (stringp slot) collect (if (consp slot) (first slot) slot)))

(defun %strategy-entry (name)
  (let* ((name (%strategy-symbol name))
         (function (%meaning name :strategy)))
    (and function (list (%signature function) "strategy" (%function-doc function)))))

(defun %strategy-symbol (name)
  (if (keywordp name) (find-symbol (symbol-name name)) name))

(defun %word-doc (name)
  (second (assoc name *standard-words*)))

(defun %word-entry (name)
  (and (%word-doc name) (list (string-downcase name) "word of the language" (%word-doc name))))

(defun %standard-p (symbol)
  (eq (symbol-package symbol) (find-package "COMMON-LISP")))

(defun %visible-symbols (&optional (package *package*))
  "The symbols that can be written without a prefix in PACKAGE, in order of their names."
  (%package-symbols (list package) '(:internal :external :inherited)))

(defun %symbols-containing (text package external-only)
  (flet ((wanted-p (symbol)
           (and (search text (symbol-name symbol) :test #'char-equal)
                (or (not external-only)
                    (eq (nth-value 1 (find-symbol (symbol-name symbol) package)) :external)))))
    (remove-if-not #'wanted-p (%visible-symbols package))))

(defun apropos-list (text &optional package)
  "Return the symbols whose names contain TEXT, in order: those that PACKAGE can see, or else
those of all packages, less the library's private ones.
  (apropos-list \"hash-table-c\") => (HASH-TABLE-COUNT)"
  (if package
      (%symbols-containing (string text) package nil)
      (sort (delete-duplicates
             (loop for package in (list-all-packages)
                   nconc (%symbols-containing (string text) package (eq package (find-package "GRIDLISP")))))
            #'string<)))

(defun apropos (text &optional package)
  "Print a line about each defined name that contains TEXT: try (apropos \"grid\")."
  (fresh-line)
  (dolist (symbol (apropos-list text package) (values))
    (unless (keywordp symbol) (%print-summary symbol))))

(defun %print-summary (symbol)
  (destructuring-bind (&optional heading kind doc) (first (%doc-entries symbol))
    (when heading
      (format t "~(~s~)~24t ~a~%" symbol (%first-words (or doc kind) 54)))))

(defun %first-words (doc room)
  "The first sentence of DOC, cut to ROOM characters."
  (let* ((line (substitute #\Space #\Newline doc))
         (sentence (subseq line 0 (let ((stop (search ". " line))) (and stop (1+ stop))))))
    (if (<= (length sentence) room)
        sentence
        (format nil "~a..." (subseq sentence 0 (or (position #\Space sentence :end (- room 2) :from-end t) (- room 3)))))))
