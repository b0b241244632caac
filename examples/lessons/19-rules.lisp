;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("Rules as data"

  (:setup (progn (load "examples/rewriting")
                 (defgame mine (#\.) (#\# :wall) (#\@ :player) (#\* :gem) (#\O :boulder)
                   (:gem :shape :dot :color "crimson") (:boulder :shape :disc :color "gray"))
                 (defun cost (&rest rows)
                   (let ((solution (solve (parse-level 'mine (format nil "~{~a~%~}" rows)) :strategy :bfs)))
                     (and solution (solution-cost solution)))))
   :say "Many rules only say that a line of cells changes into another. In the game MINE,
the player @ steps onto the floor . when \"@.\" becomes \".@\", in any direction.
The macro DEFRULES, from the file \"rewriting\", takes a goal and such rules:

  (defrules mine (= (how-many #\\*) 0)
    (\"@.\" \".@\"))

Then (cost \"@.*\") solves a level of such rows, and returns the cost or NIL."
   :ask "Give MINE that rule and a second: the player steps onto a gem *, and takes it."
   :check (and (eql (cost "@*") 1) (eql (cost "*.@.*") 6) (null (cost "@#*")) (null (cost "@O*")))
   :hint "After the step the gem is gone, and the player has left floor behind."
   :answer "(defrules mine (= (how-many #\\*) 0)
  (\"@.\" \".@\")
  (\"@*\" \".@\"))"
   :right ("(defrules mine (zerop (how-many #\\*)) (\"*@\" \"@.\") (\".@\" \"@.\"))")
   :wrong ("(defrules mine (= (how-many #\\*) 0) (\"@.\" \".@\"))"
           "(defrules mine (= (how-many #\\*) 0) (\"@.\" \".@\") (\"@*\" \"*@\"))"
           "(defrules mine (= (how-many #\\*) 0) (\"@.\" \".@\") (\"@*\" \"@.\"))"))

  (:say "You wrote no method this time, because the macro wrote them for you."
   :ask "Give SHOW-EXPANSION your DEFRULES form, with a quote before it."
   :uses (defrules)
   :check (let ((text (with-output-to-string (*standard-output*) (print (eval form)))))
            (search "(defmethod successors" text :test #'char-equal))
   :hint "The Up key brings the form back. Put (show-expansion ' before it."
   :answer "(show-expansion '(defrules mine (= (how-many #\\*) 0) (\"@.\" \".@\") (\"@*\" \".@\")))"
   :right ("(macroexpand-1 '(defrules mine t (\"@.\" \".@\")))")
   :wrong ("(show-expansion 'defrules)"))

  (:say "Those are the three methods of the last lesson. A new rule is now just a line."
   :ask "Add a rule to push a boulder O onto the floor behind it. It takes three cells."
   :check (and (eql (cost "@O." "#*#") 2) (null (cost "@O*")) (null (cost "@O.*"))
               (null (cost "@OO." "#*##")) (eql (cost "*.@.*") 6))
   :hint "Give DEFRULES all three rules. The new one starts from \"@O.\"."
   :answer "(defrules mine (= (how-many #\\*) 0)
  (\"@.\" \".@\")
  (\"@*\" \".@\")
  (\"@O.\" \".@O\"))"
   :right ("(defrules mine (= (how-many #\\*) 0) (\".O@\" \"O@.\") (\"@.\" \".@\") (\"@*\" \".@\"))")
   :wrong ("(defrules mine (= (how-many #\\*) 0) (\"@O.\" \".@O\"))"
           "(defrules mine (= (how-many #\\*) 0) (\"@.\" \".@\") (\"@*\" \".@\") (\"@O\" \".@\"))"))

  (:say "Rules are data, so a function can make them. A strong player might push a whole
line of boulders. (make-string 2 :initial-element #\\O) is \"OO\", and
(concatenate 'string \"a\" \"b\" \"c\") is \"abc\"."
   :ask "Define (push-rule n), which for 2 returns the list (\"@OO.\" \".@OO\")."
   :check (and (equal (push-rule 2) '("@OO." ".@OO")) (equal (push-rule 3) '("@OOO." ".@OOO"))
               (equal (push-rule 0) '("@." ".@")))
   :hint "Make the boulders once with LET, and then a LIST of two strings."
   :answer "(defun push-rule (n)
  (let ((boulders (make-string n :initial-element #\\O)))
    (list (concatenate 'string \"@\" boulders \".\")
          (concatenate 'string \".@\" boulders))))"
   :right ("(defun push-rule (n)
  (mapcar (lambda (text) (format nil text (make-list n :initial-element 'o))) '(\"@~{~a~}.\" \".@~{~a~}\")))")
   :wrong ("(defun push-rule (n) '(\"@OO.\" \".@OO\"))"))

  (:setup (defparameter *mine* (parse-level 'mine (format nil "~{~a~%~}" '("@OOO...." "#*#.####" "#..OO..#" "####*###"))))
   :say "A macro does not evaluate its arguments, so you cannot hand DEFRULES a call of
PUSH-RULE. But you can build the whole form with a backquote, and EVAL it:

  (eval `(defrules mine (= (how-many #\\*) 0) (\"@*\" \".@\") ,(push-rule 0)))"
   :ask "Do so with the rules for 0, 1, 2 and 3 boulders, by MAPCAR and ,@."
   :uses (push-rule)
   :check (and (eql (cost "*.@.*") 6) (eql (cost "@O." "#*#") 2) (eql (cost "@OO." "#*##") 2)
               (eql (cost "@OOO." "#*###") 2) (null (cost "@OOOO." "#*####")))
   :hint "In the place of ,(push-rule 0) put ,@(mapcar #'push-rule '(0 1 2 3))."
   :answer "(eval `(defrules mine (= (how-many #\\*) 0)
         (\"@*\" \".@\")
         ,@(mapcar #'push-rule '(0 1 2 3))))"
   :right ("(eval (list* 'defrules 'mine '(= (how-many #\\*) 0) '(\"@*\" \".@\") (loop for n to 3 collect (push-rule n))))")
   :wrong ("`(defrules mine (= (how-many #\\*) 0) (\"@*\" \".@\") ,@(mapcar #'push-rule '(0 1 2 3)))"
           "(eval `(defrules mine (= (how-many #\\*) 0) (\"@*\" \".@\") ,@(mapcar #'push-rule '(1 2 3))))"))

  (:say "Your function wrote rules, and a macro turned them into methods.
(show *mine*) draws a level that needs them."
   :ask "SOLVE *mine*."
   :uses (*mine*) :check (solution-p value)
   :hint "It takes one argument."
   :answer "(solve *mine*)"
   :right ("(solve *mine* :strategy :bfs)")
   :wrong ("*mine*")))
