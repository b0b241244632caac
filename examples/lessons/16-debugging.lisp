;;; A lesson of "gridlisp learn". docs/teaching.md explains the format.

'("Finding a bug"

  (:say "The file \"toll-road\" adds up what a walk costs: 1 for open ground (.),
3 for a tree (T), 4 for a wall (*) and 5 for water (~). It has two bugs."
   :ask "Load \"toll-road\"."
   :check (fboundp 'road-toll) :uses (load)
   :hint "LOAD takes the name in double quotes."
   :answer "(load \"toll-road\")")

  (:say "After an error, :debug lets you look into the calls that led to it.
There :locals shows the variables, any form is evaluated among them,
and :abort brings you back here."
   :ask "(road-toll \".T~.*.T\") fails. Run it, find what I was at that moment,
and type that number here."
   :value 4
   :hint "After the error, type :debug, then :locals, then :abort."
   :answer "4")

  (:say "So TOLL gave NIL for cell 4, the wall. A CASE does that when no clause fits."
   :ask "Read (source 'toll), and define it again without the bug."
   :check (equal (map 'list 'toll ".T*~") '(1 3 4 5)) :uses (defun)
   :hint "One clause has the wrong character. A wall is #\\*."
   :answer "(defun toll (cell)
  (case cell (#\\. 1) (#\\T 3) (#\\* 4) (#\\~ 5)))")

  (:say "The other bug gives no error: (road-toll \"~.T\") should be 9. To see what a
program really does, (trace toll) prints each call of TOLL. To stop inside it,
(trace road-toll :break t) pauses each call, and :step then goes form by form."
   :ask "Which character of \"~.T\" is never paid for? Type it, as in #\\a."
   :value #\~
   :hint "Type (trace toll), and then (road-toll \"~.T\")."
   :answer "#\\~")

  (:say "(untrace) ends all tracing, and has been done for you."
   :ask "Define ROAD-TOLL again, so that it pays for every cell."
   :setup (untrace)
   :check (equal (mapcar 'road-toll '("" "~" "~.T" ".T~.*.T")) '(0 5 9 18)) :uses (defun)
   :hint "See (source 'road-toll). The cells of a string are counted from 0."
   :answer "(defun road-toll (road)
  (loop for cell across road sum (toll cell)))"))
