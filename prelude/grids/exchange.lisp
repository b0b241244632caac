;;; Writing grids in the exchange format, so that any Common Lisp can load them.

(defun %grid-definition (grid title taken)
  "A DEFPARAMETER of GRID. TITLE names it if it has earmuffs and is not a key of the table TAKEN, and is otherwise a comment."
  (let* ((usable-p (and (earmuffs-p title) (not (gethash (string-downcase title) taken))))
         (name (if usable-p
                   (string-downcase title)
                   (loop for number from (1+ (hash-table-count taken))
                         for name = (format nil "*grid-~d*" number)
                         unless (gethash name taken) return name))))
    (setf (gethash name taken) t)
    (format nil "~@[(eval-when (:compile-toplevel :load-toplevel :execute)~{~%  ~a~})~2%~]~@[;; ~a~%~](defparameter ~a~%  '~a)~%"
            (package-forms grid) (and (not usable-p) (string/= title "") title) name (%grid-text grid "   "))))

(defun earmuffs-p (name)
  (let ((inner (string-trim "*" name)))
    (and (string/= inner "")
         (string= name (format nil "*~a*" inner))
         (every (lambda (char) (find char "abcdefghijklmnopqrstuvwxyz0123456789-_" :test #'char-equal)) inner))))

(defun %grid-text (grid indent)
  "GRID with its columns aligned, and INDENT before each line but the first."
  (let ((texts (make-hash-table :test 'equal)) (widest 0) (labels 0))
    (flet ((text (element)
             (cond ((gethash element texts))
                   ((reads-back-equal-p element)
                    (let ((text (element->text element)))
                      (setf widest (min 12 (max widest (length text)))
                            (gethash element texts) text)))
                   ;; What is EQUAL only to itself needs a label to be read back as one object.
                   (t (setf (gethash element texts) (format nil "#~d#" (incf labels)))
                      (format nil "#~d=~a" labels (element->text element))))))
      (let ((specifier (mapcar #'text (first grid)))
            (rows (loop for row in (second grid) collect (mapcar #'text row))))
        (with-output-to-string (out)
          (format out "((~{~a~^ ~})" specifier)
          (loop for row in rows
                for opening = " (" then "  "
                do (format out "~%~a~a(" indent opening)
                   (loop for (cell . more) on row
                         do (loop repeat (- widest (length cell)) do (write-char #\Space out))
                            (write-string cell out)
                            (write-char (if more #\Space #\)) out)))
          (write-char #\) out)
          (loop for (key value) on (cddr grid) by #'cddr
                do (format out "~%~a ~a " indent (element->text key))
                   (if (member key '(:walls :warps))
                       (write-edges value indent out)
                       (write-string (if (eq key :hole) (text value) (element->text value)) out)))
          (write-char #\) out))))))

(defun write-edges (edges indent out)
  (write-char #\( out)
  (loop for (edge . more) on edges
        for count from 1
        do (write-string (element->text edge) out)
           (when more (format out "~:[ ~;~%~a         ~]" (zerop (mod count 4)) indent)))
  (write-char #\) out))

(defun element->text (element)
  "ELEMENT as SAVE-GRIDS writes it, whatever the printer's settings are."
  (let ((text (with-standard-io-syntax
                (let ((*print-readably* nil)
                      (*print-case* :downcase))
                  (if (eql element #\Space) "#\\Space" (prin1-to-string element))))))
    (when (eql 0 (search "#<" text))
      (error "the grid's element ~s cannot be written so that it reads back" element))
    text))

(defun reads-back-equal-p (element)
  (typecase element
    (cons (and (reads-back-equal-p (car element)) (reads-back-equal-p (cdr element))))
    (symbol (symbol-package element))
    (t (typep element '(or number string character)))))

(defun package-forms (grid)
  "The texts of the forms without which a fresh Lisp could not read the symbols of GRID."
  (let ((seen (make-hash-table :test 'eq)) forms
        (pending (loop for row in (append (list (first grid)) (second grid) (list (cddr grid)))
                       append (remove-if #'numberp row))))
    (loop while pending
          do (let ((part (pop pending)))
               (unless (shiftf (gethash part seen) t)
                 (typecase part
                   (cons (push (cdr part) pending) (push (car part) pending))
                   ((array t) (dotimes (i (array-total-size part)) (push (row-major-aref part i) pending)))
                   (symbol (setf forms (revappend (symbol-forms part) forms)))))))
    (remove-duplicates (nreverse forms) :test #'string= :from-end t)))

(defun symbol-forms (symbol)
  (let ((name (symbol-name symbol)) (home (symbol-package symbol)))
    (unless (or (null home) (keywordp symbol) (eq symbol (find-symbol name :cl-user)))
      (cons (format nil "(or (find-package ~s) (make-package ~:*~s :use '()))" (package-name home))
            (and (eq (nth-value 1 (find-symbol name home)) :external)
                 (list (format nil "(export (intern ~s ~s) ~:*~s)" name (package-name home))))))))
