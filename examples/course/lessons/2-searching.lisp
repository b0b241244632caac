'("Let the computer skate"
  (:setup (progn (load "../ice/ice")
                 (defparameter *rink* (parse-level 'ice (format nil "#####~%#S  #~%#  F#~%#####"))))
   :say "*RINK* is a level of the game ICE. SOLVE finds the cheapest route."
   :ask "Solve *rink*."
   :uses (solve *rink*)
   :answer "(solve *rink*)"
   :wrong ("*rink*")))
