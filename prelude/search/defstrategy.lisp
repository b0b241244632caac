;;; Defining strategies, and finding them by name.

(export '(defstrategy strategies find-strategy))

(defvar *user-strategies* '())

(defmacro defstrategy (&whole form name &optional lambda-list &body body)
  "Define a strategy NAME for SOLVE. LAMBDA-LIST is (PROBLEM &KEY ...), and SOLVE passes on the keywords.
BODY returns a goal node, or any answer that CHECK-SOLUTION takes, or NIL to give up. A second value is a claim,
which SOLVE reports only if it can prove it: :CHEAPEST or :FEWEST-STEPS after an answer, or :UNSOLVABLE after NIL.
  (defstrategy deepest (problem) (best-first problem (lambda (node) (- (node-depth node))))) => DEEPEST"
  (unless (and name (symbolp name) (consp lambda-list) (not (member (first lambda-list) lambda-list-keywords)))
    (%program-error "DEFSTRATEGY needs a name and then a list that starts with the problem, as in (defstrategy mine (problem) ...)"))
  (multiple-value-bind (forms declarations doc) (%parse-body body t)
    `(register-strategy ',name
                        (%named-lambda ,name ,lambda-list ,@(when doc (list doc)) ,@declarations
                          (block ,name ,@forms))
                        ',form)))

(defun register-strategy (name function form)
  (setf (%meaning name :strategy) function
        (%meaning name :strategy-source) form)
  (unless (%in-library-p)
    (pushnew name *user-strategies*))
  name)

(defun strategies ()
  "Return the names of the strategies: the built-in ones as keywords, then your own.
  (subseq (strategies) 0 3) => (:BFS :DFS :UCS)"
  (append *built-in-strategies* (reverse *user-strategies*)))

(defun find-strategy (name)
  "Return the function of the strategy NAME, or NIL. A keyword prefers the built-in strategy of
that name, and any other symbol or a string prefers your own.
  (node-cost (funcall (find-strategy :bfs) (parse-board \">g\"))) => 4"
  (check-option :strategy name '(or symbol string) "the name of a strategy, such as :BFS")
  (let ((own (or (find name *user-strategies*) (find name *user-strategies* :test #'string-equal)))
        (built-in (find name *built-in-strategies* :test #'string-equal)))
    (cond ((and built-in (or (keywordp name) (not own)))
           (%library-meaning (find-symbol (symbol-name built-in) "GRIDLISP") :strategy))
          (own (%meaning own :strategy)))))

(defun %resolve-strategy (strategy)
  "The function that STRATEGY is or names, or NIL for the native solvers."
  (cond ((or (null strategy) (functionp strategy)) strategy)
        ((find-strategy strategy))
        ((member strategy '("" "native") :test #'string-equal) nil)
        (t (error "there is no strategy called ~(~a~); there are ~(~{~a~^, ~}~)" strategy (strategies)))))
