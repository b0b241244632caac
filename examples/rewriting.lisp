;;; Rules as data. DEFRULES turns rewrite rules, such as "oo." to "..o", into a game's methods.
;;; A rule applies along any line of cells, in each of the four directions. A state is a list of rows,
;;; so it needs no DEPICT, and an action is a list of the point where the rule starts and its direction.
;;;
;;;   (load "pegs")
;;;   (show-expansion '(defrules pegs (= (how-many #\o) 1) ("oo." "..o")))

(defmacro defrules (game goal &rest rules)
  "Give GAME the RULES, each (BEFORE AFTER). GOAL is a form that may ask (HOW-MANY CHARACTER) of a state."
  (loop for (before after) in rules
        unless (and (stringp before) (stringp after) (= (length before) (length after)))
          do (error "a rule is two strings of one length, but this is ~s ~s" before after))
  `(progn
     (defmethod start-state ((level ,game))
       (level-rows level))
     (defmethod goal-p ((level ,game) rows)
       (flet ((how-many (char) (loop for row in rows sum (count char row))))
         ,goal))
     (defmethod successors ((level ,game) rows)
       (append ,@(loop for (before after) in rules
                       collect `(rewrites level rows ,before ,after))))
     ',game))

(defun rewrites (level rows before after)
  "A successor for each line of ROWS that reads BEFORE."
  (loop for row in rows
        for y from 0
        append (loop for x below (length row)
                     when (char= (char row x) (char before 0))
                       append (loop with start = (make-point :x x :y y)
                                    for way in (if (= (length before) 1) '(:right) '(:up :right :down :left))
                                    for line = (matching-line level rows start way before)
                                    when line
                                      collect (list (list start way) (rewritten rows line after) 1)))))

(defun matching-line (level rows start way text)
  "The points from START on, that WAY, if ROWS have TEXT there."
  (loop for char across text
        for point = start then (next-point level point way)
        unless (and point (char= char (char (nth (point-y point) rows) (point-x point))))
          return nil
        collect point))

(defun rewritten (rows points text)
  "New rows, with TEXT at the POINTS."
  (let ((rows (mapcar #'copy-seq rows)))
    (loop for point in points
          for char across text
          do (setf (char (nth (point-y point) rows) (point-x point)) char))
    rows))
