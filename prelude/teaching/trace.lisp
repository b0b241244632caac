;;;; Watching functions being called, and timing them.
;;;; A traced name has the meaning :TRACED, which is (STAND-IN . ORIGINAL), and perhaps :TRACE-OPTIONS.

(defvar *traced* '())

(defvar *trace-depth* 0)

(defvar *reporting-call* nil
  "True while a line of the trace is printed, which may call traced functions.")

(defmacro trace (&rest names)
  "Print each call to the functions NAMES, and what it returns, until UNTRACE.
With no NAMES, return the names that are being traced. After a name, or before them all,
:CONDITION FORM keeps to the calls for which FORM is true, and :BREAK FORM pauses in those.
Both forms see the function's parameters, as in (trace fact :break (= n 0)).
  (progn (defun half (n) (/ n 2)) (trace half)) => (HALF)"
  `(%trace ',names))

(defmacro untrace (&rest names)
  "Stop tracing the functions NAMES, or all functions."
  `(%untrace ',names))

(defun %unquoted (name)
  (if (and (consp name) (member (first name) '(quote function))) (second name) name))

(defun %trace (names)
  (if names
      (loop with shared = (%trace-options names)
            for rest = (nthcdr (length shared) names) then (nthcdr (1+ (length own)) rest)
            for name = (%unquoted (first rest))
            for own = (%trace-options (rest rest))
            while rest
            when (%traceable-p name)
              collect (%trace-with name (append own shared)))
      (reverse *traced*)))

(defun %trace-options (words)
  "The options at the start of WORDS."
  (loop for (key . rest) on words by #'cddr
        while (keywordp key)
        do (unless (and rest (member key '(:break :condition)))
             (%program-error "TRACE takes :BREAK or :CONDITION, each with a form, but got ~s" key))
        append (list key (first rest))))

(defun %trace-with (name options)
  (when (member name *traced* :test #'equal) (%untrace (list name)))
  (when (getf options :break) (%expect-break))
  (setf (%meaning name :trace-options) options)
  (%start-tracing name))

(defun %trace-test (name function)
  "NIL, or a function of a call's arguments that returns whether to show the call, and whether to pause in it."
  (let ((options (%meaning name :trace-options)))
    (and options
         (eval `(lambda ,(%bare-parameters function)
                  (and ,(getf options :condition t) (values t ,(getf options :break))))))))

(defun %bare-parameters (function)
  "The lambda list of FUNCTION, without the defaults, which only the call itself may evaluate."
  (let* ((*read-eval* nil)
         (parameters (mapcar (lambda (part) (if (consp part) (list (first part)) part))
                             (remove '&allow-other-keys (rest (read-from-string (%signature function)))))))
    (if (member '&key parameters) (append parameters '(&allow-other-keys)) parameters)))

(defun %traceable-p (name)
  (cond ((not (and (%function-name-p name) (fboundp name)))
         (warn "there is no function called ~s to trace" name))
        ((and (symbolp name) (or (special-operator-p name) (macro-function name)))
         (warn "~s is not a function, so it cannot be traced; STEP shows every form" name))
        (t t)))

(defun %start-tracing (name)
  (let ((function (fdefinition name)))
    (unless (eq function (car (%meaning name :traced)))
      (let* ((test (%trace-test name function))
             (stand-in (%stand-in function (lambda (arguments) (%call-traced name function test arguments)))))
        (setf (%meaning name :traced) (cons (%swap-function name stand-in) function))
        (pushnew name *traced* :test #'equal)))
    name))

(defun %untrace (names)
  (dolist (name (if names (mapcar #'%unquoted names) *traced*) t)
    (if (member name *traced* :test #'equal)
        (destructuring-bind (stand-in . original) (%meaning name :traced)
          (when (and (fboundp name) (eq (fdefinition name) stand-in))
            (%swap-function name original))
          (setf (%meaning name :traced) nil
                *traced* (remove name *traced* :test #'equal)))
        (warn "~s is not being traced" name))))

(defun %call-traced (name function test arguments)
  (multiple-value-bind (shown pause)
      (and (not *reporting-call*)
           (if test (let ((*reporting-call* t)) (apply test arguments)) t))
    (cond ((not shown) (apply function arguments))
          (t (%trace-line "(~s~{ ~a~})" name arguments)
             (when (and pause (not (%pause-within function)))
               (break "break before a call of ~s" name))
             (let ((results (multiple-value-list
                             (let ((*trace-depth* (1+ *trace-depth*)))
                               (apply function arguments)))))
               (%trace-line "~s returned~{ ~a~}" name results)
               (values-list results))))))

(defun %trace-line (control name objects)
  (let ((*reporting-call* t)
        (indentation (* 2 (1+ (mod *trace-depth* 20)))))
    (format *trace-output* "~&~v@t~d: ~?~%" indentation *trace-depth* control
            (list name (mapcar (lambda (object) (with-output-to-string (out) (%echo object out))) objects)))))

(defmacro time (form)
  "Return the values of FORM, and print on *TRACE-OUTPUT* the time and memory that it took."
  `(%call-timed (lambda () ,form)))

(defun %call-timed (function)
  (let ((bytes (%bytes-allocated))
        (processor (get-internal-run-time))
        (real (get-internal-real-time)))
    (flet ((seconds (from to) (/ (- to from) internal-time-units-per-second 1d0)))
      (multiple-value-prog1 (funcall function)
        (format *trace-output* "~&Evaluation took:~%  ~,6f seconds of real time~%  ~,6f seconds of processor time~%  ~:d bytes of new memory~%"
                (seconds real (get-internal-real-time))
                (seconds processor (get-internal-run-time))
                (- (%bytes-allocated) bytes))))))
