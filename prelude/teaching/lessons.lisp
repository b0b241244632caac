;;;; What "gridlisp learn" needs to read an exercise, and to try out a learner's definitions.

(defvar *exercise-properties*
  '((:say string "a string") (:ask string "a string") (:hint string "a string")
    (:answer string "a string that holds a form") (:uses (satisfies symbols-p) "a list of symbols")
    (:right (satisfies strings-p) "a list of strings") (:wrong (satisfies strings-p) "a list of strings")
    (:setup t) (:value t) (:check t)))

(defun strings-p (list) (and (%proper-list-p list) (every #'stringp list)))

(defun symbols-p (list) (and (%proper-list-p list) (every #'symbolp list)))

(defun %exercise-fault (exercise)
  "What is wrong with the way that EXERCISE is written, or NIL."
  (flet ((has (&rest keys) (nth-value 2 (get-properties exercise keys))))
    (cond ((not (%proper-list-p exercise)) (format nil "an exercise is a list, not ~a" (%brief exercise)))
          ((loop for (key . more) on exercise by #'cddr
                 for (known type wanted) = (assoc key *exercise-properties*)
                 thereis (cond ((not known) (format nil "an exercise has no property ~a; it may have ~{~s~^ ~}"
                                                    (%brief key) (mapcar #'first *exercise-properties*)))
                               ((null more) (format nil "~s has nothing after it" key))
                               ((loop for other in (rest more) by #'cddr thereis (eq other key))
                                (format nil "~s is given twice" key))
                               ((not (typep (first more) type))
                                (format nil "~s needs ~a, but got ~a" key wanted (%brief (first more)))))))
          ((not (and (has :ask) (has :answer))) "an exercise needs :ASK and :ANSWER")
          ((not (has :value :check :uses)) "an exercise needs :VALUE, :CHECK or :USES, or any answer would be right"))))

(defun %try-quietly (function)
  "Call FUNCTION and discard what it prints. Return NIL, or the message of its error."
  (let* ((*standard-output* (make-broadcast-stream))
         (*error-output* *standard-output*)
         (*trace-output* *standard-output*))
    (handler-case (progn (funcall function) nil)
      (serious-condition (condition) (%final-message condition)))))

(defun %objection (check form value)
  "NIL if CHECK holds of the learner's FORM and its VALUE. Otherwise a string, which may be empty, that says why not."
  (let ((names (list (intern "FORM" "CL-USER") (intern "VALUE" "CL-USER")))
        (check (%copy-renaming check #'identity)) ; the learner's function may change its arguments
        (* **)                                    ; as it was for FORM
        (*checks-made* 0)
        (*check-faults* '()))
    (dolist (test (if (typep check '(cons (eql and))) (rest check) (list check)))
      ;; A test of the learner's own value is not shown, since it may spell out the answer.
      (let ((shown (and (consp test) (symbolp (first test))
                        (not (macro-function (first test))) (not (special-operator-p (first test)))
                        (notany (lambda (name) (%mentions-p name test)) names))))
        (multiple-value-bind (holds reason)
            (eval `(let ((,(first names) ',form) (,(second names) ',value)) ,(if shown `(check ,test) test)))
          (unless holds
            (return (or (cdar (last *check-faults*)) (if (stringp reason) reason "")))))))))
