;;;; Numbers in words and in Roman numerals, for FORMAT's ~R.

;; The old numerals never subtract.
(defun %write-roman (stream n old)
  (loop for worth in '(1000 900 500 400 100 90 50 40 10 9 5 4 1)
        for numeral in '("M" "CM" "D" "CD" "C" "XC" "L" "XL" "X" "IX" "V" "IV" "I")
        unless (and old (= (length numeral) 2))
          do (loop while (>= n worth) do (write-string numeral stream) (decf n worth))))

(defun %cardinal (n)
  (flet ((in-units (unit name)
           (multiple-value-bind (count rest) (floor n unit)
             (concatenate 'string (%cardinal count) " " name (and (plusp rest) " ") (and (plusp rest) (%cardinal rest))))))
    (cond ((minusp n) (concatenate 'string "negative " (%cardinal (- n))))
          ((< n 20) (nth n '("zero" "one" "two" "three" "four" "five" "six" "seven" "eight" "nine" "ten" "eleven"
                             "twelve" "thirteen" "fourteen" "fifteen" "sixteen" "seventeen" "eighteen" "nineteen")))
          ((>= n 1000)
           (loop for name in '("thousand" "million" "billion" "trillion" "quadrillion" "quintillion" "sextillion"
                               "septillion" "octillion" "nonillion" "decillion" "undecillion" "duodecillion"
                               "tredecillion" "quattuordecillion" "quindecillion" "sexdecillion"
                               "septendecillion" "octodecillion" "novemdecillion" "vigintillion")
                 for unit = 1000 then (* unit 1000)
                 when (< n (* unit 1000)) return (in-units unit name)))
          ((>= n 100) (in-units 100 "hundred"))
          ((plusp (mod n 10)) (concatenate 'string (%cardinal (- n (mod n 10))) "-" (%cardinal (mod n 10))))
          (t (nth (- (/ n 10) 2) '("twenty" "thirty" "forty" "fifty" "sixty" "seventy" "eighty" "ninety"))))))

(defun %write-words (stream n ordinal)
  (loop with words = (%cardinal n)
        for old in (and ordinal '("one" "two" "three" "ve" "eight" "nine" "y" ""))
        for new in '("first" "second" "third" "fth" "eighth" "ninth" "ieth" "th")
        when (string-suffix-p words old)
          return (write-string (concatenate 'string (subseq words 0 (- (length words) (length old))) new) stream)
        finally (write-string words stream)))
