;;; Borrowing the library's answers earns nothing.

(defun guess (state) (heuristic state state))

(defstrategy join-up (problem) (solve problem))
