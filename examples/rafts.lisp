;;; GameLand with rafts and stepping stones: fetch the treasure, $, and bring it home.
;;;
;;; Turning, the axe, the key and dynamite work as in GameLand. Chopping a tree gives a raft, and you hold
;;; one at most. A step from land into water lays a stone if you have one, which is land for good, and
;;; otherwise launches the raft. A step from water onto land loses the raft.
;;;
;;;   gridlisp solve --game rafts levels/rafts.txt

(defgame rafts
  "Islands, with trees to make rafts of and stones to step on."
  (#\Space) (#\.) (#\~ :water) (#\* :wall) (#\T :tree) (#\- :door)
  (#\a :axe) (#\k :key) (#\d :dynamite) (#\o :stone) (#\O :laid) (#\$ :treasure)
  (#\^ :player :up) (#\> :player :right) (#\v :player :down) (#\< :player :left)
  (:up :shape :dot :color "#1c64d8" :label "▲") (:right :shape :dot :color "#1c64d8" :label "►")
  (:down :shape :dot :color "#1c64d8" :label "▼") (:left :shape :dot :color "#1c64d8" :label "◄")
  (:stone :shape :dot :color "slategray") (:laid :shape :block :color "silver")
  (:raft :shape :square :color "peru"))

(defstruct (voyage (:conc-name nil))
  at facing
  (changed 0)   ; a bit for each cell that has been emptied, or given a stone
  has-axe has-key has-treasure has-raft
  (stones 0) (sticks 0))

(defun cell-bit (level point)
  (+ (point-x point) (* (point-y point) (grid-width level))))

(defun mark-at (level voyage point)
  "The character at POINT as the VOYAGE has left it."
  (if (logbitp (cell-bit level point) (changed voyage))
      #\Space
      (piece-at point level)))

(defun turned (way quarters)
  (let ((ways '(:up :right :down :left)))
    (nth (mod (+ (position way ways) quarters) 4) ways)))

(defmethod start-state ((level rafts))
  (let ((players (level-pieces level :player)))
    (unless (= (length players) 1)
      (error "a map needs one player, ^ > v or <, but this has ~d" (length players)))
    (make-voyage :at (first players)
                 :facing (find-if (lambda (way) (level-pieces level way)) '(:up :right :down :left)))))

(defmethod goal-p ((level rafts) voyage)
  (and (has-treasure voyage) (level-has-p level (at voyage) :player)))

(defmethod successors ((level rafts) voyage)
  (let* ((to (next-point level (at voyage) (facing voyage)))
         (ahead (and to (mark-at level voyage to)))
         (afloat (eql (mark-at level voyage (at voyage)) #\~))
         (ways '()))
    ;; (OFFER ACTION SLOT VALUE...) adds a successor that differs in those slots.
    (macrolet ((offer (action &rest changes)
                 `(let ((next (copy-voyage voyage)))
                    (setf ,@(loop for (slot value) on changes by #'cddr append `((,slot next) ,value)))
                    (push (list ,action next 1) ways)))
               (offer-clearing (action &rest changes)
                 `(offer ,action changed (logior (changed voyage) (ash 1 (cell-bit level to))) ,@changes))
               (offer-taking (&rest changes)
                 `(offer-clearing :forward at to has-raft (and (has-raft voyage) (not afloat)) ,@changes)))
      (case ahead
        ((nil #\*))
        (#\T (when (has-axe voyage) (offer-clearing :chop has-raft t)))
        (#\- (when (has-key voyage) (offer-clearing :open)))
        (#\~ (cond ((and (plusp (stones voyage)) (not afloat)) (offer-clearing :forward at to stones (1- (stones voyage))))
                   ((has-raft voyage) (offer :forward at to))))
        (#\a (offer-taking has-axe t))
        (#\k (offer-taking has-key t))
        (#\$ (offer-taking has-treasure t))
        (#\d (offer-taking sticks (1+ (sticks voyage))))
        (#\o (offer-taking stones (1+ (stones voyage))))
        (t (offer :forward at to has-raft (and (has-raft voyage) (not afloat)))))
      (when (and (find ahead "T-*") (plusp (sticks voyage)))
        (offer-clearing :blast sticks (1- (sticks voyage))))
      (offer :left facing (turned (facing voyage) -1))
      (offer :right facing (turned (facing voyage) 1)))
    (nreverse ways)))

(defmethod heuristic ((level rafts) voyage)
  "The way to the treasure and home, with nothing in between."
  (let ((home (first (level-pieces level :player))))
    (loop for stop in (or (and (not (has-treasure voyage)) (level-pieces level :treasure)) (list home))
          minimize (+ (manhattan-distance (at voyage) stop) (manhattan-distance stop home)))))

(defmethod depict ((level rafts) voyage)
  (flet ((changed-p (point) (logbitp (cell-bit level point) (changed voyage))))
    (append (list :player (at voyage))
            (loop for way in '(:up :right :down :left)
                  append (list way (and (eq way (facing voyage)) (at voyage))))
            (list :raft (and (eql (mark-at level voyage (at voyage)) #\~) (at voyage))
                  :laid (append (level-pieces level :laid) (remove-if-not #'changed-p (level-pieces level :water))))
            (loop for piece in '(:tree :door :wall :axe :key :dynamite :stone :treasure)
                  append (list piece (remove-if #'changed-p (level-pieces level piece)))))))
