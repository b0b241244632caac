;;; Flow grids in the exchange format. Any Common Lisp can load this file.
;;;
;;;   grid      ::= (specifier matrix)
;;;   specifier ::= (empty) | (empty bridge)
;;;   matrix    ::= a list of rows, each a list of cells
;;;
;;; Every other element is a colour, and marks the two ends of a path.
;;; Each grid here has exactly one solution.

;; Numbers, with 0 for an empty cell.
(defparameter *numbers*
  '((0)
    ((1 0 0 0 0)
     (2 0 0 3 0)
     (0 0 4 1 0)
     (0 3 0 4 5)
     (2 5 0 0 0))))

;; Characters.
(defparameter *letters*
  '((#\.)
    ((#\. #\. #\. #\. #\. #\. #\.)
     (#\. #\A #\. #\. #\. #\. #\B)
     (#\. #\. #\. #\C #\D #\. #\.)
     (#\. #\. #\E #\. #\. #\. #\.)
     (#\. #\. #\. #\. #\C #\D #\.)
     (#\. #\B #\. #\. #\F #\E #\.)
     (#\A #\. #\. #\F #\G #\. #\G))))

;; Two paths cross on the bridge, each going straight.
(defparameter *bridge*
  '((#\. #\+)
    ((#\A #\B #\. #\. #\C #\.)
     (#\. #\. #\. #\. #\B #\.)
     (#\D #\. #\. #\E #\. #\.)
     (#\F #\. #\. #\. #\. #\C)
     (#\. #\. #\D #\. #\+ #\.)
     (#\F #\E #\. #\. #\. #\A))))

;; Symbols.
(defparameter *symbols*
  '((_)
    ((  red green     _     _  blue)
     (    _  gold     _ green     _)
     (    _  blue     _  gold     _)
     (  red     _     _     _     _))))

;; More colours than there are letters and digits.
(defparameter *forty-colors*
  '((0)
    (( 0  0  0  0  0  1  2  0  0  0  2  3  0  0  0  0)
     ( 0  4  0  0  0  0  0  0  0  0  4  5  0  0  5  0)
     ( 0  6  0  0  0  0  0  0  0  0  7  0  7  0  0  0)
     ( 0  0  0  8  0  0  0  0  0  9  3  0  0  0  0 10)
     ( 0  0  0 11  0  0  0 11  0  8 12 13  0 13  0 14)
     ( 0  0  0  0  0  0  0 15  0 16  0  0 12  0  0  0)
     ( 0  0  0 17  0  0  0 16  0 18 19  0  0 10 19  0)
     ( 1 20  0  6  0  0  0 18  0  0  0 21  0  0  0  0)
     (22  0 23  0  0  0  0  0  0  0  0  0  0  0 24 14)
     ( 0  0 25  0  0  0  0 26  0 15 21  0 27 28  0  0)
     ( 0  0  0  0  0 29  0  9 26  0  0  0  0 30 31  0)
     ( 0  0  0 23  0  0  0  0 32 24 33 27  0  0  0  0)
     ( 0 20  0 34  0  0 35 29  0  0  0 30  0  0  0  0)
     ( 0 22 25  0 34  0  0 35  0  0  0 36 31  0  0  0)
     ( 0  0  0  0 37  0 17 32  0 33  0 38 39  0  0 28)
     (37 40  0  0 40 36  0  0  0  0  0  0  0 38  0 39))))

;; A grid file is a program, so a grid can be computed.
(defun stripes (width height)
  "Return a grid in which each row is a path."
  (list '(0)
        (loop for color from 1 to height
              collect `(,color ,@(make-list (- width 2) :initial-element 0) ,color))))

(defparameter *stripes* (stripes 6 3))
