;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("Structures"

  (:say "A structure is a record with named slots. This one has two, each 0 by default:

  (defstruct point (x 0) (y 0))

That one form defines MAKE-POINT, POINT-X, POINT-Y and POINT-P."
   :ask "Define a structure CHEST with one slot, COINS, which is 10 by default."
   :check (and (eql (chest-coins (make-chest)) 10) (eql (chest-coins (make-chest :coins 3)) 3))
   :hint "A slot with a default is a list of its name and the default."
   :answer "(defstruct chest (coins 10))"
   :right ("(defstruct (chest) (coins (* 2 5) :type integer))")
   :wrong ("(defstruct chest coins)" "(defstruct chest (coin 10))"))

  (:say "A keyword names each slot that you want to fill: (make-point :x 3)."
   :ask "With DEFPARAMETER, make *chest* a chest of 25 coins."
   :check (eql (chest-coins *chest*) 25)
   :hint "The value is (make-chest :coins 25)."
   :answer "(defparameter *chest* (make-chest :coins 25))"
   :right ("(defvar *chest* (make-chest :coins 25))")
   :wrong ("(defparameter *chest* (make-chest))" "(make-chest :coins 25)"))

  (:say "SETF changes a place. You write the place just as you would to read it:
(setf (point-x p) 4)."
   :ask "Empty *chest*: set its coins to 0."
   :check (eql (chest-coins *chest*) 0)
   :hint "The place is (chest-coins *chest*)."
   :answer "(setf (chest-coins *chest*) 0)"
   :right ("(decf (chest-coins *chest*) 25)")
   :wrong ("(setf *chest* 0)" "(chest-coins *chest*)"))

  (:say "A structure can include another, and is then a kind of it. In GameLand an axe
is a kind of tool, and a tool is a kind of piece:

  (defstruct (axe (:include tool)))"
   :ask "Define LAMP as another kind of TOOL."
   :check (tool-p (make-lamp))
   :hint "The name and the (:include ...) go together in one list."
   :answer "(defstruct (lamp (:include tool)))"
   :right ("(defstruct (lamp (:include tool)) lit)")
   :wrong ("(defstruct lamp)" "(defstruct (lamp (:include piece)))")))
