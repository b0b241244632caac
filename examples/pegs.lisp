;;; Peg solitaire: jump a peg over its neighbour into a hole, until one is left.
;;;   gridlisp solve --game pegs --strategy dfs levels/pegs.txt
(load "rewriting")

(defgame pegs (#\Space) (#\. :hole) (#\o :hole :peg)
  (:hole :shape :dot :color "dimgray") (:peg :shape :disc :color "crimson"))

(defrules pegs (= (how-many #\o) 1)
  ("oo." "..o"))
