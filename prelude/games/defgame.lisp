;;; A game of your own is a legend, and methods on the five generic functions of a problem.

(export '(defgame level-rows depict))

(defstruct level
  "A level of any game. ROWS is a list of strings, which must not be changed in place."
  rows)

(defmacro defgame (name &body clauses)
  "Define a game, and NAME as the type of its levels. A docstring may come first. A clause (CHARACTER PIECE...) says what
a character of a level's text stands for, from the bottom up. A clause (PIECE &KEY SHAPE COLOR LABEL) says how a piece
looks; the shapes are :BLOCK, :SQUARE, :DISC, :RING and :DOT. The rules are methods on START-STATE, GOAL-P and SUCCESSORS.
  (defgame cave (#\\Space) (#\\# :wall) (#\\@ :player) (#\\* :gem) (:gem :shape :dot :color \"red\")) => CAVE"
  (unless (and name (symbolp name) (not (keywordp name)))
    (%program-error "DEFGAME needs a name first, as in (defgame maze (#\\# :wall) ...), but got ~s" name))
  (let ((doc (and (stringp (first clauses)) (list (pop clauses)))))
    (loop for (clause . later) on clauses
          do (unless (game-clause-p clause)
               (%program-error "a clause of DEFGAME is a character and its pieces, such as (#\\# :wall), or a piece and its :SHAPE, :COLOR or :LABEL, but this is ~s" clause))
             (when (find (first clause) (remove-if #'atom later) :key #'first)
               (%program-error "DEFGAME has two clauses for ~s" (first clause))))
    `(progn (defstruct (,name (:include level)) ,@doc)
            (%define-game ',name ',clauses))))

(defun game-clause-p (clause)
  (and (consp clause) (%proper-list-p clause)
       (typecase (first clause)
         (character (every #'symbolp (rest clause)))
         (symbol (and (oddp (length clause)) (null (options-except '(:shape :color :label) (rest clause))))))))

(defmethod start-state ((level level)) (no-rule 'start-state level))
(defmethod goal-p ((level level) state) (no-rule 'goal-p level))
(defmethod successors ((level level) state) (no-rule 'successors level))

(defun no-rule (function level)
  (error "the game ~s has no method for ~s; add ~((defmethod ~:*~s ((level ~2:*~s)~*~:[ state~;~]) ...)~)"
         (type-of level) function (eq function 'start-state)))

(defgeneric depict (problem state)
  (:documentation "Return what STATE of PROBLEM looks like, for SHOW and every other tool: rows, which are strings or a
two-dimensional array; or, for a level, a property list from each piece that moves to its point or points. A plan's line
follows the first piece. By default rows are themselves, a point is where the :PLAYER stands, and anything else gives NIL.
  (depict 'tray '(\"12\" \"3.\")) => (\"12\" \"3.\")"))

(defmethod depict (problem state)
  (cond ((%rows-p state) state)
        ((and (point-p state) (level-p problem)) (list :player state))))

(defun %rows-p (object)
  (if (matrix-p object)
      (plusp (array-total-size object))
      (and (or (vectorp object) (%proper-list-p object))
           (every #'stringp object)
           (find 0 object :key #'length :test #'<))))

(defun %depicted-rows (rows)
  "ROWS as a list of strings or of lists, or NIL if they are no rows."
  (cond ((matrix-p rows)
         (loop for y below (array-dimension rows 0)
               collect (loop for x below (array-dimension rows 1) collect (aref rows y x))))
        ((%rows-p rows) (coerce rows 'list))))

(defun level-array (level)
  (let ((cells (make-array (list (grid-height level) (grid-width level)))))
    (dotimes (y (grid-height level) cells)
      (dotimes (x (grid-width level))
        (setf (aref cells y x) (%level-cell level x y))))))

(defun change-level (level x y char)
  "Give LEVEL new rows, with CHAR at X and Y."
  (let ((rows (mapcar #'copy-seq (level-rows level))))
    (cell-at level x y)
    (setf (char (nth y rows) x) char
          (level-rows level) rows)
    char))
