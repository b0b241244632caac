;;; A game tree: Reversi on a six by six array plays itself, with alpha-beta pruning.
(defconstant +side+ 6)
(defparameter *directions* '((-1 -1) (-1 0) (-1 1) (0 -1) (0 1) (1 -1) (1 0) (1 1)))

(defun new-board ()
  (let ((board (make-array (list +side+ +side+) :initial-element nil)))
    (setf (aref board 2 2) 'white (aref board 3 3) 'white
          (aref board 2 3) 'black (aref board 3 2) 'black)
    board))

(defun copy-board (board)
  (let ((copy (make-array (array-dimensions board))))
    (dotimes (row +side+ copy)
      (dotimes (column +side+)
        (setf (aref copy row column) (aref board row column))))))

(defun opponent (player)
  (if (eq player 'black) 'white 'black))

(defun flips-towards (board player row column direction)
  (destructuring-bind (dr dc) direction
    (do ((r (+ row dr) (+ r dr))
         (c (+ column dc) (+ c dc))
         (found '() (cons (list r c) found)))
        ((not (array-in-bounds-p board r c)) nil)
      (cond ((null (aref board r c)) (return nil))
            ((eq (aref board r c) player) (return found))))))

(defun flips (board player row column)
  (and (null (aref board row column))
       (mapcan (lambda (direction) (flips-towards board player row column direction)) *directions*)))

(defun legal-moves (board player)
  (loop for row below +side+
        append (loop for column below +side+
                     when (flips board player row column) collect (list row column))))

(defun after-move (board player move)
  (let ((next (copy-board board)))
    (dolist (square (cons move (apply #'flips board player move)) next)
      (setf (aref next (first square) (second square)) player))))

(defun score-for (board player)
  (let ((score 0))
    (dotimes (row +side+ score)
      (dotimes (column +side+)
        (let ((weight (if (and (member row '(0 5)) (member column '(0 5))) 10 1)))
          (cond ((eq (aref board row column) player) (incf score weight))
                ((aref board row column) (decf score weight))))))))

(defun alpha-beta (board player depth alpha beta)
  (let ((moves (and (plusp depth) (legal-moves board player))) (best nil))
    (if (null moves)
        (score-for board player)
        (dolist (move moves (values alpha best))
          (let ((value (- (alpha-beta (after-move board player move) (opponent player) (1- depth) (- beta) (- alpha)))))
            (when (> value alpha)
              (setf alpha value best move))
            (when (>= alpha beta)
              (return (values alpha best))))))))

(let ((board (new-board)) (player 'black))
  (loop while (or (legal-moves board 'black) (legal-moves board 'white))
        do (let ((move (nth-value 1 (alpha-beta board player 5 -1000 1000))))
             (when move
               (setf board (after-move board player move)))
             (setf player (opponent player))))
  (format t "~a~%" (score-for board 'black)))
