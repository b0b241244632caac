;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("A game of your own"

  (:say "A game starts with a legend, which says what each character stands for.
A character with no piece after it is bare ground:

  (defgame field (#\\.) (#\\T :tree) (#\\@ :player))

In your game a skater slides over the ice, and cannot stop until she must."
   :ask "Define the game RINK: . is bare, # is a :ROCK, @ the :PLAYER and * the :GOAL."
   :check (let ((level (parse-level 'rink ".#@*")))
            (loop for piece in '(:rock :player :goal)
                  for x from 1
                  always (or (equalp (level-pieces level piece) (list (make-point :x x :y 0)))
                             (return (values nil (format nil "Only ~a should stand for ~s." (char ".#@*" x) piece))))))
   :hint "Follow FIELD, with four clauses. The character # is written #\\#."
   :answer "(defgame rink (#\\.) (#\\# :rock) (#\\@ :player) (#\\* :goal))"
   :right ("(defgame rink \"Ice.\" (#\\* :goal) (#\\@ :player) (#\\# :rock) (#\\. :ice) (:rock :color \"gray\"))")
   :wrong ("(defgame rink (#\\# :rock) (#\\@ :player) (#\\* :goal))"
           "(defgame rink (#\\.) (#\\# :wall) (#\\@ :player) (#\\* :goal))"))

  (:setup (defparameter *text* (format nil "~{~a~%~}" '("@...#.." "......." ".#*...." "......#" "...#...")))
   :say "PARSE-LEVEL takes the quoted name of a game and a string of rows, and returns
a level. The variable *text* holds such a string."
   :ask "Make a level of RINK from *text*, and look at it."
   :check (equalp value (parse-level 'rink *text*))
   :hint "The two arguments are 'rink and *text*."
   :answer "(parse-level 'rink *text*)"
   :right ("(let ((game 'rink)) (parse-level game *text*))")
   :wrong ("(parse-level rink *text*)" "*text*"))

  (:setup (let ((generics (list 'goal-p #'goal-p 'successors #'successors)))
            ;; A DEFUN would hide the library's function for the rest of the lesson.
            (defun still-generic-p (name)
              (or (typep (fdefinition name) 'generic-function)
                  (progn (setf (fdefinition name) (getf generics name))
                         (values nil "SOLVE would not call a DEFUN, so that has been undone. Use DEFMETHOD."))))
            (defparameter *level* (parse-level 'rink *text*))
            (defmethod start-state ((level rink)) (first (level-pieces level :player))))
   :say "That level is now *level*. The rules are three methods. A state is all that can
change in a game, which here is the skater's point. The first method is done:

  (defmethod start-state ((level rink))
    (first (level-pieces level :player)))

(level-has-p level point piece) tells whether a piece is at a point."
   :ask "Write the method of GOAL-P, which takes the level and a state."
   :check (and (progn (still-generic-p 'goal-p))
               (goal-p (parse-level 'rink "@*.") #S(point :x 1 :y 0))
               (not (goal-p (parse-level 'rink "@*.") #S(point :x 0 :y 0)))
               (not (goal-p (parse-level 'rink "@*.") #S(point :x 2 :y 0))))
   :hint "It starts (defmethod goal-p ((level rink) state), and asks about :GOAL."
   :answer "(defmethod goal-p ((level rink) state)
  (level-has-p level state :goal))"
   :right ("(defmethod goal-p ((it rink) at) (member at (level-pieces it :goal) :test #'equalp))")
   :wrong ("(defun goal-p (level state) (level-has-p level state :goal))"
           "(defmethod goal-p ((level rink) state) (level-pieces level :goal))"
           "(defmethod goal-p ((level rink) state) (level-has-p *level* state :goal))"))

  (:say "(next-point level point way) is the point that lies :UP, :RIGHT, :DOWN or :LEFT,
or NIL at the edge. The skater goes on until the edge or a rock is next."
   :ask "Define (slide level point way), which returns the point where she stops."
   :check (and (equalp (slide *level* #S(point :x 0 :y 0) :right) #S(point :x 3 :y 0))
               (equalp (slide *level* #S(point :x 0 :y 0) :down) #S(point :x 0 :y 4))
               (equalp (slide *level* #S(point :x 0 :y 0) :up) #S(point :x 0 :y 0))
               (equalp (slide *level* #S(point :x 6 :y 2) :left) #S(point :x 2 :y 2)))
   :hint "If there is a next point, and no rock on it, SLIDE from there. Else stay."
   :answer "(defun slide (level point way)
  (let ((next (next-point level point way)))
    (if (and next (not (level-has-p level next :rock)))
        (slide level next way)
        point)))"
   :right ("(defun slide (level at way)
  (loop for next = (next-point level at way)
        until (or (null next) (level-has-p level next :rock)) do (setf at next) finally (return at)))")
   :wrong ("(defun slide (level point way) (next-point level point way))"
           "(defun slide (level at way) (let ((next (next-point level at way))) (if next (slide level next way) at)))"))

  (:say "SUCCESSORS lists what can be done in a state. Each element is a list of an
action, the state that it leads to, and its cost. LOOP can collect such a list:
(loop for n in '(1 2) collect (list n 'x)) is ((1 X) (2 X))."
   :ask "Write the method of SUCCESSORS. The actions are the four ways, and each costs 1."
   :check (and (progn (still-generic-p 'successors))
               (loop for start in '(#S(point :x 2 :y 1) #S(point :x 4 :y 3))
                     for wanted = (loop for way in '(:up :right :down :left) collect (list way (slide *level* start way) 1))
                     for yours = (successors *level* start)
                     when (set-exclusive-or yours wanted :test #'equalp)
                       return (values nil (format nil "(SUCCESSORS *LEVEL* ~s) is~{~%  ~s~}~%but should be~{~%  ~s~}"
                                                  start yours wanted))
                     finally (return t)))
   :hint "For each WAY in '(:up :right :down :left), collect
(list way (slide level state way) 1)."
   :answer "(defmethod successors ((level rink) state)
  (loop for way in '(:up :right :down :left)
        collect (list way (slide level state way) 1)))"
   :right ("(defmethod successors ((level rink) at)
  (loop for way in '(:left :right :up :down) for to = (slide level at way) unless (equalp to at) collect (list way to 1)))")
   :wrong ("(defmethod successors ((level rink) at) (loop for way in '(:up :down) collect (list way (slide level at way) 1)))"
           "(defmethod successors ((level rink) at)
  (loop for way in '(:up :right :down :left) collect (list way (next-point level at way) 1)))"))

  (:say "That is a whole game. Every strategy can search it, and SHOW and ANIMATE draw
it. Put the same forms in a file, and \"gridlisp play --game FILE\" plays it."
   :ask "SOLVE *level*."
   :uses (*level*) :check (solution-p value)
   :hint "It takes one argument."
   :answer "(solve *level*)"
   :right ("(solve *level* :strategy :bfs)")
   :wrong ("*level*" "(solve (read1))")))
