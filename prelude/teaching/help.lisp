;;;; The first screen of help, and the library's names by topic.

(export '(help))

(defvar *topics*
  '((:flow "Flow grids"
     grids load-grids save-grids generate-grid grid-from-pairs grid-difficulty
     grid-p check-grid grid-empty grid-bridge grid-matrix
     grid-width grid-height grid-colors grid-endpoints cell-at count-solutions)
    (:gameland "GameLand"
     read1 read-board parse-board generate-map run-agent board board-ok-p make-grid point piece-at
     walk neighbors empty-neighbors manhattan-distance stagger onstream onstring
     *w* wm zap *f* fixed char->type char->piece piece->char
     thing player piece blank blocks bush door wall water tool axe key dynamite gold)
    (:solving "Solving"
     solve hint check-solution as-solution solution-p solution-paths solution-grid solution-actions solution-states solution-cost
     solution-optimal-p stats-expanded stats-generated stats-max-frontier stats-seconds)
    (:strategies "Strategies"
     strategies find-strategy compare-strategies defstrategy count-node check-heuristic
     bfs dfs ucs greedy astar iddfs idastar beam random-walk best-first graph-search deepening-search
     root-node expand node-state node-parent node-action node-cost node-depth node-estimate node-total node-key node-path
     make-visits record-visit make-queue make-stack make-heap enqueue enqueue-all dequeue queue-empty-p queue-length queue-p)
    (:problems "Problems and their states"
     make-problem start-state goal-p successors heuristic state-key apply-action game-state-p
     state-position state-heading state-home state-inventory state-piece-at state-pieces state-board
     state-colors state-heads state-goals state-paths state-free-cells state-grid)
    (:games "Games of your own"
     defgame parse-level level-rows level-pieces level-has-p next-point depict)
    (:looking "Looking at things"
     show animate save-picture record-search help doc source show-expansion macroexpand-all draw-cons profile *step-limit*)
    (:testing "Tests and marking"
     deftest check run-tests grade expect submitted in-submission starter forbid allow score measure)
    (:scripts "Scripts"
     *args* *posix-argv* quit exit gc))
  "Lists of a keyword, a title and names. A structure stands for its functions too.")

(defun help (&optional topic)
  "Print a screen of first steps, or the names of a TOPIC, such as :FLOW. Of any other name, print its DOC."
  (cond ((null topic) (%print-first-steps))
        ((%explain topic))
        (t (doc topic)))
  (values))

(defun %explain (name)
  "Print the DOC of NAME and the topic of that name, and return true if there is either."
  (let ((topic (and (typep name '(or symbol string))
                    (assoc (string-left-trim ":" name) *topics* :test #'string-equal)))
        (entries (%doc-entries name)))
    (when entries (doc name))
    (when topic
      (format t "~&~:[~;~%~]~a~%" entries (second topic))
      (mapc #'%print-summary (cddr topic)))
    (or entries topic)))

(defun %print-topics ()
  (format t "Give a name, as in \"gridlisp doc mapcar\", or a topic:~%~:{  ~(~12a~)~a~%~}" *topics*))

(defvar %*in-browser* nil)

(defun %print-first-steps ()
  (format t "~&Type a form and press Enter. The function comes first: (+ 1 2)

Find out
  (doc 'mapcar)                 how a name is used, with an example
  (apropos \"grid\")              the names that contain a word
  (describe x)                  what an object is and holds
  (help :flow)                  a topic: ~(~{~s~^ ~}~)
                                ~(~{~s~^ ~}~)
Look inside
  (source 'stagger)             a definition, as a list
  (show-expansion '(incf x))    the code that a macro call stands for
  (draw-cons '(a (b c)))        a list as boxes and arrows
  (step (* 2 (+ 1 3)))          each form and its value
  (trace f)  (profile (f 1))    each call of F; where the time goes
Play
  (load \"flow-grid-examples\")   some Flow puzzles, which (grids) then lists
  (solve (first (grids)))       solve one; (animate *) then plays the answer
  (stagger (read1))             a random walk on the GameLand map

At the prompt * is the last value, ~:[Ctrl-C stops a program, and (quit) leaves~;and Stop ends a program~].
After an error, :debug shows its variables; (break) in a function pauses there.
New to Lisp? ~:*~:[Leave, and run: gridlisp learn~;Open the Lessons menu.~]~%"
          (mapcar #'first (subseq *topics* 0 3)) (mapcar #'first (subseq *topics* 3)) %*in-browser*))
