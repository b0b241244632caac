;;; Following a plan through the successors of a problem of the user's own.

(defun replay (problem start actions path)
  "Follow ACTIONS from the state START. Return the goal node that they reach, or NIL and the reason.
One action may lead to several states; then PATH, a list of states, says which was meant."
  (let ((nodes (list (new-node start nil nil 0 0))))
    (loop for action in actions
          for number from 1
          for states = path then (rest states)
          do (let* ((children (loop for node in nodes nconc (children-of problem node)))
                    (meant (and states (nodes-at (first states) problem children)))
                    (next (or (nodes-by action #'same-action-p meant)
                              (nodes-by action #'equal children)
                              (nodes-by action #'equalp children))))
               (unless next
                 (return-from replay
                   (values nil (format nil "action ~d, ~a, is not possible in the state ~a"
                                       number (%brief action) (%brief (node-state (first nodes)))))))
               (setf nodes (cheapest-of-each-state problem next))))
    (or (find-if (lambda (node) (goal-p problem (node-state node))) nodes)
        (values nil (not-a-goal (node-state (first nodes)))))))

(defun nodes-by (action test nodes)
  (remove action nodes :key #'node-action :test-not test))

(defun same-action-p (a b)
  "Whether A and B could be one action, made twice. New closures and instances are not even EQUALP."
  (tree-equal a b :test (lambda (a b)
                          (or (equalp a b)
                              (and (typep a '(or function standard-object))
                                   (eq (class-of a) (class-of b)))))))

(defun nodes-at (state problem nodes)
  (let ((key (state-key problem state)))
    (remove-if-not (lambda (node) (equalp (node-key problem node) key)) nodes)))

(defun cheapest-of-each-state (problem nodes)
  "The cheapest of NODES for each state, cheapest first."
  (if (rest nodes)
      (loop with visits = (make-visits problem)
            for node in (stable-sort nodes #'< :key #'node-cost)
            when (record-visit node visits) collect node)
      nodes))
