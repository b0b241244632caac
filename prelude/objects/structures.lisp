;;;; Structures. The work is done in Go, so that defining one takes no time.

(defmacro defstruct (&whole form name &rest slots)
  "Define a record type NAME with the SLOTS, each a name or (name default).
For (defstruct pair left right) that defines MAKE-PAIR, PAIR-P, COPY-PAIR, and
the accessors PAIR-LEFT and PAIR-RIGHT, which SETF can change. NAME may be a
list (name option...) with :INCLUDE, :CONSTRUCTOR, :CONC-NAME, :COPIER,
:PREDICATE, :PRINT-FUNCTION, :PRINT-OBJECT, :TYPE, :NAMED and :INITIAL-OFFSET.
  (defstruct pair left (right 0)) => PAIR"
  (declare (ignore name slots))
  (%expand-defstruct form))

(defun %printed-by (printer object)
  "Return the text that PRINTER writes for OBJECT, or NIL if it fails."
  (let ((*print-readably* nil) (*print-pretty* nil) (*print-level* 3) (*print-length* 5))
    (ignore-errors (with-output-to-string (stream) (funcall printer object stream)))))
