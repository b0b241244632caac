;;; What a cell of a board can hold, and the characters that stand for each.
;;;
;;;   thing
;;;     player                ^ > v <
;;;     piece
;;;       blank               space or .
;;;       blocks              bush B, door -, wall *, water ~
;;;       tool                axe a, key k, dynamite d, gold g

(export '(thing make-thing thing-p copy-thing
          player make-player player-p copy-player player-direction player-holding
          piece make-piece piece-p copy-piece piece-cost
          blank make-blank blank-p copy-blank blank-cost
          blocks make-blocks blocks-p copy-blocks blocks-cost blocks-fixedp
          bush make-bush bush-p copy-bush bush-cost bush-fixedp
          door make-door door-p copy-door door-cost door-fixedp
          wall make-wall wall-p copy-wall wall-cost wall-fixedp
          water make-water water-p copy-water water-cost water-fixedp
          tool make-tool tool-p copy-tool tool-cost
          axe make-axe axe-p copy-axe axe-cost
          key make-key key-p copy-key key-cost
          dynamite make-dynamite dynamite-p copy-dynamite dynamite-cost
          gold make-gold gold-p copy-gold gold-cost
          char->type char->piece piece->char))

(defstruct thing "Anything that a cell of a board can hold.")

(defstruct (player (:include thing))
  "The player. DIRECTION is one of the characters ^ > v <, and HOLDING a list of tools."
  (direction #\^)
  holding)

(defstruct (piece (:include thing))
  "Any thing but the player. COST is the price of stepping onto it, for your own searches:
SOLVE refuses a board on which one has been changed."
  (cost 0))

(defstruct (blank (:include piece)) "Open ground.")

(defstruct (blocks (:include piece (cost most-positive-fixnum)))
  "An obstacle. FIXEDP is true if no tool can remove it. SOLVE refuses a board on which that has been changed."
  fixedp)

(defstruct (bush (:include blocks)) "An obstacle that the axe or dynamite removes.")

(defstruct (door (:include blocks)) "An obstacle that the key or dynamite removes.")

(defstruct (wall (:include blocks)) "An obstacle that only dynamite removes.")

(defstruct (water (:include blocks (fixedp t))) "An obstacle that drowns the player.")

(defstruct (tool (:include piece)) "Something that the player picks up by stepping onto it.")

(defstruct (axe (:include tool)) "The tool that chops bushes.")

(defstruct (key (:include tool)) "The tool that opens doors.")

(defstruct (dynamite (:include tool)) "The tool that blasts one bush, door or wall.")

(defstruct (gold (:include tool)) "What the player must bring home.")

(defun char->type (char)
  "Return the type of thing that CHAR stands for on a map, or NIL if there is none.
  (char->type #\\a) => AXE"
  (or (cdr (assoc char (fixed-chars (game-constants))))
      (when (eql char #\T) (%map-type char))))

(defun char->piece (char)
  "Return a new thing of the type that CHAR stands for on a map.
  (char->piece #\\a) => #S(AXE :COST 0)"
  (let ((type (char->type char)))
    (case type
      ((nil) (error "~s stands for nothing on a GameLand map" char))
      (player (make-player :direction char))
      (blank (make-blank))
      (bush (make-bush))
      (door (make-door))
      (wall (make-wall))
      (water (make-water))
      (axe (make-axe))
      (key (make-key))
      (dynamite (make-dynamite))
      (gold (make-gold))
      ;; A program has added a structure of its own to the characters in *F*.
      (t (funcall (%symbolicate "MAKE-" type))))))

(defun piece->char (piece)
  "Return the character that stands for PIECE on a map.
  (piece->char (make-door)) => #\\-"
  (let ((chars (fixed-chars (game-constants))))
    (cond ((player-p piece) (player-direction piece))
          ((car (rassoc (type-of piece) chars)))
          ((car (rassoc-if (lambda (type) (typep piece type)) chars)))
          (t (error "no character stands for ~s on a GameLand map" piece)))))
