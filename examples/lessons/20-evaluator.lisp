;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("A language of your own"

  (:setup (progn (defgame cave (#\.) (#\# :wall) (#\@ :player) (#\* :goal))
                 (defparameter *cave*
                   (parse-level 'cave (format nil "~{~a~%~}" '("@....#####" "#.##....##" "#.#####..#" "#...####.*"))))
                 (defparameter *start* (first (level-pieces *cave* :player)))
                 (defun free-p (point way)
                   (let ((next (next-point *cave* point way)))
                     (and next (not (level-has-p *cave* next :wall)))))
                 (defun move (point way) (if (free-p point way) (next-point *cave* point way) point))
                 (defun look (point) (show (root-node *cave* point))))
   :say "EVAL takes a list and does what it says. You can write such a function for a
language of your own. This one moves the player in *cave*, from *start*.
(move point way) is the point after one step, or the same point if that is
blocked. (look point) draws the player there."
   :ask "LOOK at where a MOVE to the :RIGHT from *start* leads."
   :uses (look move)
   :check (equal (with-output-to-string (*standard-output*) (eval form))
                 (with-output-to-string (*standard-output*) (look (move *start* :right))))
   :hint "Put one call inside the other."
   :answer "(look (move *start* :right))"
   :right ("(let ((point (move *start* :right))) (look point))")
   :wrong ("(move *start* :right)"
           "(look (move *start* :down))"))

  (:say "The simplest program is a way, such as :RIGHT. Any other is a list, whose first
element says what kind it is. (do :right :down) does its parts in order, each
from where the last one ended. The evaluator returns the point at the end:

  (defun obey (program point)
    (if (atom program)
        (move point program)
        (ecase (first program)
          (do (dolist (part (rest program) point)
                (setq point ...))))))"
   :ask "Define OBEY, with the dots filled in. A part may be a DO itself."
   :check (and (equalp (obey :right *start*) #S(point :x 1 :y 0))
               (equalp (obey '(do :right :down) *start*) #S(point :x 1 :y 1))
               (equalp (obey '(do (do :right :down) (do) :down) *start*) #S(point :x 1 :y 2)))
   :hint "A part is a program, and you have a function that runs programs."
   :answer "(defun obey (program point)
  (if (atom program)
      (move point program)
      (ecase (first program)
        (do (dolist (part (rest program) point)
              (setq point (obey part point)))))))"
   :right ("(defun obey (p at) (if (keywordp p) (move at p) (reduce (lambda (at part) (obey part at)) (rest p) :initial-value at)))")
   :wrong ("(defun obey (program point)
  (if (atom program)
      (move point program)
      (ecase (first program)
        (do (dolist (part (rest program) point)
              (setq point (move point part)))))))"
           "(defun obey (program point)
  (if (atom program)
      (move point program)
      (ecase (first program)
        (do (dolist (part (rest program) point)
              (setq point (obey part *start*)))))))"))

  (:say "Each new word of the language is one more clause of the ECASE. The program
(repeat 3 :right) runs its third element as often as its second says.
(dotimes (turn count result) form) evaluates FORM that many times."
   :ask "Add REPEAT to OBEY. The Up key brings your definition back."
   :check (and (equalp (obey '(repeat 3 :right) *start*) #S(point :x 3 :y 0))
               (equalp (obey '(repeat 0 :right) *start*) #S(point :x 0 :y 0))
               (equalp (obey '(repeat 2 (do :right :down)) *start*) #S(point :x 1 :y 2))
               (equalp (obey '(do :right (repeat 2 (repeat 1 :right))) *start*) #S(point :x 3 :y 0)))
   :hint "It is like DO, with (dotimes (turn (second program) point) ...)."
   :answer "(defun obey (program point)
  (if (atom program)
      (move point program)
      (ecase (first program)
        (do (dolist (part (rest program) point)
              (setq point (obey part point))))
        (repeat (dotimes (turn (second program) point)
                  (setq point (obey (third program) point)))))))"
   :right ("(defun obey (program point)
  (if (atom program)
      (move point program)
      (ecase (first program)
        (do (dolist (part (rest program) point)
              (setq point (obey part point))))
        (repeat (obey (cons 'do (make-list (second program) :initial-element (third program))) point)))))")
   :wrong ("(defun obey (program point)
  (if (atom program)
      (move point program)
      (ecase (first program)
        (do (dolist (part (rest program) point)
              (setq point (obey part point)))))))"
           "(defun obey (program point)
  (if (atom program)
      (move point program)
      (ecase (first program)
        (do (dolist (part (rest program) point)
              (setq point (obey part point))))
        (repeat (dotimes (turn (second program) point)
                  (setq point (move point (third program))))))))"))

  (:say "So far a program is blind. (free-p point way) is true if that way is open.
(if :down this that) should run THIS if :DOWN is free, and otherwise THAT.
(while :right this) should run THIS again and again, as long as :RIGHT is free."
   :ask "Add IF and WHILE to OBEY."
   :check (and (equalp (obey '(if :down :down :right) *start*) #S(point :x 1 :y 0))
               (equalp (obey '(do :right (if :down (repeat 2 :down) :right)) *start*) #S(point :x 1 :y 2))
               (equalp (obey '(if :up :up (repeat 2 :right)) *start*) #S(point :x 2 :y 0))
               (equalp (obey '(while :right :right) *start*) #S(point :x 4 :y 0))
               (equalp (obey '(while :down :right) *start*) #S(point :x 0 :y 0))
               (equalp (obey '(while :right (do :right :right :down)) *start*) #S(point :x 9 :y 3)))
   :hint "For WHILE: if the way is free, OBEY the body and then the whole program."
   :answer "(defun obey (program point)
  (if (atom program)
      (move point program)
      (ecase (first program)
        (do (dolist (part (rest program) point)
              (setq point (obey part point))))
        (repeat (dotimes (turn (second program) point)
                  (setq point (obey (third program) point))))
        (if (if (free-p point (second program))
                (obey (third program) point)
                (obey (fourth program) point)))
        (while (if (free-p point (second program))
                   (obey program (obey (third program) point))
                   point)))))"
   :right ("(defun obey (program point)
  (if (atom program)
      (move point program)
      (ecase (first program)
        (do (dolist (part (rest program) point)
              (setq point (obey part point))))
        (repeat (dotimes (turn (second program) point)
                  (setq point (obey (third program) point))))
        (if (obey (nth (if (free-p point (second program)) 2 3) program) point))
        (while (loop while (free-p point (second program)) do (setq point (obey (third program) point))) point))))")
   :wrong ("(defun obey (program point)
  (if (atom program)
      (move point program)
      (ecase (first program)
        (do (dolist (part (rest program) point)
              (setq point (obey part point))))
        (repeat (dotimes (turn (second program) point)
                  (setq point (obey (third program) point))))
        (if (if (free-p point (second program))
                (obey (third program) point)
                (obey (fourth program) point))))))"
           "(defun obey (program point)
  (if (atom program)
      (move point program)
      (ecase (first program)
        (do (dolist (part (rest program) point)
              (setq point (obey part point))))
        (repeat (dotimes (turn (second program) point)
                  (setq point (obey (third program) point))))
        (if (if (free-p point (second program))
                (obey (third program) point)
                (obey (fourth program) point)))
        (while (if (free-p point (second program))
                   (obey (third program) point)
                   point)))))"))

  (:say "Those few lines are a language, with sequence, choice and loops. An evaluator
for Lisp has the same shape. Try programs with (look (obey '(...) *start*))."
   :ask "Type a quoted program that leads from *start* to the goal, in 10 words or fewer."
   :check (labels ((words (program) (if (listp program) (reduce #'+ program :key #'words) 1)))
            (cond ((not (typep value '(cons (member do repeat if while)))) (values nil "Type only the program, with its quote."))
                  ((not (level-has-p *cave* (obey value *start*) :goal))
                   (values nil (format nil "It ends at ~s." (obey value *start*))))
                  (t (values (<= (words value) 10) (format nil "It gets there, but has ~d words." (words value))))))
   :hint "Go right as far as you can, and then one down. REPEAT that."
   :answer "'(repeat 4 (do (while :right :right) :down))"
   :right ("'(repeat 20 (if :right :right :down))")
   :wrong ("'(while :right :right)"
           "'(do (repeat 4 :right) :down (repeat 3 :right) :down :right :down :right)")))
