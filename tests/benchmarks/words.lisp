;;; String handling: split a text into words, count them, group the anagrams and look for palindromes.
(defparameter *syllables* #("ta" "at" "no" "on" "ri" "se" "es" "la" "mi" "ko"))

(defun make-text (count)
  (let ((seed 11))
    (flet ((pick (n) (setf seed (mod (+ (* seed 75) 74) 65537)) (mod seed n)))
      (with-output-to-string (out)
        (dotimes (i count)
          (let ((word ""))
            (dotimes (k (1+ (pick 3)))
              (setf word (concatenate 'string word (aref *syllables* (pick 10)))))
            (format out "~a~a" (if (zerop (pick 7)) (string-capitalize word) word) (if (zerop (pick 9)) ". " " "))))))))

(defun split-words (text)
  (let ((words '()) (start nil))
    (loop for i from 0 below (length text)
          for char = (char text i)
          do (cond ((alpha-char-p char) (unless start (setf start i)))
                   (start (push (string-downcase (subseq text start i)) words)
                          (setf start nil))))
    (nreverse words)))

(defun frequencies (words)
  (let ((table (make-hash-table :test #'equal)) (pairs '()))
    (dolist (word words)
      (incf (gethash word table 0)))
    (maphash (lambda (word count) (push (cons word count) pairs)) table)
    (sort pairs (lambda (a b) (or (> (cdr a) (cdr b)) (and (= (cdr a) (cdr b)) (string< (car a) (car b))))))))

(defun anagram-groups (words)
  (let ((groups '()))
    (dolist (word words groups)
      (let* ((letters (sort (copy-seq word) #'char<))
             (group (assoc letters groups :test #'string=)))
        (if group
            (pushnew word (cdr group) :test #'string=)
            (push (list letters word) groups))))))

(defun palindrome-p (word)
  (string= word (reverse word)))

(defun vowel-count (word)
  (count-if (lambda (char) (find char "aeiou")) word))

(let ((words (split-words (make-text 60000))))
  (format t "~a ~a ~a ~a~%"
          (subseq (frequencies words) 0 3)
          (length (anagram-groups (subseq words 0 20000)))
          (count-if #'palindrome-p words)
          (reduce #'+ (mapcar #'vowel-count words))))
