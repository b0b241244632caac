;;; Flow grids that are not plain rectangles. Options follow the matrix:
;;;
;;;   :hole MARK   :walls (PAIR...)   :warps (PAIR...)   :tiling :hex   :fill nil
;;;
;;; Each grid here has exactly one solution.

;; No path crosses a wall. Each lies between two cells, given as (x y) from 0.
(defparameter *walls*
  '((0)
    ((0 1 0 0 0 0)
     (0 2 3 0 2 3)
     (0 0 0 0 0 4)
     (0 0 4 5 0 0)
     (6 1 0 0 5 0)
     (0 6 0 0 0 0))
    :walls (((3 0) (3 1)) ((5 1) (5 2)) ((5 2) (5 3)) ((0 3) (0 4))
            ((3 4) (3 5)) ((1 5) (2 5)))))

;; Cells with the mark of a hole are not on the board.
(defparameter *holes*
  '((0)
    (( 1  0  0  0  0  0  0)
     ( 0  2  0  3  0  4  0)
     ( 0  1  0  0  0  0  0)
     ( 0  0  0  0  2  0 -2)
     (-2  0  4  0  0  0  3)
     ( 5  0  0  0 -2 -2 -2)
     ( 0  0  0  0  0  5 -2))
    :hole -2))

;; A warp joins the two ends of a row or column.
(defparameter *warps*
  '((0)
    ((1 0 0 2 3 4)
     (5 0 0 0 0 0)
     (0 0 0 0 0 0)
     (0 2 6 0 5 4)
     (0 0 0 0 0 0)
     (0 0 6 3 0 1))
    :warps (((0 0) (0 5)) ((1 0) (1 5)) ((4 0) (4 5)))))

;; Hexagons stand in columns, and the odd columns are half a cell higher.
(defparameter *hexagons*
  '((0)
    ((0 1 2 0 0 0 0)
     (0 3 0 0 0 4 0)
     (5 0 0 1 3 0 0)
     (0 6 0 0 6 0 0)
     (5 4 0 0 0 0 2))
    :tiling :hex))

;; Hexagons may have holes and walls.
(defparameter *honeycomb*
  '((0)
    (( 1 -2  0  0  0  2  0)
     ( 3  0  0  4  5  0  0)
     ( 0  6  0  0  0  0  0)
     ( 0  0  0  5  4  0  0)
     ( 0  6  0  0  3  0  0)
     (-2  0 -2  0  1  0  0)
     ( 2  0  0  0  0  0 -2))
    :hole -2
    :tiling :hex
    :walls (((3 1) (4 0)) ((2 2) (3 2)) ((5 2) (5 3)) ((5 5) (5 6)))))

;; Squares may have all of them, and bridges.
(defparameter *everything*
  '((0 -1)
    (( 0  0  0  0  0  0  0)
     ( 0  1  0  0  2  0  3)
     ( 0  0 -1  0  0  0  0)
     ( 0  4  3  5  0  4  0)
     ( 0  5  0  0  0  1  0)
     ( 0  0  0  0 -2  0  0)
     ( 2  0  0  0  0  0 -2))
    :hole -2
    :walls (((5 2) (5 3)) ((3 4) (3 5)) ((0 5) (0 6)))
    :warps (((2 0) (2 6)) ((0 2) (6 2)))))

;; Numberlink: cells may stay empty, and here the top right corner must.
(defparameter *unfilled*
  '((0)
    ((1 0 2 0)
     (3 0 0 4)
     (0 1 2 0)
     (0 0 3 4))
    :fill nil))
