;;; A lesson of "gridlisp learn". docs/teaching.md explains the format.

'("Quote and eval"

  (:say "Code is written as lists too, and Lisp takes any list that you type for a
call. A quote in front says \"this is data, leave it as it is\": '(a b c)."
   :ask "Make the list (1 0 1)."
   :value (1 0 1)
   :hint "Without a quote, Lisp looks for a function called 1."
   :answer "'(1 0 1)")

  (:say "One quote covers everything inside the list."
   :ask "SOLVE the grid ((0) ((1 0 1))), which has a single row."
   :check (solution-p value)
   :hint "The quote goes before the grid, not before the call to SOLVE."
   :answer "(solve '((0) ((1 0 1))))")

  (:setup (defparameter *code* (list '+ 2 3 4))
   :say "EVAL does the opposite of a quote: it runs data as code.
The variable *code* holds the list (+ 2 3 4)."
   :ask "Run it."
   :value 9 :uses (eval)
   :hint "Give *code* to EVAL, with no quote."
   :answer "(eval *code*)")

  (:say "So a program can write a program. REST gives a list without its first
element, and CONS puts a new one in front: (cons 'a (rest '(x y))) is (A Y)."
   :ask "Put the symbol * in place of the + in *code*, and EVAL the result."
   :value 24 :uses (eval)
   :hint "(cons '* (rest *code*)) makes the new code."
   :answer "(eval (cons '* (rest *code*)))"))
