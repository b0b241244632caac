;;; Recording a search, for SHOW, ANIMATE and SAVE-PICTURE to draw.

(export '(record-search))

(defun record-search (puzzle &rest options &key strategy name &allow-other-keys)
  "SOLVE PUZZLE with the same OPTIONS, and return a recording of the search. SHOW, ANIMATE and SAVE-PICTURE
draw it, or a list of them side by side. STRATEGY is :ASTAR unless it is given, and NAME is the picture's heading.
  (record-search (parse-board \">g\") :strategy :bfs) => #<RECORDING bfs, solved, expanded 8>"
  (let ((strategy (or strategy :astar))
        (options (options-except '(:strategy :name) options)))
    (getf (recorded-row #'%solve-row puzzle strategy options (or name (heading-of strategy options))) :recording)))

(defun %try-recorded-row (puzzle strategy options)
  (recorded-row #'%try-row puzzle strategy options strategy))

(defun heading-of (strategy options)
  "The name of STRATEGY, with the options that choose how it works."
  (strategy-label (cons (if (functionp strategy) "strategy" strategy)
                        (loop for (key value) on (options-except '(:timeout :limit :on-expand) options) by #'cddr
                              unless (some #'functionp (if (consp value) value (list value)))
                                nconc (list key value)))))

(defun recorded-row (solver puzzle strategy options name)
  "Return the row that the function SOLVER gives, with a :RECORDING."
  (let* ((recording nil)
         (watcher (lambda (node detail)
                    (unless recording (setf recording (new-recording *run*)))
                    (if node
                        (%record-expansion recording node detail)
                        (%record-count recording (if (functionp detail) detail (constantly detail))))))
         (row (funcall solver puzzle strategy (list* '%watcher watcher options))))
    (list* :recording (%finish-recording (or recording (new-recording (new-run puzzle options)))
                                         (princ-to-string name)
                                         row)
           row)))

(defun new-recording (run)
  (%new-recording (run-problem run) (run-start run)))
