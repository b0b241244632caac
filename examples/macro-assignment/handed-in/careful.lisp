(load "../starter")

(defmacro unless (test &body body)
  `(if ,test nil (progn ,@body)))

(defmacro square (form)
  (let ((value (gensym)))
    `(let ((,value ,form)) (* ,value ,value))))

(defmacro repeat (count &body body)
  (let ((left (gensym)))
    `(do ((,left ,count (1- ,left))) ((<= ,left 0)) ,@body)))
