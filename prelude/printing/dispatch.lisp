;;;; A program's own rules for pretty printing. Each is (type function priority), and a table has them by falling priority.

(defun set-pprint-dispatch (type function &optional (priority 0) (table *print-pprint-dispatch*))
  "Have the pretty printer call FUNCTION, with a stream and the object, for objects of TYPE.
The rule of highest PRIORITY wins. A FUNCTION of NIL removes the rule."
  (check-type priority real)
  ;; Copies share their rules, so a change makes a new list.
  (let ((others (copy-list (remove type (%dispatch-rules table) :key #'first :test #'equal))))
    (setf (%dispatch-rules table) (merge 'list (and function (list (list type function priority))) others #'> :key #'third))
    nil))

(defun pprint-dispatch (object &optional (table *print-pprint-dispatch*))
  "Return the function of a stream and an object that prints OBJECT, and whether a rule of TABLE gave it."
  (let ((function (%dispatched object (%dispatch-rules table))))
    (values (or function (lambda (stream object) (write object :stream stream :pprint-dispatch nil)))
            (or (and function t) (consp object)))))

(defun %dispatched (object rules)
  (second (find-if (lambda (type) (typep object type)) rules :key #'first)))
