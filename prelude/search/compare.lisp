;;; Strategies side by side.

(export '(compare-strategies))

(defun compare-strategies (puzzles strategies &rest options &key timeout names (stream *standard-output*) &allow-other-keys)
  "Solve each of PUZZLES, or a single puzzle, with each of STRATEGIES, and print a table on STREAM unless that is NIL.
A strategy may be :NATIVE, or a list of a name and keywords, such as (:BEAM :WIDTH 5). NAMES label the puzzles.
TIMEOUT and any other keywords go to SOLVE. Return the rows, each a property list of :PUZZLE, :STRATEGY,
:STATUS, :COST, :OPTIMAL, :EXPANDED, :GENERATED, :MAX-FRONTIER, :SECONDS, :REASON and :SOLUTION.
  (mapcar (lambda (row) (getf row :cost)) (compare-strategies (read1) '(:astar :native) :stream nil)) => (60 60)"
  (declare (ignore timeout))
  (let* ((puzzles (if (single-puzzle-p puzzles) (list puzzles) puzzles))
         (strategies (ensure-list strategies))
         (names (loop for number from 1 to (length puzzles) collect (or (pop names) number)))
         (options (options-except '(:names :stream) options)))
    (multiple-value-bind (table headings)
        (%comparison-table (mapcar #'princ-to-string names) (mapcar #'strategy-label strategies))
      (print-at-once headings stream)
      (loop for puzzle in puzzles
            for name in names
            nconc (loop for strategy in strategies
                        for row = (if (consp strategy)
                                      (%try-row puzzle (first strategy) (append (rest strategy) options))
                                      (%try-row puzzle strategy options))
                        do (print-at-once (%comparison-line table (princ-to-string name) (strategy-label strategy) row) stream)
                        collect (list* :puzzle name :strategy strategy row))
              into rows
            finally (when (member stream (list t *standard-output*))
                      (setf %*printed* (cons *standard-output* (copy-list rows))))
                    (return rows)))))

(defvar %*printed* nil "A stream, and then the rows that have just been printed on it, which the prompt need not repeat.")

(defun single-puzzle-p (object)
  "A grid starts with a list of atoms, and a list of grids does not."
  (or (not (listp object))
      (and (consp (first object))
           (or (atom (first (first object))) (grid-p object)))))

(defun %solve-row (puzzle strategy options)
  (multiple-value-bind (solution status stats reason)
      (apply #'solve puzzle :strategy strategy options)
    (list :status status
          :cost (and solution (solution-cost solution))
          :optimal (and solution (solution-optimal-p solution))
          :expanded (stats-expanded stats)
          :generated (stats-generated stats)
          :max-frontier (stats-max-frontier stats)
          :seconds (stats-seconds stats)
          :reason reason
          :solution solution)))

(defun %try-row (puzzle strategy options)
  (handler-case (%solve-row puzzle strategy options)
    ((or error storage-condition) (condition)
      (list :status :error :reason (princ-to-string condition)))))

(defun strategy-label (strategy)
  (if (consp strategy)
      (format nil "~(~a~{ ~s~}~)" (first strategy) (rest strategy))
      (format nil "~(~a~)" strategy)))

(defun %usual-strategies ()
  (remove-duplicates (mapcar #'strategy-label (append '(:bfs :dfs :greedy :astar) (reverse *user-strategies*)))
                     :test #'string=))

(defun print-at-once (line stream)
  (when stream
    (format stream "~&~a" line)
    (force-output (if (eq stream t) *standard-output* stream))))
