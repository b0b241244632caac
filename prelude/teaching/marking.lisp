;;;; The marker's Lisp. The tests and the submission have an interpreter each, and builtins/marking calls these on both.

;;; What a submission may use.

(defvar *never-allowed*
  '(hint count-solutions grid-difficulty compare-strategies record-search check-heuristic source disassemble remove-method grade)
  "The names that solve, or that give out the library's code or change it.")

(defvar *thin-covers* '((graph-search best-first) (heuristic node-estimate node-total))
  "Lists of a function, and of those that do little but call it and so are forbidden with it.")

(defun %forbidden-names ()
  (append '(%meaning %library-call) ; macros' expansions give these names away, and they lead to all the others
          *expected*
          (set-difference (append *never-allowed*
                                  (loop for (name . covers) in *thin-covers* when (member name *forbidden*) append covers))
                          *allowed* :test #'string=)
          *forbidden*))

(defun %restrict-solving (allowed)
  "Keep the submission to its own strategies, and to those that are ALLOWED."
  (labels ((permitted-p (name)
             (or (member name allowed :test #'string-equal) (member "SOLVE" allowed :test #'string=)))
           (permitted-strategy (name)
             (let ((function (find-strategy name)))
               (when (and function (%library-function-p function) (not (permitted-p name)))
                 (%program-error "a submission may not use the strategy ~:@(~a~)" name))
               function)))
    (%set-users-function 'find-strategy (lambda (name) (permitted-strategy name)))
    (%set-users-function 'solve
                         (lambda (puzzle &rest options &key strategy &allow-other-keys)
                           (unless (or (functionp strategy)
                                       (and strategy (permitted-strategy strategy))
                                       (%resolve-strategy strategy)
                                       (permitted-p (if (game-start puzzle '()) :native :astar)))
                             (%program-error "a submission may use SOLVE only with a :STRATEGY of its own"))
                           (apply #'solve puzzle options)))
    ;; The proof of a claim would tell it what the native solver knows. The tests prove its claims for themselves.
    (unless (permitted-p :native)
      (%swap-function 'proven-cheapest-p (progn #'proven-cheapest-p (constantly t)))
      (%swap-function 'settle-unsolvable (progn #'settle-unsolvable (constantly :unsolvable))))))

;;; What the assignment shares with it.

(defvar *protocol* '(start-state goal-p successors heuristic state-key))

(defvar *scopes* '(let let* flet labels macrolet symbol-macrolet))

(defun %top-level-forms (forms &rest operators)
  "Those of the top-level FORMS, and of what they stand for or hold in a LET, that start with one of the OPERATORS."
  (mapcan (lambda (form)
            (let ((operator (and (consp form) (symbolp (first form)) (first form))))
              (cond ((member operator operators) (list form))
                    ((member operator '(progn locally)) (apply #'%top-level-forms (rest form) operators))
                    ((member operator (cons 'eval-when *scopes*)) (apply #'%top-level-forms (cddr form) operators))
                    ((and (macro-function operator) (not (%library-function-p (macro-function operator))))
                     (apply #'%top-level-forms (list (macroexpand-1 form)) operators)))))
          forms))

(defun defined-name (form)
  (if (and (eq (first form) 'defstruct) (consp (second form))) (first (second form)) (second form)))

(defun %symbols-in (tree)
  (let ((seen (make-hash-table :test #'eq)) (symbols '()))
    (do ((waiting (list tree))) ((null waiting) symbols)
      (let ((part (pop waiting)))
        (cond ((shiftf (gethash part seen) t))
              ((consp part) (push (cdr part) waiting) (push (car part) waiting))
              ((symbolp part) (push part symbols)))))))

(defun forwarding-method (name parameters)
  `(defmethod ,name ,parameters
     (%call-across ',name ,@(mapcar (lambda (parameter) (first (ensure-list parameter))) parameters))))

(defun shared-definitions (forms)
  "Those of FORMS that define types and generic functions. A problem's rules stay with the tests, and are called there."
  (mapcan (lambda (form)
            (cond ((member (first form) *scopes*)
                   (let ((inner (shared-definitions (cddr form))))
                     (and inner `((,(first form) ,(second form) ,@inner)))))
                  ((and (eq (first form) 'defmethod) (member (second form) *protocol*))
                   (list (forwarding-method (second form) (find-if #'listp (cddr form)))))
                  (t (list form))))
          (apply #'%top-level-forms forms 'defstruct 'defclass 'define-condition 'deftype 'defgeneric 'defmethod 'defgame *scopes*)))

(defun %shared-code (forms)
  "Return the form that makes the shared definitions of the assignment's FORMS for the submission. What they need is
local to them, and so hidden. A function that was defined in a LET stays with its variables, and is called there."
  (let ((shared (shared-definitions forms)))
    (when shared
      (let* ((closures (%top-level-forms (apply #'%top-level-forms forms *scopes*) 'defun))
             (definitions (mapcar (lambda (form)
                                    (if (and (member form closures :test #'equal) (fboundp (second form)))
                                        `(defun ,(second form) (&rest arguments) (apply ',(fdefinition (second form)) arguments))
                                        form))
                                  (%top-level-forms forms 'defun 'defmacro 'defvar 'defparameter 'defconstant)))
             (helpers (needed-by shared definitions)))
        (flet ((those (&rest operators) (mapcar #'rest (apply #'%top-level-forms helpers operators))))
          `(let ,(loop for (name) in (those 'defvar 'defparameter 'defconstant)
                       collect `(,name ',(and (boundp name) (symbol-value name))))
             (macrolet ,(those 'defmacro)
               (labels ,(those 'defun)
                 ,@shared))))))))

(defun needed-by (forms definitions)
  "Those of the DEFINITIONS that FORMS mention, directly or through others. Exercises are left to the submission."
  (let* ((symbols (set-difference (%symbols-in forms) *expected*))
         (needed (remove-if-not (lambda (form) (member (first (last (ensure-list (second form)))) symbols)) definitions)))
    (and needed
         (append (remove-duplicates needed :key (lambda (form) (list (first form) (second form))) :test #'equal)
                 (needed-by needed (set-difference definitions needed))))))

;;; What the tests make of the submission's definitions.

(defun define-exercise (name)
  (unless (%library-meaning name :macro)
    (setf (%meaning name :refusal) t)
    (handler-bind ((warning #'muffle-warning))
      (setf (fdefinition name) (%exercise name)))))

(defun %adopt-strategy (name function)
  (when (or (member name *expected*) (not (or (find-strategy name) (member name '("" "native") :test #'string-equal))))
    (register-strategy name function nil)))

(defun %define-exercises (forms)
  "Leave to the submission what is expected, the generic functions without a method in FORMS, and any missing rules."
  (mapc #'define-exercise *expected*)
  (let ((methods (%top-level-forms forms 'defmethod))
        (classes (mapcar #'defined-name (%top-level-forms forms 'defstruct 'defclass 'defgame))))
    (dolist (form (%top-level-forms forms 'defgeneric))
      (unless (or (assoc :method (cdddr form)) (find (second form) methods :key #'second :test #'equal) (member (second form) *expected*))
        (eval `(defmethod no-applicable-method ((function (eql (function ,(second form)))) &rest arguments)
                 (apply (%exercise ',(second form)) arguments)))))
    (%forward-problems (remove-if-not (lambda (name) (find-class name nil)) classes)
                       (if (intersection *protocol* (%symbols-in methods)) (intersection *protocol* *expected*) *protocol*))))

(defun %forward-problems (classes &optional (names *protocol*))
  "Have the other side say what the generic functions with those NAMES do with problems of those CLASSES."
  (dolist (name (and classes names))
    (let ((users (and (fboundp name) (fdefinition name))))
      (%set-users-function name (%library-function name))
      (dolist (class classes)
        (eval (forwarding-method name `((problem ,class) ,@(and (not (eq name 'start-state)) '(state))))))
      (if users (%set-users-function name users) (fmakunbound name)))))

(defun %library-function (name)
  (nth (position name *protocol*) (list #'start-state #'goal-p #'successors #'heuristic #'state-key)))

;;; What the tests do with its results. These get the name of a standard function, that function, and the arguments of a call.

(defun %route-code (name function arguments)
  "Leave to the submission's side the code that it has made, and the functions that it has named."
  (let ((code (nth (if (eq name 'compile) 1 0) arguments)))
    (if (and (or (not (eq name 'coerce)) (eq (second arguments) 'function)) (%their-code-p code))
        (%in-submission (if (eq name 'eval) code `(function ,code)))
        (apply function arguments))))

(defun %quoted-symbols (form)
  (case (if (consp form) (first form) 'forbid)
    ((forbid expect allow submitted) '())
    ((quote quasiquote satisfies in-submission) (%symbols-in form))
    (t (loop for (part) on form nconc (%quoted-symbols part)))))

(defun %spare-lists (name function arguments)
  "A result may share conses with the test's data, and sorting it would then fail an honest answer in a later check.
These functions may destroy a list but need not, so they leave alone one that has crossed."
  (flet ((spare (list) (if (loop for rest on list thereis (%has-crossed-p rest)) (copy-list list) list)))
    (case name
      (mapcan (apply #'nconc (mapcar #'spare (apply #'mapcar arguments))))
      ((delete delete-if delete-if-not) (apply function (pop arguments) (spare (pop arguments)) arguments))
      (t (apply function (spare (pop arguments)) arguments)))))

;;; A search of the tests' goes on across the bridge.

(defun %run-settings (run)
  (list (run-problem run) (run-limit run)
        (options-among '(:fill :prune :order :heuristic :on-expand %watcher) (run-options run))))

(defun %mirror-run (problem limit options)
  (let* ((*run* nil)
         (run (new-run problem (list* :limit limit options))))
    (setf (run-searching-p run) t)
    run))

(defun %call-in-run (run function &rest arguments)
  "Return the values of FUNCTION, or RUN if its limit is reached."
  (let ((results (catch run (multiple-value-call #'list t (apply function arguments)))))
    (if results (values-list (rest results)) run)))
