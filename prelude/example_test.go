package prelude_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"gridlisp/prelude"
)

func ExampleOpen() {
	lisp := prelude.Open(prelude.Config{Stdin: strings.NewReader("Ada\n"), Stdout: os.Stdout})
	defer lisp.Close()
	lisp.Eval(context.Background(), "greeting", `(format t "Hello, ~a!~%" (read-line))`)
	// Output: Hello, Ada!
}

// Code that is not trusted gets the restricted mode, a memory limit and a deadline.
func ExampleOpen_limits() {
	lisp := prelude.Open(prelude.Config{Restricted: true, MaxMemory: 256 << 20})
	defer lisp.Close()
	ctx, cancel := context.WithTimeout(context.Background(), 50*time.Millisecond)
	defer cancel()
	_, err := lisp.Eval(ctx, "homework", `(loop (ignore-errors (loop)))`)
	fmt.Println(err)
	_, err = lisp.Eval(context.Background(), "homework", `(delete-file "marks.txt")`)
	fmt.Println(err)
	// Output:
	// context deadline exceeded
	// homework:1:1: cannot delete marks.txt: restricted mode does not allow changing files
}

func ExampleLisp_Eval() {
	lisp := prelude.Open(prelude.Config{})
	defer lisp.Close()
	result, err := lisp.Eval(context.Background(), "squares", `(defun square (n) (* n n)) (mapcar #'square '(1 2 3))`)
	fmt.Println(result, err)
	// Output: (1 4 9) <nil>
}

func ExampleLisp_Load() {
	ctx := context.Background()
	lisp := prelude.Open(prelude.Config{})
	defer lisp.Close()
	if err := lisp.Load(ctx, "testdata/corridor.txt"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(lisp.Eval(ctx, "query", `(solution-grid (solve *corridor*))`))
	// Output: ((0) ((1 1 1))) <nil>
}

func ExampleLisp_Call() {
	lisp := prelude.Open(prelude.Config{})
	defer lisp.Close()
	fmt.Println(lisp.Call(context.Background(), "sort", []int{3, 1, 2}, prelude.Symbol(">")))
	// Output: (3 2 1) <nil>
}

func ExampleLisp_Define() {
	lisp := prelude.Open(prelude.Config{})
	defer lisp.Close()
	lisp.Define("(words text)", "Return the words of TEXT.", func(_ context.Context, args []prelude.Value) (any, error) {
		data, _ := args[0].Go()
		text, ok := data.(string)
		if !ok {
			return nil, fmt.Errorf("WORDS needs a string, but got %v", args[0])
		}
		return strings.Fields(text), nil
	})
	fmt.Println(lisp.Eval(context.Background(), "good", `(reverse (words "up the hill"))`))
	fmt.Println(lisp.Eval(context.Background(), "bad", `(words 42)`))
	// Output:
	// ("hill" "the" "up") <nil>
	// NIL bad:1:1: WORDS needs a string, but got 42
}

func ExampleLisp_Value() {
	lisp := prelude.Open(prelude.Config{})
	defer lisp.Close()
	fmt.Println(lisp.Value([]any{1, 2.5, "three", prelude.Char('4'), prelude.Symbol(":five"), []bool{true, false}}))
	// Output: (1 2.5d0 "three" #\4 :FIVE (T NIL)) <nil>
}

func ExampleValue_Go() {
	lisp := prelude.Open(prelude.Config{})
	defer lisp.Close()
	result, _ := lisp.Eval(context.Background(), "data", `(list 1 "two" :three (vector t nil))`)
	data, _ := result.Go()
	for _, item := range data.([]any) {
		fmt.Printf("%T %v\n", item, item)
	}
	// Output:
	// int 1
	// string two
	// prelude.Symbol :THREE
	// []interface {} [true <nil>]
}

func ExampleError() {
	lisp := prelude.Open(prelude.Config{})
	defer lisp.Close()
	_, err := lisp.Eval(context.Background(), "maze.lisp", "(defun corner (cell)\n  (car cell))\n(corner 42)")
	if failure, ok := errors.AsType[*prelude.Error](err); ok {
		fmt.Println("line", failure.Place.Line, "column", failure.Place.Column)
		fmt.Print(failure.Report(false))
	}
	// Output:
	// line 2 column 3
	// maze.lisp:2:3: CAR needs a list, but got 42
	//     (car cell))
	//     ^
	//   in (CORNER 42)  maze.lisp:3:1
}
