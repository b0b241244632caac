'("A route is a list"
  (:say "A route is a list of the ways that the skater goes, such as (:up :left)."
   :ask "Make the route that goes right, and then down."
   :value (:right :down)
   :hint "Use LIST, or a quote."
   :answer "(list :right :down)"
   :wrong ("(list :down :right)"))
  (:ask "Define (pushes route), which says how many ways a route has."
   :check (and (= (pushes '(:up :left)) 2) (= (pushes '()) 0))
   :answer "(defun pushes (route) (length route))"
   :wrong ("(defun pushes (route) 2)")))
