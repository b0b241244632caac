;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("Quote and eval"

  (:say "Code is written as lists too, and Lisp takes any list that you type for a
call. A quote in front says \"this is data, leave it as it is\": '(a b c)."
   :ask "Make the list (1 0 1)."
   :value (1 0 1)
   :hint "Without a quote, Lisp looks for a function called 1."
   :answer "'(1 0 1)"
   :right ("(list 1 0 1)" "(quote (1 0 1))")
   :wrong ("(1 0 1)" "'((1 0 1))"))

  (:say "One quote covers everything inside the list."
   :ask "SOLVE the grid ((0) ((1 0 1))), which has a single row."
   :check (and (solution-p value) (equalp (solution-grid value) (solution-grid (solve '((0) ((1 0 1)))))))
   :hint "The quote goes before the grid, not before the call to SOLVE."
   :answer "(solve '((0) ((1 0 1))))"
   :right ("(solve (list '(0) '((1 0 1))))")
   :wrong ("'(solve ((0) ((1 0 1))))" "(solve '((0) ((1 0 0 1))))"))

  (:setup (defparameter *code* (list '+ 2 3 4))
   :say "EVAL does the opposite of a quote: it runs data as code.
The variable *code* holds the list (+ 2 3 4)."
   :ask "Run it."
   :value 9 :uses (*code*)
   :hint "Give *code* to EVAL, with no quote."
   :answer "(eval *code*)"
   :right ("(apply (first *code*) (rest *code*))")
   :wrong ("(eval '*code*)" "(eval 9)"))

  (:say "So a program can write a program. REST gives a list without its first
element, and CONS puts a new one in front: (cons 'a (rest '(x y))) is (A Y)."
   :ask "Put the symbol * in place of the + in *code*, and EVAL the result."
   :value 24 :uses (eval *code*)
   :hint "(cons '* (rest *code*)) makes the new code."
   :answer "(eval (cons '* (rest *code*)))"
   :right ("(eval (subst '* '+ *code*))")
   :wrong ("(cons '* (rest *code*))" "(eval '(* 2 3 4))")))
