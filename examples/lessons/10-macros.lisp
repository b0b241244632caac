;;; A lesson of "gridlisp learn". docs/teaching.md explains the format.

'("What WALK expands into"

  (:say "WALK runs its body once for each cell. You choose the names of its variables.
This prints where the tools lie:

  (walk (x y cell endp (read1))
    (when (tool-p cell)
      (print (list x y))))

(return value) leaves a WALK at once, with that value."
   :ask "Use WALK, KEY-P and RETURN to get the list (x y) of the key."
   :value (17 2) :uses (walk)
   :hint "Follow the example, with KEY-P for TOOL-P and RETURN for PRINT."
   :answer "(walk (x y cell endp (read1))
  (when (key-p cell)
    (return (list x y))))")

  (:say "WALK cannot be a function, whose arguments would be evaluated first, and only
once. It is a macro: it gets your code as a list, and returns other code to run."
   :ask "Give SHOW-EXPANSION the quoted form '(walk (x y cell endp b) (print cell))."
   :check (and (eq (first form) 'show-expansion) (eq (first (eval (second form))) 'walk))
   :uses (show-expansion)
   :hint "Keep the quote, or the WALK would run."
   :answer "(show-expansion '(walk (x y cell endp b) (print cell)))")

  (:say "That is an ordinary loop, with your (print cell) inside. To write such code,
a macro uses a backquote. It is like a quote, but a comma fills in a value:

  (defmacro unless-zero (number form)
    `(if (zerop ,number) nil ,form))"
   :ask "Define the macro (twice form), which expands into (progn form form)."
   :check (eql (eval '(let ((n 0)) (twice (incf n)) n)) 2) :uses (defmacro)
   :hint "After the backquote comes (progn ...), with a comma before each FORM."
   :answer "(defmacro twice (form) `(progn ,form ,form))")

  (:ask "Use TWICE to print the symbol HELLO two times."
   :value hello :uses (twice)
   :hint "Its argument is (print 'hello)."
   :answer "(twice (print 'hello))"))
