package misuse

import (
	"testing"

	"gridlisp/interp/compile"
	"gridlisp/interp/value"
)

// workload uses most of what consults a variable. No step depends on another's success.
var workload = []string{
	`(write (list 1 2.5 1/2 'a "b" #\c (vector 1) (make-hash-table) (make-point)) :pretty (oddp (length (symbol-name (gensym)))))`,
	`(format t "~a ~s ~f ~<~a~:>" 1 'a 2.5 '(1))`,
	`(read-from-string "(a 10 2.5 #+b c #.1 #p\"d\")")`,
	`(list (read-line) (y-or-n-p))`,
	`(progn (warn "careful") (car 1))`,
	`(restart-case (invoke-restart 'again) (again () (compute-restarts)))`,
	`(loop for i below (1+ (random 2)) collect (intern "A"))`,
	`(list (load-grids "grid.txt") (load "grid.txt"))`,
	`(list (solve '((0) ((1 0 1))) :strategy :astar) (stagger (parse-board "> g") 2))`,
}

func TestVariables(t *testing.T) {
	isVariable := func(s *subject, name value.Value) bool {
		return s.VariableOf(name).Flags&(value.Special|value.Constant) == value.Special
	}
	eachName(t, isVariable, func(s *subject, name value.Value) {
		for range 15 * *effort {
			setting, text := pick(s, s.arguments), pick(s, workload)
			s.try("(let (("+value.SymbolName(name)+" "+setting.text+")) "+text+")", func() {
				form := s.firstForm(text)
				mark := s.Bind(s.VariableOf(name), s.Call(setting.make))
				compile.For(s.Interp).Eval(form)
				s.Unbind(mark)
			})
		}
	})
}
