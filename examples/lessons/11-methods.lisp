;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("Methods"

  (:say "A generic function has a method for each kind of argument, and Lisp picks the
one that fits. A method is like a DEFUN whose parameter names a type:

  (defmethod worth ((item gold))
    100)"
   :ask "Write a method of WORTH that gives 1 for any TOOL."
   :check (and (eql (worth (make-axe)) 1)
               (eql (worth (make-key)) 1)
               (or (typep #'worth 'generic-function) (values nil "Use DEFMETHOD, so that more can be added.")))
   :hint "ITEM and its type are a list, inside the list of parameters."
   :answer "(defmethod worth ((item tool)) 1)"
   :right ("(defgeneric worth (item) (:method ((item tool)) 1))")
   :wrong ("(defmethod worth ((item axe)) 1)" "(defun worth (item) 1)"))

  (:say "Gold is a kind of tool. When two methods fit, the more specific one runs."
   :ask "Add the method that gives 100 for GOLD."
   :check (and (eql (worth (make-gold)) 100) (eql (worth (make-key)) 1))
   :hint "It is the example above."
   :answer "(defmethod worth ((item gold)) 100)"
   :right ("(defmethod worth ((it gold)) (* 100 (call-next-method)))")
   :wrong ("(defmethod worth ((item tool)) 100)"))

  (:say "You can add methods to the library's generic functions too. ONSTREAM prints a
board by calling itself on each cell. This would print every bush as #:

  (defmethod onstream ((item bush) &optional (stream t))
    (princ \"#\" stream))"
   :ask "Make ONSTREAM print GOLD as $."
   :check (and (equal (onstring (make-gold)) "$") (equal (onstring (make-key)) "k"))
   :hint "Change the type and the string."
   :answer "(defmethod onstream ((item gold) &optional (stream t))
  (princ \"$\" stream))"
   :right ("(defmethod onstream ((it gold) &optional (out t)) (format out \"$\"))")
   :wrong ("(defmethod onstream ((item bush) &optional (stream t)) (princ \"$\" stream))"))

  (:ask "Print the board (read1) with ONSTREAM, and look for your $."
   :uses (onstream)
   :check (equal (with-output-to-string (*standard-output*) (eval form)) (onstring (read1)))
   :hint "The stream may be left out."
   :answer "(onstream (read1))"
   :right ("(onstream (read1) *standard-output*)")
   :wrong ("(onstream (make-gold))" "'onstream")))
