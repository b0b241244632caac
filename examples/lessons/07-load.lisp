;;; A lesson of "gridlisp learn". docs/teaching.md explains the format.

'("Loading a file"

  (:say "LOAD evaluates each form of a file, as if you had typed it. So a file of
puzzles is simply Lisp. The name of a file is a string, in double quotes."
   :ask "Load \"flow-grid-examples\", which comes with gridlisp."
   :check (boundp '*bridge*) :uses (load)
   :hint "Keep the double quotes."
   :answer "(load \"flow-grid-examples\")")

  (:say "The call (grids) returns a list of all the grids that have been loaded."
   :ask "Use MAPCAR and GRID-WIDTH to list their widths."
   :check (equal value (mapcar #'grid-width (grids)))
   :hint "The function is #'grid-width, and the list is (grids)."
   :answer "(mapcar #'grid-width (grids))")

  (:say "Not every grid in the file is written out. The function STRIPES computes one.
SOURCE returns any definition as a list: it takes a quoted name."
   :ask "Look at the source of STRIPES."
   :check (and (consp value) (eq (second value) 'stripes))
   :hint "Without the quote, Lisp looks for a variable called STRIPES."
   :answer "(source 'stripes)")

  (:ask "SOLVE the grid that STRIPES makes for a width of 8 and a height of 4."
   :check (solution-p value) :uses (stripes)
   :hint "The call to STRIPES is the argument of SOLVE."
   :answer "(solve (stripes 8 4))"))
