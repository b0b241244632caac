;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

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
    (return (list x y))))"
   :right ("(walk (column row piece last (read1)) (if (key-p piece) (return (list column row))))")
   :wrong ("(walk (x y cell endp (read1)) (when (key-p cell) (print (list x y))))"
           "(walk (x y cell endp (read1)) (when (key-p cell) (return (list y x))))"))

  (:say "WALK cannot be a function, whose arguments would be evaluated first, and only
once. It is a macro: it gets your code as a list, and returns other code to run."
   :ask "Give SHOW-EXPANSION the quoted form '(walk (x y cell endp b) (print cell))."
   :uses (show-expansion walk)
   :check (search "(print cell)" (with-output-to-string (*standard-output*) (eval form)))
   :hint "Keep the quote, or the WALK would run."
   :answer "(show-expansion '(walk (x y cell endp b) (print cell)))"
   :right ("(show-expansion '(walk (x y cell endp b) (print cell)) :steps t)")
   :wrong ("(show-expansion 'walk)" "(show-expansion (walk (x y cell endp (read1)) (print cell)))"))

  (:say "That is an ordinary loop, with your (print cell) inside. To write such code,
a macro uses a backquote. It is like a quote, but a comma fills in a value:

  (defmacro unless-zero (number form)
    `(if (zerop ,number) nil ,form))"
   :ask "Define the macro (twice form), which expands into (progn form form)."
   :check (equal (let ((n 0)) (list (twice (incf n)) n)) '(2 2))
   :hint "After the backquote comes (progn ...), with a comma before each FORM."
   :answer "(defmacro twice (form) `(progn ,form ,form))"
   :right ("(defmacro twice (code) (list 'progn code code))")
   :wrong ("(defun twice (form) (progn form form))" "(defmacro twice (form) `(progn form form))"))

  (:ask "Use TWICE to print the symbol HELLO two times."
   :uses (twice)
   :check (let ((text (string-upcase (with-output-to-string (*standard-output*) (eval form)))))
            (not (eql (search "HELLO" text) (search "HELLO" text :from-end t))))
   :hint "Its argument is (print 'hello)."
   :answer "(twice (print 'hello))"
   :right ("(twice (format t \"~a \" 'hello))")
   :wrong ("(twice 'hello)" "(twice (print 'goodbye))")))
