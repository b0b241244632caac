;;; Strings, FORMAT and association lists: word ladders through made-up words.
(defparameter *letters* "abcdefghij")

(defun word-p (word) (/= 0 (mod (reduce #'+ (map 'list #'char-code word)) 3)))

(defun near (word)
  (loop for i below (length word)
        nconc (loop for letter across *letters*
                    for next = (concatenate 'string (subseq word 0 i) (string letter) (subseq word (1+ i)))
                    when (and (string/= next word) (word-p next)) collect next)))

(defun ladder (from to)
  (let ((parents (make-hash-table :test #'equal)) (queue (list from)))
    (setf (gethash from parents) :start)
    (loop while queue
          do (setf queue (loop for word in queue
                               nconc (loop for next in (near word)
                                           unless (gethash next parents)
                                             do (setf (gethash next parents) word) and collect next))))
    (loop for word = to then (gethash word parents) until (eq word :start) collect word)))

(let ((counts '()))
  (dolist (goal '("jjjj" "hihi"))
    (dotimes (i 20000)
      (let* ((label (format nil "~a-~d" goal (mod i 7))) (entry (assoc label counts :test #'string=)))
        (if entry (incf (cdr entry)) (push (cons label 1) counts))))
    (format t "~{~a~^ > ~}~%" (ladder "aaaa" goal)))
  (print (length counts)))
