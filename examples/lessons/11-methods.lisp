;;; A lesson of "gridlisp learn". docs/teaching.md explains the format.

'("Methods"

  (:say "A generic function has a method for each kind of argument, and Lisp picks the
one that fits. A method is like a DEFUN whose parameter names a type:

  (defmethod worth ((item gold))
    100)"
   :ask "Write a method of WORTH that gives 1 for any TOOL."
   :check (equal (list (worth (make-axe)) (worth (make-key))) '(1 1)) :uses (defmethod)
   :hint "ITEM and its type are a list, inside the list of parameters."
   :answer "(defmethod worth ((item tool)) 1)")

  (:say "Gold is a kind of tool. When two methods fit, the more specific one runs."
   :ask "Add the method that gives 100 for GOLD."
   :check (equal (list (worth (make-gold)) (worth (make-key))) '(100 1)) :uses (defmethod)
   :hint "It is the example above."
   :answer "(defmethod worth ((item gold)) 100)")

  (:say "You can add methods to the library's generic functions too. ONSTREAM prints a
board by calling itself on each cell. This would print every bush as #:

  (defmethod onstream ((item bush) &optional (stream t))
    (princ \"#\" stream))"
   :ask "Make ONSTREAM print GOLD as $."
   :check (equal (onstring (make-gold)) "$") :uses (defmethod)
   :hint "Change the type and the string."
   :answer "(defmethod onstream ((item gold) &optional (stream t))
  (princ \"$\" stream))")

  (:ask "Print the board (read1) with ONSTREAM, and look for your $."
   :uses (onstream)
   :hint "The stream may be left out."
   :answer "(onstream (read1))"))
