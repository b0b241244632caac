;;;; STEP rewrites a form so that it reports on itself as it runs. The macro %STEPPED
;;;; rewrites one level at a time, so the compiler keeps track of what each name means.
;;;; WRITTEN is a table of the lists that the user wrote; those that macros add stay silent.

(export '(*step-limit*))

(defvar *step-limit* 200
  "How many lines STEP prints before it lets the rest of the evaluation run unseen.")

(defvar *steps-left* 0)

(defvar *step-depth* 0)

(defvar *stepped-functions* '()
  "The rewritten copies of the user's functions, by their originals.")

(defmacro step (form)
  "Evaluate FORM, printing each form within it and its value: try (step (* 2 (+ 1 3))).
It follows calls into your own functions, for up to *STEP-LIMIT* lines."
  `(let ((*steps-left* *step-limit*) (*step-depth* 0) (*stepped-functions* '()))
     (%stepped ,(%lists-in form) ,form)))

(defun %lists-in (form &optional (written (make-hash-table :test #'eq)))
  (loop while (and (consp form) (not (gethash form written)))
        do (setf (gethash form written) t)
           (%lists-in (pop form) written))
  written)

(defmacro %stepped (written form &environment environment)
  (if (or (atom form) (not (symbolp (first form))) (not (%proper-list-p form))
          (member (first form) '(quote declare defun defmacro defstruct defclass defgeneric defmethod step)))
      form
      (let* ((operator (first form))
             (shown (and (gethash form written) (not (member operator '(function lambda))))))
        (flet ((reporting (code)
                 (if shown `(%step-form ',form (lambda () ,code)) code)))
          (multiple-value-bind (expansion expanded) (macroexpand-1 form environment)
            (if expanded
                (reporting `(%stepped ,written ,expansion))
                (let ((rewritten (%map-subforms (%stepper written) form environment)))
                  (if (and shown (not (special-operator-p operator)))
                      `(%step-call ',form (function ,operator) (lambda () (list ,@(rest rewritten))))
                      (reporting rewritten)))))))))

(defun %stepper (written)
  (lambda (form environment)
    (declare (ignore environment))
    (if (atom form) form `(%stepped ,written ,form))))

(defun %step-line (control &rest arguments)
  (when (plusp *steps-left*)
    (format *trace-output* "~&~{~a ~}~?~%" (make-list *step-depth* :initial-element "|") control arguments)
    (when (zerop (decf *steps-left*))
      (format *trace-output* "... the rest is not shown; *STEP-LIMIT* allows ~d lines~%" *step-limit*))))

(defun %one-line (form)
  "FORM as it is typed, with ' for QUOTE, cut short if it is long."
  (let* ((room 70)
         (text (with-input-from-string (lines (%prompt-string form 1000))
                 (format nil "~{~a~^ ~}"
                         (loop for line = (read-line lines nil) while line collect (string-left-trim " " line))))))
    (if (> (length text) room)
        (format nil "~a..." (subseq text 0 room))
        text)))

(defun %step-within (thunk)
  (let ((*step-depth* (1+ *step-depth*)))
    (multiple-value-list (funcall thunk))))

(defun %step-results (prefix results)
  (%step-line "~{~a ~}=> ~:[no value~;~:*~{~a~^, ~}~]" prefix (mapcar #'%brief results))
  (values-list results))

(defun %step-form (form thunk)
  (cond ((plusp *steps-left*)
         (%step-line "~a" (%one-line form))
         (%step-results '() (%step-within thunk)))
        (t (funcall thunk))))

(defun %step-call (form function arguments-thunk)
  "Report the call FORM. One that has no steps inside it takes a single line."
  (if (plusp *steps-left*)
      (let* ((stepping (%stepping-copy (first form) function))
             (simple (and (%library-function-p function) (every #'%plain-argument-p (rest form))))
             (text (%one-line form)))
        (unless simple (%step-line "~a" text))
        (let* ((arguments (first (%step-within arguments-thunk)))
               (call (%one-line (cons (first form) (mapcar #'%as-form arguments))))
               (applied (and (string/= call text) (list "=" call))))
          (when (and stepping applied) (%step-line "= ~a" call))
          (%step-results (cond (simple (cons text applied)) ((not stepping) applied))
                         (%step-within (lambda () (apply (or stepping function) arguments))))))
      (apply function (funcall arguments-thunk))))

(defun %plain-argument-p (form)
  (or (atom form) (eq (first form) 'quote) (and (eq (first form) 'function) (symbolp (second form)))))

(defun %as-form (object)
  (if (or (consp object) (and (symbolp object) (not (constantp object)))) (list 'quote object) object))

(defun %stepping-copy (name function)
  "A copy of FUNCTION that reports its steps, if it is the user's DEFUN of NAME."
  (let ((form (%meaning name :source)))
    (when (and (eq (first form) 'defun) (eq function (fdefinition name))
               (not (%library-function-p function)) (not (%closure-p function)))
      (or (getf *stepped-functions* function)
          (setf (getf *stepped-functions* function)
                (eval (cons '%function-lambda (%map-lambda (%stepper (%lists-in form)) (rest form) nil))))))))
