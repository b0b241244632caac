;;; Wander, keep out of the water, and try each tool on what it is for.

(defun make-agent ()
  (lambda (view)
    (let ((turn (if (zerop (random 2)) :left :right)))
      (if (zerop (random 4))
          turn
          (case (third (second view))
            (#\~ turn)
            (#\B :chop)
            (#\- :open)
            (#\* :blast)
            (t :forward))))))
