;;; A submission may be a folder.

(load "agent")

(defun guess (state)
  "The way to the gold, if it still lies there, and then home."
  (let ((here (state-position state))
        (gold (first (state-pieces state :gold))))
    (if gold
        (+ (manhattan-distance here gold) (manhattan-distance gold (state-home state)))
        (manhattan-distance here (state-home state)))))

(defstrategy join-up (problem)
  (labels ((finish (state)
             (if (goal-p problem state)
                 (state-grid state)
                 (let ((ways (successors problem state)))
                   (count-node (length ways))
                   (some (lambda (way) (finish (second way))) ways)))))
    (finish (start-state problem))))
