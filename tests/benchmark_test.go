package tests

import (
	"context"
	"path/filepath"
	"strings"
	"testing"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/machine"
	"gridlisp/prelude"
)

func BenchmarkStart(b *testing.B) {
	for b.Loop() {
		prelude.New(machine.Config{})
	}
}

// BenchmarkFirstForms is what a small script adds: reading and compiling the macros it uses.
func BenchmarkFirstForms(b *testing.B) {
	for b.Loop() {
		newSession().answer(`(defstruct spot x) (defun row (n) (loop for x below n collect (make-spot :x x))) (format t "~a" (row 3))`)
	}
}

func BenchmarkPrograms(b *testing.B) {
	files, _ := filepath.Glob("benchmarks/*.lisp")
	for _, file := range files {
		b.Run(strings.TrimSuffix(filepath.Base(file), ".lisp"), func(b *testing.B) {
			for b.Loop() {
				in := prelude.New(machine.Config{})
				if err := in.Run(context.Background(), func() { syntax.Load(in, file) }); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkStrategies is mostly nodes, keys, the table and the queues.
func BenchmarkStrategies(b *testing.B) {
	for _, strategy := range []string{"bfs", "astar"} {
		b.Run(strategy, func(b *testing.B) {
			for b.Loop() {
				newSession().answer(`(solve (read1) :strategy :` + strategy + `)`)
			}
		})
	}
}
