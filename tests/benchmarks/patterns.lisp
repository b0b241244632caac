;;; Code as data: rewriting sums of numerals by rules with pattern variables.
(defparameter *rules*
  '(((plus zero ?y) ?y)
    ((plus (next ?x) ?y) (next (plus ?x ?y)))
    ((times zero ?y) zero)
    ((times (next ?x) ?y) (plus ?y (times ?x ?y)))))

(defun variable-p (x) (and (symbolp x) (char= (char (symbol-name x) 0) #\?)))

(defun match (pattern form &optional (bindings '((t . t))))
  (cond ((null bindings) nil)
        ((variable-p pattern) (acons pattern form bindings))
        ((atom pattern) (and (eql pattern form) bindings))
        ((consp form) (match (rest pattern) (rest form) (match (first pattern) (first form) bindings)))))

(defun instantiate (template bindings)
  (cond ((variable-p template) (cdr (assoc template bindings)))
        ((atom template) template)
        (t (rewrite (mapcar (lambda (part) (instantiate part bindings)) template)))))

(defun rewrite (form)
  (dolist (rule *rules* form)
    (destructuring-bind (left right) rule
      (let ((bindings (match left form)))
        (when bindings (return (instantiate right bindings)))))))

(defun numeral (n) (if (zerop n) 'zero `(next ,(numeral (1- n)))))

(defun number-of (numeral) (loop for rest = numeral then (second rest) while (consp rest) count t))

(print (loop for n from 1 to 70 sum (number-of (rewrite (list 'times (numeral n) (numeral n))))))
