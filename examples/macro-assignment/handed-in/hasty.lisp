;;; SQUARE evaluates its form twice, and REPEAT captures I.

(defmacro unless (test &body body)
  `(when (not ,test) ,@body))

(defmacro square (form)
  `(* ,form ,form))

(defmacro repeat (count &body body)
  `(do ((i ,count (1- i))) ((<= i 0)) ,@body))
