;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("Asking Lisp"

  (:say "You type a form, and Lisp answers with its value. To call a function, write
its name and then its arguments, all inside parentheses: (+ 1 2) is 3."
   :ask "A grid is 7 cells wide and 6 high. Use * to count its cells."
   :value 42 :uses (*)
   :hint "The * comes first, inside the parentheses, with spaces between the parts."
   :answer "(* 7 6)"
   :right ("(* 6 7)")
   :wrong ("(+ 7 6)" "42" "(7 * 6)"))

  (:say "An argument can be a call too. The inner one is worked out first:
(+ 1 (* 2 3)) is 7."
   :ask "That 7 by 6 grid has 5 colours, and each fills 2 cells with its ends.
In one form, count the cells that are left."
   :value 32 :check (or (consp form) (values nil "Let Lisp work it out."))
   :hint "Subtract one product from another: (- (* ...) (* ...))."
   :answer "(- (* 7 6) (* 5 2))"
   :right ("(- 42 5 5)" "(+ (* 7 6) (* 5 -2))")
   :wrong ("(- (* 7 6) 5)" "32"))

  (:say "STEP shows how a form is worked out, piece by piece."
   :ask "Put (step ...) around a form. The Up key brings back your last one."
   :check (and (consp form) (eq (first form) 'step))
   :hint "STEP takes the whole form as its one argument."
   :answer "(step (- (* 7 6) (* 5 2)))"
   :right ("(step (* 7 6))")
   :wrong ("(- (* 7 6) (* 5 2))" "'step"))

  (:say "DEFPARAMETER gives a value a name, as in (defparameter *height* 6).
By custom, a name that the whole program can see has a * at each end."
   :ask "Make *width* a name for 7."
   :check (eql *width* 7)
   :hint "The name comes first, and then the value."
   :answer "(defparameter *width* 7)"
   :right ("(defvar *width* (+ 3 4))")
   :wrong ("(defparameter *width* 6)" "(defparameter width 7)")))
