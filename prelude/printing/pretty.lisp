;;;; Laying out one's own data with the pretty printer.

(defun pprint (object &optional stream)
  "Print a newline, then OBJECT laid out on as many lines as it needs. Return no value."
  (terpri stream)
  (write object :stream stream :escape t :pretty t)
  (values))

(defmacro pprint-logical-block ((stream list &key (prefix "" prefix-p) (per-line-prefix nil per-line-p) (suffix ""))
                                &body body)
  "Run BODY to print LIST between PREFIX and SUFFIX, as a block whose lines the pretty printer may break.
In BODY, the variable STREAM is the block's stream, and PPRINT-POP returns the elements."
  (when (and prefix-p per-line-p)
    (%program-error "PPRINT-LOGICAL-BLOCK takes :PREFIX or :PER-LINE-PREFIX, but not both"))
  (let ((stream (case stream ((nil) '*standard-output*) ((t) '*terminal-io*) (t stream))))
    (multiple-value-bind (forms declarations) (%parse-body body)
      (%with-gensyms (items name)
        `(%logical-block ,stream ,list ,(if per-line-p per-line-prefix prefix) ,per-line-p ,suffix
                         (lambda (,stream ,items)
                           ,@declarations
                           (block ,name
                             (macrolet ((pprint-pop () '(car (or (%block-pop ,items) (return-from ,name))))
                                        (pprint-exit-if-list-exhausted ()
                                          '(if (%block-rest ,items) nil (return-from ,name))))
                               ,@forms))))))))

(defmacro pprint-pop ()
  "Inside PPRINT-LOGICAL-BLOCK, return the next element of its list, or end the block if that is cut short."
  (%program-error "PPRINT-POP works only inside PPRINT-LOGICAL-BLOCK"))

(defmacro pprint-exit-if-list-exhausted ()
  "Inside PPRINT-LOGICAL-BLOCK, end the block if its list has no more elements."
  (%program-error "PPRINT-EXIT-IF-LIST-EXHAUSTED works only inside PPRINT-LOGICAL-BLOCK"))

(defun %pprint-elements (stream list parentheses kind tab-size)
  (pprint-logical-block (stream list :prefix (if parentheses "(" "") :suffix (if parentheses ")" ""))
    (pprint-exit-if-list-exhausted)
    (do () (nil)
      (write (pprint-pop) :stream stream)
      (pprint-exit-if-list-exhausted)
      (write-char #\Space stream)
      (when tab-size
        (pprint-tab :section-relative 0 tab-size stream))
      (pprint-newline kind stream))))

(defun pprint-fill (stream list &optional (parentheses t) at-sign)
  "Print LIST to STREAM with as many elements on each line as fit."
  (declare (ignore at-sign))
  (%pprint-elements stream list parentheses :fill nil))

(defun pprint-linear (stream list &optional (parentheses t) at-sign)
  "Print LIST to STREAM on one line, or else with each element on a line of its own."
  (declare (ignore at-sign))
  (%pprint-elements stream list parentheses :linear nil))

(defun pprint-tabular (stream list &optional (parentheses t) at-sign tab-size)
  "Print LIST to STREAM in columns that are TAB-SIZE wide, 16 unless given."
  (declare (ignore at-sign))
  (%pprint-elements stream list parentheses :fill (or tab-size 16)))
