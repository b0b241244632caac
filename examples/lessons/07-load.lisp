;;; A lesson of "gridlisp learn". docs/learning.md explains the format.

'("Loading a file"

  (:say "LOAD evaluates each form of a file, as if you had typed it. So a file of
puzzles is simply Lisp. The name of a file is a string, in double quotes."
   :ask "Load \"flow-grid-examples\", which comes with gridlisp."
   :check (fboundp 'stripes)
   :hint "Keep the double quotes."
   :answer "(load \"flow-grid-examples\")"
   :right ("(load \"flow-grid-examples.lisp\")")
   :wrong ("(load flow-grid-examples)" "(load \"toll-road\")"))

  (:say "The call (grids) returns a list of all the grids that have been loaded."
   :ask "Use MAPCAR and GRID-WIDTH to list their widths."
   :check (equal value (mapcar #'grid-width (grids))) :uses (grids)
   :hint "The function is #'grid-width, and the list is (grids)."
   :answer "(mapcar #'grid-width (grids))"
   :right ("(loop for grid in (grids) collect (grid-width grid))")
   :wrong ("(mapcar #'grid-height (grids))" "(grid-width (first (grids)))"))

  (:say "Not every grid in the file is written out. The function STRIPES computes one.
SOURCE returns any definition as a list: it takes a quoted name."
   :ask "Look at the source of STRIPES."
   :check (equal value (source 'stripes))
   :hint "Without the quote, Lisp looks for a variable called STRIPES."
   :answer "(source 'stripes)"
   :right ("(source 'stripes :function)")
   :wrong ("(source stripes)" "'(source stripes)"))

  (:ask "SOLVE the grid that STRIPES makes for a width of 8 and a height of 4."
   :check (and (solution-p value) (equalp (solution-grid value) (solution-grid (solve (stripes 8 4)))))
   :hint "The call to STRIPES is the argument of SOLVE."
   :answer "(solve (stripes 8 4))"
   :right ("(solve (stripes (* 2 4) 4))")
   :wrong ("(stripes 8 4)" "(solve (stripes 4 8))")))
