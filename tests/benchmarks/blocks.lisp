;;; States as lists: the blocks world, by a breadth-first search whose queue is a list of paths.
(defun tidy (stacks)
  (sort (copy-list (remove nil stacks)) #'string< :key (lambda (stack) (symbol-name (first stack)))))

(defun move-block (stacks from onto)
  (let ((others (remove-if (lambda (stack) (or (eq stack from) (eq stack onto))) stacks)))
    (tidy (list* (rest from) (cons (first from) onto) others))))

(defun next-states (stacks)
  (remove-duplicates
   (loop for from in stacks
         append (loop for onto in (cons nil stacks)
                      unless (eq from onto) collect (move-block stacks from onto)))
   :test #'equal))

(defun shortest-plan (start goal)
  (let ((seen (make-hash-table :test #'equal))
        (layer (list (list start))))
    (setf (gethash start seen) t)
    (loop
      (let ((done (find goal layer :key #'first :test #'equal)))
        (when done
          (return (values (reverse done) (hash-table-count seen)))))
      (setf layer
            (mapcan (lambda (path)
                      (loop for state in (next-states (first path))
                            unless (or (member state path :test #'equal) (gethash state seen))
                              do (setf (gethash state seen) t)
                              and collect (cons state path)))
                    layer)))))

(multiple-value-bind (plan states) (shortest-plan '((a b c d e f g)) '((d a f b e c g)))
  (format t "~a ~a~%" (length plan) states))
