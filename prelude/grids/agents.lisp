;;; Agents, which play GameLand without seeing the map.

(export '(run-agent))

(defun run-agent (board function &key limit)
  "Play BOARD by calling FUNCTION with each view, and doing the action that it returns, up to LIMIT times (10,000).
A view is five lists of five characters around the player, turned so that ahead is up. NIL for an action gives up.
Return a solution or NIL; then :SOLVED, :DROWNED or :UNKNOWN; then the actions; then what was played, for ANIMATE and SAVE-PICTURE.
  (nth-value 1 (run-agent (parse-board \">g\") (constantly :forward))) => :DROWNED"
  (check-option 'run-agent board '(or board (satisfies game-state-p)) "a GameLand board")
  (check-count :limit limit)
  (let* ((agent (function-option 'run-agent function))
         (%*playing* t) ; the marker may copy views the quick way
         (start (%game-start board))
         (state start)
         (actions (loop repeat (or limit 10000)
                        until (or (null state) (%game-goal-p state))
                        for action = (funcall agent (%state-view state))
                        while action
                        do (setf state (apply-action state action))
                        collect action)))
    (let ((outcome (cond ((null state) :drowned) ((%game-goal-p state) :solved) (t :unknown))))
      (values (and (eq outcome :solved) (as-solution start actions)) outcome actions (%game-answer start actions)))))
