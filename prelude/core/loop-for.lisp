;;;; The FOR clauses of LOOP.
;;;;
;;;; A clause returns two steps: for the first pass, and for later ones. A step is
;;;; (moves test assignments). The moves, a list of (pattern form), are made in
;;;; parallel with those of clauses joined by AND; a true test ends the loop; the
;;;; assignments are then made in order.

(defun %loop-for ()
  (%new-layer)
  (do ((firsts '()) (laters '()) (more t (%accept "AND")))
      ((not more) (%emit-steps (%join-steps (reverse firsts)) (%join-steps (reverse laters))))
    (multiple-value-bind (first later) (%for-clause (%next-token) (%loop-type))
      (setq firsts (cons first firsts) laters (cons (or later first) laters)))))

(defun %join-steps (steps)
  (append (%move-together (apply #'append (mapcar #'first steps)))
          (mapcan (lambda (step) (and (second step) (list `(when ,(second step) (go %loop-end))))) steps)
          (mapcan (lambda (step) (mapcar (lambda (move) (apply #'%assign-pattern move)) (third step))) steps)))

(defun %move-together (moves)
  (cond ((null moves) '())
        ((null (rest moves)) (list (apply #'%assign-pattern (first moves))))
        (t (%with-gensyms (next)
             (list `(let ((,next ,(second (first moves))))
                      ,@(%move-together (rest moves))
                      ,(%assign-pattern (first (first moves)) next)))))))

(defun %for-clause (pattern type)
  (if (%word-p (car %*tokens*) "FROM" "UPFROM" "DOWNFROM" "TO" "UPTO" "DOWNTO" "BELOW" "ABOVE" "BY")
      (%for-numbers pattern type)
      (let ((word (%expect "IN" "ON" "ACROSS" "=" "FROM" "BELOW" "BEING")))
        (cond ((string= word "ON") (%for-tails pattern type))
              (t (%bind-pattern pattern type)
                 (cond ((string= word "IN") (%for-elements pattern (%next-token)))
                       ((string= word "ACROSS") (%for-vector pattern))
                       ((string= word "=") (%for-form pattern))
                       (t (%for-being pattern))))))))

(defun %for-numbers (name type)
  (let ((variable (%declare-type (or name (make-symbol "COUNTER")) type)) (limit nil) (by 1) (seen '()) (started nil))
    (flet ((remembered (form) (if (numberp form) form (%bind-temporary "BOUND" form))))
      (do ((word t))
          ((not (setq word (%accept "FROM" "UPFROM" "DOWNFROM" "TO" "UPTO" "DOWNTO" "BELOW" "ABOVE" "BY"))))
        (setq seen (cons word seen))
        (cond ((search "FROM" word) (%bind-user-variable variable (%next-token)) (setq started t))
              ((string= word "BY") (setq by (remembered (%next-token))))
              (t (setq limit (remembered (%next-token)))))))
    (unless started
      (%bind-user-variable variable (or (%default-value type) 0)))
    (flet ((saw (&rest words) (intersection words seen :test #'string=)))
      (let* ((down (saw "DOWNFROM" "DOWNTO" "ABOVE"))
             (test (and limit (cond ((saw "ABOVE") `(<= ,variable ,limit))
                                    ((saw "BELOW") `(>= ,variable ,limit))
                                    (down `(< ,variable ,limit))
                                    (t `(> ,variable ,limit))))))
        (when (and down (saw "UPFROM" "UPTO" "BELOW"))
          (%loop-error "~s cannot count both up and down" variable))
        (values (list (and limit (%step-check by)) test)
                (list `((,variable ,(if down `(- ,variable ,by) `(+ ,variable ,by)))) test))))))

(defun %step-check (form)
  "Return the moves that check a step towards a limit. With no limit any step will
do, as in most Lisps: textbooks walk a board BY a negative direction."
  (unless (and (realp form) (plusp form))
    `((nil (%check-step ,form)))))

(defun %check-step (step)
  (if (and (realp step) (not (plusp step)))
      (error (%type-error step '(real (0)) "LOOP needs a positive number after BY, but got ~s" step))
      step))

(defun %list-step (rest)
  (if (%accept "BY")
      `(funcall ,(%bind-temporary "BY" (%next-token)) ,rest)
      `(cdr ,rest)))

(defun %for-elements (pattern list)
  ;; The list is stepped before the body runs, as in SBCL, which shows when the body changes it.
  (let ((rest (%bind-temporary "REST" list)))
    `(() (endp ,rest) ((,pattern (car ,rest)) (,rest ,(%list-step rest))))))

(defun %for-tails (pattern type)
  (let* ((direct (and pattern (symbolp pattern)))
         (rest (if direct
                   (%bind-user-variable (%declare-type pattern type) (%next-token))
                   (%bind-temporary "REST" (%next-token))))
         (ending `((atom ,rest) ,(and (not direct) `((,pattern ,rest))))))
    (unless direct (%bind-pattern pattern type))
    (values (cons '() ending) (cons `((,rest ,(%list-step rest))) ending))))

(defun %for-vector (pattern)
  (let* ((vector (%bind-temporary "VECTOR" (%next-token)))
         (index (%bind-temporary "INDEX" 0))
         (end (%bind-temporary "END" 0))
         (ending `((>= ,index ,end) ((,pattern (aref ,vector ,index))))))
    (values (cons `((,end (%length-across ,vector))) ending) (cons `((,index (1+ ,index))) ending))))

(defun %length-across (vector)
  (if (vectorp vector)
      (length vector)
      (error (%type-error vector 'vector "LOOP needs a vector or a string after ACROSS, but got ~s" vector))))

(defun %for-form (pattern)
  (values `(((,pattern ,(%next-token))))
          (and (%accept "THEN") `(((,pattern ,(%next-token)))))))

(defun %for-being (pattern)
  (%expect "THE" "EACH")
  (let ((word (%expect "HASH-KEY" "HASH-KEYS" "HASH-VALUE" "HASH-VALUES" "SYMBOL" "SYMBOLS"
                       "PRESENT-SYMBOL" "PRESENT-SYMBOLS" "EXTERNAL-SYMBOL" "EXTERNAL-SYMBOLS")))
    (if (search "HASH" word)
        (%for-table pattern (search "KEY" word))
        (%for-elements pattern `(%package-symbols (list ,(if (%accept "IN" "OF") (%next-token) '*package*))
                                                  ',(cond ((search "EXTERNAL" word) '(:external))
                                                          ((search "PRESENT" word) '(:external :internal))
                                                          (t '(:external :internal :inherited))))))))

(defun %for-table (pattern keys-p)
  (%expect "IN" "OF")
  (let ((table (%bind-temporary "TABLE" (%next-token)))
        (index (%bind-temporary "INDEX" 0))
        (other (and (%accept "USING") (second (%next-token)))))
    (%bind-pattern other nil)
    (%with-gensyms (next key value)
      (list '()
            `(multiple-value-bind (,next ,key ,value) (%table-next ,table ,index)
               (when ,next
                 (setq ,index ,next)
                 ,(%assign-pattern pattern (if keys-p key value))
                 ,(%assign-pattern other (if keys-p value key)))
               (null ,next))))))
