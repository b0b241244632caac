;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("Finding a bug"

  (:say "The file \"toll-road\" adds up what a walk costs: 1 for open ground (.),
3 for a tree (T), 4 for a wall (*) and 5 for water (~). It has two bugs."
   :ask "Load \"toll-road\"."
   :check (fboundp 'road-toll)
   :hint "LOAD takes the name in double quotes."
   :answer "(load \"toll-road\")"
   :right ("(load \"toll-road.lisp\")")
   :wrong ("\"toll-road\"" "(load \"flow-grid-examples\")"))

  (:say "After an error, :debug lets you look into the calls that led to it.
There :locals shows the variables, any form is evaluated among them,
and :abort brings you back here."
   :ask "(road-toll \".T~.*.T\") fails. Run it, find what I was at that moment,
and type that number here."
   :value 4
   :hint "After the error, type :debug, then :locals, then :abort."
   :answer "4"
   :right ("(position #\\* \".T~.*.T\")")
   :wrong ("5" "#\\*"))

  (:say "So TOLL gave NIL for cell 4, the wall. A CASE does that when no clause fits."
   :ask "Read (source 'toll), and define it again without the bug."
   :check (and (eql (toll #\.) 1) (eql (toll #\T) 3) (eql (toll #\*) 4) (eql (toll #\~) 5))
   :hint "One clause has the wrong character. A wall is #\\*."
   :answer "(defun toll (cell)
  (case cell (#\\. 1) (#\\T 3) (#\\* 4) (#\\~ 5)))"
   :right ("(defun toll (cell) (1+ (position cell \".?T*~\")))")
   :wrong ("(defun toll (cell) (case cell (#\\. 1) (#\\T 3) (#\\~ 5)))" "(defun toll (cell) 4)"))

  (:say "The other bug gives no error: (road-toll \"~.T\") should be 9. To see what a
program really does, (trace toll) prints each call of TOLL. To stop inside it,
(trace road-toll :break t) pauses each call, and :step then goes form by form."
   :ask "Which character of \"~.T\" is never paid for? Type it, as in #\\a."
   :value #\~
   :hint "Type (trace toll), and then (road-toll \"~.T\")."
   :answer "#\\~"
   :right ("(char \"~.T\" 0)")
   :wrong ("#\\T" "\"~\""))

  (:say "(untrace) ends all tracing, and has been done for you."
   :ask "Define ROAD-TOLL again, so that it pays for every cell."
   :setup (untrace)
   :check (and (eql (road-toll "") 0)
               (eql (road-toll "~") 5)
               (eql (road-toll "~.T") 9)
               (eql (road-toll ".T~.*.T") 18))
   :hint "See (source 'road-toll). The cells of a string are counted from 0."
   :answer "(defun road-toll (road)
  (loop for cell across road sum (toll cell)))"
   :right ("(defun road-toll (road) (reduce #'+ road :key #'toll))")
   :wrong ("(defun road-toll (road) (length road))"
           "(defun road-toll (road) (loop for i from 1 below (length road) sum (toll (char road i))))")))
