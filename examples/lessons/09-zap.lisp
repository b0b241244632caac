;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("GameLand and its working memory"

  (:say "In GameLand a player (v) must fetch the gold (g) and come back. The axe (a)
clears bushes (B), the key (k) opens doors (-), and dynamite (d) breaks
walls (*). Water (~) cannot be crossed."
   :ask "Call READ1, with no arguments, to get a fresh board."
   :check (board-p value) :uses (read1)
   :hint "Even with no arguments, a call needs its parentheses."
   :answer "(read1)"
   :right ("(funcall #'read1)")
   :wrong ("read1" "#'read1"))

  (:say "All that changes during a game lives in one structure, the working memory *w*.
READ1 has put the board in its slot BOARD, which is (wm-board *w*)."
   :ask "Use BOARD-GOLD on that board to find where the gold is."
   :check (equalp value (board-gold (wm-board *w*))) :uses (*w*)
   :hint "Put one call inside the other."
   :answer "(board-gold (wm-board *w*))"
   :right ("(let ((board (wm-board *w*))) (board-gold board))")
   :wrong ("(wm-board *w*)" "(board-gold *w*)"))

  (:say "Its other slot, (wm-toolong *w*), is how many steps a player may take."
   :ask "Use SETF to make that 5."
   :check (eql (wm-toolong *w*) 5)
   :hint "The place comes first, and then the new value."
   :answer "(setf (wm-toolong *w*) 5)"
   :right ("(setf (wm-toolong *w*) (+ 2 3))")
   :wrong ("(wm-toolong *w*)" "(setf (wm-toolong *w*) 50)"))

  (:say "With everything in one place, starting afresh is easy: ZAP makes a new *w*.
It restarts the random numbers too, so that an experiment can be repeated."
   :ask "Undo all your changes."
   :check (equalp *w* (make-wm))
   :hint "ZAP takes no arguments."
   :answer "(zap)"
   :right ("(setf *w* (make-wm))")
   :wrong ("'zap" "(read1)")))
