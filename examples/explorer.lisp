;;; An agent that sees only five cells by five. It draws its own map as it goes, and plans on that with A*.
;;;
;;;   (load "explorer")
;;;   (animate (run-agent (generate-map 21 10) (make-explorer)))
;;;   (explorer-wins 100)

;;; A place is a complex number, with home at 0. So is a heading, and a turn multiplies it by i.

(defconstant +left+ #c(0 1))
(defconstant +right+ #c(0 -1))

(defstruct (mind (:conc-name nil))
  (seen (make-hash-table))   ; the character at each place that has been in view
  (here 0)
  (facing 1)
  (held '())                 ; the characters of what has been picked up
  (plan '()))

(defun sight (mind place) (gethash place (seen mind)))

(defun remember (mind view)
  (loop for row in view
        for ahead downfrom 2
        do (loop for char in row
                 for aside downfrom 2
                 do (setf (gethash (+ (here mind) (* (facing mind) (complex ahead aside))) (seen mind))
                          (if (char= char #\^) #\Space char)))))

(defun lookout-p (mind place)
  "Whether PLACE is worth a visit, for what lies on it or for what can be seen from it."
  (case (sight mind place)
    ((#\a #\k #\d #\g) t)
    (#\* nil)
    (t (loop for x from -2 to 2
             thereis (loop for y from -2 to 2
                           thereis (not (sight mind (+ place (complex x y)))))))))

(defun ways-on (mind state)
  "The successors of STATE, which is (place heading sticks). Each action is a list of the game's actions."
  (destructuring-bind (place heading sticks) state
    (flet ((way (actions &rest state) (list (list actions state (length actions)))))
      (let ((ahead (+ place heading)))
        (append (case (sight mind ahead)
                  ((nil #\~) '())
                  (#\B (when (member #\a (held mind)) (way '(:chop :forward) ahead heading sticks)))
                  (#\- (when (member #\k (held mind)) (way '(:open :forward) ahead heading sticks)))
                  (#\* (when (plusp sticks) (way '(:blast :forward) ahead heading (1- sticks))))
                  (t (way '(:forward) ahead heading sticks)))
                (way '(:left) place (* heading +left+) sticks)
                (way '(:right) place (* heading +right+) sticks))))))

(defun route (mind sticks &optional target)
  "The actions that lead to TARGET, or else to the nearest lookout, with at most STICKS blasts."
  (let ((solution (solve (make-problem :start (list (here mind) (facing mind) sticks)
                                       :successors (lambda (state) (ways-on mind state))
                                       :goal-p (lambda (state)
                                                 (if target (= (first state) target) (lookout-p mind (first state))))
                                       :heuristic (lambda (state) (if target (abs (- (first state) target)) 0)))
                         :strategy :astar)))
    (and solution (reduce #'append (solution-actions solution) :from-end t))))

(defun think (mind)
  "Go home with the gold, or explore. Dynamite is kept until there is nothing else to do."
  (let ((gold (loop for place being the hash-keys of (seen mind) using (hash-value char)
                    when (char= char #\g) return place))
        (sticks (count #\d (held mind))))
    (if (member #\g (held mind))
        (route mind 0 0)
        (or (and gold (route mind sticks gold))
            (route mind 0)
            (route mind sticks)))))

(defun act (mind action)
  "Note what ACTION will do, and return it."
  (case action
    (:left (setf (facing mind) (* (facing mind) +left+)))
    (:right (setf (facing mind) (* (facing mind) +right+)))
    (:blast (setf (held mind) (remove #\d (held mind) :count 1)))
    (:forward (let ((char (sight mind (incf (here mind) (facing mind)))))
                (unless (char= char #\Space) (push char (held mind))))))
  action)

(defun make-explorer ()
  "Return an agent for one game."
  (let ((mind (make-mind)))
    (lambda (view)
      (remember mind view)
      (unless (plan mind) (setf (plan mind) (think mind)))
      (act mind (pop (plan mind))))))

(defun explorer-wins (games)
  "How many of that many generated maps the explorer wins."
  (loop for seed below games
        count (run-agent (generate-map 21 10 :seed seed) (make-explorer))))
