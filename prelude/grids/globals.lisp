;;; What changes during a run lives in *W*; what never changes lives in *F*.

(export '(wm make-wm wm-p copy-wm wm-toolong wm-board *w* zap
          fixed make-fixed fixed-p copy-fixed fixed-inf fixed-ninf fixed-version
          fixed-width fixed-height fixed-chars fixed-steps *f*))

(defstruct wm
  "Working memory: the most steps that a run may take, and the board in play."
  (toolong 1000)
  board)

(defvar *w* (make-wm)
  "The working memory, a WM. ZAP replaces it.")

(defstruct fixed
  "The constants of GameLand. CHARS gives the type that each character of a map
stands for, and STEPS the change in X and Y that goes with each direction."
  (inf most-positive-fixnum)
  (ninf (- most-positive-fixnum))
  (version 0.01)
  (width 21)
  (height 10)
  (chars (map 'list (lambda (char) (cons char (%map-type char))) "akdgB-.* ~^>v<"))
  (steps (copy-tree '((#\^ 0 -1) (#\> 1 0) (#\v 0 1) (#\< -1 0)))))

(defvar *f* (make-fixed)
  "The constants of GameLand, a FIXED.")

;;; A program may use the names *W* and *F* for something else, such as a width.
;;; The library then falls back on these spares.

(defvar *spare-wm* (make-wm))

(defvar *spare-fixed* (make-fixed))

(defun working-memory ()
  (if (and (boundp '*w*) (wm-p *w*)) *w* *spare-wm*))

(defun game-constants ()
  (if (and (boundp '*f*) (fixed-p *f*)) *f* *spare-fixed*))

(defun zap ()
  "Reset the working memory and restart the random numbers, so that a run can be
repeated. Return the new working memory.
  (zap) => #S(WM :TOOLONG 1000 :BOARD NIL)"
  (setf *random-state* (fresh-dice))
  (if (eq (working-memory) *spare-wm*)
      (setf *spare-wm* (make-wm))
      (setf *w* (make-wm))))

;;; Each working memory has its own run of random numbers, always the same run.

(defvar *dice* nil)

(defvar *dice-owner* nil)

(defun fresh-dice ()
  (%seeded-random-state 10013))

(defun pick-at-random (choices)
  (unless (eq *dice-owner* (working-memory))
    (setf *dice-owner* (working-memory)
          *dice* (fresh-dice)))
  (nth (random (length choices) *dice*) choices))
